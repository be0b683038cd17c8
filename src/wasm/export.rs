//! The state that exported files are written from.

use wasm_bindgen::prelude::*;

use super::run::CoreRun;
use crate::math::{f32x4, scalars};

#[wasm_bindgen]
impl CoreRun {
    /// See [`Run::answers`](crate::Run::answers).
    pub fn answers(&mut self, first: usize, end: usize) -> Vec<f64> {
        self.0.answers(first..end)
    }

    /// The patterns presented in this epoch and in this batch, Adam's β₂ᵗ, then the mean and deviation of each input
    /// and each target.
    pub fn constants(&self) -> Vec<f64> {
        let (learner, dataset) = (&self.0.trainer.learner, &self.0.dataset);
        let mut constants = vec![self.0.trainer.now.position as f64, learner.pending as f64, learner.memory.decays[1]];
        constants.extend(dataset.input_scaling.0.as_flattened());
        constants.extend(dataset.target_scaling.0.as_flattened());
        constants
    }

    /// One of the optimiser's buffers, laid out as `weights` is. Empty while a new optimiser has yet to take over.
    #[wasm_bindgen(js_name = optimizerBuffer)]
    pub fn optimizer_buffer(&self, index: usize) -> Vec<f32> {
        let (memory, len) = (&self.0.trainer.learner.memory, self.0.trainer.model.weights.len());
        let is_in_use = memory.optimizer == self.0.settings.training.optimizer;
        if is_in_use { self.by_sender(&memory.buffers[index * len..]) } else { Vec::new() }
    }

    /// The training patterns as this epoch presents them.
    pub fn order(&mut self) -> Vec<u32> {
        let run = &mut self.0;
        let (epoch, settings) = (run.epoch(), &run.settings);
        run.trainer.sequence.of_epoch(epoch, settings.training.order, settings.seed, &run.dataset).to_vec()
    }
}

impl CoreRun {
    /// A buffer that is laid out like the weights, without its padding.
    pub(super) fn by_sender(&self, buffer: &[f32x4]) -> Vec<f32> {
        let mut values = Vec::new();
        for layer in &self.0.trainer.model.layers {
            for from in [None].into_iter().chain((0..layer.inputs).map(Some)) {
                values.extend(&scalars(buffer)[layer.index(0, from)..][..layer.units]);
            }
        }
        values
    }
}
