//! The forward and the backward pass. Training, evaluation and every picture go through these two.
//!
//! They are written down once for each layout, as a program that is then run for every group of patterns.

use super::script::{Pause, Script};
use super::{Layer, Model};
use crate::experiment::{Loss, Output};
use crate::math::kernels::Store;

/// What the backward pass depends on.
#[derive(Clone, Copy, PartialEq)]
pub struct Recipe {
    pub loss: Loss,
    pub learns_biases: bool,
    /// Whether the batch's sums already hold some patterns.
    pub resumes: bool,
    /// What becomes of each Σ δ·u.
    pub store: Store,
    /// Whether the optimiser is then to change the weights by the sums that were kept.
    pub updates: bool,
    /// A layer's deltas go back through its weights as they were, unless this says to update it first.
    pub early_update: bool,
}

impl Model {
    /// The outputs, layer by layer.
    pub(super) fn write_forward(&self, script: &mut Script) {
        for (number, layer) in self.layers.iter().enumerate() {
            // φⱼ = Σᵢ wⱼᵢ uᵢ
            script.weighted_sums(number, layer);
            // uⱼ = f(φⱼ)
            if self.output == Output::Softmax && number + 1 == self.layers.len() {
                script.program.pause(Pause::Softmax);
            } else {
                script.activate(number, layer);
            }
        }
    }

    /// The deltas from the output towards the input, and what each layer learns from its own.
    pub(super) fn write_backward(&self, script: &mut Script, recipe: Recipe) {
        // δⱼ = f′(φⱼ)(targetⱼ − yⱼ). With cross-entropy the slope cancels.
        if self.output == Output::Softmax {
            script.program.pause(Pause::SoftmaxDeltas);
        } else {
            script.misses(self.targets(script.layout, script.levels), self.output_layer());
            if recipe.loss == Loss::Squared {
                script.times_slope(self.layers.len() - 1, self.output_layer());
            }
        }

        for (number, layer) in self.layers.iter().enumerate().rev() {
            if !recipe.early_update {
                self.write_sender_deltas(script, number, layer);
            }
            // Δwⱼᵢ = η δⱼ uᵢ, or the sums of δⱼ uᵢ for the optimiser
            script.gradient(number, layer, usize::from(!recipe.learns_biases), recipe.resumes, recipe.store);
            if recipe.early_update {
                script.update(recipe, number..number + 1);
                self.write_sender_deltas(script, number, layer);
            }
        }
        if !recipe.early_update {
            script.update(recipe, 0..self.layers.len());
        }
    }

    /// δᵢ = f′(φᵢ) Σⱼ δⱼ wⱼᵢ for the units that send to `layer`. Features need no deltas.
    fn write_sender_deltas(&self, script: &mut Script, number: usize, layer: &Layer) {
        if let Some(sender) = number.checked_sub(1) {
            script.send_back(number, layer);
            script.times_slope(sender, &self.layers[sender]);
        }
    }
}
