//! A trace, read a unit or a weight at a time. `www/src/engine/trace.ts` names the numbers.

use wasm_bindgen::prelude::*;

use super::run::CoreRun;
use crate::{Trace, UnitTrace, WeightTrace};

#[wasm_bindgen]
pub struct CoreTrace(Trace);

#[wasm_bindgen]
impl CoreRun {
    pub fn trace(&mut self) -> CoreTrace {
        CoreTrace(self.0.trace())
    }

    /// A pattern's error, inputs and targets.
    #[wasm_bindgen(js_name = patternRow)]
    pub fn pattern_row(&mut self, pattern: usize) -> Vec<f64> {
        let error = self.0.pattern_error(pattern);
        [&[error], self.0.dataset.input(pattern), self.0.dataset.target(pattern)].concat()
    }
}

/// Sender 0 is the bias input, as in the lecture.
fn unit_of(sender: usize) -> Option<usize> {
    sender.checked_sub(1)
}

#[wasm_bindgen]
impl CoreTrace {
    pub fn summary(&self) -> Vec<f64> {
        let trace = &self.0;
        let place = [trace.number.map_or(-1.0, f64::from), trace.earlier_in_batch() as f64, trace.ends_batch().into()];
        [&place[..], &trace.errors, &trace.decays(), &trace.pattern.input, &trace.pattern.target].concat()
    }

    pub fn target(&self, unit: usize) -> f32 {
        self.0.target(unit)
    }

    pub fn unit(&self, level: usize, unit: usize) -> Vec<f32> {
        let UnitTrace { sum, output, slope, delta } = self.0.unit(level, unit);
        vec![sum, output, slope, delta]
    }

    pub fn weight(&self, layer: usize, to: usize, sender: usize) -> Vec<f32> {
        let WeightTrace { value, gathered, downhill, memory: [change, first, second] } =
            self.0.weight(layer, to, unit_of(sender));
        [value, gathered, change, first, second, [downhill; 2]].as_flattened().to_vec()
    }

    pub fn nudge(&self, layer: usize, to: usize, sender: usize) -> Vec<f64> {
        let nudge = self.0.nudge(layer, to, unit_of(sender));
        vec![nudge.downhill, nudge.crosses_kink.into()]
    }

    pub fn activation(&self, layer: usize, sum: f64) -> f64 {
        self.0.activation(layer, sum)
    }
}
