//! Changes made during a run, and the record from which they are replayed.

use super::{Pattern, Run, Status, TableEdit};
use crate::error::{Error, Problem, Result};
use crate::experiment::field::{Bounds, Field, each_entry};
use crate::experiment::group::group;
use crate::experiment::{Bias, Experiment, Stop, Training, Value};

/// Something that takes effect from the next step.
#[derive(Clone, Debug, PartialEq)]
pub enum Change {
    /// A new learning rule and new stops.
    Settings(Box<(Training, Stop)>),
    /// Patterns taken out of the data, and others put in.
    Table(TableEdit),
    /// A new value for one weight or bias.
    Edit(Edit),
    /// A pattern to present in the next step, in place of the one in turn.
    Pattern(Pattern),
}

group! {
    /// One weight or bias, set by hand. Everything is counted from 0.
    Edit {
        /// The layer that the weight leads into.
        "layer" => layer: u32 = 0;
        /// The receiving unit.
        "to" => to: u32 = 0;
        /// The sending unit, or none for the bias.
        "from" => from: Option<u32> = None;
        /// The new value.
        "value" => value: f64 = f64::NAN;
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Event {
    pub step: u64,
    pub change: Change,
}

/// All that is needed to replay a run.
#[derive(Clone, Debug, PartialEq)]
pub struct Record {
    pub start: Experiment,
    /// In the order of their steps.
    pub events: Vec<Event>,
}

impl Change {
    /// Whether `self` leaves no trace of `earlier` when both are made at one step.
    fn replaces(&self, earlier: &Change) -> bool {
        match (self, earlier) {
            (Change::Settings(_), Change::Settings(_)) | (Change::Pattern(_), Change::Pattern(_)) => true,
            (Change::Edit(a), Change::Edit(b)) => (a.layer, a.to, a.from) == (b.layer, b.to, b.from),
            _ => false,
        }
    }

    /// Reads a partial experiment, with an optional `edit`, `pattern` and `table`, as changes to `current`.
    pub(crate) fn read(value: &Value, current: &Experiment, run: &Run) -> Result<Vec<Change>> {
        let mut edits = Vec::new();
        let mut next = current.clone();
        (next.network.weights, next.network.biases) = (None, None);
        each_entry(value, |key, value| match key {
            "edit" => Edit::read(value).map(|edit| edits.push(Change::Edit(edit))),
            "pattern" => Pattern::read(value).map(|pattern| edits.push(Change::Pattern(pattern))),
            _ => Ok(()),
        })?;
        let table = value.get("table").map(TableEdit::read).transpose().map_err(|error| error.inside("table"))?;
        if let Value::Map(entries) = value {
            next.merge(&Value::Map(
                entries
                    .iter()
                    .filter(|(key, _)| !["edit", "pattern", "table"].contains(&key.as_str()))
                    .cloned()
                    .collect(),
            ))?;
        }
        next.check(Bounds::FINITE)?;

        let (weights, biases) = (next.network.weights.take(), next.network.biases.take());
        run.plan.check_parameters(weights.as_deref(), biases.as_deref(), next.network.bias)?;
        let mut whole = Vec::new();
        for (matrix, layer) in weights.iter().flatten().zip(0..) {
            for (row, to) in matrix.rows().zip(0..) {
                whole.extend(row.iter().zip(0..).map(|(&value, from)| Edit { layer, to, from: Some(from), value }));
            }
        }
        for (row, layer) in biases.iter().flatten().zip(0..).filter(|_| next.network.bias != Bias::None) {
            whole.extend(row.iter().zip(0..).map(|(&value, to)| Edit { layer, to, from: None, value }));
        }
        if let Some(error) = needs_restart(current, &next, run) {
            return Err(error);
        }
        let settings = (next.training != current.training || next.stop != current.stop)
            .then(|| Change::Settings(Box::new((next.training, next.stop))));
        edits.extend(table.map(Change::Table));
        Ok(settings.into_iter().chain(whole.into_iter().map(Change::Edit)).chain(edits).collect())
    }
}

/// Names the first setting, other than those of training and stopping, in which `next` really differs.
fn needs_restart(current: &Experiment, next: &Experiment, run: &Run) -> Option<Error> {
    let mut base = current.clone();
    (base.network.weights, base.network.biases) = (None, None);
    (base.training, base.stop) = (next.training.clone(), next.stop.clone());
    let mut filled = base.clone();
    run.plan.fill(&mut filled);
    // Writing out a default is no change.
    let (Value::Map(differences), from_filled) = (next.difference(&base), next.difference(&filled)) else {
        return None;
    };
    differences.into_iter().find_map(|(key, value)| {
        let paths = match value {
            Value::Map(inner) => inner.into_iter().map(|(inner, _)| format!("{key}.{inner}")).collect(),
            _ => vec![key],
        };
        paths.into_iter().find(|path| from_filled.get(path).is_some()).map(|path| Problem::NeedsRestart.at(&path))
    })
}

impl Run {
    /// Makes a change from the next step on, and adds it to the record. It lets a diverged run go on.
    pub fn change(&mut self, change: Change) -> Result<()> {
        self.change_all(vec![change])
    }

    /// Like [`change`](Self::change), from a partial experiment such as `{"training": {"rate": 0.1}}`. It may also
    /// hold whole `network.weights` and `network.biases`, or one `edit`.
    pub fn change_from_value(&mut self, value: &Value) -> Result<()> {
        self.change_all(Change::read(value, &self.settings, self)?)
    }

    fn change_all(&mut self, mut changes: Vec<Change>) -> Result<()> {
        // A seek that ran out of time may have reached this step but not its changes.
        self.apply_due_changes();
        changes.iter().try_for_each(|change| self.check_change(change))?;
        if changes.is_empty() {
            return Ok(());
        }
        self.forget_future();
        if self.status == Status::Diverged {
            // The settings in force may date from the epoch that was undone, and whose record has just gone.
            changes.insert(0, Change::Settings(Box::new((self.settings.training.clone(), self.settings.stop.clone()))));
            self.status = Status::Ready;
        }
        let step = self.trainer.now.step;
        // Dragging a slider makes many changes at one step, of which only the last matters.
        let is_single = changes.len() <= 2;
        for change in changes {
            if matches!(&change, Change::Settings(settings) if settings.0.loss != self.settings.training.loss) {
                // The default output unit depends on the loss, and must not follow it in a replay or a restart.
                self.settings.network.output = Some(self.plan.output);
                self.record.start.network.output = Some(self.plan.output);
            }
            self.apply(&change);
            if let Change::Table(_) = change {
                self.note_table_edit();
            }
            let events = &mut self.record.events;
            match change {
                Change::Settings(settings) if step == 0 => {
                    (self.record.start.training, self.record.start.stop) = *settings;
                }
                change => {
                    let this_step = events.iter_mut().rev().take_while(|event| is_single && event.step == step);
                    match this_step.into_iter().find(|event| change.replaces(&event.change)) {
                        Some(event) => event.change = change,
                        None => events.push(Event { step, change }),
                    }
                }
            }
        }
        self.applied = self.record.events.len();
        if step == 0 {
            self.timeline.forget_start();
        }
        Ok(())
    }

    pub(crate) fn check_change(&self, change: &Change) -> Result<()> {
        match change {
            Change::Settings(settings) => {
                settings.0.check(Bounds::FINITE).map_err(|error| error.inside("training"))?;
                settings.1.check(Bounds::FINITE).map_err(|error| error.inside("stop"))?;
                self.plan.check_loss(&settings.0, self.settings.data.scale)
            }
            Change::Table(edit) => self.check_table_edit(edit).map_err(|error| error.inside("table")),
            Change::Edit(edit) => self.check_edit(edit).map_err(|error| error.inside("edit")),
            Change::Pattern(pattern) => self.check_pattern(pattern).map_err(|error| error.inside("pattern")),
        }
    }

    fn check_edit(&self, edit: &Edit) -> Result<()> {
        let below = |field, index: u32, count: usize| {
            index.check(Bounds(0.0, count as f64 - 1.0)).map_err(|error| error.inside(field))
        };
        edit.check(Bounds::FINITE)?;
        let model = &self.trainer.model;
        below("layer", edit.layer, model.layers.len())?;
        let layer = &model.layers[edit.layer as usize];
        below("to", edit.to, layer.units)?;
        match edit.from {
            Some(from) => below("from", from, layer.inputs),
            None if model.bias == Bias::None => {
                Err(Problem::Conflict { with: "network.bias", needs: "learned or frozen biases" }.into())
            }
            None => Ok(()),
        }
    }

    pub(super) fn apply(&mut self, change: &Change) {
        match change {
            Change::Settings(settings) => (self.settings.training, self.settings.stop) = (**settings).clone(),
            Change::Table(edit) => self.edit_table(edit),
            Change::Edit(edit) => {
                let model = &mut self.trainer.model;
                let index =
                    model.layers[edit.layer as usize].index(edit.to as usize, edit.from.map(|from| from as usize));
                crate::math::scalars_mut(&mut model.weights)[index] = edit.value as f32;
            }
            Change::Pattern(_) => {}
        }
        self.unsettle();
    }
}
