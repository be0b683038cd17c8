//! The plane on which a run is drawn: two of its inputs, with any others held at their means.
//!
//! With a single input, the plane's height is a target instead.

use serde::Serialize;

use crate::data::class_of;
use crate::training::Run;

/// What training does not change.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Outline {
    /// The data's input columns.
    pub inputs: usize,
    /// The features, then the units of each layer.
    pub widths: Vec<usize>,
    /// Zero where answers are not single classes.
    pub classes: usize,
    /// Patterns in the training part.
    pub train_count: usize,
    /// Patterns in the test part.
    pub test_count: usize,
    /// The patterns' least and greatest places across the plane, then up it.
    pub extent: [f64; 4],
    /// Each input's mean over the training part.
    pub centre: Vec<f64>,
    /// The shown target's values at the two ends of the colour scale, in the data's own units.
    pub target_range: [f64; 2],
}

/// What a network does at one point of the plane.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Probe {
    /// The features, then every layer's outputs.
    pub activities: Vec<Vec<f32>>,
    /// In the data's own units.
    pub outputs: Vec<f64>,
    /// The class that the outputs stand for.
    pub class: u32,
    /// The nearest training pattern, as from [`Run::mark`].
    pub nearest: [f64; 3],
}

impl Run {
    /// Chooses the inputs that run across and up the plane, and the target that is shown on it.
    ///
    /// Panics if the run has no such target.
    pub fn look_at(&mut self, axes: [usize; 2], target: usize) {
        (self.dataset.axes, self.dataset.shown_target) = (axes, target);
        self.dataset.target_scale = self.dataset.fit_target_scale(self.plan.coding);
    }

    /// Sizes and ranges.
    pub fn outline(&self) -> Outline {
        let mut extent = [f64::MAX, f64::MIN, f64::MAX, f64::MIN];
        for [x, y, _] in (0..self.dataset.len()).map(|pattern| self.mark(pattern)) {
            extent = [extent[0].min(x), extent[1].max(x), extent[2].min(y), extent[3].max(y)];
        }
        let [middle, reach] = self.dataset.target_scale;
        let unscaled = |end| self.dataset.target_scaling.undo(self.dataset.shown_target, end);
        Outline {
            inputs: self.plan.inputs,
            widths: self.plan.widths.clone(),
            classes: self.plan.classes(),
            train_count: self.dataset.train_count,
            test_count: self.dataset.len() - self.dataset.train_count,
            extent,
            centre: self.dataset.centre.clone(),
            target_range: [middle - reach, middle + reach].map(unscaled),
        }
    }

    /// A pattern's place on the plane, and its class or else the shown target.
    pub fn mark(&self, pattern: usize) -> [f64; 3] {
        let input = self.dataset.input(pattern);
        let target = self.dataset.target(pattern)[self.dataset.shown_target];
        let answer = if self.plan.classes() > 0 { self.dataset.classes[pattern].into() } else { target };
        let [across, up] = self.dataset.axes.map(|axis| *input.get(axis).unwrap_or(&target));
        [across, up, answer]
    }

    /// Appends the row of inputs for a point of the plane.
    #[inline]
    pub(super) fn lift(&self, at: [f64; 2], inputs: &mut Vec<f64>) {
        let [across, up] = self.dataset.axes;
        inputs.extend(self.dataset.centre.iter().enumerate().map(|(column, &mean)| match column {
            _ if column == across => at[0],
            _ if column == up => at[1],
            _ => mean,
        }));
    }

    /// Reads the whole network at a point of the plane.
    pub fn probe(&mut self, at: [f64; 2]) -> Probe {
        let mut input = Vec::new();
        self.lift(at, &mut input);
        self.probe_inputs(&input)
    }

    /// Reads the whole network at a pattern, which with more than two inputs lies off the plane.
    pub fn probe_pattern(&mut self, pattern: usize) -> Probe {
        let input = self.dataset.input(pattern).to_vec();
        self.probe_inputs(&input)
    }

    #[inline(never)]
    fn probe_inputs(&mut self, input: &[f64]) -> Probe {
        let Ok(activities) = self.activities(input) else { unreachable!("a lifted point has every input") };
        let scaled = &activities[activities.len() - 1];
        let outputs = scaled.iter().enumerate().map(|(unit, &y)| self.dataset.target_scaling.undo(unit, y)).collect();

        let scaling = &self.dataset.input_scaling;
        let distance = |pattern| {
            let pairs = scaling.apply_row(self.dataset.input(pattern)).zip(scaling.apply_row(input));
            (pairs.map(|(a, b)| (a - b) * (a - b)).sum::<f32>(), pattern)
        };
        let nearer = |best: (f32, usize), next: (f32, usize)| if next.0 < best.0 { next } else { best };
        let (_, nearest) = (0..self.dataset.train_count).map(distance).fold((f32::INFINITY, 0), nearer);
        let class = class_of(self.plan.coding, scaled.iter().copied());
        Probe { activities, outputs, class, nearest: self.mark(nearest) }
    }

    /// Where two `units` of a level put some `patterns` and then some points of the plane, as x and y in turn.
    ///
    /// Panics if the network has no such units.
    pub fn warp(&mut self, level: usize, units: [usize; 2], patterns: &[u32], points: &[[f64; 2]]) -> Vec<f32> {
        assert!(units.iter().all(|&unit| unit < self.plan.widths[level]));
        let mut inputs = Vec::new();
        patterns.iter().for_each(|&pattern| inputs.extend(self.dataset.input(pattern as usize)));
        points.iter().for_each(|&at| self.lift(at, &mut inputs));
        let mut places = Vec::new();
        self.pass(&inputs, &mut |layout, signals| {
            for pattern in 0..layout.count {
                places.extend(units.map(|unit| signals.outputs(level)[layout.index(unit, pattern)]));
            }
        });
        places
    }
}
