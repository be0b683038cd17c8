//! A run's own methods.

use wasm_bindgen::prelude::*;

use super::{from_js, paced, to_js};
use crate::experiment::field::Field;
use crate::{Error, Experiment, Goal, Matrix, Run, Value};

#[wasm_bindgen]
pub struct CoreRun(pub(super) Run);

fn goal(count: f64, in_epochs: bool) -> Goal {
    if in_epochs { Goal::Epoch(count as u32) } else { Goal::Step(count as u64) }
}

#[wasm_bindgen]
impl CoreRun {
    pub fn start(experiment: JsValue) -> Result<CoreRun, Error> {
        Run::start(Experiment::from_value(&from_js(experiment)?)?).map(CoreRun)
    }

    /// As `start`, with the table given row after row in typed arrays, which cross far faster than lists of lists.
    #[wasm_bindgen(js_name = startOnTable)]
    pub fn start_on_table(rest: JsValue, rows: usize, inputs: Vec<f64>, targets: Vec<f64>) -> Result<CoreRun, Error> {
        let mut experiment = Experiment::from_value(&from_js(rest)?)?;
        let matrix = |values: Vec<f64>| Some(Matrix::from_flat(values.len() / rows, values));
        (experiment.data.inputs, experiment.data.targets) = (matrix(inputs), matrix(targets));
        Run::start(experiment).map(CoreRun)
    }

    pub fn restart(&self) -> Result<CoreRun, Error> {
        self.0.restart().map(CoreRun)
    }

    #[wasm_bindgen(js_name = keepHistory)]
    pub fn keep_history(&mut self) {
        self.0.keep_history();
    }

    pub fn train(&mut self, count: f64, in_epochs: bool, milliseconds: f64) -> bool {
        paced(milliseconds, |pace| self.0.train(goal(count, in_epochs), pace))
    }

    pub fn seek(&mut self, count: f64, in_epochs: bool, milliseconds: f64) -> bool {
        paced(milliseconds, |pace| self.0.seek(goal(count, in_epochs), pace))
    }

    pub fn measure(&mut self, milliseconds: f64) -> JsValue {
        to_js(&paced(milliseconds, |pace| self.0.measure(pace)))
    }

    pub fn epoch(&self) -> u32 {
        self.0.epoch()
    }

    pub fn step(&self) -> f64 {
        self.0.step() as f64
    }

    #[wasm_bindgen(js_name = endStep)]
    pub fn end_step(&self) -> f64 {
        self.0.end_step() as f64
    }

    #[wasm_bindgen(js_name = epochAt)]
    pub fn epoch_at(&self, step: f64) -> f64 {
        self.0.epoch_at(step as u64)
    }

    pub fn revision(&self) -> u32 {
        self.0.revision
    }

    pub fn table(&self) -> Vec<f64> {
        self.0.table()
    }

    pub fn experiment(&self) -> JsValue {
        to_js(&self.0.experiment().write())
    }

    pub fn settings(&self) -> JsValue {
        to_js(&self.0.settings().to_sparse_value())
    }

    /// `settings` and `experiment`, both without the table, which is slow to copy and seldom changes.
    #[wasm_bindgen(js_name = withoutTable)]
    pub fn without_table(&self) -> JsValue {
        let bare = |mut experiment: Experiment| {
            (experiment.data.inputs, experiment.data.targets) = (None, None);
            experiment
        };
        to_js(&Value::List(vec![bare(self.0.settings().clone()).to_sparse_value(), bare(self.0.experiment()).write()]))
    }

    pub fn parameters(&self) -> JsValue {
        to_js(&self.0.parameters())
    }

    pub fn predict(&mut self, inputs: JsValue) -> Result<JsValue, Error> {
        let inputs = from_js(inputs).and_then(|value| Matrix::read(&value)).map_err(|error| error.inside("inputs"))?;
        Ok(to_js(&self.0.predict(&inputs)?.write()))
    }

    pub fn change(&mut self, change: JsValue) -> Result<(), Error> {
        self.0.change_from_value(&from_js(change)?)
    }
}
