//! Measures a network on all patterns, in slices if need be.

use serde::Serialize;

use super::Pace;
use crate::data::{Dataset, class_of};
use crate::experiment::Loss;
use crate::experiment::plan::Coding;
use crate::network::{Layout, Model, Signals};

/// How well one part of the data is learned. An error too large to hold is infinite, never NaN.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Score {
    /// The mean of the patterns' errors ξ, without penalties.
    pub loss: f64,
    /// The share of patterns classified correctly. Regression has none.
    pub accuracy: Option<f64>,
    /// The largest ξ.
    pub worst: f64,
}

#[derive(Clone, Copy, Default)]
struct Tally {
    total: f64,
    worst: f64,
    correct: u32,
}

/// A pass over the patterns that can be left and taken up again, until the weights change.
pub struct Evaluation {
    /// The patterns done so far.
    done: usize,
    /// The training part's and the test part's.
    tallies: [Tally; 2],
    /// The class given to each pattern when it was last measured.
    pub predicted: Vec<u32>,
    picks: Vec<u32>,
    errors: Vec<f64>,
    coding: Coding,
}

/// How much of a pass is needed.
#[derive(Clone, Copy)]
pub enum Need {
    Everything,
    /// Only whether every training pattern's error is below this. The first that is not settles it.
    Verdict(f64),
}

impl Evaluation {
    pub fn new(dataset: &Dataset, signals: &Signals, coding: Coding) -> Self {
        let (predicted, errors) = (dataset.classes.clone(), vec![0.0; signals.capacity]);
        Self {
            done: 0,
            tallies: Default::default(),
            predicted,
            picks: Vec::with_capacity(signals.capacity),
            errors,
            coding,
        }
    }

    pub fn forget(&mut self) {
        (self.done, self.tallies) = Default::default();
    }

    pub fn is_within(&self, tolerance: f64) -> bool {
        self.tallies[0].worst < tolerance
    }

    /// Returns whether the `need` has been met.
    pub fn advance(
        &mut self,
        need: Need,
        (model, signals): (&Model, &mut Signals),
        dataset: &Dataset,
        loss: Loss,
        pace: &mut Pace,
    ) -> bool {
        let start = self.done;
        loop {
            let (end, most) = match need {
                Need::Everything => (dataset.len(), signals.capacity),
                Need::Verdict(tolerance) if self.done > 0 && !self.is_within(tolerance) => return true,
                // Mostly one of the first few patterns settles it.
                Need::Verdict(_) => (dataset.train_count, signals.capacity.min(self.done.max(8))),
            };
            if self.done >= end {
                return true;
            }
            if self.done > start && pace.is_long_over() {
                return false;
            }
            let is_test = self.done >= dataset.train_count;
            let patterns = self.done..(self.done + most).min(if is_test { end } else { dataset.train_count });
            let layout = Layout::patterns(patterns.len());
            self.picks.clear();
            self.picks.extend(patterns.start as u32..patterns.end as u32);
            signals.present(layout, dataset, &self.picks);
            model.forward(layout, signals);

            let mut tally = self.tallies[usize::from(is_test)];
            let errors = &mut self.errors[..layout.count];
            model.errors(layout, loss, signals, errors);
            (tally.total, tally.worst) = add_up(errors, tally.total, tally.worst);
            if tally.total.is_nan() {
                (tally.total, tally.worst) = (f64::INFINITY, f64::INFINITY);
            }
            if self.coding != Coding::Quantities {
                let (outputs, units) = (signals.outputs(model.layers.len()), model.output_layer().units);
                let answers = (&mut self.predicted[patterns.clone()], &dataset.classes[patterns.clone()]);
                tally.correct += match self.coding {
                    // The usual case, with nothing left to decide for each pattern.
                    coding @ Coding::YesOrNo { .. } if units == 1 => {
                        mark(answers, |index| class_of(coding, std::iter::once(outputs[index])))
                    }
                    coding => mark(answers, |index| {
                        class_of(coding, (0..units).map(|unit| outputs[layout.index(unit, index)]))
                    }),
                };
            }
            self.tallies[usize::from(is_test)] = tally;
            self.done = patterns.end;
            pace.spend(layout.count * model.cost() / 3);
        }
    }

    /// The training and test scores of a finished pass.
    pub fn scores(&self, dataset: &Dataset) -> (Score, Option<Score>) {
        let score = |tally: Tally, count: usize| Score {
            loss: tally.total / count as f64,
            accuracy: (self.coding != Coding::Quantities).then(|| f64::from(tally.correct) / count as f64),
            worst: tally.worst,
        };
        let test_count = dataset.len() - dataset.train_count;
        (score(self.tallies[0], dataset.train_count), (test_count > 0).then(|| score(self.tallies[1], test_count)))
    }
}

#[inline(never)]
fn add_up(errors: &[f64], mut total: f64, mut worst: f64) -> (f64, f64) {
    for &error in errors {
        total += error;
        if error > worst {
            // A branch that is seldom taken keeps each pattern from waiting for the one before.
            worst = std::hint::black_box(error);
        }
    }
    (total, worst)
}

/// Notes the class that each pattern is given, and counts those that are right.
#[inline(never)]
fn mark((predicted, classes): (&mut [u32], &[u32]), class: impl Fn(usize) -> u32) -> u32 {
    let mut correct = 0;
    for (index, (predicted, &right)) in predicted.iter_mut().zip(classes).enumerate() {
        *predicted = class(index);
        correct += u32::from(*predicted == right);
    }
    correct
}
