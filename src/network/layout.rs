//! The two ways to fill four lanes, and the three matrix products of backpropagation in each.
//!
//! Both add the same terms in the same order, so a pattern gives the same bits alone or in company.

use super::Layer;
use super::signals::Level;
use super::weights::cache_friendly;
use crate::math::kernels::{Extent, Scalars, Sink, Store, Vectors, dot_rows, gather, keep, product, transpose};
use crate::math::{f32x4, first_lanes, scalars, scalars_mut, vectors};

#[allow(private_interfaces, reason = "the products are used only by the passes")]
pub trait Layout: Copy {
    /// The numbers from one unit to the next.
    fn stride(self) -> usize;

    /// The vectors that a layer of `units` takes.
    fn len(self, units: usize) -> usize;

    #[inline(always)]
    fn index(self, unit: usize, pattern: usize) -> usize {
        unit * self.stride() + pattern
    }

    /// How many groups of up to four patterns there are.
    fn groups(self) -> usize;

    /// One unit's values for a group, for formulas that mix the units of a layer.
    fn read(self, cells: &[f32x4], unit: usize, group: usize) -> f32x4;

    fn write(self, cells: &mut [f32x4], unit: usize, group: usize, value: f32x4);

    /// Zeroes any lanes that stand for units beyond the last.
    fn clear_padding(self, _cells: &mut [f32x4], _units: usize) {}

    /// Copies in the rows of `table` that `patterns` names, each `width` vectors long.
    fn load(self, table: &[f32x4], width: usize, patterns: &[u32], cells: &mut [f32x4]);

    /// φⱼ = Σᵢ wⱼᵢ uᵢ
    fn weighted_sums(self, layer: &Layer, weights: &[f32x4], senders: &Level, sums: &mut [f32x4]);

    /// Σⱼ δⱼ wⱼᵢ for each sender i.
    fn send_back(self, layer: &Layer, weights: &[f32x4], deltas: &[f32x4], received: &mut [f32x4]);

    /// Σ δⱼ uᵢ over the patterns, for the senders i from `first_row` on.
    fn gradient(self, feedback: &mut super::Feedback, first_row: usize, sink: Sink<impl Store>);
}

/// Neighbouring units share a vector.
#[derive(Clone, Copy)]
pub struct OnePattern;

#[allow(private_interfaces)]
impl Layout for OnePattern {
    #[inline(always)]
    fn stride(self) -> usize {
        1
    }

    #[inline(always)]
    fn len(self, units: usize) -> usize {
        vectors(units)
    }

    fn groups(self) -> usize {
        1
    }

    fn read(self, cells: &[f32x4], unit: usize, _: usize) -> f32x4 {
        f32x4::splat(scalars(cells)[unit])
    }

    fn write(self, cells: &mut [f32x4], unit: usize, _: usize, value: f32x4) {
        scalars_mut(cells)[unit] = value.to_array()[0];
    }

    #[inline(always)]
    fn clear_padding(self, cells: &mut [f32x4], units: usize) {
        let last = (units - 1) / 4;
        cells[last] &= first_lanes(units - 4 * last);
    }

    #[inline(always)]
    fn load(self, table: &[f32x4], width: usize, patterns: &[u32], cells: &mut [f32x4]) {
        // The first vector is set apart because it is often the only one, and a call to copy memory costs far more.
        let row = &table[patterns[0] as usize * width..][..width];
        cells[0] = row[0];
        if width > 1 {
            cells[..width].copy_from_slice(row);
        }
    }

    #[inline(always)]
    fn weighted_sums(self, layer: &Layer, weights: &[f32x4], senders: &Level, sums: &mut [f32x4]) {
        product::<false>(
            Scalars { values: senders.with_bias_input(1), row_stride: 0, term_stride: 1 },
            Vectors { values: weights, stride: layer.stride },
            Extent { rows: 1, terms: 1 + layer.inputs, vectors: vectors(layer.units) },
            keep(sums, 0, false),
        );
    }

    #[inline(always)]
    fn send_back(self, layer: &Layer, weights: &[f32x4], deltas: &[f32x4], received: &mut [f32x4]) {
        dot_rows(
            Vectors { values: &weights[layer.stride..], stride: layer.stride },
            &deltas[..vectors(layer.units)],
            &mut received[..vectors(layer.inputs)],
        );
    }

    #[inline(always)]
    fn gradient(self, feedback: &mut super::Feedback, first_row: usize, sink: Sink<impl Store>) {
        let layer = feedback.layer;
        product::<false>(
            Scalars { values: &feedback.senders.with_bias_input(1)[first_row..], row_stride: 1, term_stride: 0 },
            Vectors { values: feedback.deltas, stride: 0 },
            Extent { rows: 1 + layer.inputs - first_row, terms: 1, vectors: vectors(layer.units) },
            sink,
        );
    }
}

/// Neighbouring patterns share a vector, so even a layer of one unit fills its lanes.
#[derive(Clone, Copy)]
pub struct ManyPatterns {
    pub count: usize,
    /// The vectors from one unit to the next.
    row: usize,
}

impl ManyPatterns {
    #[inline(always)]
    pub fn new(count: usize) -> Self {
        Self { count, row: cache_friendly(vectors(count)) }
    }

    /// The forward and the backward product differ only in which way they read the weights.
    #[inline(always)]
    fn apply_weights(self, weights: Scalars, rows: usize, terms: usize, signals: &[f32x4], sums: &mut [f32x4]) {
        product::<true>(
            weights,
            Vectors { values: signals, stride: self.row },
            Extent { rows, terms, vectors: self.groups() },
            keep(sums, self.row, false),
        );
    }
}

#[allow(private_interfaces)]
impl Layout for ManyPatterns {
    #[inline(always)]
    fn stride(self) -> usize {
        4 * self.row
    }

    #[inline(always)]
    fn len(self, units: usize) -> usize {
        units * self.row
    }

    #[inline(always)]
    fn groups(self) -> usize {
        vectors(self.count)
    }

    fn read(self, cells: &[f32x4], unit: usize, group: usize) -> f32x4 {
        cells[unit * self.row + group]
    }

    fn write(self, cells: &mut [f32x4], unit: usize, group: usize, value: f32x4) {
        cells[unit * self.row + group] = value;
    }

    #[inline(always)]
    fn load(self, table: &[f32x4], width: usize, patterns: &[u32], cells: &mut [f32x4]) {
        gather(table, width, patterns, cells, self.row);
    }

    #[inline(always)]
    fn weighted_sums(self, layer: &Layer, weights: &[f32x4], senders: &Level, sums: &mut [f32x4]) {
        let weights = Scalars { values: scalars(weights), row_stride: 1, term_stride: 4 * layer.stride };
        let signals = bytemuck::cast_slice(senders.with_bias_input(self.stride()));
        self.apply_weights(weights, layer.units, 1 + layer.inputs, signals, sums);
    }

    #[inline(always)]
    fn send_back(self, layer: &Layer, weights: &[f32x4], deltas: &[f32x4], received: &mut [f32x4]) {
        let weights =
            Scalars { values: scalars(&weights[layer.stride..]), row_stride: 4 * layer.stride, term_stride: 1 };
        self.apply_weights(weights, layer.inputs, layer.units, deltas, received);
    }

    #[inline(always)]
    fn gradient(self, feedback: &mut super::Feedback, first_row: usize, sink: Sink<impl Store>) {
        let (layer, stride) = (feedback.layer, self.stride());
        transpose(feedback.deltas, layer.units, self.row, feedback.scratch, layer.stride);
        let senders = &feedback.senders.with_bias_input(stride)[first_row * stride..];
        product::<true>(
            Scalars { values: senders, row_stride: stride, term_stride: 1 },
            Vectors { values: feedback.scratch, stride: layer.stride },
            Extent { rows: 1 + layer.inputs - first_row, terms: self.count, vectors: vectors(layer.units) },
            sink,
        );
    }
}
