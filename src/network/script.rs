//! The operations that the passes are made of, each written into a program in the form that suits the layout.

use std::ops::Range;

use super::activation::Curve;
use super::layout::Lanes;
use super::signals::Level;
use super::{Layer, Layout, Recipe};
use crate::experiment::Activation;
use crate::math::kernels::{Buffer, Extent, Factors, Program, Rows, Sink, Store};
use crate::math::vectors;

/// Work that a program leaves to its caller.
#[derive(Clone, Copy)]
pub(super) enum Pause {
    Softmax,
    SoftmaxDeltas,
    /// These layers have their sums, for the optimiser.
    Update {
        first: u8,
        end: u8,
    },
}

pub(super) struct Script<'a> {
    pub program: &'a mut Program<Curve, Pause>,
    pub layout: Layout,
    /// The features, then each layer.
    pub levels: &'a [Level],
    pub scratch: usize,
}

impl Script<'_> {
    /// Signals from `start` on, with a row for each unit.
    fn units(&self, start: usize) -> Rows {
        Rows { buffer: Buffer::Signals, start, stride: self.layout.stride }
    }

    /// The outputs that reach a layer, from the bias input u₀ = 1 on, less the first `skipped`.
    fn senders(&self, number: usize, skipped: usize) -> Rows {
        self.units(self.levels[number].outputs - (1 - skipped) * self.layout.stride)
    }

    /// The numbers from one unit's weight to the next unit's, within a row.
    fn weight_stride(&self) -> usize {
        if self.layout.lanes == Lanes::Runs { self.layout.count } else { 1 }
    }

    fn factors(&self, rows: Rows, term_stride: usize) -> Factors {
        Factors { rows, term_stride, is_lanewise: self.layout.lanes == Lanes::Runs }
    }

    /// A result with a number for each pattern, or each run.
    fn across(&self, rows: usize, terms: usize) -> Extent {
        Extent { rows, terms, vectors: vectors(self.layout.count) }
    }

    /// φⱼ = Σᵢ wⱼᵢ uᵢ
    pub fn weighted_sums(&mut self, number: usize, layer: &Layer) {
        let (weights, senders) = (layer.rows(Buffer::Weights, 0), self.senders(number, 0));
        let (sums, terms) = (self.units(self.levels[number + 1].sums), 1 + layer.inputs);
        if self.layout.lanes == Lanes::Units {
            let extent = Extent { rows: 1, terms, vectors: vectors(layer.units) };
            self.program.product(self.factors(senders, 1), weights, extent, sums.into());
        } else {
            let by_unit = self.factors(Rows { stride: self.weight_stride(), ..weights }, weights.stride);
            self.program.product(by_unit, senders, self.across(layer.units, terms), sums.into());
        }
    }

    /// uⱼ = f(φⱼ)
    pub fn activate(&mut self, number: usize, layer: &Layer) {
        let Level { sums, outputs, .. } = self.levels[number + 1];
        self.program.apply(Curve::Value(layer.activation), [sums, sums, outputs], self.layout.len(layer.units));
    }

    /// targetⱼ − yⱼ, in the place of the output deltas.
    pub fn misses(&mut self, targets: usize, layer: &Layer) {
        let Level { outputs, deltas, .. } = self.levels[self.levels.len() - 1];
        self.program.subtract([targets, outputs, deltas], layer.units * self.layout.stride);
    }

    /// Multiplies what is in the place of a layer's deltas by f′(φ).
    pub fn times_slope(&mut self, number: usize, layer: &Layer) {
        let Level { sums, outputs, deltas } = self.levels[number + 1];
        if layer.activation != Activation::Linear {
            self.program.apply(Curve::Slope(layer.activation), [sums, outputs, deltas], self.layout.len(layer.units));
        }
    }

    /// Σⱼ δⱼ wⱼᵢ for each sender i, in the place of the senders' deltas.
    pub fn send_back(&mut self, number: usize, layer: &Layer) {
        let weights = layer.rows(Buffer::Weights, 1);
        let (deltas, received) = (self.units(self.levels[number + 1].deltas), self.units(self.levels[number].deltas));
        if self.layout.lanes == Lanes::Units {
            self.program.dot_rows(weights, deltas, layer.inputs, layer.units, received);
        } else {
            let by_sender = self.factors(weights, self.weight_stride());
            self.program.product(by_sender, deltas, self.across(layer.inputs, layer.units), received.into());
        }
    }

    pub fn update(&mut self, recipe: Recipe, layers: Range<usize>) {
        if recipe.updates {
            self.program.pause(Pause::Update { first: layers.start as u8, end: layers.end as u8 });
        }
    }

    /// Σ δⱼ uᵢ over the patterns, for the senders i from `first_row` on.
    pub fn gradient(&mut self, number: usize, layer: &Layer, first_row: usize, resume: bool, store: Store) {
        let senders = self.factors(self.senders(number, first_row), 1);
        let (mut deltas, rows) = (self.units(self.levels[number + 1].deltas), 1 + layer.inputs - first_row);
        let mut sink = Sink { rows: layer.rows(Buffer::Sums, first_row), resume, store };
        if self.layout.lanes == Lanes::Runs {
            for _ in 0..layer.units {
                self.program.product(senders, deltas, self.across(rows, 1), sink);
                deltas.start += deltas.stride;
                sink.rows.start += deltas.stride;
            }
            return;
        }
        if self.layout.lanes == Lanes::Patterns {
            // The weights have units along their lanes, so the deltas must too.
            let by_pattern = Rows { start: self.scratch, stride: sink.rows.stride, ..deltas };
            self.program.transpose(deltas, layer.units, vectors(self.layout.count), by_pattern);
            deltas = by_pattern;
        }
        let extent = Extent { rows, terms: self.layout.count, vectors: vectors(layer.units) };
        self.program.product(senders, deltas, extent, sink);
    }
}
