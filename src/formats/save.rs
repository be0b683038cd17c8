//! A run as a saved file. Turning the [`Value`] into JSON text and back is left to the caller.

use super::{Extras, FORMAT_VERSION, Replay, changes, check_version, read_step};
use crate::error::{Problem, Result};
use crate::experiment::field::{Field, each_entry};
use crate::experiment::{Experiment, Value};
use crate::training::{Goal, Run};

const FORMAT: &str = "backprop-lab";
const FIELDS: &[&str] = &["format", "version", "experiment", "changes", "step", "extras", "parameters"];

impl Run {
    /// What a link holds, and also the present weights, for other programs and as a check on the replay.
    pub fn save(&self, extras: &Extras) -> Result<Value> {
        let (_, step) = self.bookmark();
        let mut file = Value::text(FORMAT).at("format");
        file.set("version", FORMAT_VERSION.write());
        file.set("experiment", self.record.start.to_sparse_value());
        file.set("changes", Value::list(changes::write(&self.record, step)?));
        file.set("step", Value::Number(step as f64));
        file.set("extras", extras.write());
        file.set("parameters", parameters(self));
        Ok(file)
    }

    /// Reads a saved file, or a bare experiment.
    ///
    /// The run is at its start, and the [`Replay`] takes it to the saved moment.
    pub fn open_saved(file: &Value) -> Result<(Run, Replay)> {
        let field = |name| file.get(name).unwrap_or(&Value::Null);
        let is_saved = matches!(field("format"), Value::Text(format) if format == FORMAT);
        if !is_saved && (file.get("format").is_some() || !matches!(file, Value::Map(_))) {
            return Err(Problem::Unrecognised.into());
        }
        let mut step = 0;
        if is_saved {
            check_version(field("version"))?;
            each_entry(file, &mut |key, _| {
                if FIELDS.contains(&key) { Ok(()) } else { Err(Problem::UnknownField { allowed: FIELDS }.into()) }
            })?;
            file.get("experiment").ok_or_else(|| Problem::Damaged.at(""))?;
            step = read_step(field("step")).map_err(|error| error.inside("step"))?;
        }
        let start = Experiment::read(if is_saved { field("experiment") } else { file })?;
        let extras = Extras::read(field("extras")).map_err(|error| error.inside("extras"))?;
        let record = changes::read(start, file.get("changes"))?;
        let (run, mut replay) = Replay::begin(record, Goal::Step(step), extras, Vec::new())?;
        replay.expected = file.get("parameters").cloned();
        Ok((run, replay))
    }
}

fn parameters(run: &Run) -> Value {
    let row = |row: &Vec<f32>| Value::Numbers(row.iter().map(|&number| number.into()).collect());
    let rows = |rows: &Vec<Vec<f32>>| Value::List(rows.iter().map(row).collect());
    let present = run.parameters();
    let mut value = Value::List(present.weights.iter().map(rows).collect()).at("weights");
    value.set("biases", rows(&present.biases));
    value
}

/// Compares as `f32`, so a file passes through a program that keeps fewer digits or sorts its keys.
pub(super) fn has_parameters(run: &Run, stored: &Value) -> bool {
    fn agree(a: &Value, b: &Value) -> bool {
        match (a, b) {
            (Value::List(a), Value::List(b)) => a.len() == b.len() && a.iter().zip(b).all(|(a, b)| agree(a, b)),
            (Value::Numbers(a), Value::Numbers(b)) => {
                a.len() == b.len() && a.iter().zip(b).all(|(&a, &b)| a as f32 == b as f32)
            }
            _ => false,
        }
    }
    let present = parameters(run);
    ["weights", "biases"].iter().all(|key| present.get(key).zip(stored.get(key)).is_some_and(|(a, b)| agree(a, b)))
}
