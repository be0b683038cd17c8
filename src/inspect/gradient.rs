//! The gradient at the present weights, from the same backward pass that trains.

use crate::math::f32x4;
use crate::network::Parameters;
use crate::training::Run;

/// ∂loss/∂w over the whole training part.
pub fn gradient(run: &mut Run) -> Parameters {
    let patterns: Vec<u32> = (0..run.dataset.train_count as u32).collect();
    let gradient = gradient_over(run, &patterns);
    run.trainer.model.unpack(&gradient)
}

/// ∂loss/∂w over some patterns, laid out like the weights.
pub(super) fn gradient_over(run: &mut Run, patterns: &[u32]) -> Vec<f32x4> {
    let sums = run.trainer.sum_over(patterns, &run.dataset, run.plan.loss(&run.settings.training));
    let scale = f32x4::splat(-1.0 / patterns.len() as f32);
    sums.iter().map(|&sum| sum * scale).collect()
}
