//! The forward and the backward pass. Training, evaluation and every picture go through these two.

use super::output::softmax;
use super::signals::Level;
use super::{Layer, Layout, Model, Signals};
use crate::experiment::{Activation, Loss, Output};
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
            let sender = self.layers[..number].last().map(|sender| sender.activation);

            if !early_update {
                send_back(layout, layer, weights, deltas, sender, senders);
            }
            // Δwⱼᵢ = η δⱼ uᵢ, or whatever the optimiser makes of δⱼ uᵢ
            learn(&mut Feedback { layer, senders, deltas, scratch: &mut signals.scratch }, weights);
            if early_update {
                send_back(layout, layer, weights, deltas, sender, senders);
            }
        }
    }
}

/// δᵢ = f′(φᵢ) Σⱼ δⱼ wⱼᵢ for the units that send to `layer`. Features have no activation, and need no deltas.
#[inline(always)]
fn send_back(
    layout: impl Layout,
    layer: &Layer,
    weights: &[f32x4],
    deltas: &[f32x4],
    activation: Option<Activation>,
    senders: &mut Level,
) {
    let Some(activation) = activation else { return };
    let (sums, outputs, received) = senders.parts();
    let received = &mut received[..layout.len(layer.inputs)];
    layout.send_back(layer, weights, deltas, received);
    activation.times_slope(sums, outputs, received);
}
