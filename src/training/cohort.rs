//! Many runs of one experiment from different starts, trained side by side.

use std::ops::RangeInclusive;

use super::convoy::{Convoy, PACK_LANES, Payoff, Rider};
use super::sweep::curve_epochs;
use super::trainer::Snapshot;
use super::{Goal, Metrics, Pace, Run, Score, Status};
use crate::error::Result;
use crate::experiment::Experiment;
use crate::experiment::field::{Bounds, Field};
use crate::network::{Model, Parameters};

/// The runs are dealt into convoys anew at least this often, so that finished ones leave no lanes empty.
const LONGEST_LEG: u32 = 256;

/// What may differ between the runs of a [`Cohort`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Start {
    /// In place of the experiment's `seed`.
    pub seed: u32,
    /// In place of `training.rate`.
    pub rate: f64,
    /// In place of `training.momentum`.
    pub momentum: f64,
}

/// A run of a [`Cohort`] that has stopped.
#[derive(Clone, Debug, PartialEq)]
pub struct Finished {
    /// How many had joined before it.
    pub number: usize,
    /// At its end.
    pub metrics: Metrics,
    /// The training and test loss at each of [`curve_epochs`], or without curves at the end alone. A solved run's last
    /// losses carry forward, and a diverged one's are infinite. Without test data the test loss is NaN.
    pub losses: Vec<[f32; 2]>,
}

/// An unfinished run, between two epochs.
struct Member {
    number: usize,
    rider: Rider,
    losses: Vec<[f32; 2]>,
}

/// Runs that share their data, their network's shape and their stop. Each gets the bits that it would get alone, and
/// small networks get them several times sooner.
///
/// ```
/// use backprop_lab::{Cohort, Experiment, Pace, Shape, Start, Status};
///
/// let mut experiment = Experiment::default();
/// experiment.data.shape = Some(Shape::XorGate);
/// (experiment.stop.tolerance, experiment.stop.epochs) = (Some(0.005), Some(5000));
///
/// let mut cohort = Cohort::new(experiment, false)?;
/// for seed in 1..=40 {
///     cohort.join(Start { seed, rate: 0.5, momentum: 0.9 })?;
/// }
/// let runs = std::iter::from_fn(|| cohort.next_finished(&mut Pace::unlimited()));
/// assert!(runs.filter(|run| run.metrics.status == Status::Solved).count() > 20);
/// # Ok::<(), backprop_lab::Error>(())
/// ```
pub struct Cohort {
    /// Takes on one member at a time, to measure it, to say how it has ended, or to train it alone.
    pub(crate) host: Run,
    payoff: Payoff,
    untrained: Snapshot,
    epochs: Vec<u32>,
    members: Vec<Member>,
    joined: usize,
    convoy: Option<Convoy>,
    /// The members in the convoy's lanes, in rising order.
    riders: Vec<usize>,
    /// Where the convoy is bound.
    goal: u32,
    /// Its solved lanes, once it has arrived.
    solved: Option<Vec<u32>>,
    /// Members for the host to take to an epoch. The last goes first, so that its leaving moves none of the others.
    errands: Vec<(usize, u32)>,
    has_begun_errand: bool,
}

impl Cohort {
    /// Checks the experiment, and readies a cohort with no runs yet.
    pub fn new(experiment: Experiment, has_curves: bool) -> Result<Self> {
        let limit = experiment.stop.epochs.unwrap_or(u32::MAX);
        let host = Run::start(experiment)?;
        Ok(Self {
            payoff: Payoff::of(&host),
            untrained: host.trainer.snapshot(),
            epochs: if has_curves { curve_epochs(limit) } else { vec![limit] },
            members: Vec::new(),
            joined: 0,
            convoy: None,
            riders: Vec::new(),
            goal: 0,
            solved: None,
            errands: Vec::new(),
            has_begun_errand: false,
            host,
        })
    }

    /// How many runs gain from being trained together: `1..=1` for a large network or large batches.
    pub fn good_sizes(&self) -> RangeInclusive<usize> {
        self.payoff.sizes()
    }

    /// Whether runs of different rates and momenta gain from it too, as they do under plain descent.
    pub fn mixes_rates(&self) -> bool {
        self.host.settings.training.is_plain_descent()
    }

    /// Adds a run. Refuses a rate or a momentum that an experiment could not have.
    pub fn join(&mut self, start: Start) -> Result<()> {
        let mut settings = self.host.settings.clone();
        start.apply(&mut settings);
        settings.training.check(Bounds::FINITE).map_err(|error| error.inside("training"))?;
        let state = Snapshot { weights: Model::new(&self.host.plan, &settings).weights, ..self.untrained.clone() };
        let losses = Vec::with_capacity(self.epochs.len());
        self.members.push(Member { number: self.joined, rider: Rider { start, state, witness: 0 }, losses });
        self.joined += 1;
        Ok(())
    }

    /// Trains until a run stops, and returns it. Returns nothing if `pace` ends first, or if no run is left.
    pub fn next_finished(&mut self, pace: &mut Pace) -> Option<Finished> {
        loop {
            if let Some(&(index, goal)) = self.errands.last() {
                if let Some(finished) = self.run_errand(index, goal, pace)? {
                    return Some(finished);
                }
                (!pace.is_over()).then_some(())?;
            } else if self.riders.is_empty() {
                self.deal()?;
            } else {
                self.drive(pace)?;
            }
        }
    }

    /// The weights and biases of the run that `next_finished` has just returned.
    pub fn parameters(&self) -> Parameters {
        self.host.parameters()
    }

    /// How far the unfinished runs are towards the epoch limit, as a number of whole runs.
    pub fn progress(&self) -> f64 {
        let mut epochs = 0.0;
        for (index, member) in self.members.iter().enumerate() {
            epochs += f64::from(match &self.convoy {
                Some(convoy) if self.riders.contains(&index) => convoy.epoch(),
                _ if self.has_begun_errand && self.errands[self.errands.len() - 1].0 == index => self.host.epoch(),
                _ => member.rider.state.at.epoch,
            });
        }
        epochs / (f64::from(self.epochs[self.epochs.len() - 1]) + 1.0)
    }

    /// Sends the members that are furthest behind on their next leg.
    fn deal(&mut self) -> Option<()> {
        let last = self.members.iter().min_by_key(|member| member.rider.state.at.epoch)?;
        let (epoch, point) = (last.rider.state.at.epoch, self.epochs[last.losses.len()]);
        self.goal = point.min((epoch - epoch % LONGEST_LEG).saturating_add(LONGEST_LEG));
        let mixes_rates = self.mixes_rates();
        for (index, Member { rider: Rider { state, start, .. }, losses, .. }) in self.members.iter().enumerate() {
            let is_alike =
                mixes_rates || (start.rate, start.momentum) == (last.rider.start.rate, last.rider.start.momentum);
            if is_alike && state.at.epoch == epoch && losses.len() == last.losses.len() {
                self.riders.push(index);
            }
        }
        let seats = self.payoff.riders(self.riders.len());
        if self.goal == epoch || seats == 0 {
            self.riders.drain(..).for_each(|index| self.errands.push((index, self.goal)));
            return Some(());
        }
        self.riders.truncate(seats);
        last.rider.start.apply(&mut self.host.settings);
        let lanes = self.riders.len().next_multiple_of(PACK_LANES);
        self.convoy.take_if(|convoy| convoy.lanes != lanes);
        let convoy = self.convoy.get_or_insert_with(|| Convoy::new(&self.host, lanes));
        convoy.empty(&self.host.settings.training);
        for lane in 0..lanes {
            // Spare lanes repeat a run, which costs nothing and keeps them from raising false alarms.
            convoy.board(lane, &self.members[self.riders[lane.min(self.riders.len() - 1)]].rider);
        }
        Some(())
    }

    /// Finishes the convoy's leg, unless `pace` ends first.
    fn drive(&mut self, pace: &mut Pace) -> Option<()> {
        let convoy = self.convoy.as_mut()?;
        if self.solved.is_none() {
            self.solved = Some(convoy.drive(&self.host, self.goal, pace)?);
        }
        let (epoch, point) = (convoy.epoch(), self.members[self.riders[0]].losses.len());
        let is_last = point + 1 == self.epochs.len();
        let is_measured = epoch == self.epochs[point] && !is_last;
        (!is_measured || convoy.measure(&self.host, pace)).then_some(())?;

        let (solved, mut arrival) = (self.solved.take()?, self.untrained.clone());
        for (lane, index) in self.riders.drain(..).enumerate() {
            let Member { rider, losses, .. } = &mut self.members[index];
            rider.witness = convoy.alight(lane, &mut arrival);
            // The host does an overflowed leg again, to find the epoch in which it happened.
            let has_overflowed = arrival.has_overflowed();
            if !has_overflowed {
                std::mem::swap(&mut rider.state, &mut arrival);
            }
            if has_overflowed || solved.contains(&(lane as u32)) || (is_last && epoch == self.epochs[point]) {
                self.errands.push((index, epoch));
            } else if is_measured {
                losses.push(curve_point(convoy.judge.losses(lane, &self.host.dataset)));
            }
        }
        Some(())
    }

    /// Returns nothing if `pace` ends first, and otherwise the run if it has stopped.
    fn run_errand(&mut self, index: usize, goal: u32, pace: &mut Pace) -> Option<Option<Finished>> {
        let (host, member) = (&mut self.host, &mut self.members[index]);
        if !std::mem::replace(&mut self.has_begun_errand, true) {
            member.rider.start.apply(&mut host.settings);
            host.trainer.restore(&member.rider.state);
            host.status = Status::Ready;
            host.unsettle();
        }
        host.advance(Goal::Epoch(goal), pace).then_some(())?;
        let mut finished = None;
        if host.status != Status::Ready || goal == self.epochs[member.losses.len()] {
            let metrics = host.measure(pace)?;
            let shown = |score: Score| if metrics.status == Status::Diverged { f64::INFINITY } else { score.loss };
            let losses = curve_point((shown(metrics.train), metrics.test.map(shown)));
            member.losses.push(losses);
            if metrics.status != Status::Ready {
                member.losses.resize(self.epochs.len(), losses);
                finished =
                    Some(Finished { number: member.number, metrics, losses: std::mem::take(&mut member.losses) });
            }
        }
        host.trainer.save(&mut member.rider.state);
        if finished.is_some() {
            self.members.remove(index);
        }
        self.errands.pop();
        self.has_begun_errand = false;
        Some(finished)
    }
}

impl Start {
    fn apply(self, Experiment { seed, training, .. }: &mut Experiment) {
        (*seed, training.rate, training.momentum) = (self.seed, self.rate, self.momentum);
    }
}

fn curve_point((train, test): (f64, Option<f64>)) -> [f32; 2] {
    [train as f32, test.map_or(f32::NAN, |test| test as f32)]
}
