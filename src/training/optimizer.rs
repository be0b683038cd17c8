//! From deltas to weight changes.
//!
//! g is a batch's mean or sum of δ·u. It points downhill, so changes are added.

use std::ops::Range;

use crate::experiment::{Bias, Optimizer, Reduce, Training};
use crate::math::functions::{at_least, at_most, splat};
use crate::math::kernels::{Descent, Store};
use crate::math::{all_finite, f32x4, zeros};
use crate::network::{Layer, Model};

const ZERO: f32x4 = f32x4::ZERO;
const ONE: f32x4 = f32x4::ONE;

/// 2⁻⁸⁰. Anything smaller is set to zero before it can decay into the subnormal range, where processors crawl.
const NEGLIGIBLE: f32 = f32::from_bits((127 - 80) << 23);

/// An optimiser with its state. Every buffer is laid out like the weights.
#[derive(Clone)]
pub struct Learner {
    /// Σ δ·u over the batch so far.
    pub sums: Vec<f32x4>,
    /// The patterns in `sums`.
    pub pending: usize,
    pub memory: Memory,
}

/// What outlives a batch.
#[derive(Clone)]
pub struct Memory {
    pub optimizer: Optimizer,
    /// The last Δw, then as many further buffers as the optimiser keeps.
    pub buffers: Vec<f32x4>,
    /// Adam's β₁ᵗ and β₂ᵗ, as running products.
    pub decays: [f64; 2],
}

/// The constants of an update.
pub struct Update {
    /// Plain descent is done by the backward pass itself, and its η and α may differ from lane to lane.
    pub store: Store,
    constants: Constants,
}

#[derive(Clone, Copy)]
struct Constants {
    rate: f32,
    momentum: f32,
    scale: f32x4,
    l2: f32,
    shrink: f32,
}

impl Update {
    pub fn new(training: &Training) -> Self {
        let (rate, momentum, l2) = (training.rate as f32, training.momentum as f32, training.l2 as f32);
        let plain = if momentum == 0.0 { Store::Descend } else { Store::Glide };
        Self {
            store: if training.is_plain_descent() { plain } else { Store::Keep },
            constants: Constants { rate, momentum, scale: ONE, l2, shrink: rate * training.l1 as f32 },
        }
    }

    pub fn descent(&self) -> Descent {
        let Constants { rate, momentum, scale, .. } = self.constants;
        Descent { rate: splat(rate), momentum: splat(momentum), scale }
    }

    /// Readies it for a batch of `patterns`, and returns what their sums are multiplied by.
    #[inline(always)]
    pub fn scale_for(&mut self, reduce: Reduce, patterns: usize) -> f32x4 {
        self.constants.scale = if reduce == Reduce::Mean { splat(1.0 / patterns as i32 as f32) } else { ONE };
        self.constants.scale
    }
}

impl Training {
    pub(crate) fn is_plain_descent(&self) -> bool {
        self.optimizer == Optimizer::Sgd && self.l1 == 0.0 && self.l2 == 0.0
    }
}

impl Memory {
    fn fresh(optimizer: Optimizer, len: usize) -> Self {
        let buffers = match optimizer {
            Optimizer::Sgd => 1,
            Optimizer::Nesterov | Optimizer::Rmsprop => 2,
            Optimizer::Adam | Optimizer::Rprop => 3,
        };
        Self { optimizer, buffers: zeros(buffers * len), decays: [1.0; 2] }
    }

    pub fn copy_from(&mut self, other: &Self) {
        (self.optimizer, self.decays) = (other.optimizer, other.decays);
        self.buffers.clone_from(&other.buffers);
    }

    pub fn is_finite(&self) -> bool {
        all_finite(&self.buffers)
    }

    pub fn bytes(&self) -> usize {
        size_of_val(self.buffers.as_slice())
    }
}

impl Learner {
    pub fn new(optimizer: Optimizer, model: &Model) -> Self {
        let len = model.weights.len();
        Self { sums: zeros(len), pending: 0, memory: Memory::fresh(optimizer, len) }
    }

    /// A new optimiser starts with fresh state.
    pub fn adopt(&mut self, optimizer: Optimizer) {
        if self.memory.optimizer != optimizer {
            self.memory = Memory::fresh(optimizer, self.sums.len());
        }
    }

    pub fn flush_negligible(&mut self, model: &mut Model) {
        // Frozen biases must stay exactly as they are.
        let learning = model.layers.iter().map(|layer| {
            layer.block.start + if model.bias == Bias::Learned { 0 } else { layer.stride }..layer.block.end
        });
        let flush = |cells: &mut [f32x4]| {
            for cell in cells {
                *cell = cell.abs().simd_lt(splat(NEGLIGIBLE)).select(ZERO, *cell);
            }
        };
        learning.for_each(|range| flush(&mut model.weights[range]));
        flush(&mut self.memory.buffers);
    }
}

/// An optimiser at work, while its buffers are lent to the backward pass.
pub struct Optimising<'a> {
    pub optimizer: Optimizer,
    pub decays: &'a mut [f64; 2],
    pub bias: Bias,
    pub update: &'a Update,
}

impl Optimising<'_> {
    /// Counts an update that is about to be made.
    #[inline(always)]
    pub fn begin_update(&mut self) {
        if self.optimizer == Optimizer::Adam {
            let [first, second] = *self.decays;
            *self.decays = [first * 0.9, second * 0.999].map(|decay| if decay < 1e-20 { 0.0 } else { decay });
        }
    }

    /// Changes the weights of some layers by the batch's sums.
    #[inline(never)]
    pub fn update(&self, layers: &[Layer], weights: &mut [f32x4], sums: &[f32x4], memory: &mut [f32x4]) {
        let penalised = self.update.constants;
        let mut descend = |cells: Range<usize>, constants: &Constants| {
            self.descend(cells.start, &mut weights[cells], sums, memory, constants);
        };
        if self.bias == Bias::Learned && penalised.l2 == 0.0 && penalised.shrink == 0.0 {
            return descend(layers[0].block.start..layers[layers.len() - 1].block.end, &penalised);
        }
        for layer in layers {
            let (biases, first) = (layer.block.start, layer.block.start + layer.stride);
            if self.bias == Bias::Learned {
                descend(biases..first, &Constants { l2: 0.0, shrink: 0.0, ..penalised });
            }
            descend(first..first + layer.inputs * layer.stride, &penalised);
        }
    }

    /// Changes `weights`, which lie at `start` in the buffers.
    #[inline(never)]
    fn descend(&self, start: usize, weights: &mut [f32x4], sums: &[f32x4], memory: &mut [f32x4], update: &Constants) {
        let (len, sums) = (sums.len(), &sums[start..]);
        let (changes, state) = memory[start..].split_at_mut(len - start);
        let (rate, momentum) = (splat(update.rate), splat(update.momentum));
        let epsilon = splat(1e-8);
        let cells = Cells { weights, sums, changes, update };

        match self.optimizer {
            Optimizer::Sgd => cells.each(std::iter::repeat(()), |g, last_change, ()| rate * g + momentum * last_change),
            Optimizer::Nesterov => cells.each(&mut state[start..], |g, _, velocity| {
                *velocity = momentum * *velocity + g;
                rate * (g + momentum * *velocity)
            }),
            Optimizer::Rmsprop => cells.each(&mut state[start..], |g, _, square| {
                *square = splat(0.99) * *square + splat(0.01) * (g * g);
                rate * g / (square.sqrt() + epsilon)
            }),
            Optimizer::Adam => {
                let [mean_decay, square_decay] = *self.decays;
                let rate = splat((f64::from(update.rate) / (1.0 - mean_decay)) as f32);
                let correction = splat((1.0 / f64::sqrt(1.0 - square_decay)) as f32);
                let (means, squares) = state[start..].split_at_mut(len);
                cells.each(means.iter_mut().zip(squares), |g, _, (mean, square)| {
                    *mean = splat(0.9) * *mean + splat(0.1) * g;
                    *square = splat(0.999) * *square + splat(0.001) * (g * g);
                    rate * *mean / (square.sqrt() * correction + epsilon)
                });
            }
            Optimizer::Rprop => {
                let (signs, sizes) = state[start..].split_at_mut(len);
                cells.each(signs.iter_mut().zip(sizes), |g, _, (last_sign, size)| {
                    // The last term is zero, or NaN when the gradient has overflowed.
                    let sign = (g.simd_gt(ZERO) & ONE) - (g.simd_lt(ZERO) & ONE) + g * ZERO;
                    let (agrees, flips) = ((sign * *last_sign).simd_gt(ZERO), (sign * *last_sign).simd_lt(ZERO));
                    let factor = agrees.select(splat(1.2), flips.select(splat(0.5), ONE));
                    let last_size = size.simd_eq(ZERO).select(rate, *size);
                    *size = at_least(at_most(last_size * factor, splat(50.0)), splat(1e-6));
                    *last_sign = flips.select(ZERO, sign);
                    *last_sign * *size
                });
            }
        }
    }
}

/// What all optimisers share: the penalties, and adding the change.
struct Cells<'a> {
    weights: &'a mut [f32x4],
    sums: &'a [f32x4],
    changes: &'a mut [f32x4],
    update: &'a Constants,
}

impl Cells<'_> {
    /// `rule` turns g, the last change and a cell's own state into Δw.
    #[inline(always)]
    fn each<State>(self, states: impl IntoIterator<Item = State>, rule: impl Fn(f32x4, f32x4, State) -> f32x4) {
        let (scale, l2, shrink) = (self.update.scale, splat(self.update.l2), splat(self.update.shrink));
        for (((weight, &sum), change), state) in self.weights.iter_mut().zip(self.sums).zip(self.changes).zip(states) {
            *change = rule(sum * scale - l2 * *weight, *change, state);
            let moved = *weight + *change;
            *weight = moved - at_least(at_most(moved, shrink), -shrink);
        }
    }
}
