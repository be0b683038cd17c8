//! The gradient at the present weights, from the same backward pass that trains.

use crate::math::f32x4;
use crate::network::Parameters;
use crate::training::Run;

impl Run {
    /// ∂loss/∂w for every weight and bias, over the whole training part and without penalties.
    pub fn gradient(&mut self) -> Parameters {
        let gradient = self.gradient_over(&(0..self.dataset.train_count as u32).collect::<Vec<_>>());
        self.trainer.model.unpack(&gradient)
    }

    /// Laid out like the weights.
    pub(super) fn gradient_over(&mut self, patterns: &[u32]) -> Vec<f32x4> {
        let sums = self.trainer.sum_over(patterns, &self.dataset, self.plan.loss(&self.settings.training));
        let scale = f32x4::splat(-1.0 / patterns.len() as f32);
        sums.iter().map(|&sum| sum * scale).collect()
    }
}
