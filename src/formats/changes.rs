//! A run's changes as plain data, the same in links and files.
//!
//! An entry has a `step` and a key for each kind of change, so a later kind needs only a new key.

use crate::error::{Problem, Result, check_limit};
use crate::experiment::field::{Bounds, Field, each_entry, each_item, wrong_type};
use crate::experiment::{Experiment, Value, limits};
use crate::training::{Change, Edit, Event, Pattern, Record, TableEdit};

const FIELDS: &[&str] = &["step", "training", "stop", "edits", "table", "pattern"];

/// An edit is a row of layer, receiving unit, sending unit and value. A bias has this as its sending unit.
const BIAS: f64 = -1.0;

/// The changes up to and including `last_step`.
pub fn write(record: &Record, last_step: u64) -> Result<Vec<Value>> {
    let mut in_force = (&record.start.training, &record.start.stop);
    let mut entries = Vec::new();
    let are_edits_together =
        |a: &Event, b: &Event| a.step == b.step && matches!((&a.change, &b.change), (Change::Edit(_), Change::Edit(_)));
    // Replacing all weights can make more edits than a list may hold.
    for events in record.events.chunk_by(are_edits_together).flat_map(|events| events.chunks(limits::PATTERNS)) {
        let step = events[0].step;
        if step > last_step {
            break;
        }
        let (mut entry, mut rows) = (Value::Number(step as f64).at("step"), Vec::new());
        for event in events {
            match &event.change {
                Change::Table(edit) => entry.set("table", edit.difference(&TableEdit::default())),
                Change::Settings(settings) => {
                    if settings.0 != *in_force.0 {
                        entry.set("training", settings.0.difference(in_force.0));
                    }
                    if settings.1 != *in_force.1 {
                        entry.set("stop", settings.1.difference(in_force.1));
                    }
                    in_force = (&settings.0, &settings.1);
                }
                Change::Pattern(pattern) => entry.set("pattern", pattern.write()),
                Change::Edit(Edit { layer, to, from, value }) => {
                    let from = from.map_or(BIAS, f64::from);
                    rows.push(Value::Numbers(vec![(*layer).into(), (*to).into(), from, *value]));
                }
            }
        }
        if !rows.is_empty() {
            entry.set("edits", Value::List(rows));
        }
        entries.push(entry);
    }
    check_limit("changes", entries.len(), "changes", limits::CHANGES)?;
    Ok(entries)
}

/// Whether the changes suit the experiment is checked when a run starts from the record.
pub fn read(start: Experiment, entries: Option<&Value>) -> Result<Record> {
    let mut in_force = (start.training.clone(), start.stop.clone());
    let mut record = Record { start, events: Vec::new() };
    let read_entry = |entry: &Value| {
        let step = read_step(entry.get("step").unwrap_or(&Value::Null)).map_err(|error| error.inside("step"))?;
        if record.events.last().is_some_and(|last| last.step > step) {
            return Err(wrong_type("in the order of their steps"));
        }
        let mut edits = Vec::new();
        each_entry(entry, |key, value| match key {
            "step" => Ok(()),
            "training" => in_force.0.merge(value),
            "stop" => in_force.1.merge(value),
            "edits" => each_item(value, |row| read_edit(row).map(|edit| edits.push(Change::Edit(edit)))),
            "table" => TableEdit::read(value).map(|edit| edits.push(Change::Table(edit))),
            "pattern" => Pattern::read(value).map(|pattern| edits.push(Change::Pattern(pattern))),
            _ => Err(Problem::UnknownField { allowed: FIELDS }.into()),
        })?;
        if step == 0 {
            // As in a live run, settings chosen before the first step are part of the start.
            (record.start.training, record.start.stop) = in_force.clone();
        } else if edits.is_empty() || entry.get("training").or(entry.get("stop")).is_some() {
            record.events.push(Event { step, change: Change::Settings(Box::new(in_force.clone())) });
        }
        record.events.extend(edits.into_iter().map(|change| Event { step, change }));
        Ok(())
    };
    match entries {
        Some(Value::TooLarge) => check_limit("", usize::MAX, "changes", limits::CHANGES),
        Some(entries) => each_item(entries, read_entry),
        None => Ok(()),
    }
    .map_err(|error| error.inside("changes"))?;
    Ok(record)
}

/// A step number, up to the largest that JavaScript holds exactly.
pub fn read_step(value: &Value) -> Result<u64> {
    let step = match *value {
        Value::Number(number) if number as u64 as f64 == number => number,
        _ => f64::NAN,
    };
    Bounds(0.0, 9_007_199_254_740_991.0).admit(step, true).map(|()| step as u64)
}

fn read_edit(row: &Value) -> Result<Edit> {
    let index = |number| u32::read(&Value::Number(number));
    if let Value::Numbers(row) = row
        && let [layer, to, from, value] = row[..]
    {
        let from = if from == BIAS { None } else { Some(index(from)?) };
        return Ok(Edit { layer: index(layer)?, to: index(to)?, from, value: value + 0.0 });
    }
    Err(wrong_type("rows of layer, to, from and value"))
}
