//! The output layer: softmax, a pattern's error ξ, and the deltas that start the backward pass.

use super::{Layout, ManyPatterns, Model, Signals};
use crate::experiment::{Loss, Output};
use crate::math::functions::{Functions, at_least};
use crate::math::{f32x4, scalars};

/// yⱼ = e^φⱼ / Σₖ e^φₖ, with the largest φ taken off first so that nothing overflows.
#[inline(never)]
pub(super) fn softmax(layout: impl Layout, units: usize, sums: &[f32x4], outputs: &mut [f32x4]) {
    let functions = Functions::get();
    for group in 0..layout.groups() {
        let sum = |unit| layout.read(sums, unit, group);
        let largest = (1..units).fold(sum(0), |largest, unit| at_least(largest, sum(unit)));
        let mut total = f32x4::ZERO;
        for unit in 0..units {
            let power = functions.exp(sum(unit) - largest);
            layout.write(outputs, unit, group, power);
            total += power;
        }
        for unit in 0..units {
            layout.write(outputs, unit, group, layout.read(outputs, unit, group) / total);
        }
    }
}

/// Turns targets into deltas, in place. Every softmax output depends on every sum, so each mixes the whole layer.
#[inline(never)]
fn softmax_deltas(layout: impl Layout, units: usize, loss: Loss, outputs: &[f32x4], cells: &mut [f32x4]) {
    for group in 0..layout.groups() {
        let pair = |cells: &[f32x4], unit| (layout.read(cells, unit, group), layout.read(outputs, unit, group));
        let shared = (0..units).map(|unit| pair(cells, unit)).fold(f32x4::ZERO, |sum, (target, y)| match loss {
            Loss::Squared => sum + (target - y) * y,
            Loss::CrossEntropy => sum + target,
        });
        for unit in 0..units {
            let (target, y) = pair(cells, unit);
            let delta = match loss {
                Loss::Squared => y * ((target - y) - shared),
                Loss::CrossEntropy => target - y * shared,
            };
            layout.write(cells, unit, group, delta);
        }
    }
}

impl Model {
    /// δⱼ = f′(φⱼ)(targetⱼ − yⱼ). With cross-entropy the slope cancels.
    #[inline(always)]
    pub(super) fn output_deltas(&self, layout: impl Layout, loss: Loss, signals: &mut Signals) {
        let layer = self.output_layer();
        let [entrance, .., exit] = &mut signals.levels[..] else { unreachable!() };
        let (sums, outputs, deltas) = exit.parts();
        let deltas = &mut deltas[..layout.len(layer.units)];
        let targets = &scalars(entrance.outputs())[layout.index(self.layers[0].inputs, 0)..];
        let cells = deltas.iter_mut().zip(targets.as_chunks().0).zip(&*outputs);
        if self.output == Output::Softmax {
            cells.for_each(|((delta, &target), _)| *delta = f32x4::from_array(target));
            softmax_deltas(layout, layer.units, loss, outputs, deltas);
        } else {
            cells.for_each(|((delta, &target), &y)| *delta = f32x4::from_array(target) - y);
            if loss == Loss::Squared {
                layer.activation.times_slope(sums, outputs, deltas);
            }
        }
        layout.clear_padding(deltas, layer.units);
    }

    /// Each pattern's ξ after a forward pass. It is `f64` so that it stays finite for as long as the outputs do.
    pub fn errors(&self, layout: ManyPatterns, loss: Loss, signals: &Signals, errors: &mut [f64]) {
        let last = self.layers.len();
        let (sums, outputs) = (signals.sums(last), signals.outputs(last));
        let targets = &signals.outputs(0)[layout.index(self.layers[0].inputs, 0)..];
        let rows = (0..self.output_layer().units).map(|unit| layout.index(unit, 0));
        errors.fill(0.0);
        if loss == Loss::Squared {
            for row in rows {
                for ((error, &target), &y) in errors.iter_mut().zip(&targets[row..]).zip(&outputs[row..]) {
                    let miss = f64::from(target) - f64::from(y);
                    *error += 0.5 * miss * miss;
                }
            }
            return;
        }
        // Cross-entropy is taken from the sums, because an output may have rounded to 0 or 1.
        for (pattern, error) in errors.iter_mut().enumerate() {
            let cells = rows.clone().map(|row| row + pattern);
            if self.output == Output::Softmax {
                let top = cells.clone().fold(pattern, |top, cell| if sums[cell] > sums[top] { cell } else { top });
                let others: f32 = cells.clone().filter(|&cell| cell != top).map(|cell| outputs[cell]).sum();
                let surprise = f64::from(libm::log1pf(others / outputs[top]));
                for cell in cells {
                    *error += f64::from(targets[cell]) * (f64::from(sums[top]) - f64::from(sums[cell]) + surprise);
                }
            } else {
                for cell in cells {
                    let (sum, target) = (f64::from(sums[cell]), f64::from(targets[cell]));
                    *error += sum.max(0.0) - target * sum + f64::from(libm::log1pf(libm::expf(-sums[cell].abs())));
                }
            }
        }
    }
}
