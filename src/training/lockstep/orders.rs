//! Which pattern each lane is given at each step.

use crate::data::Dataset;
use crate::experiment::Order;
use crate::math::stream::{Purpose, Streams};
use crate::training::order::arrange;
use crate::training::progress::Moment;

/// At most this many steps are taken between two looks at the clock.
const MOST_STEPS: usize = 32;

pub struct LaneOrders {
    order: Order,
    epoch_len: usize,
    /// Runs with one seed share its shuffles, and without shuffling all runs share one order.
    shuffles: Vec<Streams>,
    /// This epoch's order for each of the `shuffles` in turn.
    sequences: Vec<u32>,
    /// Where each lane's order starts in `sequences`.
    starts: Vec<usize>,
    patterns: Vec<u32>,
}

impl LaneOrders {
    pub fn new(lanes: usize, order: Order, dataset: &Dataset) -> Self {
        Self {
            order,
            epoch_len: dataset.train_count,
            shuffles: Vec::new(),
            sequences: Vec::new(),
            starts: vec![0; lanes],
            patterns: vec![0; lanes * MOST_STEPS],
        }
    }

    pub fn forget_seeds(&mut self) {
        self.shuffles.clear();
    }

    pub fn set_seed(&mut self, lane: usize, seed: u32) {
        let own = Streams::new(if self.order == Order::Shuffled { seed } else { 0 }, Purpose::Order);
        let place = self.shuffles.iter().rposition(|&known| known == own).unwrap_or_else(|| {
            self.shuffles.push(own);
            self.shuffles.len() - 1
        });
        self.starts[lane] = place * self.epoch_len;
    }

    /// The patterns of the next few steps of this epoch, with one for each lane at each step.
    #[inline(never)]
    pub fn next_steps(&mut self, Moment { epoch, position, .. }: Moment, dataset: &Dataset) -> &[u32] {
        let (len, lanes) = (self.epoch_len, self.starts.len());
        if self.sequences.is_empty() || (position == 0 && self.order == Order::Shuffled) {
            self.sequences.resize(self.shuffles.len() * len, 0);
            for (index, &shuffles) in self.shuffles.iter().enumerate() {
                arrange(&mut self.sequences[index * len..][..len], epoch, self.order, shuffles, dataset);
            }
        }
        let steps = MOST_STEPS.min(len - position);
        for step in 0..steps {
            let coming = &self.sequences[position + step..];
            for (pattern, &start) in self.patterns[step * lanes..][..lanes].iter_mut().zip(&self.starts) {
                *pattern = coming[start];
            }
        }
        &self.patterns[..steps * lanes]
    }
}
