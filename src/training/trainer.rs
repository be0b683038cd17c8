//! Presents patterns to a network, in batches, within one epoch.

use super::optimizer::{Learner, Memory};
use super::order::Sequence;
use crate::data::Dataset;
use crate::experiment::{Batch, Loss, Training, limits};
use crate::math::stream::{Purpose, Stream};
use crate::math::{all_finite, f32x4};
use crate::network::{Layout, ManyPatterns, Model, OnePattern, Signals};

/// Negligible numbers are flushed after the first update at or past each multiple of this many steps.
const FLUSH_EVERY: u64 = 512;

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
    weights: Vec<f32x4>,
    memory: Memory,
}

impl Snapshot {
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
    #[inline(never)]
    pub fn present(&mut self, mut steps: usize, dataset: &Dataset, stand_in: Option<&Dataset>, rule: Rule) {
        let Self { model, signals, learner, now, sequence } = self;
        let training = rule.training;
        let order = sequence.of_epoch(now.epoch, training.order, rule.seed, dataset);
        let batch = if let Batch::Size(size) = training.batch { size as usize } else { usize::MAX };
        learner.adopt(training.optimizer);
        let (dataset, first, coming) = stand_in.map_or((dataset, 0, order), |only| (only, now.position, &[0]));

        while steps > 0 {
            let rest_of_batch = batch.saturating_sub(learner.pending).clamp(1, order.len() - now.position);
            let mut count = rest_of_batch.min(steps).min(signals.capacity);
            if training.early_update && count == rest_of_batch && count > 1 {
                // Only a batch's last pattern meets weights that have been updated early, so it goes alone.
                count -= 1;
            }
            let group = Group {
                patterns: &coming[now.position - first..][..count],
                step: now.step,
                ends_batch: count == rest_of_batch,
            };
            if count == 1 {
                group.learn(OnePattern, model, signals, learner, dataset, &rule);
            } else {
                group.learn(ManyPatterns::new(count), model, signals, learner, dataset, &rule);
            }
            now.step += count as u64;
            now.position += count;
            steps -= count;
            learner.pending += count;
            if group.ends_batch {
                if now.step % FLUSH_EVERY < learner.pending as u64 {
                    learner.flush_negligible(model);
                }
                learner.pending = 0;
            }
        }
        if now.position == order.len() {
            (now.epoch, now.position) = (now.epoch + 1, 0);
        }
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

/// Patterns of one batch that go through the network together.
struct Group<'a> {
    patterns: &'a [u32],
    step: u64,
    ends_batch: bool,
}

impl Group<'_> {
    #[inline(never)]
    fn learn(
        &self,
        layout: impl Layout,
        model: &mut Model,
        signals: &mut Signals,
        learner: &mut Learner,
        dataset: &Dataset,
        rule: &Rule,
    ) {
        signals.present(layout, dataset, self.patterns);
        if rule.training.jitter > 0.0 {
            self.jitter(layout.stride(), signals, dataset, rule);
        }
        model.forward(layout, signals);

        let update =
            self.ends_batch.then(|| learner.begin_update(rule.training, learner.pending + self.patterns.len()));
        let (bias, early_update) = (model.bias, self.ends_batch && rule.training.early_update);
        model.backward(layout, rule.loss, early_update, signals, |feedback, weights| {
            learner.learn(layout, feedback, weights, bias, update.as_ref());
        });
    }

    /// Replaces each pattern's features with those of its inputs plus noise.
    #[inline(never)]
    fn jitter(&self, stride: usize, signals: &mut Signals, dataset: &Dataset, rule: &Rule) {
        let features = signals.entrance();
        let scaled = &mut [0.0; limits::INPUTS][..dataset.centre.len()];
        for (index, &pattern) in self.patterns.iter().enumerate() {
            let mut stream = Stream::new(rule.seed, Purpose::Jitter, self.step + index as u64);
            dataset.input_scaling.apply_into(dataset.input(pattern as usize), scaled);
            for pair in scaled.chunks_mut(2) {
                for (input, noise) in pair.iter_mut().zip(stream.normal_pair()) {
                    *input += (rule.training.jitter * noise) as f32;
                }
            }
            for (unit, feature) in dataset.features_of(scaled).enumerate() {
                features[unit * stride + index] = feature;
            }
        }
    }
}
