//! The methods of [`Run`] whose work is done in other modules. Each is one line that leads there.

use std::ops::Range;

use crate::error::Result;
use crate::experiment::Matrix;
use crate::inspect::plane::{self, Outline, Probe};
use crate::inspect::predict::{self, Answer};
use crate::inspect::statistics::{self, Health, Histogram};
use crate::inspect::trace::{self, Trace};
use crate::inspect::{gradient, landscape, space};
use crate::network::Parameters;
use crate::training::Run;

impl Run {
    /// The outputs for each row of `inputs`, both in the data's own units.
    pub fn predict(&mut self, inputs: &Matrix) -> Result<Matrix> {
        predict::predict(self, inputs)
    }

    /// The features, then every layer's outputs, for one row of inputs.
    pub fn activities(&mut self, input: &[f64]) -> Result<Vec<Vec<f32>>> {
        predict::activities(self, input)
    }

    /// Every pattern's inputs and targets in the data's own units, the training part first.
    pub fn patterns(&self) -> impl ExactSizeIterator<Item = (&[f64], &[f64])> {
        (0..self.dataset.len()).map(|pattern| (self.dataset.input(pattern), self.dataset.target(pattern)))
    }

    /// For each of some [`patterns`](Self::patterns): its row in the data, its inputs, targets and outputs in the
    /// data's own units, its class and the class that the network gives it.
    pub fn answers(&mut self, patterns: Range<usize>) -> Vec<f64> {
        patterns.flat_map(|pattern| Answer::to(self, pattern).into_cells()).collect()
    }

    /// How many patterns are in the training part.
    pub fn train_count(&self) -> usize {
        self.dataset.train_count
    }

    /// The next step, without taking it.
    pub fn trace(&mut self) -> Trace {
        Trace::of(self)
    }

    /// The ξ of one of [`patterns`](Self::patterns) at the present weights.
    pub fn pattern_error(&mut self, pattern: usize) -> f64 {
        trace::pattern_error(self, pattern)
    }

    /// ∂loss/∂w for every weight and bias, over the whole training part and without penalties.
    pub fn gradient(&mut self) -> Parameters {
        gradient::gradient(self)
    }

    /// For each layer, the root mean square of ∂loss/∂w. Large data is sampled.
    pub fn gradient_sizes(&mut self) -> Vec<f64> {
        statistics::gradient_sizes(self)
    }

    /// For every hidden unit, layer after layer. Large data is sampled.
    pub fn health(&mut self) -> Vec<Health> {
        statistics::health(self)
    }

    /// Of all layers together.
    pub fn histogram(&self) -> Histogram {
        Histogram::of(&self.trainer.model)
    }

    /// Counts by true class, then by given class, as last measured. Empty where answers are not single classes.
    pub fn confusion(&self, of_test_part: bool) -> Vec<u32> {
        statistics::confusion(self, of_test_part)
    }

    /// Whether a pattern was given the wrong class when it was last measured.
    pub fn is_mistaken(&self, pattern: usize) -> bool {
        statistics::is_mistaken(self, pattern)
    }

    /// Chooses the inputs that run across and up the plane, and the target that is shown on it.
    ///
    /// Panics if the run has no such target.
    pub fn look_at(&mut self, axes: [usize; 2], target: usize) {
        plane::look_at(&mut self.dataset, &self.plan, axes, target);
    }

    /// Sizes and ranges.
    pub fn outline(&self) -> Outline {
        Outline::of(&self.dataset, &self.plan)
    }

    /// A pattern's place on the plane, and its class or else the shown target.
    pub fn mark(&self, pattern: usize) -> [f64; 3] {
        plane::mark(&self.dataset, &self.plan, pattern)
    }

    /// Reads the whole network at a point of the plane.
    pub fn probe(&mut self, at: [f64; 2]) -> Probe {
        Probe::at_point(self, at)
    }

    /// Reads the whole network at a pattern, which with more than two inputs lies off the plane.
    pub fn probe_pattern(&mut self, pattern: usize) -> Probe {
        Probe::at_pattern(self, pattern)
    }

    /// Where two `units` of a level put some `patterns` and then some points of the plane, as x and y in turn.
    ///
    /// Panics if the network has no such units.
    pub fn warp(&mut self, level: usize, units: [usize; 2], patterns: &[u32], points: &[[f64; 2]]) -> Vec<f32> {
        plane::warp(self, level, units, patterns, points)
    }

    /// The weights from the start to the present. Without history, only the present ones.
    pub fn path(&self) -> Vec<f32> {
        space::path(self)
    }

    /// The axis of one weight, or without `from` of a bias. Panics if there is no such layer.
    pub fn axis(&self, layer: usize, to: usize, from: Option<usize>) -> Vec<f32> {
        space::axis(&self.trainer.model, layer, to, from)
    }

    /// The first two principal components of a `path` of this network. An axis that the path lacks is zero.
    pub fn main_directions(&self, path: &[f32]) -> Vec<f32> {
        space::main_directions(&self.trainer.model, path)
    }

    /// The present weights, moved along `axes` to the place `at`.
    pub fn parameters_at(&self, axes: &[f32], at: [f32; 2]) -> Parameters {
        space::parameters_at(&self.trainer.model, axes, at)
    }

    /// The point of least squared error, where the network is one linear layer and only one point is best.
    pub fn least_squares(&self) -> Option<Vec<f32>> {
        space::least_squares(self)
    }

    /// The training patterns that a landscape is measured on.
    pub fn landscape_patterns(&self) -> Vec<u32> {
        landscape::patterns(self)
    }

    /// Minus the gradient of the landscape at the present weights, along each of the `axes`.
    pub fn downhill(&mut self, axes: &[f32]) -> [f32; 2] {
        landscape::downhill(self, axes)
    }
}
