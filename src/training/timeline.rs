//! Going back to any earlier moment of a run, exactly, by replaying from the checkpoint before it.

use super::history::History;
use super::trail::Trail;
use super::trainer::{Moment, Snapshot};
use super::{Change, Goal, Pace, Run, Sample, Status};
use crate::math::f32x4;

const MOST_CHECKPOINTS: usize = 256;
const MOST_CHECKPOINT_BYTES: usize = 24 << 20;

pub struct Timeline {
    /// Kept only when asked for, since it means measuring every epoch.
    pub history: Option<History>,
    /// Kept with the history.
    pub trail: Option<Trail>,
    /// The first is the start, before any edit.
    checkpoints: Vec<Snapshot>,
    /// The epochs between checkpoints, doubled whenever there are too many.
    spacing: u32,
    /// The furthest that training has come. It lies ahead after a seek back, and after an epoch was undone.
    pub end: Moment,
    /// The size of the training part at the start, and after each edit of the table.
    pub train_counts: Vec<usize>,
}

impl Timeline {
    pub fn new(start: Snapshot, train_count: usize) -> Self {
        Self {
            history: None,
            trail: None,
            checkpoints: vec![start],
            spacing: 1,
            end: Moment::default(),
            train_counts: vec![train_count],
        }
    }

    pub fn offer(&mut self, snapshot: &Snapshot) {
        let is_new = self.checkpoints.last().is_some_and(|last| last.at.step < snapshot.at.step);
        if self.history.is_some() && snapshot.at.epoch.is_multiple_of(self.spacing) && is_new {
            self.checkpoints.push(snapshot.clone());
            if self.checkpoints.len() > (MOST_CHECKPOINT_BYTES / snapshot.bytes()).clamp(3, MOST_CHECKPOINTS) {
                self.spacing *= 2;
                self.checkpoints.retain(|checkpoint| checkpoint.at.epoch.is_multiple_of(self.spacing));
            }
        }
    }

    /// After a change before the first step, the start must be measured again.
    pub fn forget_start(&mut self) {
        self.history.iter_mut().for_each(|history| history.forget_from(0));
    }
}

impl Run {
    /// Keeps curves and checkpoints from now on, at the cost of measuring every epoch.
    pub fn keep_history(&mut self) {
        self.timeline.history.get_or_insert_default();
        self.timeline.trail.get_or_insert(Trail::new(&self.trainer.model.weights));
        self.unsettle();
    }

    /// The scores by epoch, thinned to about a thousand samples that keep the extremes. Empty without history.
    pub fn history(&self) -> &[Sample] {
        self.timeline.history.as_ref().map_or(&[], |history| &history.samples)
    }

    /// Weights noted on the way to the present moment.
    pub(crate) fn trail(&self) -> impl Iterator<Item = &[f32x4]> {
        self.timeline.trail.iter().flat_map(|trail| trail.before(self.step()))
    }

    /// Goes to an earlier or later moment with the recorded changes, and returns whether it has arrived.
    ///
    /// The rest of the record stays, until the run is trained or changed from there. A `Goal::Step(self.end_step())`
    /// returns to the end.
    pub fn seek(&mut self, goal: Goal, pace: &mut Pace) -> bool {
        let now = self.trainer.now;
        let nearest = self.timeline.checkpoints.iter().rfind(|checkpoint| !goal.is_passed(checkpoint.at));
        if let Some(checkpoint) = nearest
            && (goal.is_passed(now) || checkpoint.at.step > now.step || self.status == Status::Diverged)
        {
            self.trainer.restore(checkpoint);
            // A checkpoint may hold some of the changes at its own step. Making them again does no harm.
            let were_applied = self.applied;
            self.applied = self.record.events.partition_point(|event| event.step < checkpoint.at.step);
            self.follow_table_edits(were_applied);
            let last_settings = self.record.events[..self.applied].iter().rev().find_map(|event| match &event.change {
                Change::Settings(settings) => Some((**settings).clone()),
                _ => None,
            });
            let start = &self.record.start;
            (self.settings.training, self.settings.stop) =
                last_settings.unwrap_or_else(|| (start.training.clone(), start.stop.clone()));
            self.status = Status::Ready;
            self.unsettle();
        }
        self.advance(goal, pace)
    }

    /// The furthest step that training has reached.
    pub fn end_step(&self) -> u64 {
        self.timeline.end.step
    }

    /// The goal, and its step, at which a replay is as this run is now. A diverged run must overflow again.
    pub(crate) fn bookmark(&self) -> (Goal, u64) {
        let at = if self.status == Status::Diverged { self.timeline.end } else { self.trainer.now };
        // An epoch begins twice if the table is edited in the middle of it.
        let is_between_epochs = at.position == 0 && at.step == self.step_at(at.epoch);
        (if is_between_epochs { Goal::Epoch(at.epoch) } else { Goal::Step(at.step) }, at.step)
    }

    /// Drops everything recorded after the present moment.
    pub(super) fn forget_future(&mut self) {
        let now = self.trainer.now;
        // An unfinished replay has changes ahead of the furthest step that it has reached.
        if self.timeline.end != now || self.record.events.last().is_some_and(|event| event.step > now.step) {
            let timeline = &mut self.timeline;
            timeline.end = now;
            timeline.checkpoints.retain(|checkpoint| checkpoint.at.step <= now.step);
            timeline.history.iter_mut().for_each(|history| history.forget_from(now.epoch + 1));
            timeline.trail.iter_mut().for_each(|trail| trail.forget_from(now.step));
            self.record.events.retain(|event| event.step <= now.step);
            self.applied = self.applied.min(self.record.events.len());
            // The present epoch's own sample may have been thinned away.
            self.is_settled = false;
        }
    }
}
