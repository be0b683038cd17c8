//! The numbers that flow through a network while a few patterns pass.

use super::weights::cache_friendly;
use super::{Layout, Model};
use crate::data::Dataset;
use crate::math::{f32x4, scalars, scalars_mut, vectors, zeros};

/// Room for `capacity` patterns at once, so memory does not depend on the batch size.
#[derive(Clone)]
pub struct Signals {
    pub capacity: usize,
    /// The features, then each layer. The targets follow the features as if they were more of them.
    pub(super) levels: Vec<Level>,
    pub(super) scratch: Vec<f32x4>,
}

#[derive(Clone)]
pub(super) struct Level {
    pub sums: Vec<f32x4>,
    pub deltas: Vec<f32x4>,
    /// `MOST_VECTORS` of ones and then the outputs, so that in any layout u₀ = 1 lies just before u₁.
    ones_and_outputs: Vec<f32x4>,
}

const MOST_VECTORS: usize = 33;

impl Level {
    #[inline(always)]
    pub fn outputs(&self) -> &[f32x4] {
        &self.ones_and_outputs[MOST_VECTORS..]
    }

    #[inline(always)]
    pub fn parts(&mut self) -> (&mut [f32x4], &mut [f32x4], &mut [f32x4]) {
        (&mut self.sums, &mut self.ones_and_outputs[MOST_VECTORS..], &mut self.deltas)
    }

    /// The outputs from u₀ on, where units are `stride` numbers apart.
    #[inline(always)]
    pub fn with_bias_input(&self, stride: usize) -> &[f32] {
        &scalars(&self.ones_and_outputs)[4 * MOST_VECTORS - stride..]
    }
}

impl Signals {
    pub fn new(model: &Model) -> Self {
        // Enough patterns to use each weight many times, and few enough that one pass never takes long.
        let capacity = 8 * (1_500_000 / model.cost()).clamp(2, 16);
        let row = cache_friendly(vectors(capacity));
        let room = |units: usize| 4 * vectors(units) * row;
        let level = |units: usize| {
            let mut ones_and_outputs = zeros(MOST_VECTORS + room(units));
            ones_and_outputs[..MOST_VECTORS].fill(f32x4::ONE);
            Level { sums: zeros(room(units)), deltas: zeros(room(units)), ones_and_outputs }
        };
        let units = model.layers.iter().map(|layer| layer.units);
        // The last vector of targets may be read from any lane, so it can reach three numbers further.
        Self {
            capacity,
            levels: [model.layers[0].inputs + model.output_layer().units + 3]
                .into_iter()
                .chain(units)
                .map(level)
                .collect(),
            scratch: zeros(4 * row * model.layers.iter().map(|layer| layer.stride).max().unwrap_or(0)),
        }
    }

    /// Where features go, each at [`Layout::index`].
    #[inline(always)]
    pub fn entrance(&mut self) -> &mut [f32] {
        scalars_mut(self.levels[0].parts().1)
    }

    /// Puts the features and targets of some patterns in place for a forward pass.
    #[inline(always)]
    pub fn present(&mut self, layout: impl Layout, dataset: &Dataset, patterns: &[u32]) {
        layout.load(&dataset.encoded, dataset.encoded_width, patterns, self.levels[0].parts().1);
    }

    /// The outputs u of a level, each at [`Layout::index`]. Level 0 holds the features.
    pub fn outputs(&self, level: usize) -> &[f32] {
        scalars(self.levels[level].outputs())
    }

    /// The deltas δ of a level from 1 on, after a backward pass.
    pub fn deltas(&self, level: usize) -> &[f32] {
        scalars(&self.levels[level].deltas)
    }

    /// The weighted sums φ of a level from 1 on.
    pub fn sums(&self, level: usize) -> &[f32] {
        scalars(&self.levels[level].sums)
    }
}
