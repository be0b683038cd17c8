//! Measures the runs in the lanes between two epochs, a pattern at a time so that it can stop anywhere.

use crate::data::Dataset;
use crate::network::{Model, Runs, Signals, add_errors, forward};
use crate::training::trainer::Setup;

pub struct LaneEvaluation {
    /// For each lane, the next pattern to check against the tolerance. It moves on only when it passes, because the
    /// pattern that failed after one epoch mostly fails after the next too.
    pub next_patterns: Vec<u32>,
    /// The lanes that have been within the tolerance on all the patterns `checked` since the epoch ended.
    pub candidates: Vec<u32>,
    pub checked: usize,
    /// Each lane's total training and test error over the patterns `measured` so far.
    totals: [Vec<f64>; 2],
    pub measured: usize,
    errors: Vec<f64>,
    /// The pattern that is being measured, once for each lane.
    repeated: Vec<u32>,
}

impl LaneEvaluation {
    pub fn new(lanes: usize) -> Self {
        Self {
            next_patterns: vec![0; lanes],
            candidates: Vec::new(),
            checked: 0,
            totals: [vec![0.0; lanes], vec![0.0; lanes]],
            measured: 0,
            errors: vec![0.0; lanes],
            repeated: vec![0; lanes],
        }
    }

    pub fn forget_totals(&mut self) {
        self.totals.iter_mut().for_each(|totals| totals.fill(0.0));
        self.measured = 0;
    }

    /// Checks one more pattern in each lane that may be solved, which with none `checked` is every lane.
    pub fn check_next(&mut self, model: &Model, signals: &mut Signals<Runs>, setup: &Setup, tolerance: f64) {
        find_errors(model, signals, setup, &self.next_patterns, &mut self.errors);
        if self.checked == 0 {
            let lanes = self.errors.iter().zip(0..);
            self.candidates.extend(lanes.filter(|&(&error, _)| error < tolerance).map(|(_, lane)| lane));
        }
        self.candidates.retain(|&lane| self.errors[lane as usize] < tolerance);
        for &lane in &self.candidates {
            let pattern = &mut self.next_patterns[lane as usize];
            *pattern = (*pattern + 1) % setup.epoch_len as u32;
        }
        self.checked += 1;
    }

    /// Adds one more pattern's errors to the totals.
    pub fn measure_next(&mut self, model: &Model, signals: &mut Signals<Runs>, setup: &Setup) {
        self.repeated.fill(self.measured as u32);
        find_errors(model, signals, setup, &self.repeated, &mut self.errors);
        let totals = &mut self.totals[usize::from(self.measured >= setup.dataset.train_count)];
        totals.iter_mut().zip(&self.errors).for_each(|(total, error)| *total += error);
        self.measured += 1;
    }

    /// A lane's training and test loss, once all patterns are measured. As in a `Score`, NaN counts as infinite.
    pub fn losses(&self, lane: usize, dataset: &Dataset) -> (f64, Option<f64>) {
        let mean = |part: usize, count: usize| self.totals[part][lane].min(f64::INFINITY) / count as f64;
        let test_count = dataset.len() - dataset.train_count;
        (mean(0, dataset.train_count), (test_count > 0).then(|| mean(1, test_count)))
    }
}

fn find_errors(model: &Model, signals: &mut Signals<Runs>, setup: &Setup, patterns: &[u32], errors: &mut [f64]) {
    signals.load(setup.dataset, patterns);
    forward(model, signals);
    errors.fill(0.0);
    add_errors(model, signals, setup.loss, errors);
}
