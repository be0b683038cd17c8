//! Measures the lanes of a convoy between two epochs, a pattern at a time so that it can stop anywhere.

use crate::data::Dataset;
use crate::network::Layout;
use crate::training::Run;
use crate::training::trainer::Trainer;

pub struct Judge {
    /// The pattern that last showed each lane to be unsolved. Most often it does so again.
    pub witnesses: Vec<u32>,
    /// The lanes that have been within the tolerance on all the patterns `tried` since the epoch ended.
    pub hopeful: Vec<u32>,
    pub tried: usize,
    /// Each lane's total training and test error over the patterns `measured` so far.
    totals: [Vec<f64>; 2],
    pub measured: usize,
    errors: Vec<f64>,
    /// One pattern, for every lane.
    shared: Vec<u32>,
}

impl Judge {
    pub fn new(lanes: usize) -> Self {
        Self {
            witnesses: vec![0; lanes],
            hopeful: Vec::new(),
            tried: 0,
            totals: [vec![0.0; lanes], vec![0.0; lanes]],
            measured: 0,
            errors: vec![0.0; lanes],
            shared: vec![0; lanes],
        }
    }

    pub fn forget_totals(&mut self) {
        self.totals.iter_mut().for_each(|totals| totals.fill(0.0));
        self.measured = 0;
    }

    /// Tries one more pattern in each lane that may be solved, which with none `tried` is every lane.
    #[inline(never)]
    pub fn try_witnesses(&mut self, trainer: &mut Trainer, host: &Run, tolerance: f64) {
        find_errors(trainer, host, &self.witnesses, &mut self.errors);
        if self.tried == 0 {
            for (lane, &error) in self.errors.iter().enumerate() {
                if error < tolerance {
                    self.hopeful.push(lane as u32);
                }
            }
        }
        self.hopeful.retain(|&lane| self.errors[lane as usize] < tolerance);
        for &lane in &self.hopeful {
            let witness = &mut self.witnesses[lane as usize];
            *witness = (*witness + 1) % host.dataset.train_count as u32;
        }
        self.tried += 1;
    }

    /// Adds one more pattern's errors to the totals.
    pub fn measure_next(&mut self, trainer: &mut Trainer, host: &Run) {
        self.shared.fill(self.measured as u32);
        find_errors(trainer, host, &self.shared, &mut self.errors);
        let totals = &mut self.totals[usize::from(self.measured >= host.dataset.train_count)];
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

#[inline(never)]
fn find_errors(Trainer { model, signals, .. }: &mut Trainer, host: &Run, patterns: &[u32], errors: &mut [f64]) {
    let layout = Layout::runs(patterns.len());
    signals.present(layout, &host.dataset, patterns);
    model.forward(layout, signals);
    model.errors(layout, host.plan.loss(&host.settings.training), signals, errors);
}
