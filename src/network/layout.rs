//! The three ways to fill four lanes.
//!
//! All add the same terms in the same order, so a pattern gives the same bits alone or in company.

use super::weights::cache_friendly;
use crate::data::Dataset;
use crate::math::kernels::gather;
use crate::math::{f32x4, vectors};

/// What neighbouring lanes stand for.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Lanes {
    /// Neighbouring units, for one pattern.
    Units,
    /// Different patterns, so that even a layer of one unit fills its lanes.
    Patterns,
    /// Different networks, each with weights and a pattern of its own: see [`Model::widened`](super::Model::widened).
    Runs,
}

/// Where a level of [`Signals`](super::Signals) keeps each unit's number for each pattern.
#[derive(Clone, Copy)]
pub struct Layout {
    pub(super) lanes: Lanes,
    /// How many patterns there are.
    pub count: usize,
    /// The numbers from one unit to the next.
    pub stride: usize,
}

impl Layout {
    pub const ONE_PATTERN: Self = Self { lanes: Lanes::Units, count: 1, stride: 1 };

    /// `count` must be a multiple of the lanes in a pack.
    #[inline(always)]
    pub fn runs(count: usize) -> Self {
        Self { lanes: Lanes::Runs, count, stride: count }
    }

    #[inline(always)]
    pub fn patterns(count: usize) -> Self {
        Self { lanes: Lanes::Patterns, count, stride: 4 * cache_friendly(vectors(count)) }
    }

    #[inline(always)]
    pub fn index(self, unit: usize, pattern: usize) -> usize {
        unit * self.stride + pattern
    }

    /// The vectors that a layer of `units` takes.
    pub(super) fn len(self, units: usize) -> usize {
        vectors(units * self.stride)
    }

    /// Copies the features and targets of some patterns to the `entrance`.
    #[inline(always)]
    pub fn load(self, dataset: &Dataset, patterns: &[u32], entrance: &mut [f32x4]) {
        let width = dataset.encoded_width;
        if self.lanes != Lanes::Units {
            return gather(&dataset.encoded, width, patterns, entrance, self.stride / 4);
        }
        // The first vector is set apart because it is often the only one, and a call to copy memory costs far more.
        let row = &dataset.encoded[patterns[0] as usize * width..][..width];
        entrance[0] = row[0];
        if width > 1 {
            entrance[..width].copy_from_slice(row);
        }
    }

    /// The numbers of up to four patterns from `index` on, for formulas that mix the units of a layer.
    #[inline(always)]
    pub(super) fn read(self, cells: &[f32], index: usize) -> f32x4 {
        match self.lanes {
            Lanes::Units => f32x4::splat(cells[index]),
            _ => bytemuck::pod_read_unaligned(bytemuck::cast_slice(&cells[index..index + 4])),
        }
    }

    #[inline(always)]
    pub(super) fn write(self, cells: &mut [f32], index: usize, value: f32x4) {
        match self.lanes {
            Lanes::Units => cells[index] = value.to_array()[0],
            _ => cells[index..index + 4].copy_from_slice(&value.to_array()),
        }
    }
}
