//! Where a network keeps its weights, and how they start.

use std::ops::Range;

use serde::Serialize;

use crate::experiment::plan::Plan;
use crate::experiment::{Activation, Bias, Experiment, InitKind, Output};
use crate::math::kernels::{Buffer, Rows};
use crate::math::stream::{Purpose, Stream};
use crate::math::{f32x4, scalars, scalars_mut, vectors, zeros};

/// A network with its current weights.
#[derive(Clone)]
pub struct Model {
    pub layers: Vec<Layer>,
    pub output: Output,
    pub bias: Bias,
    /// Every layer's block, one after another.
    pub weights: Vec<f32x4>,
}

/// A layer's block has a row for each sender, with the receiving units along the lanes. Row 0 holds the biases.
/// Rows and lanes are padded to fours with zeros, which no update disturbs because their deltas are zero.
#[derive(Clone)]
pub struct Layer {
    pub inputs: usize,
    pub units: usize,
    /// Linear for a softmax layer, whose units are not independent.
    pub activation: Activation,
    /// The vectors from one row to the next.
    pub stride: usize,
    /// The block's place in the weights, and in every buffer shaped like them.
    pub block: Range<usize>,
}

/// Numbers shaped like a network's weights and biases.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Parameters {
    /// Indexed by layer, then receiving unit, then sending unit.
    pub weights: Vec<Vec<Vec<f32>>>,
    /// Indexed by layer, then unit.
    pub biases: Vec<Vec<f32>>,
}

impl Layer {
    /// Where the weight into `to` from unit `from`, or its bias, lies among the scalars of the whole buffer.
    pub fn index(&self, to: usize, from: Option<usize>) -> usize {
        4 * (self.block.start + from.map_or(0, |from| from + 1) * self.stride) + to
    }

    /// The block from its row `first` on, in a buffer shaped like the weights.
    pub(super) fn rows(&self, buffer: Buffer, first: usize) -> Rows {
        Rows { buffer, start: 4 * (self.block.start + first * self.stride), stride: 4 * self.stride }
    }
}

/// In vectors.
pub const CACHE_LINE: usize = 4;

/// Rows a power of two apart would all compete for the same few cache sets, so long ones get a line more.
pub fn cache_friendly(vectors: usize) -> usize {
    vectors + CACHE_LINE * usize::from(vectors.is_multiple_of(32))
}

impl Model {
    pub fn new(plan: &Plan, experiment: &Experiment) -> Self {
        let output_activation = match plan.output {
            Output::Logistic => Activation::Logistic,
            Output::Tanh => Activation::Tanh,
            Output::Linear | Output::Softmax => Activation::Linear,
        };
        let (mut layers, mut end) = (Vec::new(), 0);
        for (widths, &activation) in plan.widths.windows(2).zip(plan.activations.iter().chain([&output_activation])) {
            let (inputs, units) = (widths[0], widths[1]);
            let stride = cache_friendly(vectors(units));
            let block = end..end + (1 + 4 * vectors(inputs)) * stride;
            end = block.end;
            layers.push(Layer { inputs, units, activation, stride, block });
        }
        let mut model = Self { layers, output: plan.output, bias: experiment.network.bias, weights: zeros(end) };
        model.initialise(experiment);
        model
    }

    fn initialise(&mut self, Experiment { seed, network, .. }: &Experiment) {
        let init = &network.init;
        let cells = scalars_mut(&mut self.weights);
        for (number, layer) in self.layers.iter().enumerate() {
            // Every number is drawn even if it goes unused, so that no other setting changes the start.
            let mut stream = Stream::new(*seed, Purpose::Weights, number as u64);
            let (weight_reach, bias_reach) = match init.kind {
                InitKind::Uniform | InitKind::Constant => (init.range, init.range),
                InitKind::Xavier => (f64::sqrt(6.0 / (layer.inputs + layer.units) as f64), 0.0),
                InitKind::He => (f64::sqrt(6.0 / layer.inputs as f64), 0.0),
            };
            let mut draw = |reach| if init.kind == InitKind::Constant { reach } else { stream.within(reach) + 0.0 };
            for to in 0..layer.units {
                let bias =
                    network.biases.as_ref().map(|given| given[number][to]).or(init.bias).unwrap_or(draw(bias_reach));
                cells[layer.index(to, None)] = if network.bias == Bias::None { 0.0 } else { bias as f32 };
                for from in 0..layer.inputs {
                    let given = network.weights.as_ref().map(|given| given[number].row(to)[from]);
                    cells[layer.index(to, Some(from))] = given.unwrap_or(draw(weight_reach)) as f32;
                }
            }
        }
    }

    /// A network of this shape for [`Layout::runs`](super::Layout::runs), where each weight has one number for each run,
    /// with no padding. Beside it is the [`Layer::index`] here of each of those weights.
    pub fn widened(&self, runs: usize) -> (Self, Vec<usize>) {
        let (mut wide, mut places) = (self.clone(), Vec::new());
        for layer in &mut wide.layers {
            let start = vectors(runs) * places.len();
            for row in 0..=layer.inputs {
                (0..layer.units).for_each(|to| places.push(layer.index(to, row.checked_sub(1))));
            }
            (layer.stride, layer.block) = (vectors(runs) * layer.units, start..vectors(runs) * places.len());
        }
        wide.weights = zeros(vectors(runs) * places.len());
        (wide, places)
    }

    #[inline(always)]
    pub fn output_layer(&self) -> &Layer {
        &self.layers[self.layers.len() - 1]
    }

    /// About how many multiplications one pattern's forward pass takes, counting what surrounds them.
    pub fn cost(&self) -> usize {
        4 * self.weights.len() + self.layers.iter().map(|layer| 16 * layer.units + 32).sum::<usize>()
    }

    /// Unpacks a buffer that is laid out like the weights.
    pub fn unpack(&self, buffer: &[f32x4]) -> Parameters {
        let cells = scalars(buffer);
        let into = |layer: &Layer, to| (0..layer.inputs).map(|from| cells[layer.index(to, Some(from))]).collect();
        let weights = |layer: &Layer| (0..layer.units).map(|to| into(layer, to)).collect();
        let biases = |layer: &Layer| cells[layer.index(0, None)..][..layer.units].to_vec();
        Parameters {
            weights: self.layers.iter().map(weights).collect(),
            biases: self.layers.iter().map(biases).collect(),
        }
    }
}
