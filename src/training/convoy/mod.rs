//! Many runs of one small network at once, one in each lane.
//!
//! A small network cannot fill a vector, and each of its layers waits for the last. Independent runs fill every lane
//! and never wait for each other. Each lane does the arithmetic of a run alone, in the same order.

mod judge;
mod payoff;
mod timetable;

use self::judge::Judge;
pub use self::payoff::Payoff;
use self::timetable::Timetable;
use super::optimizer::Update;
use super::run::rule;
use super::teaching::Course;
use super::trainer::{Snapshot, Trainer};
use super::{Pace, Run, Start};
use crate::experiment::Training;
use crate::math::kernels::{Descent, PACK, Store};
use crate::math::{scalars, scalars_mut};

/// Lanes come in multiples of this.
pub const PACK_LANES: usize = 4 * PACK;

/// A run between two epochs.
pub struct Rider {
    pub start: Start,
    pub state: Snapshot,
    /// Its own of the [`Judge::witnesses`].
    pub witness: u32,
}

pub struct Convoy {
    pub lanes: usize,
    trainer: Trainer,
    /// Where each weight of the trainer's model lies in a network alone.
    places: Vec<usize>,
    update: Update,
    descents: Vec<Descent>,
    timetable: Timetable,
    pub judge: Judge,
}

impl Convoy {
    /// Everything but the riders' own settings is as in `host`.
    pub fn new(host: &Run, lanes: usize) -> Self {
        let ((model, places), training) = (host.trainer.model.widened(lanes), &host.settings.training);
        let update = Update::new(training);
        Self {
            trainer: Trainer::new(model, &host.dataset, training),
            descents: vec![update.descent(); lanes / 4],
            timetable: Timetable::new(lanes, training.order, &host.dataset),
            judge: Judge::new(lanes),
            lanes,
            places,
            update,
        }
    }

    /// Readies the convoy for other runs.
    pub fn empty(&mut self, training: &Training) {
        self.timetable.forget_seeds();
        self.judge.forget_totals();
        self.update = Update::new(training);
    }

    /// Every lane must be filled, with runs at the same epoch.
    pub fn board(&mut self, lane: usize, Rider { start, state, witness }: &Rider) {
        self.timetable.set_seed(lane, start.seed);
        let descent = &mut self.descents[lane / 4];
        descent.rate.as_mut_array()[lane % 4] = start.rate as f32;
        descent.momentum.as_mut_array()[lane % 4] = start.momentum as f32;
        if self.update.store == Store::Descend && start.momentum > 0.0 {
            self.update.store = Store::Glide;
        }
        let Trainer { model, learner, now, .. } = &mut self.trainer;
        (*now, learner.memory.decays, self.judge.witnesses[lane]) = (state.at, state.memory.decays, *witness);
        for (narrow, wide) in
            [(&state.weights, &mut model.weights), (&state.memory.buffers, &mut learner.memory.buffers)]
        {
            let (narrow, wide) = (scalars(narrow), scalars_mut(wide));
            let cells = Cells { places: &self.places, len: state.weights.len(), lane, lanes: self.lanes };
            cells.each(narrow.len(), |from, to| wide[to] = narrow[from]);
        }
    }

    /// Writes a lane into a snapshot of a network alone. Returns its witness.
    pub fn alight(&self, lane: usize, Snapshot { at, weights, memory }: &mut Snapshot) -> u32 {
        let Trainer { model, learner, now, .. } = &self.trainer;
        (*at, memory.decays) = (*now, learner.memory.decays);
        let len = weights.len();
        for (narrow, wide) in [(weights, &model.weights), (&mut memory.buffers, &learner.memory.buffers)] {
            let (narrow, wide) = (scalars_mut(narrow), scalars(wide));
            let cells = Cells { places: &self.places, len, lane, lanes: self.lanes };
            cells.each(narrow.len(), |to, from| narrow[to] = wide[from]);
        }
        self.judge.witnesses[lane]
    }

    pub fn epoch(&self) -> u32 {
        self.trainer.now.epoch
    }

    /// Trains as `host` would until `goal`, or until some lanes are solved, and returns those.
    /// Returns nothing if `pace` stops it first.
    #[inline(never)]
    pub fn drive(&mut self, host: &Run, goal: u32, pace: &mut Pace) -> Option<Vec<u32>> {
        let (rule, cost) = (rule(&host.settings, &host.plan), self.trainer.model.cost());
        let (trainer, judge, dataset) = (&mut self.trainer, &mut self.judge, &host.dataset);
        while !pace.is_training_over() {
            let tolerance = host.settings.stop.tolerance;
            if let Some(tolerance) = tolerance.filter(|_| !judge.hopeful.is_empty()) {
                if judge.tried == dataset.train_count {
                    return Some(std::mem::take(&mut judge.hopeful));
                }
                judge.try_witnesses(trainer, host, tolerance);
                pace.spend(cost);
            } else if trainer.now.epoch == goal {
                return Some(Vec::new());
            } else {
                let patterns = self.timetable.coming(trainer.now, dataset);
                pace.spend(cost * (patterns.len() / self.lanes));
                let course = Course { patterns, runs: self.lanes, dataset, epoch_len: dataset.train_count };
                trainer.teach(course, &rule, &mut self.update, &mut self.descents);
                if let Some(tolerance) = tolerance.filter(|_| trainer.now.position == 0) {
                    judge.tried = 0;
                    judge.try_witnesses(trainer, host, tolerance);
                }
            }
        }
        None
    }

    /// Has the judge measure every lane on all patterns. Returns whether `pace` allowed it to finish.
    pub fn measure(&mut self, host: &Run, pace: &mut Pace) -> bool {
        while self.judge.measured < host.dataset.len() && !pace.is_training_over() {
            self.judge.measure_next(&mut self.trainer, host);
            pace.spend(self.trainer.model.cost());
        }
        self.judge.measured == host.dataset.len()
    }
}

/// One lane's numbers in buffers that are laid out like the weights.
struct Cells<'a> {
    places: &'a [usize],
    /// The vectors in each buffer of a network alone.
    len: usize,
    lane: usize,
    lanes: usize,
}

impl Cells<'_> {
    /// Visits each by its index alone, up to `end`, and by its index in the convoy.
    #[inline(always)]
    fn each(self, end: usize, mut visit: impl FnMut(usize, usize)) {
        let (mut buffer, mut wide) = (0, self.lane);
        while buffer < end {
            for &place in self.places {
                visit(buffer + place, wide);
                wide += self.lanes;
            }
            buffer += 4 * self.len;
        }
    }
}
