//! Checks a derivative without backpropagation: nudge a number both ways, and see how the pattern's error moves.
//!
//! The forward pass here is in `f64`, because in `f32` rounding would swamp so small a difference.

use libm::{exp, log};

use super::Trace;
use crate::experiment::{Activation, Loss, Output};
use crate::math::scalars;

const NUDGE: f64 = 1e-6;

/// The outcome of a central difference.
#[derive(Clone, Copy, Debug)]
pub struct Nudge {
    /// −∂ξ/∂φ or −∂ξ/∂w, which backpropagation gives as δ or δ·u.
    pub downhill: f64,
    /// Whether some ReLU lay on different sides of its kink in the two passes, so that there is no derivative.
    pub crosses_kink: bool,
}

impl Trace {
    /// A layer's f(φ), for plotting.
    pub fn activation(&self, layer: usize, sum: f64) -> f64 {
        self.before.model.layers[layer].activation.precisely(sum)
    }

    /// Nudges one weight. Without `from` it nudges the bias, which is the same as nudging φ.
    pub fn nudge(&self, layer: usize, to: usize, from: Option<usize>) -> Nudge {
        let index = self.before.model.layers[layer].index(to, from);
        let (above, sides_above) = self.error_with(index, NUDGE);
        let (below, sides_below) = self.error_with(index, -NUDGE);
        Nudge { downhill: (below - above) / (2.0 * NUDGE), crosses_kink: sides_above != sides_below }
    }

    /// ξ with `shift` added to one weight, and the side of its kink that each ReLU is on.
    #[inline(never)]
    fn error_with(&self, shifted: usize, shift: f64) -> (f64, Vec<u8>) {
        let model = &self.before.model;
        let weight = |index| f64::from(scalars(&model.weights)[index]) + if index == shifted { shift } else { 0.0 };
        let (mut sums, mut outputs, mut sides) = (Vec::new(), Vec::new(), Vec::new());
        for unit in 0..model.layers[0].inputs {
            outputs.push(f64::from(self.unit(0, unit).output));
        }
        for layer in &model.layers {
            sums.clear();
            for to in 0..layer.units {
                let terms = outputs.iter().enumerate().map(|(from, u)| weight(layer.index(to, Some(from))) * u);
                sums.push(weight(layer.index(to, None)) + terms.sum::<f64>());
            }
            outputs.clear();
            for &sum in &sums {
                outputs.push(layer.activation.precisely(sum));
                sides.push(u8::from(matches!(layer.activation, Activation::Relu | Activation::LeakyRelu) && sum > 0.0));
            }
        }
        let (is_softmax, all) = (model.output == Output::Softmax, log_sum_exp(&sums));
        let mut error = 0.0;
        for (unit, (&sum, &output)) in sums.iter().zip(&outputs).enumerate() {
            let target = f64::from(self.target(unit));
            let miss = target - if is_softmax { exp(sum - all) } else { output };
            error += match self.loss {
                Loss::Squared => 0.5 * miss * miss,
                Loss::CrossEntropy if is_softmax => target * (all - sum),
                Loss::CrossEntropy => log_sum_exp(&[0.0, sum]) - target * sum,
            };
        }
        (error, sides)
    }
}

/// ln Σ e^φ, without overflow.
#[inline(never)]
fn log_sum_exp(sums: &[f64]) -> f64 {
    let largest = sums.iter().copied().fold(f64::MIN, f64::max);
    largest + log(sums.iter().map(|sum| exp(sum - largest)).sum())
}
