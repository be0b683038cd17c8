//! Checks a derivative without backpropagation: nudge a number both ways, and see how the pattern's error moves.
//!
//! The forward pass here is in `f64`, because in `f32` rounding would swamp so small a difference.

use libm::{exp, log};
use serde::Serialize;

use crate::experiment::{Activation, Loss, Output};
use crate::math::scalars;
use crate::network::Model;

const NUDGE: f64 = 1e-6;

/// The outcome of a central difference.
#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Nudge {
    /// −∂ξ/∂φ or −∂ξ/∂w, which backpropagation gives as δ or δ·u.
    pub downhill: f64,
    /// Whether some ReLU lay on different sides of its kink in the two passes, so that there is no derivative.
    pub crosses_kink: bool,
}

impl Nudge {
    /// Nudges the weight at `index`, with one pattern's `features` and scaled `targets` presented.
    pub(super) fn measure(model: &Model, loss: Loss, features: &[f32], targets: &[f32], index: usize) -> Self {
        let [above, below] = [NUDGE, -NUDGE].map(|shift| forward(model, features, index, shift));
        let fall = error(model.output, loss, &below, targets) - error(model.output, loss, &above, targets);
        Self { downhill: fall / (2.0 * NUDGE), crosses_kink: above.active_relus != below.active_relus }
    }
}

/// The outcome of a forward pass.
struct Pass {
    /// The last layer's φ.
    sums: Vec<f64>,
    /// The last layer's f(φ), before any softmax.
    outputs: Vec<f64>,
    /// For each ReLU of the network, whether its φ is above zero.
    active_relus: Vec<bool>,
}

/// A forward pass with `shift` added to the weight at the index `shifted`.
fn forward(model: &Model, features: &[f32], shifted: usize, shift: f64) -> Pass {
    let weight = |index| f64::from(scalars(&model.weights)[index]) + if index == shifted { shift } else { 0.0 };
    let mut outputs: Vec<f64> = features.iter().map(|&feature| feature.into()).collect();
    let (mut sums, mut active_relus) = (Vec::new(), Vec::new());
    for layer in &model.layers {
        let sum = |to| {
            let terms = outputs.iter().enumerate().map(|(from, u)| weight(layer.index(to, Some(from))) * u);
            weight(layer.index(to, None)) + terms.sum::<f64>()
        };
        sums = (0..layer.units).map(sum).collect();
        outputs = sums.iter().map(|&sum| layer.activation.precisely(sum)).collect();
        if matches!(layer.activation, Activation::Relu | Activation::LeakyRelu) {
            active_relus.extend(sums.iter().map(|&sum| sum > 0.0));
        }
    }
    Pass { sums, outputs, active_relus }
}

/// The pattern's ξ.
fn error(output: Output, loss: Loss, Pass { sums, outputs, .. }: &Pass, targets: &[f32]) -> f64 {
    let (is_softmax, log_total) = (output == Output::Softmax, log_sum_exp(sums));
    let term = |unit: usize| {
        let (sum, target) = (sums[unit], f64::from(targets[unit]));
        let miss = target - if is_softmax { exp(sum - log_total) } else { outputs[unit] };
        match loss {
            Loss::Squared => 0.5 * miss * miss,
            Loss::CrossEntropy if is_softmax => target * (log_total - sum),
            Loss::CrossEntropy => log_sum_exp(&[0.0, sum]) - target * sum,
        }
    };
    (0..sums.len()).map(term).sum()
}

/// ln Σ e^φ, without overflow.
fn log_sum_exp(sums: &[f64]) -> f64 {
    let largest = sums.iter().copied().fold(f64::MIN, f64::max);
    largest + log(sums.iter().map(|sum| exp(sum - largest)).sum())
}
