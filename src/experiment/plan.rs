//! Checks that an experiment's settings go together, and works out the defaults that depend on its data.

use super::field::{Bounds, Field, wrong_type};
use super::*;
use crate::error::{Error, Problem, Result, check_length, check_limit};

/// What a valid experiment amounts to.
#[derive(Clone)]
pub struct Plan {
    pub source: Source,
    pub inputs: usize,
    pub coding: Coding,
    pub test_share: f64,
    pub features: Vec<Feature>,
    /// The features, then the units of each layer.
    pub widths: Vec<usize>,
    pub activations: Vec<Activation>,
    pub output: Output,
}

#[derive(Clone)]
pub enum Source {
    Shape { shape: Shape, points: usize, classes: usize, noise: f64 },
    Table { inputs: Matrix, targets: Matrix, are_probabilities: bool },
}

impl Source {
    fn len(&self) -> usize {
        match self {
            Self::Shape { points, .. } => *points,
            Self::Table { inputs, .. } => inputs.height(),
        }
    }
}

/// How targets and outputs stand for answers.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Coding {
    Quantities,
    /// Each output says yes above `threshold`. With one output, that is class 1.
    YesOrNo {
        threshold: f32,
    },
    /// The class is the largest output.
    OneHot,
}

impl Shape {
    pub(crate) fn is_gate(self) -> bool {
        matches!(self, Self::XorGate | Self::AndGate | Self::OrGate)
    }

    fn is_regression(self) -> bool {
        matches!(self, Self::Plane | Self::Bumps)
    }

    fn fixed_points(self) -> Option<u32> {
        if self.is_gate() { Some(4) } else { (self == Self::TwoSpirals).then_some(194) }
    }
}

fn conflict(field: &str, with: &'static str, needs: &'static str) -> Error {
    Problem::Conflict { with, needs }.at(field)
}

/// The part of a plan that comes from the data.
struct Answers {
    source: Source,
    coding: Coding,
    output: Output,
    outputs: usize,
    test_share: f64,
}

impl Plan {
    pub fn of(experiment: &Experiment) -> Result<Self> {
        experiment.check(Bounds::FINITE)?;
        let Experiment { data, network, .. } = experiment;
        let Answers { source, coding, output, outputs, test_share } = match (&data.inputs, &data.targets) {
            (None, None) => plan_shape(experiment)?,
            (Some(inputs), Some(targets)) => plan_table(experiment, inputs, targets)?,
            (Some(_), None) => return Err(Problem::Empty.at("data.targets")),
            (None, Some(_)) => return Err(Problem::Empty.at("data.inputs")),
        };
        if output == Output::Softmax && outputs < 2 {
            return Err(conflict("network.output", "data.targets", "two or more outputs"));
        }
        check_test_rows(&data.test_rows, source.len()).map_err(|error| error.inside("data.testRows"))?;
        let inputs = data.inputs.as_ref().map_or(2, Matrix::width);
        let features = plan_features(experiment, inputs)?;
        let widths = plan_widths(network, features.len(), outputs)?;
        let activations = match &network.activation {
            Activations::All(activation) => vec![*activation; network.hidden.len()],
            Activations::PerLayer(activations) => activations.clone(),
        };
        check_length("network.activation", activations.len(), network.hidden.len())?;

        let plan = Self { source, inputs, coding, test_share, features, widths, activations, output };
        plan.check_names(&data.names)?;
        plan.check_parameters(network.weights.as_deref(), network.biases.as_deref(), network.bias)?;
        plan.check_loss(&experiment.training, data.scale)?;
        Ok(plan)
    }

    pub fn outputs(&self) -> usize {
        self.widths[self.widths.len() - 1]
    }

    /// Zero for regression, and where several yes-or-no outputs make no single class.
    pub fn classes(&self) -> usize {
        match (self.coding, self.outputs()) {
            (Coding::YesOrNo { .. }, 1) => 2,
            (Coding::OneHot, outputs) => outputs,
            _ => 0,
        }
    }

    pub fn task(&self) -> Task {
        if self.coding == Coding::Quantities { Task::Regression } else { Task::Classification }
    }

    pub fn loss(&self, training: &Training) -> Loss {
        training.loss.unwrap_or(if self.output == Output::Softmax { Loss::CrossEntropy } else { Loss::Squared })
    }

    /// Writes out the defaults that depend on the data.
    pub fn fill(&self, experiment: &mut Experiment) {
        let data = &mut experiment.data;
        if let Source::Shape { shape, points, classes, noise } = self.source {
            (data.shape, data.points, data.noise) = (Some(shape), Some(points as u32), noise);
            data.classes = (!shape.is_regression()).then_some(classes as u32);
        }
        data.test_share = Some(self.test_share);
        data.task = Some(self.task());
        experiment.features = Some(self.features.clone());
        experiment.network.output = Some(self.output);
        experiment.training.loss = Some(self.loss(&experiment.training));
    }

    pub fn check_loss(&self, training: &Training, scale: Scale) -> Result<()> {
        if self.loss(training) == Loss::Squared {
            return Ok(());
        }
        if !matches!(self.output, Output::Logistic | Output::Softmax) {
            return Err(conflict("training.loss", "network.output", "a logistic or softmax output"));
        }
        let are_probabilities = !(self.coding == Coding::Quantities && scale == Scale::Standard)
            && match &self.source {
                Source::Shape { shape, .. } => !shape.is_regression(),
                Source::Table { are_probabilities, .. } => *are_probabilities,
            };
        if are_probabilities { Ok(()) } else { Err(conflict("training.loss", "data.targets", "targets from 0 to 1")) }
    }

    pub fn check_parameters(&self, weights: Option<&[Matrix]>, biases: Option<&[Vec<f64>]>, bias: Bias) -> Result<()> {
        let layers = self.widths.len() - 1;
        if let Some(weights) = weights {
            check_length("network.weights", weights.len(), layers)?;
            for (matrix, widths) in weights.iter().zip(self.widths.windows(2)) {
                check_length("network.weights", matrix.height(), widths[1])?;
                check_length("network.weights", matrix.width(), widths[0])?;
            }
        }
        if let Some(biases) = biases {
            check_length("network.biases", biases.len(), layers)?;
            for (row, &units) in biases.iter().zip(&self.widths[1..]) {
                check_length("network.biases", row.len(), units)?;
            }
            if bias == Bias::None && biases.iter().flatten().any(|&value| value != 0.0) {
                return Err(conflict("network.biases", "network.bias", "learned or frozen biases"));
            }
        }
        Ok(())
    }

    fn check_names(&self, names: &Names) -> Result<()> {
        [
            ("data.names.inputs", &names.inputs, self.inputs),
            ("data.names.targets", &names.targets, self.outputs()),
            ("data.names.classes", &names.classes, self.classes()),
        ]
        .into_iter()
        .filter(|(_, names, _)| !names.is_empty())
        .try_for_each(|(field, names, count)| check_length(field, names.len(), count))
    }
}

fn plan_shape(Experiment { data, network, training, .. }: &Experiment) -> Result<Answers> {
    let shape = data.shape.unwrap_or(Shape::Circle);
    let classes = data.classes.unwrap_or(2) as usize;
    if classes > 2 && !matches!(shape, Shape::Blobs | Shape::Spiral) {
        return Err(conflict("data.classes", "data.shape", "blobs or spiral"));
    }
    if data.task.is_some_and(|task| (task == Task::Regression) != shape.is_regression()) {
        return Err(conflict("data.task", "data.shape", "a shape of that task"));
    }
    let output = network.output.unwrap_or(match classes {
        _ if shape.is_regression() => Output::Linear,
        3.. => Output::Softmax,
        _ if shape.is_gate() || training.loss == Some(Loss::CrossEntropy) => Output::Logistic,
        _ => Output::Tanh,
    });
    let (coding, outputs) = match output {
        _ if shape.is_regression() => (Coding::Quantities, 1),
        _ if classes > 2 || output == Output::Softmax => (Coding::OneHot, classes),
        Output::Logistic => (Coding::YesOrNo { threshold: 0.5 }, 1),
        _ => (Coding::YesOrNo { threshold: 0.0 }, 1),
    };
    let points = shape.fixed_points().or(data.points).unwrap_or(if shape.is_regression() { 1200 } else { 500 });
    check_limit("data.points", points as usize, "patterns", limits::PATTERNS)?;
    let usual_share = if shape.fixed_points().is_some() { 0.0 } else { 0.5 };
    // A truth table is exact, and is learned whole.
    let (noise, test_share) =
        if shape.is_gate() { (0.0, 0.0) } else { (data.noise, data.test_share.unwrap_or(usual_share)) };
    let source = Source::Shape { shape, points: points as usize, classes, noise };
    Ok(Answers { source, coding, output, outputs, test_share })
}

fn plan_table(
    Experiment { data, network, training, .. }: &Experiment,
    inputs: &Matrix,
    targets: &Matrix,
) -> Result<Answers> {
    let shape_settings = [
        ("data.shape", data.shape.is_some()),
        ("data.classes", data.classes.is_some()),
        ("data.points", data.points.is_some()),
        ("data.noise", data.noise != 0.0),
    ];
    if let Some((field, _)) = shape_settings.into_iter().find(|(_, given)| *given) {
        return Err(conflict(field, "data.inputs", "generated data"));
    }
    check_limit("data.inputs", inputs.height(), "patterns", limits::PATTERNS)?;
    check_limit("data.inputs", inputs.width(), "inputs", limits::INPUTS)?;
    check_limit("data.targets", targets.width(), "outputs", limits::OUTPUTS)?;
    check_length("data.targets", targets.height(), inputs.height())?;

    let all_among = |pair: [f64; 2]| targets.values().iter().all(|target| pair.contains(target));
    let seen = targets.values().iter().fold([f64::MAX, f64::MIN], |[low, high], &t| [low.min(t), high.max(t)]);
    let usual_pair = [[0.0, 1.0], [-1.0, 1.0]].into_iter().find(|&pair| all_among(pair));
    let [low, high] = usual_pair.unwrap_or(seen);
    let has_one_winner = |row: &[f64]| row.iter().filter(|&&target| target > low.midpoint(high)).count() == 1;
    let coding = match data.task.unwrap_or(if usual_pair.is_some() { Task::Classification } else { Task::Regression }) {
        Task::Regression => Coding::Quantities,
        _ if targets.width() > 1 && (!all_among([low, high]) || targets.rows().all(has_one_winner)) => Coding::OneHot,
        _ if all_among([low, high]) => Coding::YesOrNo { threshold: low.midpoint(high) as f32 },
        _ => return Err(conflict("data.task", "data.targets", "two target values, or a column for each class")),
    };
    let output = network.output.unwrap_or(match coding {
        Coding::OneHot if [low, high] == [0.0, 1.0] => Output::Softmax,
        _ if training.loss == Some(Loss::CrossEntropy) => Output::Logistic,
        Coding::Quantities => Output::Linear,
        _ if low >= 0.0 && high <= 1.0 => Output::Logistic,
        _ if low >= -1.0 && high <= 1.0 => Output::Tanh,
        _ => Output::Linear,
    });
    // Worked out once, since every change in a record is checked against it.
    let are_probabilities = seen[0] >= 0.0 && seen[1] <= 1.0;
    let source = Source::Table { inputs: inputs.clone(), targets: targets.clone(), are_probabilities };
    Ok(Answers { source, coding, output, outputs: targets.width(), test_share: data.test_share.unwrap_or(0.0) })
}

fn check_test_rows(rows: &[u32], count: usize) -> Result<()> {
    rows.iter().try_for_each(|row| row.check(Bounds(0.0, count as f64 - 1.0)))?;
    if !rows.is_sorted_by(|a, b| a < b) {
        return Err(wrong_type("in rising order"));
    }
    // One pattern must be left to train on.
    check_limit("", rows.len(), "patterns", count - 1)
}

fn plan_features(experiment: &Experiment, inputs: usize) -> Result<Vec<Feature>> {
    let features = experiment.features.clone().unwrap_or_else(|| (0..inputs as u8).map(Feature::Input).collect());
    check_limit("features", features.len(), "inputs", limits::INPUTS)?;
    if features.is_empty() {
        Err(Problem::Empty.at("features"))
    } else if features.iter().any(|feature| feature.last_input() >= inputs) {
        Err(conflict("features", "data.inputs", "inputs that the data has"))
    } else {
        Ok(features)
    }
}

fn plan_widths(network: &Network, features: usize, outputs: usize) -> Result<Vec<usize>> {
    const FIELD: &str = "network.hidden";
    check_limit(FIELD, network.hidden.len(), "hidden layers", limits::HIDDEN_LAYERS)?;
    let mut widths = vec![features];
    for &units in &network.hidden {
        check_limit(FIELD, units as usize, "units a layer", limits::UNITS)?;
        widths.push(units as usize);
    }
    widths.push(outputs);
    let biases = usize::from(network.bias != Bias::None);
    let parameters = widths.windows(2).map(|pair| (pair[0] + biases) * pair[1]).sum();
    check_limit(FIELD, parameters, "parameters", limits::PARAMETERS)?;
    Ok(widths)
}
