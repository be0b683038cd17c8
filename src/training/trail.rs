//! The path that the weights have taken, in bounded memory.

use std::sync::Arc;

use crate::math::f32x4;

const MOST_POINTS: usize = 2048;
const FEWEST_POINTS: usize = 6;
/// One megabyte.
const MOST_VECTORS: usize = 1 << 16;

/// The weights are noted at every step at first, then ever more rarely, since early updates are the large ones.
/// Which steps are noted does not depend on how training is cut into calls.
#[derive(Clone)]
pub struct Trail {
    /// Weights, each with the first noted step that started from them.
    points: Vec<(u64, Arc<[f32x4]>)>,
    most: usize,
    /// Each doubling of the step count has 2 to this power notes. Below zero, early steps are passed over too.
    detail: i32,
    /// The steps before this one have been dealt with.
    reached: u64,
}

impl Trail {
    pub fn new(weights: &[f32x4]) -> Self {
        let most = (MOST_VECTORS / weights.len()).clamp(FEWEST_POINTS, MOST_POINTS);
        Self { points: Vec::new(), most, detail: most.ilog2() as i32 - 2, reached: 0 }
    }

    /// The first step from `step` on at which a note is due.
    fn due(&self, step: u64) -> u64 {
        let spacing = (step.max(1).ilog2() as i32 - self.detail.max(0)).max(-self.detail).max(0);
        step.next_multiple_of(1 << spacing)
    }

    /// Offers the weights that `step` starts from. Returns how many steps may pass before the next offer.
    pub fn offer(&mut self, step: u64, weights: &[f32x4]) -> u64 {
        self.reached = self.reached.max(step);
        if step == self.due(self.reached) {
            self.reached = step + 1;
            if self.points.last().is_none_or(|(_, last)| **last != *weights) {
                self.points.push((step, weights.into()));
            }
            while self.points.len() > self.most {
                self.thin();
            }
        }
        self.due(self.reached) - step
    }

    /// Keeps the weights that were in force at a step of the next coarser schedule.
    fn thin(&mut self) {
        self.detail -= 1;
        let mut points = std::mem::take(&mut self.points).into_iter().peekable();
        while let Some((step, weights)) = points.next() {
            if points.peek().is_none_or(|next| self.due(step) < next.0) {
                self.points.push((step, weights));
            }
        }
    }

    pub fn forget_from(&mut self, step: u64) {
        self.points.retain(|point| point.0 < step);
        self.reached = self.reached.min(step);
    }

    pub fn before(&self, step: u64) -> impl Iterator<Item = &[f32x4]> {
        self.points.iter().take_while(move |point| point.0 < step).map(|point| &*point.1)
    }
}
