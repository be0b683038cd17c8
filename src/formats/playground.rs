//! TensorFlow Playground's links, as experiments with the same kind of data, network and learning rule.

use super::address::{Fragment, excerpt, find, items, pair};
use super::checksum::crc32;
use super::{Extras, Note, Replay};
use crate::decimal;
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

pub fn read(Fragment { parts, mut was_repaired }: Fragment, whole_text: &str) -> Result<(Run, Replay)> {
    let mut source = Source { pairs: Vec::new(), is_recognised: false, notes: Vec::new(), hidden: String::new() };
    for part in &parts {
        // No key or value of Playground's has these, so they belong to the text around the link.
        let length = part.bytes().take_while(|byte| !b" \t\r\n)]>\"'<;".contains(byte)).count();
        let (key, mut value) = pair(&part[..length]);
        while value.ends_with(['.', ',', '!', '?', ':', '*', '_', '`']) {
            value.pop();
            was_repaired = true;
        }
        source.pairs.push((key, value));
        if length < part.len() {
            was_repaired = true;
            break;
        }
    }
    if was_repaired {
        source.notes.push(Note::Repaired);
    }

    let mut start = Experiment::default();
    source.data(&mut start);
    source.network(&mut start);
    source.training(&mut start.training);
    let extras = source.extras()?;

    let is_playground = find(whole_text, "playground.tensorflow.org").is_some();
    if !source.is_recognised && !is_playground {
        return Err(Problem::Unrecognised.into());
    }
    // An unknown switch that is off asks for nothing, and an address with no fragment has no keys.
    for (key, value) in source.pairs.iter().filter(|pair| pair.1 != "false" && find(&pair.0, "/").is_none()) {
        source.notes.push(Note::ignored(key, value));
    }
    Replay::begin(Record { start, events: Vec::new() }, Goal::Epoch(0), extras, source.notes)
}

struct Source {
    /// Those not read yet.
    pairs: Vec<(String, String)>,
    is_recognised: bool,
    notes: Vec<Note>,
    /// The hidden controls, each closed by a comma.
    hidden: String,
}

impl Source {
    fn data(&mut self, experiment: &mut Experiment) {
        let is_regression = self.choice("problem", "classification,regression") == 1;
        let classes = [Shape::Circle, Shape::Xor, Shape::Blobs, Shape::Spiral];
        let classes = classes[self.choice("dataset", "circle,xor,gauss,spiral")];
        let quantities = [Shape::Plane, Shape::Bumps][self.choice("regDataset", "reg-plane,reg-gauss")];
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
                self.hide(&format!("features.{feature}"));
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
            let mut layers = items(&text);
            if layers.len() > limits::HIDDEN_LAYERS {
                self.clamped(KEY, &text, limits::HIDDEN_LAYERS as f64);
                layers.truncate(limits::HIDDEN_LAYERS);
            }
            if layers.iter().all(|units| decimal::parse(units).is_some()) {
                network.hidden.clear();
                for units in layers {
                    network.hidden.push(self.within(KEY, units, [1.0, limits::UNITS as f64]).unwrap_or(1.0) as u32);
                }
            } else {
                self.notes.push(Note::ignored(KEY, &text));
            }
        }
        let activations = [Activation::Tanh, Activation::Relu, Activation::Logistic, Activation::Linear];
        network.activation = Activations::All(activations[self.choice("activation", "tanh,relu,sigmoid,linear")]);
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
        let kind = self.choice("regularization", "none,L1,L2");
        let strength = self.number("regularizationRate", 0.0, [0.0, 1000.0]);
        let (hides_kind, hides_strength) = (self.is_on("regularization_hide"), self.is_on("regularizationRate_hide"));
        for (number, penalty, control) in [(1, &mut training.l1, "training.l1"), (2, &mut training.l2, "training.l2")] {
            if number == kind {
                *penalty = strength;
            }
            if hides_strength || (hides_kind && number != kind) {
                self.hide(control);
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
        for (key, control) in &CONTROLS {
            if self.is_on(key) {
                self.hide(control);
            }
        }
        if self.hidden.pop().is_some() {
            extras.add("hide", &self.hidden)?;
        }
        Ok(extras)
    }

    #[inline(never)]
    fn hide(&mut self, control: &str) {
        self.hidden += &format!("{control},");
    }

    /// As in Playground, the last of a repeated key counts.
    #[inline(never)]
    fn take(&mut self, key: &str) -> Option<String> {
        let index = self.pairs.iter().rposition(|pair| pair.0 == key)?;
        self.is_recognised = true;
        Some(self.pairs.remove(index).1)
    }

    /// The value's place in a comma list of words.
    #[inline(never)]
    fn word(&mut self, key: &str, words: &str) -> Option<usize> {
        let text = self.take(key)?;
        let position = items(words).iter().position(|&word| word == text);
        if position.is_none() {
            self.notes.push(Note::ignored(key, &text));
        }
        position
    }

    /// The first word is the default.
    fn choice(&mut self, key: &str, words: &str) -> usize {
        self.word(key, words).unwrap_or(0)
    }

    fn switch(&mut self, key: &str) -> Option<bool> {
        self.word(key, "false,true").map(|position| position == 1)
    }

    fn is_on(&mut self, key: &str) -> bool {
        self.switch(key) == Some(true)
    }

    #[inline(never)]
    fn number(&mut self, key: &str, default: f64, bounds: [f64; 2]) -> f64 {
        self.take(key).and_then(|text| self.within(key, &text, bounds)).unwrap_or(default)
    }

    #[inline(never)]
    fn within(&mut self, key: &str, text: &str, [least, most]: [f64; 2]) -> Option<f64> {
        let Some(given) = decimal::parse(text) else {
            self.notes.push(Note::ignored(key, text));
            return None;
        };
        let is_count = matches!(key, "networkShape" | "batchSize");
        let used = if is_count { f64::round_ties_even(given) } else { given }.max(least).min(most);
        if used != given {
            self.clamped(key, text, used);
        }
        Some(used)
    }

    fn clamped(&mut self, key: &str, given: &str, used: f64) {
        self.notes.push(Note::Clamped { key: key.into(), given: excerpt(given), used });
    }
}
