//! Cuts a row of patterns into batches and groups, and has the network learn from each.

use super::optimizer::{Optimising, Update};
use super::trainer::{Rule, Trainer};
use crate::data::Dataset;
use crate::experiment::{Batch, Bias, limits};
use crate::math::kernels::{Descent, Store};
use crate::math::stream::{Purpose, Stream};
use crate::math::{f32x4, scalars_mut};
use crate::network::{Layer, Layout, Ledger, Recipe, Teacher};

/// Negligible numbers are flushed after the first update at or past each multiple of this many steps.
const FLUSH_EVERY: u64 = 512;

/// The patterns to present next.
pub struct Course<'a> {
    /// In order, with one for each run at each step.
    pub patterns: &'a [u32],
    pub runs: usize,
    pub dataset: &'a Dataset,
    /// The steps in a whole epoch, whose end the course must not pass.
    pub epoch_len: usize,
}

impl Trainer {
    #[inline(never)]
    pub(super) fn teach(&mut self, course: Course, rule: &Rule, update: &mut Update, descents: &mut [Descent]) {
        let (Self { model, signals, learner, now, .. }, training) = (self, rule.training);
        let Course { mut patterns, runs, dataset, epoch_len } = course;
        let batch = if let Batch::Size(size) = training.batch { size as usize } else { usize::MAX };
        let capacity = if runs > 1 { 1 } else { signals.capacity };
        let mut steps = patterns.len() / runs;

        while steps > 0 {
            let rest_of_batch = batch.saturating_sub(learner.pending).min(epoch_len - now.position).max(1);
            let mut count = rest_of_batch.min(steps).min(capacity);
            if training.early_update && count == rest_of_batch && count > 1 {
                // Only a batch's last pattern meets weights that have been updated early, so it goes alone.
                count -= 1;
            }
            let (ends_batch, resumes) = (count == rest_of_batch, learner.pending > 0);
            // Like groups follow each other with no further decisions: whole batches, or the middle of a long one.
            let reach = match (resumes, ends_batch) {
                (false, true) => steps.min((FLUSH_EVERY - now.step % FLUSH_EVERY) as usize + count - 1),
                (true, false) => steps.min(rest_of_batch - 1),
                _ => count,
            };
            let taken = reach - reach % count;

            let layout = match count {
                _ if runs > 1 => Layout::runs(runs),
                1 => Layout::ONE_PATTERN,
                _ => Layout::patterns(count),
            };
            let recipe = Recipe {
                loss: rule.loss,
                learns_biases: model.bias == Bias::Learned,
                resumes,
                store: if ends_batch { update.store } else { Store::Keep },
                updates: ends_batch && update.store == Store::Keep,
                early_update: ends_batch && training.early_update,
            };
            let batch_len = learner.pending + count;
            let scale = update.scale_for(training.reduce, batch_len);
            descents.iter_mut().for_each(|descent| descent.scale = scale);
            let (these, rest) = patterns.split_at(taken * runs);
            let memory = &mut learner.memory;
            let optimising =
                Optimising { optimizer: memory.optimizer, decays: &mut memory.decays, bias: model.bias, update };
            let groups = Groups { patterns: these, layout, step: now.step, ends_batch, dataset, rule, optimising };
            let ledger = Ledger { sums: &mut learner.sums, memory: &mut memory.buffers, descents };
            model.learn(layout, recipe, signals, ledger, groups);

            (patterns, steps) = (rest, steps - taken);
            now.step += taken as u64;
            now.position += taken;
            learner.pending = if ends_batch { 0 } else { learner.pending + taken };
            if ends_batch && now.step % FLUSH_EVERY < batch_len as u64 {
                learner.flush_negligible(model);
            }
        }
        if now.position == epoch_len {
            (now.epoch, now.position) = (now.epoch + 1, 0);
        }
    }
}

/// Groups of patterns that each go through the network together.
struct Groups<'a> {
    patterns: &'a [u32],
    layout: Layout,
    /// Of the first pattern, for its jitter.
    step: u64,
    ends_batch: bool,
    dataset: &'a Dataset,
    rule: &'a Rule<'a>,
    optimising: Optimising<'a>,
}

impl Teacher for Groups<'_> {
    #[inline(always)]
    fn present(&mut self, entrance: &mut [f32x4]) -> bool {
        let Some((group, rest)) = self.patterns.split_at_checked(self.layout.count) else { return false };
        self.patterns = rest;
        self.layout.load(self.dataset, group, entrance);
        if self.rule.training.jitter > 0.0 {
            self.jitter(group, scalars_mut(entrance));
        }
        if self.ends_batch {
            self.optimising.begin_update();
        }
        true
    }

    #[inline(always)]
    fn update(&mut self, layers: &[Layer], weights: &mut [f32x4], sums: &[f32x4], memory: &mut [f32x4]) {
        self.optimising.update(layers, weights, sums, memory);
    }
}

impl Groups<'_> {
    /// Replaces each pattern's features with those of its inputs plus noise.
    #[inline(never)]
    fn jitter(&mut self, group: &[u32], features: &mut [f32]) {
        let Self { dataset, rule, .. } = *self;
        let scaled = &mut [0.0; limits::INPUTS][..dataset.centre.len()];
        for (index, &pattern) in group.iter().enumerate() {
            let mut stream = Stream::new(rule.seed, Purpose::Jitter, self.step);
            self.step += 1;
            dataset.input_scaling.apply_into(dataset.input(pattern as usize), scaled);
            for pair in scaled.chunks_mut(2) {
                for (input, noise) in pair.iter_mut().zip(stream.normal_pair()) {
                    *input += (rule.training.jitter * noise) as f32;
                }
            }
            for (unit, feature) in dataset.features_of(scaled).enumerate() {
                features[self.layout.index(unit, index)] = feature;
            }
        }
    }
}
