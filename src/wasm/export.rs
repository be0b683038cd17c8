//! The state that exported files are written from.

use wasm_bindgen::prelude::*;

use super::convert::{Js, from_js, to_js};
use super::records::{Answer, OptimizerBuffer, Scaling, Scalings, TrainerState};
use super::run::CoreRun;
use crate::math::{f32x4, scalars};
use crate::network::Model;

#[wasm_bindgen]
impl CoreRun {
    /// For the patterns from `first` up to `end`. The training part comes first.
    pub fn answers(&mut self, first: usize, end: usize) -> Vec<Js<Answer>> {
        (first..end).map(|pattern| to_js(&Answer::to(&mut self.0, pattern))).collect()
    }

    pub fn scalings(&self) -> Js<Scalings> {
        let named =
            |columns: &[[f64; 2]]| columns.iter().map(|&[mean, deviation]| Scaling { mean, deviation }).collect();
        let dataset = &self.0.dataset;
        to_js(&Scalings { inputs: named(&dataset.input_scaling.0), targets: named(&dataset.target_scaling.0) })
    }

    #[wasm_bindgen(js_name = trainerState)]
    pub fn trainer_state(&self) -> Js<TrainerState> {
        let trainer = &self.0.trainer;
        let decays = if self.is_optimizer_in_use() { trainer.learner.memory.decays } else { [1.0; 2] };
        to_js(&TrainerState { position: trainer.now.position, pending: trainer.learner.pending, decays: decays.into() })
    }

    /// For each layer: its biases, then a row for each sender.
    pub fn weights(&self) -> Vec<f32> {
        let model = &self.0.trainer.model;
        without_padding(model, &model.weights)
    }

    /// Laid out as `weights` is. Empty while a new optimiser has yet to take over.
    #[wasm_bindgen(js_name = optimizerBuffer)]
    pub fn optimizer_buffer(&self, buffer: Js<OptimizerBuffer>) -> Vec<f32> {
        if !self.is_optimizer_in_use() {
            return Vec::new();
        }
        let (model, buffers) = (&self.0.trainer.model, &self.0.trainer.learner.memory.buffers);
        without_padding(model, &buffers[from_js::<OptimizerBuffer>(buffer) as usize * model.weights.len()..])
    }

    /// The training patterns as this epoch presents them.
    pub fn order(&mut self) -> Vec<u32> {
        let run = &mut self.0;
        let (epoch, settings) = (run.epoch(), &run.settings);
        run.trainer.sequence.of_epoch(epoch, settings.training.order, settings.seed, &run.dataset).to_vec()
    }

    /// After a change of optimiser, the state is still the old one's until the next step.
    fn is_optimizer_in_use(&self) -> bool {
        self.0.trainer.learner.memory.optimizer == self.0.settings.training.optimizer
    }
}

/// The numbers of a `buffer` that is laid out like the model's weights.
fn without_padding(model: &Model, buffer: &[f32x4]) -> Vec<f32> {
    let mut values = Vec::new();
    for layer in &model.layers {
        for from in [None].into_iter().chain((0..layer.inputs).map(Some)) {
            values.extend(&scalars(buffer)[layer.index(0, from)..][..layer.units]);
        }
    }
    values
}
