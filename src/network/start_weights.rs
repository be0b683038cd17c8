//! The weights that a network starts from.

use super::model::Model;
use crate::experiment::plan::Plan;
use crate::experiment::{Bias, Experiment, InitKind};
use crate::math::scalars_mut;
use crate::math::stream::{Purpose, Stream};

pub fn new_model(plan: &Plan, Experiment { seed, network, .. }: &Experiment) -> Model {
    let mut model = Model::zeros(&plan.widths, &plan.activations, plan.output, network.bias);
    let (init, cells) = (&network.init, scalars_mut(&mut model.weights));
    for (l, layer) in model.layers.iter().enumerate() {
        let (weight_reach, bias_reach) = match init.kind {
            InitKind::Uniform | InitKind::Constant => (init.range, init.range),
            InitKind::Xavier => (f64::sqrt(6.0 / (layer.inputs + layer.units) as f64), 0.0),
            InitKind::He => (f64::sqrt(6.0 / layer.inputs as f64), 0.0),
        };
        // Every number is drawn even if it goes unused, so that no other setting changes the start.
        let mut stream = Stream::new(*seed, Purpose::Weights, l as u64);
        let mut draw = |reach| if init.kind == InitKind::Constant { reach } else { stream.within(reach) + 0.0 };
        for to in 0..layer.units {
            let bias = network.biases.as_ref().map(|given| given[l][to]).or(init.bias).unwrap_or(draw(bias_reach));
            cells[layer.index(to, None)] = if network.bias == Bias::None { 0.0 } else { bias as f32 };
            for from in 0..layer.inputs {
                let given = network.weights.as_ref().map(|given| given[l].row(to)[from]);
                cells[layer.index(to, Some(from))] = given.unwrap_or(draw(weight_reach)) as f32;
            }
        }
    }
    model
}
