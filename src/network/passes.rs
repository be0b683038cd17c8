//! The forward and the backward pass. Training, evaluation and every picture go through these two.

use super::output::softmax;
use super::signals::Level;
use super::{Layer, Layout, Model, Signals};
use crate::experiment::{Loss, Output};
use crate::math::f32x4;

/// What one layer has to learn from: the outputs u that reached it, and its deltas δ.
pub struct Feedback<'a> {
    pub layer: &'a Layer,
    pub(super) senders: &'a Level,
    pub(super) deltas: &'a [f32x4],
    pub(super) scratch: &'a mut [f32x4],
}

impl Model {
    /// Computes the outputs, layer by layer.
    #[inline(never)]
    pub fn forward(&self, layout: impl Layout, signals: &mut Signals) {
        for (number, layer) in self.layers.iter().enumerate() {
            let [senders, receivers, ..] = &mut signals.levels[number..] else { unreachable!() };
            let (sums, outputs, _) = receivers.parts();
            let sums = &mut sums[..layout.len(layer.units)];

            // φⱼ = Σᵢ wⱼᵢ uᵢ
            layout.weighted_sums(layer, &self.weights[layer.block.clone()], senders, sums);
            // uⱼ = f(φⱼ)
            if self.output == Output::Softmax && number + 1 == self.layers.len() {
                softmax(layout, layer.units, sums, outputs);
            } else {
                layer.activation.apply(sums, outputs);
            }
        }
    }

    /// Finds the deltas from the output towards the input, and has each layer `learn` from its own.
    ///
    /// A layer's deltas go back through its weights as they were, unless `early_update` says to learn first.
    #[inline(always)]
    pub fn backward(
        &mut self,
        layout: impl Layout,
        loss: Loss,
        early_update: bool,
        signals: &mut Signals,
        mut learn: impl FnMut(&mut Feedback, &mut [f32x4]),
    ) {
        // δⱼ = f′(φⱼ)(targetⱼ − yⱼ)
        self.output_deltas(layout, loss, signals);

        for (number, layer) in self.layers.iter().enumerate().rev() {
            let weights = &mut self.weights[layer.block.clone()];
            let [senders, Level { deltas, .. }, ..] = &mut signals.levels[number..] else { unreachable!() };

            // δᵢ = f′(φᵢ) Σⱼ δⱼ wⱼᵢ
            let send_back = |weights: &[f32x4], senders: &mut Level| {
                let (sums, outputs, received) = senders.parts();
                let received = &mut received[..layout.len(layer.inputs)];
                layout.send_back(layer, weights, deltas, received);
                self.layers[number - 1].activation.times_slope(sums, outputs, received);
            };

            if number > 0 && !early_update {
                send_back(weights, senders);
            }
            // Δwⱼᵢ = η δⱼ uᵢ, or whatever the optimiser makes of δⱼ uᵢ
            learn(&mut Feedback { layer, senders, deltas, scratch: &mut signals.scratch }, weights);
            if number > 0 && early_update {
                send_back(weights, senders);
            }
        }
    }
}
