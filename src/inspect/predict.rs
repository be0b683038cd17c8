//! The network's answers to inputs that need not be among its patterns.

use serde::Serialize;

use crate::data::{Dataset, class_of};
use crate::error::{Result, check_length};
use crate::experiment::Matrix;
use crate::experiment::field::{Bounds, Field};
use crate::network::{Layout, Model, Signals};
use crate::training::Run;

/// A pattern and the network's answer to it, in the data's own units.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Answer {
    /// Its row in the data as that was given, from 0.
    pub row: usize,
    pub is_test: bool,
    pub inputs: Vec<f64>,
    pub targets: Vec<f64>,
    pub outputs: Vec<f64>,
    /// Both classes are 0 in regression.
    pub true_class: u32,
    pub given_class: u32,
}

impl Answer {
    pub fn to(run: &mut Run, pattern: usize) -> Self {
        let (dataset, signals) = (&run.dataset, &mut run.trainer.signals);
        let layout = forward(&run.trainer.model, signals, dataset, dataset.input(pattern));
        let outputs = signals.outputs(run.plan.widths.len() - 1);
        let scaled = (0..run.plan.outputs()).map(|unit| outputs[layout.index(unit, 0)]);
        Self {
            row: dataset.row(pattern),
            is_test: pattern >= dataset.train_count,
            inputs: dataset.input(pattern).to_vec(),
            targets: dataset.target(pattern).to_vec(),
            outputs: scaled.clone().enumerate().map(|(unit, y)| dataset.target_scaling.undo(unit, y)).collect(),
            true_class: dataset.classes.get(pattern).copied().unwrap_or(0),
            given_class: class_of(run.plan.coding, scaled),
        }
    }

    /// As a row of a table of numbers.
    pub fn into_cells(self) -> Vec<f64> {
        let classes = vec![self.true_class.into(), self.given_class.into()];
        [vec![self.row as f64], self.inputs, self.targets, self.outputs, classes].concat()
    }
}

/// The outputs for each row of `inputs`, both in the data's own units.
pub fn predict(run: &mut Run, inputs: &Matrix) -> Result<Matrix> {
    check_length("inputs", inputs.width(), run.plan.inputs)?;
    inputs.check(Bounds::FINITE).map_err(|error| error.inside("inputs"))?;
    let (last, units) = (run.plan.widths.len() - 1, run.plan.outputs());
    let scaling = run.dataset.target_scaling.clone();
    let mut outputs = Vec::with_capacity(inputs.height() * units);
    forward_in_groups(run, inputs.values(), |layout, signals| {
        for pattern in 0..layout.count {
            let output = |unit| signals.outputs(last)[layout.index(unit, pattern)];
            outputs.extend((0..units).map(|unit| scaling.undo(unit, output(unit))));
        }
    });
    Ok(Matrix::from_flat(units, outputs))
}

/// As [`levels`], for a row whose length has yet to be checked.
pub fn activities(run: &mut Run, input: &[f64]) -> Result<Vec<Vec<f32>>> {
    check_length("inputs", input.len(), run.plan.inputs)?;
    Ok(levels(run, input))
}

/// The features, then every layer's outputs, for one row of inputs.
pub(super) fn levels(run: &mut Run, input: &[f64]) -> Vec<Vec<f32>> {
    let signals = &mut run.trainer.signals;
    let layout = forward(&run.trainer.model, signals, &run.dataset, input);
    let outputs = |(level, &units)| (0..units).map(|unit| signals.outputs(level)[layout.index(unit, 0)]).collect();
    run.plan.widths.iter().enumerate().map(outputs).collect()
}

/// Sends any number of rows of inputs forward, and has `read` look at the signals of each group of them.
pub(super) fn forward_in_groups(run: &mut Run, inputs: &[f64], mut read: impl FnMut(Layout, &Signals)) {
    let signals = &mut run.trainer.signals;
    for rows in inputs.chunks(signals.capacity * run.plan.inputs) {
        read(forward(&run.trainer.model, signals, &run.dataset, rows), signals);
    }
}

/// Sends forward as many rows of inputs as fit in `signals` at once.
pub(super) fn forward(model: &Model, signals: &mut Signals, dataset: &Dataset, inputs: &[f64]) -> Layout {
    let rows = inputs.chunks_exact(dataset.centre.len());
    let layout = Layout::patterns(rows.len());
    let features = signals.entrance();
    let mut scaled = vec![0.0; dataset.centre.len()];
    for (pattern, row) in rows.enumerate() {
        dataset.input_scaling.apply_into(row, &mut scaled);
        for (unit, feature) in dataset.features_of(&scaled).enumerate() {
            features[layout.index(unit, pattern)] = feature;
        }
    }
    model.forward(layout, signals);
    layout
}
