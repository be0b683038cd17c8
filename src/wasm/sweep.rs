//! What a comparison of many runs needs.

use wasm_bindgen::prelude::*;

use super::run::CoreRun;
use super::{from_js, paced, to_js};
use crate::math::{scalars, scalars_mut};
use crate::{Cohort, Error, Experiment, Finished, Start, Training};

#[wasm_bindgen]
pub struct CoreCohort {
    cohort: Cohort,
    finished: Option<Finished>,
}

#[wasm_bindgen]
impl CoreCohort {
    pub fn start(experiment: JsValue, has_curves: bool) -> Result<CoreCohort, Error> {
        Ok(Self { cohort: Cohort::new(Experiment::from_value(&from_js(experiment)?)?, has_curves)?, finished: None })
    }

    /// Before training: the least and the greatest good size, whether rates mix, the experiment's rate and momentum, and
    /// the bytes of an imprint.
    pub fn traits(&self) -> Vec<f64> {
        let cohort = &self.cohort;
        let Training { rate, momentum, .. } = cohort.host.settings.training;
        let bytes = size_of_val(cohort.host.trainer.model.weights.as_slice());
        let (fewest, most) = cohort.good_sizes().into_inner();
        vec![fewest as f64, most as f64, f64::from(cohort.mixes_rates()), rate, momentum, bytes as f64]
    }

    pub fn join(&mut self, seed: u32, rate: f64, momentum: f64) -> Result<(), Error> {
        self.cohort.join(Start { seed, rate, momentum })
    }

    /// The number of the run, which the next three methods then describe.
    #[wasm_bindgen(js_name = nextFinished)]
    pub fn next_finished(&mut self, milliseconds: f64) -> Option<usize> {
        self.finished = paced(milliseconds, |pace| self.cohort.next_finished(pace));
        self.finished.as_ref().map(|run| run.number)
    }

    pub fn metrics(&self) -> JsValue {
        to_js(&self.finished.as_ref().map(|run| run.metrics))
    }

    pub fn losses(&self) -> Vec<f32> {
        self.finished.as_ref().map_or(Vec::new(), |run| run.losses.as_flattened().to_vec())
    }

    /// The parameters as they lie in memory, for `wear`.
    pub fn imprint(&self) -> Vec<f32> {
        scalars(&self.cohort.host.trainer.model.weights).to_vec()
    }

    pub fn progress(&self) -> f64 {
        self.cohort.progress()
    }
}

#[wasm_bindgen]
impl CoreRun {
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
