//! The order in which an epoch presents the training patterns.

use crate::data::Dataset;
use crate::experiment::Order;
use crate::math::stream::{Purpose, Streams};

#[derive(Clone, Default)]
pub struct Sequence {
    patterns: Vec<u32>,
    /// The order, and for a shuffle the seed and the epoch, that `patterns` holds.
    holds: Option<(Order, u32, u32)>,
}

impl Sequence {
    pub fn new(dataset: &Dataset) -> Self {
        Self { patterns: vec![0; dataset.train_count], holds: None }
    }

    pub fn of_epoch(&mut self, epoch: u32, order: Order, seed: u32, dataset: &Dataset) -> &[u32] {
        let wanted = Some(if order == Order::Shuffled { (order, seed, epoch) } else { (order, 0, 0) });
        if self.holds != wanted {
            self.holds = wanted;
            arrange(&mut self.patterns, epoch, order, Streams::new(seed, Purpose::Order), dataset);
        }
        &self.patterns
    }
}

/// Fills `patterns`, which has room for the training part.
#[inline(always)]
pub fn arrange(patterns: &mut [u32], epoch: u32, order: Order, shuffles: Streams, dataset: &Dataset) {
    match order {
        Order::Shuffled => shuffles.at(epoch.into()).permute(patterns),
        Order::Fixed => patterns.iter_mut().zip(0..).for_each(|(cell, pattern)| *cell = pattern),
        Order::ByClass => patterns.copy_from_slice(&by_class(dataset)),
    }
}

#[inline(never)]
fn by_class(dataset: &Dataset) -> Vec<u32> {
    let rank = |pattern: usize| match dataset.classes.get(pattern) {
        Some(&class) => class,
        None => {
            // These bits sort as the number does.
            let bits = dataset.scaled_target(pattern)[0].to_bits();
            if bits >> 31 == 0 { bits | 1 << 31 } else { !bits }
        }
    };
    let key = |pattern: usize| u64::from(rank(pattern)) << 32 | pattern as u64;
    let mut keys: Vec<u64> = (0..dataset.train_count).map(key).collect();
    keys.sort_unstable();
    keys.into_iter().map(|key| key as u32).collect()
}
