//! What a comparison of many runs needs.

use wasm_bindgen::prelude::*;

use super::paced;
use super::run::CoreRun;
use crate::math::{scalars, scalars_mut};

#[wasm_bindgen]
impl CoreRun {
    /// `losses` has the training and the test loss for each of `epochs`.
    pub fn follow(&mut self, epochs: &[u32], losses: &mut [f32], done: usize, milliseconds: f64) -> usize {
        paced(milliseconds, |pace| self.0.follow(epochs, losses.as_chunks_mut().0, done, pace))
    }

    /// The parameters as they lie in memory, for `wear`.
    pub fn imprint(&self) -> Vec<f32> {
        scalars(&self.0.trainer.model.weights).to_vec()
    }

    /// Takes on the imprint of a network of the same shape, to draw it. Nothing is recorded.
    pub fn wear(&mut self, imprint: &[f32]) {
        scalars_mut(&mut self.0.trainer.model.weights).copy_from_slice(imprint);
    }
}

#[wasm_bindgen(js_name = curveEpochs)]
pub fn curve_epochs(limit: u32) -> Vec<u32> {
    crate::curve_epochs(limit)
}

#[wasm_bindgen]
pub fn spread(values: &[f64]) -> Vec<f64> {
    crate::spread(values).to_vec()
}
