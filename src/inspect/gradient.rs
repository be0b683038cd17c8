//! The gradient at the present weights, from the same backward pass that trains.

use crate::math::f32x4;
use crate::network::{GROUP, Gradient, Parameters, backward, forward, output_deltas};
use crate::training::Run;

/// ∂loss/∂w over the whole training part.
pub fn gradient(run: &mut Run) -> Parameters {
    let patterns: Vec<u32> = (0..run.dataset.train_count as u32).collect();
    let gradient = gradient_over(run, &patterns);
    run.trainer.model.unpack(&gradient)
}

/// ∂loss/∂w over some patterns, laid out like the weights.
pub(super) fn gradient_over(run: &mut Run, patterns: &[u32]) -> Vec<f32x4> {
    let (model, signals) = (&mut run.trainer.model, &mut run.workspace.many);
    let mut gradient = Gradient::new(model);
    for group in patterns.chunks(GROUP) {
        signals.load(&run.dataset, group);
        forward(model, signals);
        output_deltas(model, signals, run.plan.loss(&run.settings.training));
        backward(model, signals, &mut gradient, None);
    }
    let scale = f32x4::splat(-1.0 / patterns.len() as f32);
    gradient.sums.iter().map(|&sum| sum * scale).collect()
}
