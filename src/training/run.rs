//! A run: an experiment being trained.

use serde::Serialize;

use super::evaluation::{Evaluation, Need};
use super::timeline::Timeline;
use super::trainer::{Moment, Rule, Snapshot, Trainer};
use super::{Change, Pace, Record, Sample, Score};
use crate::data::Dataset;
use crate::error::Result;
use crate::experiment::Experiment;
use crate::experiment::plan::Plan;
use crate::network::{Model, Parameters};

/// An experiment being trained. Its state depends on the experiment, the changes made to it and the step, and on
/// nothing else.
pub struct Run {
    pub(crate) record: Record,
    /// The record's start with the changes so far.
    pub(crate) settings: Experiment,
    pub(crate) plan: Plan,
    pub(crate) dataset: Dataset,
    /// Goes up whenever `dataset` is replaced.
    pub(crate) revision: u32,
    pub(crate) trainer: Trainer,
    pub(crate) evaluation: Evaluation,
    pub(super) timeline: Timeline,
    /// How many of the record's events have taken effect.
    pub(super) applied: usize,
    pub(super) status: Status,
    /// Whether `status` and the history are up to date, which may take a long evaluation.
    pub(super) is_settled: bool,
    epoch_start: Snapshot,
}

/// Whether a run can go on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Status {
    /// It can.
    Ready,
    /// Every training pattern's error is below the tolerance.
    Solved,
    /// It has reached its epoch limit.
    Limit,
    /// Its numbers overflowed, and it has gone back to the start of that epoch.
    Diverged,
}

/// Where a run stands.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Metrics {
    /// Whole epochs done.
    pub epoch: u32,
    /// Patterns presented.
    #[cfg_attr(test, ts(type = "number"))]
    pub step: u64,
    /// Whether it can go on.
    pub status: Status,
    /// On the training part.
    pub train: Score,
    /// On the test part, if there is one.
    pub test: Option<Score>,
}

/// A moment to train or seek to, counted from the start of the run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// After this many epochs.
    Epoch(u32),
    /// After this many patterns.
    Step(u64),
}

impl Goal {
    fn steps_from(self, now: Moment) -> u64 {
        match self {
            Goal::Epoch(epoch) if now.epoch < epoch => u64::MAX,
            Goal::Epoch(_) => 0,
            Goal::Step(step) => step.saturating_sub(now.step),
        }
    }

    pub(super) fn is_passed(self, now: Moment) -> bool {
        match self {
            Goal::Epoch(epoch) => (now.epoch, now.position) > (epoch, 0),
            Goal::Step(step) => now.step > step,
        }
    }
}

impl Run {
    /// Checks the experiment and readies it, untrained.
    pub fn start(experiment: Experiment) -> Result<Self> {
        let plan = Plan::of(&experiment)?;
        let dataset = Dataset::new(&plan, &experiment.data);
        let trainer = Trainer::new(Model::new(&plan, &experiment), &dataset, &experiment.training);
        Ok(Self {
            record: Record { start: experiment.clone(), events: Vec::new() },
            settings: experiment,
            evaluation: Evaluation::new(&dataset, &trainer.signals, plan.coding),
            timeline: Timeline::new(trainer.snapshot(), dataset.train_count),
            revision: 0,
            epoch_start: trainer.snapshot(),
            applied: 0,
            status: Status::Ready,
            is_settled: false,
            plan,
            dataset,
            trainer,
        })
    }

    /// Starts from the record of another run, at step 0 with its changes still to come.
    pub(crate) fn from_record(Record { start, events }: Record) -> Result<Self> {
        let mut run = Self::start(start)?;
        run.check_events(&events)?;
        run.record.events = events;
        run.apply_due_changes();
        Ok(run)
    }

    /// A new run with the present settings and the same start, including weights set by hand before the first step.
    pub fn restart(&self) -> Result<Self> {
        let by_hand =
            self.record.events.iter().filter(|event| event.step == 0 && matches!(event.change, Change::Edit(_)));
        Self::from_record(Record { start: self.settings.clone(), events: by_hand.cloned().collect() })
    }

    /// Trains for `epochs` more, or until a stop. An epoch that is under way counts as the first.
    pub fn train_epochs(&mut self, epochs: u32) -> Metrics {
        self.train(Goal::Epoch(self.epoch().saturating_add(epochs)), &mut Pace::unlimited());
        self.metrics()
    }

    /// Presents `steps` more patterns, or fewer at a stop.
    pub fn train_steps(&mut self, steps: u64) -> Metrics {
        self.train(Goal::Step(self.step().saturating_add(steps)), &mut Pace::unlimited());
        self.metrics()
    }

    /// Trains towards `goal` for as long as `pace` allows. Returns whether it got there or to a stop.
    pub fn train(&mut self, goal: Goal, pace: &mut Pace) -> bool {
        if self.status != Status::Diverged && goal.steps_from(self.trainer.now) > 0 {
            self.forget_future();
        }
        self.advance(goal, pace)
    }

    /// Measures the run as it stands.
    pub fn metrics(&mut self) -> Metrics {
        self.measure(&mut Pace::unlimited()).expect("an unlimited pace never stops")
    }

    /// Measures for as long as `pace` allows. The next call carries on if nothing has changed.
    pub fn measure(&mut self, pace: &mut Pace) -> Option<Metrics> {
        (self.settle(pace) && self.evaluate(Need::Everything, pace)).then(|| {
            let (train, test) = self.evaluation.scores(&self.dataset);
            Metrics { epoch: self.epoch(), step: self.step(), status: self.status, train, test }
        })
    }

    /// Whole epochs done.
    pub fn epoch(&self) -> u32 {
        self.trainer.now.epoch
    }

    /// Patterns presented.
    pub fn step(&self) -> u64 {
        self.trainer.now.step
    }

    /// The present settings, with every default filled in.
    pub fn experiment(&self) -> Experiment {
        let mut experiment = self.settings.clone();
        self.plan.fill(&mut experiment);
        experiment
    }

    /// The present settings as they were given.
    pub fn settings(&self) -> &Experiment {
        &self.settings
    }

    /// The present weights and biases.
    pub fn parameters(&self) -> Parameters {
        self.trainer.model.unpack(&self.trainer.model.weights)
    }

    /// As of the last training or measuring.
    pub fn status(&self) -> Status {
        self.status
    }

    /// In mid-epoch, the number among [`patterns`](Self::patterns) of the one just presented.
    pub fn last_pattern(&mut self) -> Option<u32> {
        let position =
            self.trainer.now.position.checked_sub(1).filter(|_| self.chosen_at(self.step() - 1).is_none())?;
        Some(self.trainer.pattern_at(position, &self.dataset, rule(&self.settings, &self.plan)))
    }

    pub(super) fn advance(&mut self, goal: Goal, pace: &mut Pace) -> bool {
        let is_done = loop {
            if !self.settle(pace) {
                break false;
            }
            if self.apply_due_changes() {
                continue;
            }
            let now = self.trainer.now;
            if self.status != Status::Ready || goal.steps_from(now) == 0 {
                break true;
            }
            if if now.position == 0 { pace.is_training_over() } else { pace.is_long_over() } {
                break false;
            }
            self.present(goal.steps_from(now), pace);
        };
        // Overflow never heals, so finding it in mid-epoch gives the same run as finding it at the end.
        if self.trainer.now.position > 0 {
            self.undo_epoch_if_overflowed();
        }
        is_done || self.status == Status::Diverged
    }

    /// Presents up to `most` patterns, stopping short at the next change, epoch or look at the clock.
    fn present(&mut self, most: u64, pace: &mut Pace) {
        let now = self.trainer.now;
        if now.position == 0 {
            self.trainer.save(&mut self.epoch_start);
            self.timeline.offer(&self.epoch_start);
        }
        let trail = self.timeline.trail.as_mut();
        let most = trail.map_or(most, |trail| most.min(trail.offer(now.step, &self.trainer.model.weights)));
        let group = self.trainer.group_size(&self.settings.training);
        // An update visits every weight several times, which in small batches is most of the work.
        let cost = self.trainer.model.cost() * (4 + group) / group;
        let slice = (Pace::WITHIN_EPOCH / cost).max(1).next_multiple_of(group);
        let until_change = self.record.events.get(self.applied).map_or(u64::MAX, |event| event.step - now.step);
        let steps = most.min(until_change).min(slice.min(self.dataset.train_count - now.position) as u64) as usize;
        let stand_in = self.stand_in();
        let steps = if stand_in.is_some() { 1 } else { steps };

        self.trainer.present(steps, &self.dataset, stand_in.as_ref(), rule(&self.settings, &self.plan));
        pace.spend(steps * cost);
        self.unsettle();
        if self.trainer.now.step > self.timeline.end.step {
            self.timeline.end = self.trainer.now;
        }
        // A change could hide an overflow, or begin the epoch again from it.
        if self.trainer.now.position == 0 || steps as u64 == until_change {
            self.undo_epoch_if_overflowed();
        }
    }

    fn undo_epoch_if_overflowed(&mut self) {
        if self.trainer.has_overflowed() {
            self.trainer.restore(&self.epoch_start);
            self.status = Status::Diverged;
            self.unsettle();
        }
    }

    pub(super) fn apply_due_changes(&mut self) -> bool {
        let first = self.applied;
        while let Some(event) = self.record.events.get(self.applied).filter(|event| event.step == self.step()) {
            self.apply(&event.change.clone());
            self.applied += 1;
        }
        self.applied > first
    }

    pub(super) fn unsettle(&mut self) {
        self.evaluation.forget();
        self.is_settled = false;
    }

    /// Brings the history and the status up to date. Returns whether `pace` allowed it.
    fn settle(&mut self, pace: &mut Pace) -> bool {
        if self.is_settled || self.status == Status::Diverged {
            return true;
        }
        let Moment { epoch, position, .. } = self.trainer.now;
        if position == 0 && self.timeline.history.as_ref().is_some_and(|history| history.lacks(epoch)) {
            if !self.evaluate(Need::Everything, pace) {
                return false;
            }
            let (train, test) = self.evaluation.scores(&self.dataset);
            self.timeline.history.iter_mut().for_each(|history| history.push(Sample { epoch, train, test }));
        }
        let tolerance = self.settings.stop.tolerance.filter(|_| position == 0 && epoch > 0);
        if tolerance.is_some_and(|tolerance| !self.evaluate(Need::Verdict(tolerance), pace)) {
            return false;
        }
        self.status = if tolerance.is_some_and(|tolerance| self.evaluation.is_within(tolerance)) {
            Status::Solved
        } else if epoch >= self.settings.stop.epochs.unwrap_or(u32::MAX) {
            Status::Limit
        } else {
            Status::Ready
        };
        self.is_settled = true;
        true
    }

    fn evaluate(&mut self, need: Need, pace: &mut Pace) -> bool {
        let network = (&self.trainer.model, &mut self.trainer.signals);
        self.evaluation.advance(need, network, &self.dataset, self.plan.loss(&self.settings.training), pace)
    }
}

pub(super) fn rule<'a>(settings: &'a Experiment, plan: &Plan) -> Rule<'a> {
    Rule { training: &settings.training, loss: plan.loss(&settings.training), seed: settings.seed }
}
