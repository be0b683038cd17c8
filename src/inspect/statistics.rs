//! Summaries of a network as it stands.

use serde::Serialize;

use crate::experiment::Activation;
use crate::math::{f32x4, scalars};
use crate::network::{Layer, Layout};
use crate::training::Run;

/// Whether a hidden unit can still learn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Health {
    /// It can.
    Fine,
    /// A ReLU that no pattern switches on.
    Dead,
    /// A logistic or tanh unit with under a twentieth of its greatest slope at 95% of the patterns.
    Saturated,
}

/// How many weights, without biases, fall in each of some equal bins.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Histogram {
    /// The bins cover plus and minus this, a power of two.
    pub reach: f64,
    /// An odd number of bins, so that the middle one holds zero.
    pub counts: Vec<usize>,
    /// The weights that are exactly zero.
    pub zeros: usize,
}

/// A layer's weights, without biases or padding, in a buffer laid out like the weights.
fn each_weight(layer: &Layer, buffer: &[f32x4], visit: &mut dyn FnMut(f64)) {
    for from in 0..layer.inputs {
        scalars(buffer)[layer.index(0, Some(from))..][..layer.units].iter().for_each(|&weight| visit(weight.into()));
    }
}

impl Run {
    /// The training patterns, or as many evenly spaced ones as a few milliseconds allow.
    fn sample_of_patterns(&self) -> Vec<u32> {
        let count = self.dataset.train_count;
        let most = (8_000_000 / self.trainer.model.cost()).clamp(32, 2000);
        (0..count as u32).step_by(count.div_ceil(most)).collect()
    }

    /// For each layer, the root mean square of ∂loss/∂w. Large data is sampled.
    pub fn gradient_sizes(&mut self) -> Vec<f64> {
        let gradient = self.gradient_over(&self.sample_of_patterns());
        let size = |layer: &Layer| {
            let mut squares = 0.0;
            each_weight(layer, &gradient, &mut |slope| squares += slope * slope);
            f64::sqrt(squares / (layer.inputs * layer.units) as f64)
        };
        self.trainer.model.layers.iter().map(size).collect()
    }

    /// For every hidden unit, layer after layer. Large data is sampled.
    pub fn health(&mut self) -> Vec<Health> {
        let patterns = self.sample_of_patterns();
        let (model, signals) = (&self.trainer.model, &mut self.trainer.signals);
        let hidden = &model.layers[..model.layers.len() - 1];
        let units = || {
            hidden
                .iter()
                .zip(1..)
                .flat_map(|(layer, level)| (0..layer.units).map(move |unit| (layer.activation, level, unit)))
        };
        let mut flat_counts = vec![0; units().count()];
        for group in patterns.chunks(signals.capacity) {
            let layout = Layout::patterns(group.len());
            signals.present(layout, &self.dataset, group);
            model.forward(layout, signals);
            for (count, (activation, level, unit)) in flat_counts.iter_mut().zip(units()) {
                let is_flat = |&&u: &&f32| match activation {
                    Activation::Relu => u == 0.0,
                    Activation::Tanh => 1.0 - u * u < 0.05,
                    Activation::Logistic => 4.0 * u * (1.0 - u) < 0.05,
                    _ => false,
                };
                *count +=
                    signals.outputs(level)[layout.index(unit, 0)..][..layout.count].iter().filter(is_flat).count();
            }
        }
        let verdict = |(count, (activation, ..)): (usize, (Activation, usize, usize))| match activation {
            Activation::Relu if count == patterns.len() => Health::Dead,
            Activation::Tanh | Activation::Logistic if 20 * count >= 19 * patterns.len() => Health::Saturated,
            _ => Health::Fine,
        };
        flat_counts.into_iter().zip(units()).map(verdict).collect()
    }

    /// Of all layers together.
    pub fn histogram(&self) -> Histogram {
        const BINS: usize = 41;
        let model = &self.trainer.model;
        let each = |visit: &mut dyn FnMut(f64)| {
            model.layers.iter().for_each(|layer| each_weight(layer, &model.weights, visit))
        };
        let mut reach = 1.0 / 16.0;
        each(&mut |weight| {
            while weight.abs() > reach && weight.is_finite() {
                reach *= 2.0;
            }
        });
        let (mut counts, mut zeros) = (vec![0; BINS], 0);
        each(&mut |weight| {
            counts[(((weight / reach + 1.0) * (BINS as f64 / 2.0)) as usize).min(BINS - 1)] += 1;
            zeros += usize::from(weight == 0.0);
        });
        Histogram { reach, counts, zeros }
    }

    /// Counts by true class, then by given class, as last measured. Empty where answers are not single classes.
    pub fn confusion(&self, of_test_part: bool) -> Vec<u32> {
        let (classes, split) = (self.plan.classes(), self.dataset.train_count);
        let mut counts = vec![0; classes * classes];
        for pattern in (if of_test_part { split..self.dataset.len() } else { 0..split }).filter(|_| classes > 0) {
            counts[self.dataset.classes[pattern] as usize * classes + self.evaluation.predicted[pattern] as usize] += 1;
        }
        counts
    }

    /// Whether a pattern was given the wrong class when it was last measured.
    pub fn is_mistaken(&self, pattern: usize) -> bool {
        self.dataset.classes.get(pattern) != self.evaluation.predicted.get(pattern)
    }
}
