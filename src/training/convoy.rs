//! Many runs of one small network at once, one in each lane.
//!
//! A small network cannot fill a vector, and each of its layers waits for the last. Independent runs fill every lane
//! and never wait for each other. Each lane does the arithmetic of a run alone, in the same order.

use super::optimizer::Update;
use super::order::arrange;
use super::run::rule;
use super::teaching::Course;
use super::trainer::{Moment, Rule, Snapshot, Trainer};
use super::{Pace, Run, Start};
use crate::data::Dataset;
use crate::experiment::{Order, Training};
use crate::math::kernels::{Descent, PACK, Store};
use crate::math::stream::{Purpose, Streams};
use crate::math::{scalars, scalars_mut};
use crate::network::Layout;

/// Lanes come in multiples of this.
pub const PACK_LANES: usize = 4 * PACK;
/// Between two looks at the pace.
const MOST_STEPS: usize = 32;

/// The fewest runs like this one that are faster in a convoy than one by one, and the most to take. From measurements.
pub fn worthwhile_riders(run: &Run) -> (usize, usize) {
    let (training, patterns) = (&run.settings.training, run.dataset.train_count);
    let weights: usize = run.trainer.model.layers.iter().map(|layer| (1 + layer.inputs) * layer.units).sum();
    // A run alone fills its lanes with a batch's patterns, or with a wide layer's units.
    let fewest = 2 + 3 * run.trainer.group_size(training).min(patterns) / 2 + weights / 32;
    // Jitter is drawn for one pattern at a time, which takes longer than all the rest.
    if fewest > 16 || training.jitter > 0.0 {
        return (2, 1);
    }
    // The weights should stay in the nearest cache, and long runs should not all keep their results to the end.
    (fewest, PACK_LANES * (512 / weights.max(patterns / 4)).clamp(2, 16))
}

/// A run between two epochs.
pub struct Rider {
    pub start: Start,
    pub state: Snapshot,
    /// The pattern that last showed it to be unsolved. Most often it does so again.
    pub witness: u32,
}

pub struct Convoy {
    pub lanes: usize,
    epoch_len: usize,
    trainer: Trainer,
    /// Where each weight of the trainer's model lies in a network alone.
    places: Vec<usize>,
    update: Update,
    descents: Vec<Descent>,
    /// Runs with one seed share its order of presentation.
    shuffles: Vec<Streams>,
    /// This epoch's order for each seed in turn. Empty until the first.
    sequences: Vec<u32>,
    /// Where each lane's order starts in `sequences`.
    orders: Vec<usize>,
    /// The next steps' patterns, lane after lane and step after step.
    patterns: Vec<u32>,
    witnesses: Vec<u32>,
    errors: Vec<f64>,
    /// After an epoch, the lanes that were within the tolerance on all the patterns `tried` so far.
    hopeful: Vec<u32>,
    tried: usize,
    /// At the goal, each lane's total training and test error over the patterns `measured` so far.
    totals: [Vec<f64>; 2],
    measured: usize,
}

impl Convoy {
    pub fn new(host: &Run, lanes: usize) -> Self {
        let (model, places) = host.trainer.model.widened(lanes);
        let update = Update::new(&host.settings.training);
        Self {
            trainer: Trainer::new(model, &host.dataset, &host.settings.training),
            descents: vec![update.descent(); lanes / 4],
            shuffles: Vec::new(),
            sequences: Vec::new(),
            orders: vec![0; lanes],
            patterns: vec![0; lanes * MOST_STEPS],
            witnesses: vec![0; lanes],
            errors: vec![0.0; lanes],
            hopeful: Vec::new(),
            tried: 0,
            totals: [vec![0.0; lanes], vec![0.0; lanes]],
            measured: 0,
            epoch_len: host.dataset.train_count,
            lanes,
            places,
            update,
        }
    }

    /// Readies the convoy for other runs.
    pub fn empty(&mut self, training: &Training) {
        self.shuffles.clear();
        self.sequences.clear();
        self.hopeful.clear();
        self.totals.iter_mut().for_each(|totals| totals.fill(0.0));
        self.measured = 0;
        self.update = Update::new(training);
    }

    /// Every lane must be filled, with runs at the same epoch.
    pub fn board(&mut self, lane: usize, Rider { start, state, witness }: &Rider) {
        let own = Streams::new(start.seed, Purpose::Order);
        let place = self.shuffles.iter().rposition(|&known| known == own).unwrap_or_else(|| {
            self.shuffles.push(own);
            self.shuffles.len() - 1
        });
        self.orders[lane] = place * self.epoch_len;
        let descent = &mut self.descents[lane / 4];
        descent.rate.as_mut_array()[lane % 4] = start.rate as f32;
        descent.momentum.as_mut_array()[lane % 4] = start.momentum as f32;
        if self.update.store == Store::Descend && start.momentum > 0.0 {
            self.update.store = Store::Glide;
        }
        let Trainer { model, learner, now, .. } = &mut self.trainer;
        (*now, learner.memory.decays, self.witnesses[lane]) = (state.at, state.memory.decays, *witness);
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
        self.witnesses[lane]
    }

    pub fn epoch(&self) -> u32 {
        self.trainer.now.epoch
    }

    /// Trains as `host` would until `goal`, or until some lanes are solved, and returns those.
    /// Returns nothing if `pace` stops it first.
    #[inline(never)]
    pub fn drive(&mut self, host: &Run, goal: u32, pace: &mut Pace) -> Option<Vec<u32>> {
        let (rule, cost) = (rule(&host.settings, &host.plan), self.trainer.model.cost());
        let (tolerance, patterns) = (host.settings.stop.tolerance, host.dataset.train_count);
        while !pace.is_over() {
            if let Some(tolerance) = tolerance.filter(|_| !self.hopeful.is_empty()) {
                if self.tried == patterns {
                    return Some(std::mem::take(&mut self.hopeful));
                }
                self.try_witnesses(host, tolerance);
                pace.spend(cost);
            } else if self.epoch() == goal {
                return Some(Vec::new());
            } else {
                pace.spend(cost * self.present(&host.dataset, &rule));
                if let Some(tolerance) = tolerance.filter(|_| self.trainer.now.position == 0) {
                    self.tried = 0;
                    self.try_witnesses(host, tolerance);
                }
            }
        }
        None
    }

    /// Adds up each lane's errors on all patterns. Returns whether `pace` allowed it to finish.
    pub fn measure(&mut self, host: &Run, pace: &mut Pace) -> bool {
        while self.measured < host.dataset.len() {
            self.patterns[..self.lanes].fill(self.measured as u32);
            self.find_errors(host);
            let totals = &mut self.totals[usize::from(self.measured >= host.dataset.train_count)];
            totals.iter_mut().zip(&self.errors).for_each(|(total, error)| *total += error);
            self.measured += 1;
            pace.spend(self.trainer.model.cost());
            if pace.is_over() {
                return false;
            }
        }
        true
    }

    /// A lane's training and test loss, once measured.
    pub fn losses(&self, lane: usize, dataset: &Dataset) -> (f64, Option<f64>) {
        let mean = |part: usize, count: usize| self.totals[part][lane].min(f64::INFINITY) / count as f64;
        let test_count = dataset.len() - dataset.train_count;
        (mean(0, dataset.train_count), (test_count > 0).then(|| mean(1, test_count)))
    }

    /// Each lane's error on the first of its `patterns`.
    #[inline(never)]
    fn find_errors(&mut self, host: &Run) {
        let (Trainer { model, signals, .. }, layout) = (&mut self.trainer, Layout::runs(self.lanes));
        signals.present(layout, &host.dataset, &self.patterns[..self.lanes]);
        model.forward(layout, signals);
        model.errors(layout, host.plan.loss(&host.settings.training), signals, &mut self.errors);
    }

    /// Presents some patterns to each lane, and returns how many.
    #[inline(never)]
    fn present(&mut self, dataset: &Dataset, rule: &Rule) -> usize {
        let (Moment { epoch, position, .. }, lanes) = (self.trainer.now, self.lanes);
        let steps = MOST_STEPS.min(dataset.train_count - position);
        let (order, len) = (rule.training.order, dataset.train_count);
        if self.sequences.is_empty() || (position == 0 && order == Order::Shuffled) {
            self.sequences.resize(self.shuffles.len() * len, 0);
            for (index, &shuffles) in self.shuffles.iter().enumerate() {
                arrange(&mut self.sequences[index * len..][..len], epoch, order, shuffles, dataset);
            }
        }
        let patterns = &mut self.patterns[..steps * lanes];
        for step in 0..steps {
            let coming = &self.sequences[position + step..];
            for (pattern, &order) in patterns[step * lanes..][..lanes].iter_mut().zip(&self.orders) {
                *pattern = coming[order];
            }
        }
        let course = Course { patterns, runs: lanes, dataset, epoch_len: len };
        self.trainer.teach(course, rule, &mut self.update, &mut self.descents);
        steps
    }

    /// Tries one more pattern in each lane that may be solved.
    #[inline(never)]
    fn try_witnesses(&mut self, host: &Run, tolerance: f64) {
        self.patterns[..self.lanes].copy_from_slice(&self.witnesses);
        self.find_errors(host);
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
