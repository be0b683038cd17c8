//! TensorFlow Playground's links, as experiments with the same kind of data, network and learning rule.

use super::address::excerpt;
use super::checksum::crc32;
use super::extras::Extras;
use super::note::Note;
use super::number::parse_number;
use super::playground_pairs;
use super::replay::Replay;
use crate::error::{Problem, Result};
use crate::experiment::{
    Activation, Activations, Batch, Experiment, Feature, InitKind, Order, Shape, Training, limits,
};
use crate::training::{Goal, Record, Run};

/// The first two are on by default.
const FEATURES: [(&str, Feature); 7] = [
    ("x", Feature::Input(0)),
    ("y", Feature::Input(1)),
    ("xSquared", Feature::Product(0, 0)),
    ("ySquared", Feature::Product(1, 1)),
    ("xTimesY", Feature::Product(0, 1)),
    ("sinX", Feature::Sine(0)),
    ("sinY", Feature::Sine(1)),
];

const SHAPES: [(&str, Shape); 4] =
    [("circle", Shape::Circle), ("xor", Shape::Xor), ("gauss", Shape::Blobs), ("spiral", Shape::Spiral)];
const REGRESSION_SHAPES: [(&str, Shape); 2] = [("reg-plane", Shape::Plane), ("reg-gauss", Shape::Bumps)];
const ACTIVATIONS: [(&str, Activation); 4] = [
    ("tanh", Activation::Tanh),
    ("relu", Activation::Relu),
    ("sigmoid", Activation::Logistic),
    ("linear", Activation::Linear),
];

/// The keys that hide a control, with our name for it.
const CONTROLS: [(&str, &str); 14] = [
    ("playButton_hide", "play"),
    ("stepButton_hide", "step"),
    ("resetButton_hide", "restart"),
    ("showTestData_hide", "showTest"),
    ("discretize_hide", "hardColours"),
    ("problem_hide", "data.task"),
    ("dataset_hide", "data.shape"),
    ("noise_hide", "data.noise"),
    ("percTrainData_hide", "data.testShare"),
    ("numHiddenLayers_hide", "network.hidden"),
    ("activation_hide", "network.activation"),
    ("learningRate_hide", "training.rate"),
    ("batchSize_hide", "training.batch"),
    ("hideText", "text"),
];

pub fn read(fragment: &str, whole_text: &str) -> Result<(Run, Replay)> {
    let (pairs, is_changed) = playground_pairs::read(fragment).map_err(|error| {
        if playground_pairs::has_settings(whole_text) { error } else { Problem::Unrecognised.into() }
    })?;
    // A key with a slash is an address without a `#`.
    let lacks_hash = pairs.first().is_some_and(|pair| pair.0.contains('/'));
    let mut reader = Reader { pairs, ..Reader::default() };
    if is_changed || !whole_text.trim_ascii_end().ends_with(fragment) {
        reader.notes.push(Note::Repaired);
    }

    let mut start = Experiment::default();
    reader.data(&mut start);
    reader.network(&mut start);
    reader.training(&mut start.training);
    let extras = reader.extras()?;

    // Playground's bare address is its default experiment. One whose settings could not be found is not.
    let is_bare = || whole_text.contains("playground.tensorflow.org") && !playground_pairs::has_settings(whole_text);
    let is_readable = if reader.is_recognised { !lacks_hash } else { is_bare() };
    if !is_readable {
        return Err(Problem::Unrecognised.into());
    }
    // An unknown switch that is off needs no note, and nor does an address.
    for (key, value) in reader.pairs.iter().filter(|pair| pair.1 != "false" && !pair.0.contains('/')) {
        reader.notes.push(Note::ignored(key, value));
    }
    Replay::begin(Record { start, events: Vec::new() }, Goal::Epoch(0), extras, reader.notes)
}

#[derive(Default)]
struct Reader {
    /// The pairs that have not been read yet.
    pairs: Vec<(String, String)>,
    is_recognised: bool,
    notes: Vec<Note>,
    hidden_controls: Vec<String>,
}

impl Reader {
    fn data(&mut self, experiment: &mut Experiment) {
        let is_regression = self.choice("problem", &[("classification", false), ("regression", true)]) == Some(true);
        let classes = self.choice("dataset", &SHAPES).unwrap_or(Shape::Circle);
        let quantities = self.choice("regDataset", &REGRESSION_SHAPES).unwrap_or(Shape::Plane);
        let data = &mut experiment.data;
        data.shape = Some(if is_regression { quantities } else { classes }).filter(|&shape| shape != Shape::Circle);
        data.noise = self.number("noise", 0.0, [0.0, 100.0]) / 100.0;
        let test_share = (100.0 - self.number("percTrainData", 50.0, [1.0, 100.0])) / 100.0;
        data.test_share = Some(test_share).filter(|&share| share != 0.5);
        if let Some(seed) = self.take("seed").filter(|seed| !seed.is_empty()) {
            data.seed = crc32(&seed) % 1_000_000;
            experiment.seed = data.seed;
        }

        let mut features = Vec::new();
        for (index, (key, feature)) in FEATURES.iter().enumerate() {
            let is_on = self.switch(key).unwrap_or(index < 2);
            if self.is_on(&format!("{key}_hide")) {
                self.hidden_controls.push(format!("features.{feature}"));
            } else if is_on {
                features.push(*feature);
            }
        }
        if features.is_empty() {
            self.notes.push(Note::NoFeatures);
        } else if features != [Feature::Input(0), Feature::Input(1)] {
            experiment.features = Some(features);
        }
    }

    fn network(&mut self, Experiment { network, .. }: &mut Experiment) {
        const KEY: &str = "networkShape";
        if let Some(text) = self.take(KEY) {
            let mut layers: Vec<_> = text.split_terminator(',').collect();
            if layers.len() > limits::HIDDEN_LAYERS {
                self.clamped(KEY, &text, limits::HIDDEN_LAYERS as f64);
                layers.truncate(limits::HIDDEN_LAYERS);
            }
            if layers.iter().all(|units| parse_number(units).is_some()) {
                let bounds = [1.0, limits::UNITS as f64];
                network.hidden =
                    layers.iter().filter_map(|text| Some(self.within(KEY, text, bounds)? as u32)).collect();
            } else {
                self.notes.push(Note::ignored(KEY, &text));
            }
        }
        network.activation = Activations::All(self.choice("activation", &ACTIVATIONS).unwrap_or(Activation::Tanh));
        if self.is_on("initZero") {
            (network.init.kind, network.init.range) = (InitKind::Constant, 0.0);
        } else {
            network.init.bias = Some(0.1);
        }
    }

    fn training(&mut self, training: &mut Training) {
        training.order = Order::Fixed;
        training.rate = self.number("learningRate", 0.03, [0.0, 1000.0]);
        training.batch = Batch::Size(self.number("batchSize", 10.0, [1.0, limits::PATTERNS as f64]) as u32);
        let chosen = self.choice("regularization", &[("none", ""), ("L1", "training.l1"), ("L2", "training.l2")]);
        let strength = self.number("regularizationRate", 0.0, [0.0, 1000.0]);
        let (hides_kind, hides_strength) = (self.is_on("regularization_hide"), self.is_on("regularizationRate_hide"));
        for (penalty, control) in [(&mut training.l1, "training.l1"), (&mut training.l2, "training.l2")] {
            if chosen == Some(control) {
                *penalty = strength;
            }
            if hides_strength || (hides_kind && chosen != Some(control)) {
                self.hidden_controls.push(control.into());
            }
        }
    }

    fn extras(&mut self) -> Result<Extras> {
        let mut extras = Extras::default();
        for (key, name) in [("showTestData", "test"), ("discretize", "hard")] {
            if let Some(is_on) = self.switch(key) {
                extras.add(name, if is_on { "1" } else { "0" })?;
            }
        }
        for (key, control) in CONTROLS {
            if self.is_on(key) {
                self.hidden_controls.push(control.into());
            }
        }
        if !self.hidden_controls.is_empty() {
            extras.add("hide", &self.hidden_controls.join(","))?;
        }
        Ok(extras)
    }

    /// As in Playground, the last of a repeated key counts.
    fn take(&mut self, key: &str) -> Option<String> {
        let index = self.pairs.iter().rposition(|pair| pair.0 == key)?;
        self.is_recognised = true;
        Some(self.pairs.remove(index).1)
    }

    /// What the key's word means. An unknown word is noted and ignored.
    fn choice<T: Copy>(&mut self, key: &str, meanings: &[(&str, T)]) -> Option<T> {
        let text = self.take(key)?;
        let meaning = meanings.iter().find(|(word, _)| *word == text).map(|&(_, meaning)| meaning);
        if meaning.is_none() {
            self.notes.push(Note::ignored(key, &text));
        }
        meaning
    }

    fn switch(&mut self, key: &str) -> Option<bool> {
        self.choice(key, &[("false", false), ("true", true)])
    }

    fn is_on(&mut self, key: &str) -> bool {
        self.switch(key) == Some(true)
    }

    fn number(&mut self, key: &str, default: f64, bounds: [f64; 2]) -> f64 {
        self.take(key).and_then(|text| self.within(key, &text, bounds)).unwrap_or(default)
    }

    fn within(&mut self, key: &str, text: &str, [least, most]: [f64; 2]) -> Option<f64> {
        let Some(given) = parse_number(text) else {
            self.notes.push(Note::ignored(key, text));
            return None;
        };
        let is_count = matches!(key, "networkShape" | "batchSize");
        let used = if is_count { given.round_ties_even() } else { given }.clamp(least, most);
        if used != given {
            self.clamped(key, text, used);
        }
        Some(used)
    }

    fn clamped(&mut self, key: &str, given: &str, used: f64) {
        self.notes.push(Note::Clamped { key: key.into(), given: excerpt(given), used });
    }
}
