//! The gradient at the present weights, from the same backward pass that trains.

use crate::experiment::{Bias, Optimizer};
use crate::math::f32x4;
use crate::network::{ManyPatterns, Parameters};
use crate::training::{Learner, Run};

impl Run {
    /// ∂loss/∂w for every weight and bias, over the whole training part and without penalties.
    pub fn gradient(&mut self) -> Parameters {
        let gradient = self.gradient_over(&(0..self.dataset.train_count as u32).collect::<Vec<_>>());
        self.trainer.model.unpack(&gradient)
    }

    /// Laid out like the weights.
    pub(super) fn gradient_over(&mut self, patterns: &[u32]) -> Vec<f32x4> {
        let (model, signals) = (&mut self.trainer.model, &mut self.trainer.signals);
        let loss = self.plan.loss(&self.settings.training);
        let mut learner = Learner::new(Optimizer::Sgd, model);
        for group in patterns.chunks(signals.capacity) {
            let layout = ManyPatterns::new(group.len());
            signals.present(layout, &self.dataset, group);
            model.forward(layout, signals);
            model.backward(layout, loss, false, signals, |feedback, weights| {
                learner.learn(layout, feedback, weights, Bias::Learned, None);
            });
            learner.pending += group.len();
        }
        let scale = f32x4::splat(-1.0 / patterns.len() as f32);
        learner.sums.iter().map(|&sum| sum * scale).collect()
    }
}
