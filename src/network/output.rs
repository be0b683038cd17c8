//! The output layer: softmax, and a pattern's error ξ.

use super::signals::Level;
use super::{Layout, Model, Signals};
use crate::experiment::{Loss, Output};
use crate::math::functions::{Functions, at_least};
use crate::math::{f32x4, scalars_mut};

impl Model {
    /// Where the targets start among the signals.
    pub(super) fn targets(&self, layout: Layout, levels: &[Level]) -> usize {
        levels[0].outputs + layout.index(self.layers[0].inputs, 0)
    }

    /// yⱼ = e^φⱼ / Σₖ e^φₖ, with the largest φ taken off first so that nothing overflows.
    #[inline(never)]
    pub(super) fn softmax(&self, layout: Layout, levels: &[Level], cells: &mut [f32x4]) {
        let (functions, units) = (Functions::get(), self.output_layer().units);
        let (Level { sums, outputs, .. }, cells) = (levels[self.layers.len()], scalars_mut(cells));
        for group in 0..layout.count.div_ceil(4) {
            let at = |unit| layout.index(unit, 4 * group);
            let mut largest = layout.read(cells, sums + at(0));
            for unit in 1..units {
                largest = at_least(largest, layout.read(cells, sums + at(unit)));
            }
            let mut total = f32x4::ZERO;
            for unit in 0..units {
                let power = functions.exp(layout.read(cells, sums + at(unit)) - largest);
                layout.write(cells, outputs + at(unit), power);
                total += power;
            }
            for unit in 0..units {
                layout.write(cells, outputs + at(unit), layout.read(cells, outputs + at(unit)) / total);
            }
        }
    }

    /// Every softmax output depends on every sum, so each delta mixes the whole layer.
    #[inline(never)]
    pub(super) fn softmax_deltas(&self, layout: Layout, loss: Loss, levels: &[Level], cells: &mut [f32x4]) {
        let (targets, units) = (self.targets(layout, levels), self.output_layer().units);
        let Level { outputs, deltas, .. } = levels[self.layers.len()];
        // Lanes beyond the last unit must hold zeros.
        cells[deltas / 4 + layout.len(units) - 1] = f32x4::ZERO;
        let cells = scalars_mut(cells);
        for group in 0..layout.count.div_ceil(4) {
            let at = |unit| layout.index(unit, 4 * group);
            let mut shared = f32x4::ZERO;
            for unit in 0..units {
                let (target, y) = (layout.read(cells, targets + at(unit)), layout.read(cells, outputs + at(unit)));
                shared += if loss == Loss::Squared { (target - y) * y } else { target };
            }
            for unit in 0..units {
                let (target, y) = (layout.read(cells, targets + at(unit)), layout.read(cells, outputs + at(unit)));
                let delta = match loss {
                    Loss::Squared => y * ((target - y) - shared),
                    Loss::CrossEntropy => target - y * shared,
                };
                layout.write(cells, deltas + at(unit), delta);
            }
        }
    }

    /// Each pattern's ξ after a forward pass. It is `f64` so that it stays finite for as long as the outputs do.
    pub fn errors(&self, layout: Layout, loss: Loss, signals: &Signals, errors: &mut [f64]) {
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
