//! A pattern chosen by hand, which takes the place of the next one in the order for a single step.

use super::run::rule;
use super::trainer::Trainer;
use super::{Change, Run};
use crate::data::Dataset;
use crate::error::{Result, check_length};
use crate::experiment::field::{Bounds, Field};
use crate::experiment::group::group;

group! {
    /// A pattern in the data's own units. It need not be among the data.
    Pattern {
        /// A number for each input.
        "input" => input: Vec<f64> = Vec::new();
        /// A number for each output.
        "target" => target: Vec<f64> = Vec::new();
    }
}

impl Run {
    pub(super) fn check_pattern(&self, pattern: &Pattern) -> Result<()> {
        check_length("input", pattern.input.len(), self.plan.inputs)?;
        check_length("target", pattern.target.len(), self.plan.outputs())?;
        pattern.check(Bounds::FINITE)
    }

    /// Read from the record each time, so that going back in time has nothing to restore.
    pub(crate) fn chosen_at(&self, step: u64) -> Option<&Pattern> {
        let recent = self.record.events[..self.applied].iter().rev().take_while(|event| event.step >= step);
        recent.filter(|event| event.step == step).find_map(|event| match &event.change {
            Change::Pattern(pattern) => Some(pattern),
            _ => None,
        })
    }

    /// The pattern chosen for the next step, ready to be presented.
    pub(super) fn stand_in(&self) -> Option<Dataset> {
        self.chosen_at(self.step()).map(|pattern| self.dataset.with_only(&pattern.input, &pattern.target))
    }

    /// Takes the next step on a copy. Returns the trainer before and after it, and the pattern that was in turn.
    pub(crate) fn rehearse(&mut self) -> (Trainer, Trainer, u32) {
        self.apply_due_changes();
        let rule = rule(&self.settings, &self.plan);
        let in_turn = self.trainer.pattern_at(self.trainer.now.position, &self.dataset, rule);
        let mut before = self.trainer.clone();
        before.learner.adopt(rule.training.optimizer);
        let mut after = before.clone();
        after.present(1, &self.dataset, self.stand_in().as_ref(), rule);
        (before, after, in_turn)
    }
}
