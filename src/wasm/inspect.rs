//! What the page reads from a run. Anything long or asked for every frame crosses as a typed array.

use wasm_bindgen::prelude::*;

use super::run::CoreRun;
use super::to_js;
use crate::experiment::field::Field;
use crate::training::Event;
use crate::{Change, Metrics, Sample, Score, Value};

#[wasm_bindgen]
impl CoreRun {
    pub fn outline(&self) -> JsValue {
        to_js(&self.0.outline())
    }

    pub fn status(&self) -> JsValue {
        to_js(&self.0.status())
    }

    /// The settings that can change during a run.
    pub fn rules(&self) -> JsValue {
        to_js(&Value::List(vec![self.0.settings().training.write(), self.0.settings().stop.write()]))
    }

    #[wasm_bindgen(js_name = lastPattern)]
    pub fn last_pattern(&mut self) -> Option<u32> {
        self.0.last_pattern()
    }

    /// For each sample: the epoch, then loss, accuracy and worst for training and for test. NaN where there is none.
    pub fn history(&self) -> Vec<f64> {
        let columns =
            |score: Option<Score>| score.map_or([f64::NAN; 3], |s| [s.loss, s.accuracy.unwrap_or(f64::NAN), s.worst]);
        let mut table = Vec::with_capacity(7 * self.0.history().len());
        for sample in self.0.history() {
            table.push(sample.epoch.into());
            table.extend([Some(sample.train), sample.test].map(columns).as_flattened());
        }
        table
    }

    /// The metrics at the end of the last whole epoch, if the history has them.
    #[wasm_bindgen(js_name = lastRecorded)]
    pub fn last_recorded(&self) -> JsValue {
        let run = &self.0;
        let sample = run.history().last().filter(|sample| sample.epoch <= run.epoch());
        let metrics = |&Sample { epoch, train, test }| Metrics {
            epoch,
            step: run.step_at(epoch),
            status: run.status(),
            train,
            test,
        };
        to_js(&sample.map(metrics))
    }

    /// For each step with changes: the step, the settings that differ from before or null for edits alone, and
    /// whether the table was edited.
    pub fn changes(&self) -> JsValue {
        let mut before = self.0.record.start.clone();
        let at_one_step = |events: &[Event]| {
            let mut settings = Value::Null;
            for event in events {
                if let Change::Settings(changed) = &event.change {
                    let mut after = before.clone();
                    (after.training, after.stop) = (**changed).clone();
                    settings = after.difference(&before);
                    before = after;
                }
            }
            let mut mark = Value::Number(events[0].step as f64).at("step");
            mark.set("settings", settings);
            mark.set("isTable", Value::Bool(events.iter().any(|event| matches!(event.change, Change::Table(_)))));
            mark
        };
        to_js(&Value::List(self.0.record.events.chunk_by(|a, b| a.step == b.step).map(at_one_step).collect()))
    }

    /// For each layer: its biases, then a row for each sender.
    pub fn weights(&self) -> Vec<f32> {
        self.by_sender(&self.0.trainer.model.weights)
    }

    pub fn marks(&self, patterns: &[u32]) -> Vec<f64> {
        patterns.iter().flat_map(|&pattern| self.0.mark(pattern as usize)).collect()
    }

    pub fn mistakes(&self, patterns: &[u32]) -> Vec<u8> {
        patterns.iter().map(|&pattern| self.0.is_mistaken(pattern as usize).into()).collect()
    }

    pub fn health(&mut self) -> Vec<u8> {
        self.0.health().into_iter().map(|health| health as u8).collect()
    }

    #[wasm_bindgen(js_name = gradientSizes)]
    pub fn gradient_sizes(&mut self) -> Vec<f64> {
        self.0.gradient_sizes()
    }

    pub fn histogram(&self) -> JsValue {
        to_js(&self.0.histogram())
    }

    pub fn confusion(&self, of_test_part: bool) -> Vec<u32> {
        self.0.confusion(of_test_part)
    }

    #[wasm_bindgen(js_name = lookAt)]
    pub fn look_at(&mut self, across: usize, up: usize, target: usize) {
        self.0.look_at([across, up], target);
    }

    /// At the `pattern` if one is given, and else at the point.
    pub fn probe(&mut self, x: f64, y: f64, pattern: Option<usize>) -> JsValue {
        to_js(&match pattern {
            Some(pattern) => self.0.probe_pattern(pattern),
            None => self.0.probe([x, y]),
        })
    }

    pub fn warp(&mut self, level: usize, across: usize, up: usize, patterns: &[u32], points: &[f64]) -> Vec<f32> {
        self.0.warp(level, [across, up], patterns, points.as_chunks().0)
    }
}
