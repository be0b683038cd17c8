//! Presents patterns to a network, in batches, within one epoch.

use super::optimizer::{Learner, Memory, Update};
use super::order::Sequence;
use super::teaching::Course;
use crate::data::Dataset;
use crate::experiment::{Batch, Bias, Loss, Training};
use crate::math::{all_finite, f32x4};
use crate::network::{Model, Signals};

/// How far training has come.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Moment {
    pub step: u64,
    /// Whole epochs done.
    pub epoch: u32,
    /// Patterns presented since.
    pub position: usize,
}

#[derive(Clone)]
pub struct Trainer {
    pub model: Model,
    pub signals: Signals,
    pub learner: Learner,
    pub now: Moment,
    pub sequence: Sequence,
}

/// A trainer between two epochs, which with the settings is all that its future depends on.
#[derive(Clone)]
pub struct Snapshot {
    pub at: Moment,
    pub(super) weights: Vec<f32x4>,
    pub(super) memory: Memory,
}

impl Snapshot {
    pub fn has_overflowed(&self) -> bool {
        !(all_finite(&self.weights) && self.memory.is_finite())
    }

    pub fn bytes(&self) -> usize {
        size_of_val(self.weights.as_slice()) + self.memory.bytes()
    }
}

/// What stays the same from one pattern to the next.
#[derive(Clone, Copy)]
pub struct Rule<'a> {
    pub training: &'a Training,
    pub loss: Loss,
    pub seed: u32,
}

impl Trainer {
    pub fn new(model: Model, dataset: &Dataset, training: &Training) -> Self {
        Self {
            signals: Signals::new(&model),
            learner: Learner::new(training.optimizer, &model),
            now: Moment::default(),
            sequence: Sequence::new(dataset),
            model,
        }
    }

    /// Presents the next `steps` patterns, which must not pass the end of the epoch.
    ///
    /// A single step may have a `stand_in`, whose only pattern is presented in place of the one in turn.
    pub fn present(&mut self, steps: usize, dataset: &Dataset, stand_in: Option<&Dataset>, rule: Rule) {
        let mut sequence = std::mem::take(&mut self.sequence);
        let order = sequence.of_epoch(self.now.epoch, rule.training.order, rule.seed, dataset);
        let (dataset, patterns) = stand_in.map_or((dataset, &order[self.now.position..][..steps]), |only| (only, &[0]));
        self.learner.adopt(rule.training.optimizer);
        let mut update = Update::new(rule.training);
        let descents = &mut [update.descent()];
        self.teach(Course { patterns, runs: 1, dataset, epoch_len: order.len() }, &rule, &mut update, descents);
        self.sequence = sequence;
    }

    /// Σ δ·u over some patterns, for every weight and bias, with nothing learned from it.
    pub fn sum_over(&mut self, patterns: &[u32], dataset: &Dataset, loss: Loss) -> Vec<f32x4> {
        // A batch that never ends makes no update. Biases that do not learn have a gradient all the same.
        let rule = Rule { training: &Training { batch: Batch::All, ..Training::default() }, loss, seed: 0 };
        let fresh = Learner::new(rule.training.optimizer, &self.model);
        let (now, learner) = (std::mem::take(&mut self.now), std::mem::replace(&mut self.learner, fresh));
        let bias = std::mem::replace(&mut self.model.bias, Bias::Learned);
        self.teach(
            Course { patterns, runs: 1, dataset, epoch_len: usize::MAX },
            &rule,
            &mut Update::new(rule.training),
            &mut [],
        );
        (self.now, self.model.bias) = (now, bias);
        std::mem::replace(&mut self.learner, learner).sums
    }

    /// How many patterns go through the network together.
    pub fn group_size(&self, training: &Training) -> usize {
        let capacity = self.signals.capacity;
        if let Batch::Size(size) = training.batch { capacity.min(size as usize) } else { capacity }
    }

    /// The pattern whose turn comes at a `position` in this epoch.
    pub fn pattern_at(&mut self, position: usize, dataset: &Dataset, rule: Rule) -> u32 {
        self.sequence.of_epoch(self.now.epoch, rule.training.order, rule.seed, dataset)[position]
    }

    /// Goes on from the present weights with other patterns. An unfinished batch is dropped.
    pub fn begin_epoch_again(&mut self, dataset: &Dataset) {
        (self.now.position, self.learner.pending, self.sequence) = (0, 0, Sequence::new(dataset));
    }

    pub fn has_overflowed(&self) -> bool {
        !(all_finite(&self.model.weights) && self.learner.memory.is_finite())
    }

    pub fn snapshot(&self) -> Snapshot {
        Snapshot { at: self.now, weights: self.model.weights.clone(), memory: self.learner.memory.clone() }
    }

    /// Like `snapshot`, but allocates nothing.
    pub fn save(&self, snapshot: &mut Snapshot) {
        snapshot.at = self.now;
        snapshot.weights.copy_from_slice(&self.model.weights);
        snapshot.memory.copy_from(&self.learner.memory);
    }

    pub fn restore(&mut self, snapshot: &Snapshot) {
        self.now = snapshot.at;
        self.model.weights.copy_from_slice(&snapshot.weights);
        self.learner.memory.copy_from(&snapshot.memory);
        self.learner.pending = 0;
    }
}
