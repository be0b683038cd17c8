//! One step of training, number by number. The step is really taken, on a copy, and its buffers are read.

use serde::Serialize;

use super::nudge::Nudge;
use crate::experiment::{Activation, Bias, Loss, Output, Reduce};
use crate::math::{f32x4, scalars, vectors};
use crate::network::{Layout, Model, Signals};
use crate::training::{Pattern, Run, Trainer};

/// All that happens to the next pattern. Level 0 holds the features, and layer `n` leads into level `n + 1`.
pub struct Trace {
    /// The pattern in the data's own units, before any jitter.
    pub pattern: Pattern,
    /// Its number among [`Run::patterns`], unless it was chosen by hand.
    pub number: Option<u32>,
    /// Its ξ before and after the step.
    pub errors: [f64; 2],
    before: Trainer,
    after: Trainer,
    loss: Loss,
    slopes: Vec<Vec<f32x4>>,
    reduce: Reduce,
    l2: f32,
}

/// What a unit does with the pattern. A feature has only an output.
#[derive(Clone, Copy, Debug, Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct UnitTrace {
    /// φ
    pub sum: f32,
    /// u = f(φ)
    pub output: f32,
    /// f′(φ), which for softmax is ∂y/∂φ of the same unit.
    pub slope: f32,
    /// δ
    pub delta: f32,
}

/// What happens to a weight or bias. Each pair is before and after the step.
#[derive(Clone, Copy, Debug)]
pub struct WeightTrace {
    /// w
    pub value: [f32; 2],
    /// Σ δ·u over the batch.
    pub gathered: [f32; 2],
    /// The g that the optimiser is given, if the batch ends here.
    pub downhill: f32,
    /// The last Δw, which leaves out L1's pull, and then the optimiser's own two numbers.
    pub memory: [[f32; 2]; 3],
}

/// The ξ of one of the data's patterns at the present weights.
pub fn pattern_error(run: &mut Run, pattern: usize) -> f64 {
    let row = scalars(&run.dataset.encoded[pattern * run.dataset.encoded_width..]);
    let row = &row[..run.plan.widths[0] + run.plan.outputs()];
    error_of(&run.trainer.model, &mut run.trainer.signals, row, run.plan.loss(&run.settings.training))
}

/// The ξ of a pattern whose `row` holds the features and then the targets.
fn error_of(model: &Model, signals: &mut Signals, row: &[f32], loss: Loss) -> f64 {
    let (layout, mut error) = (Layout::patterns(1), [0.0]);
    for (unit, &value) in row.iter().enumerate() {
        signals.entrance()[layout.index(unit, 0)] = value;
    }
    model.forward(layout, signals);
    model.errors(layout, loss, signals, &mut error);
    error[0]
}

/// The backward pass multiplies by the slopes without keeping them, so they are found by having it multiply ones.
fn slopes(Trainer { model, signals, .. }: &Trainer, number: usize) -> Vec<f32x4> {
    let layer = &model.layers[number];
    let is_softmax = model.output == Output::Softmax && number + 1 == model.layers.len();
    let activation = if is_softmax { Activation::Logistic } else { layer.activation };
    let mut slopes = vec![f32x4::ONE; vectors(layer.units)];
    let (sums, outputs) = (signals.sums(number + 1), signals.outputs(number + 1));
    activation.times_slope(bytemuck::cast_slice(sums), bytemuck::cast_slice(outputs), &mut slopes);
    slopes
}

impl Trace {
    /// Takes the run's next step on a copy.
    pub(crate) fn of(run: &mut Run) -> Self {
        let (mut before, after, in_turn) = run.rehearse();
        let chosen = run.chosen_at(run.step());
        let (dataset, training) = (&run.dataset, &run.settings.training);
        let loss = run.plan.loss(training);
        let presented = &after.signals.outputs(0)[..run.plan.widths[0] + run.plan.outputs()];
        Self {
            number: chosen.is_none().then_some(in_turn),
            pattern: chosen.cloned().unwrap_or_else(|| Pattern {
                input: dataset.input(in_turn as usize).to_vec(),
                target: dataset.target(in_turn as usize).to_vec(),
            }),
            errors: [&before.model, &after.model].map(|model| error_of(model, &mut before.signals, presented, loss)),
            slopes: (0..after.model.layers.len()).map(|layer| slopes(&after, layer)).collect(),
            reduce: training.reduce,
            l2: training.l2 as f32,
            before,
            after,
            loss,
        }
    }

    /// The patterns of this batch that came before this one.
    pub fn earlier_in_batch(&self) -> usize {
        self.before.learner.pending
    }

    /// Whether the weights change with this pattern.
    pub fn ends_batch(&self) -> bool {
        self.after.learner.pending == 0
    }

    /// Adam's β₁ᵗ and β₂ᵗ in this update.
    pub fn decays(&self) -> [f64; 2] {
        self.after.learner.memory.decays
    }

    /// An output's target as the network meets it, after any scaling.
    pub fn target(&self, unit: usize) -> f32 {
        self.after.signals.outputs(0)[self.after.model.layers[0].inputs + unit]
    }

    /// One unit's numbers.
    pub fn unit(&self, level: usize, unit: usize) -> UnitTrace {
        let signals = &self.after.signals;
        let output = signals.outputs(level)[unit];
        if level == 0 {
            return UnitTrace { output, ..UnitTrace::default() };
        }
        let slope = scalars(&self.slopes[level - 1])[unit];
        UnitTrace { sum: signals.sums(level)[unit], output, slope, delta: signals.deltas(level)[unit] }
    }

    /// A layer's f(φ), for plotting.
    pub fn activation(&self, layer: usize, sum: f64) -> f64 {
        self.before.model.layers[layer].activation.precisely(sum)
    }

    /// Nudges one weight. Without `from` it nudges the bias, which is the same as nudging φ.
    pub fn nudge(&self, layer: usize, to: usize, from: Option<usize>) -> Nudge {
        let model = &self.before.model;
        let features: Vec<f32> = (0..model.layers[0].inputs).map(|unit| self.unit(0, unit).output).collect();
        let targets: Vec<f32> = (0..model.output_layer().units).map(|unit| self.target(unit)).collect();
        Nudge::measure(model, self.loss, &features, &targets, model.layers[layer].index(to, from))
    }

    /// One weight's numbers, or without `from` one bias's.
    pub fn weight(&self, layer: usize, to: usize, from: Option<usize>) -> WeightTrace {
        let (before, after) = (&self.before, &self.after);
        let index = before.model.layers[layer].index(to, from);
        let value = [scalars(&before.model.weights)[index], scalars(&after.model.weights)[index]];
        let mut memory = [[0.0; 2]; 3];
        for (buffer, pair) in memory.iter_mut().enumerate() {
            let cell = index + buffer * 4 * before.model.weights.len();
            let read = |trainer: &Trainer| scalars(&trainer.learner.memory.buffers).get(cell).copied().unwrap_or(0.0);
            *pair = [read(before), read(after)];
        }
        // Plain descent never stores a batch's last sum, so that one addition is repeated here.
        let count = self.earlier_in_batch();
        let earlier = if count > 0 { scalars(&before.learner.sums)[index] } else { 0.0 };
        let bias_input = f32::from(before.model.bias == Bias::Learned);
        let signal = from.map_or(bias_input, |from| self.unit(layer, from).output);
        let total = earlier + self.unit(layer + 1, to).delta * signal;
        let scale = if self.reduce == Reduce::Mean { 1.0 / (count + 1) as f32 } else { 1.0 };
        let penalty = if from.is_some() { self.l2 * value[0] } else { 0.0 };
        WeightTrace { value, gathered: [earlier, total], downhill: total * scale - penalty, memory }
    }
}
