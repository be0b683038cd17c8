//! The network's answers to inputs that need not be among its patterns.

use std::ops::Range;

use crate::data::{Dataset, class_of};
use crate::error::{Result, check_length};
use crate::experiment::Matrix;
use crate::experiment::field::{Bounds, Field};
use crate::network::{Layout, Model, Signals};
use crate::training::Run;

impl Run {
    /// The outputs for each row of `inputs`, both in the data's own units.
    pub fn predict(&mut self, inputs: &Matrix) -> Result<Matrix> {
        check_length("inputs", inputs.width(), self.plan.inputs)?;
        inputs.check(Bounds::FINITE).map_err(|error| error.inside("inputs"))?;
        let (last, units) = (self.plan.widths.len() - 1, self.plan.outputs());
        let scaling = self.dataset.target_scaling.clone();
        let mut outputs = Vec::with_capacity(inputs.height() * units);
        self.pass(inputs.values(), &mut |layout, signals| {
            for pattern in 0..layout.count {
                let output = |unit| signals.outputs(last)[layout.index(unit, pattern)];
                outputs.extend((0..units).map(|unit| scaling.undo(unit, output(unit))));
            }
        });
        Ok(Matrix::from_flat(units, outputs))
    }

    /// The features, then every layer's outputs, for one row of inputs.
    pub fn activities(&mut self, input: &[f64]) -> Result<Vec<Vec<f32>>> {
        check_length("inputs", input.len(), self.plan.inputs)?;
        let (widths, mut levels) = (self.plan.widths.clone(), Vec::new());
        self.pass(input, &mut |layout, signals| {
            for (level, &units) in widths.iter().enumerate() {
                levels.push((0..units).map(|unit| signals.outputs(level)[layout.index(unit, 0)]).collect());
            }
        });
        Ok(levels)
    }

    /// Every pattern's inputs and targets in the data's own units, the training part first.
    pub fn patterns(&self) -> impl ExactSizeIterator<Item = (&[f64], &[f64])> {
        (0..self.dataset.len()).map(|pattern| (self.dataset.input(pattern), self.dataset.target(pattern)))
    }

    /// For each of some [`patterns`](Self::patterns): its row in the data, its inputs, targets and outputs in the
    /// data's own units, its class and the class that the network gives it.
    pub fn answers(&mut self, patterns: Range<usize>) -> Vec<f64> {
        let (dataset, last) = (&self.dataset, self.plan.widths.len() - 1);
        let mut table = Vec::new();
        for pattern in patterns {
            let layout = pass(&self.trainer.model, &mut self.trainer.signals, dataset, dataset.input(pattern));
            let output = |unit| self.trainer.signals.outputs(last)[layout.index(unit, 0)];
            table.push(dataset.row(pattern) as f64);
            table.extend(dataset.input(pattern));
            table.extend(dataset.target(pattern));
            for unit in 0..self.plan.outputs() {
                table.push(dataset.target_scaling.undo(unit, output(unit)));
            }
            table.push(dataset.classes.get(pattern).copied().unwrap_or(0).into());
            table.push(class_of(self.plan.coding, (0..self.plan.outputs()).map(output)).into());
        }
        table
    }

    /// How many patterns are in the training part.
    pub fn train_count(&self) -> usize {
        self.dataset.train_count
    }

    /// Sends rows of inputs forward in groups, and has `read` look at each group's signals.
    pub(super) fn pass(&mut self, inputs: &[f64], read: &mut dyn FnMut(Layout, &Signals)) {
        let (model, signals) = (&self.trainer.model, &mut self.trainer.signals);
        for rows in inputs.chunks(signals.capacity * self.plan.inputs) {
            read(pass(model, signals, &self.dataset, rows), signals);
        }
    }
}

/// Sends forward as many rows of inputs as fit in `signals` at once.
pub(super) fn pass(model: &Model, signals: &mut Signals, dataset: &Dataset, inputs: &[f64]) -> Layout {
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
