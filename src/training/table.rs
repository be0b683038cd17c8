//! Editing the patterns of a run while it trains.

use super::evaluation::Evaluation;
use super::{Change, Event, Run};
use crate::data::Dataset;
use crate::error::{Problem, Result, check_length, check_limit};
use crate::experiment::field::{Bounds, Field, wrong_type};
use crate::experiment::group::group;
use crate::experiment::plan::Plan;
use crate::experiment::{Experiment, Loss, Matrix, Training, limits};

group! {
    /// Rows taken out of the table of patterns, and rows put in. Rows count from 0, and both lists rise.
    TableEdit {
        /// Rows of the table as it was.
        "remove" => remove: Vec<u32> = Vec::new();
        /// For each: its row in the new table, 1 if it is held out and else 0, its inputs, and its targets.
        "insert" => insert: Option<Matrix> = None;
    }
}

fn table_edits(events: &[Event]) -> impl Iterator<Item = (u64, &TableEdit)> {
    events.iter().filter_map(|event| match &event.change {
        Change::Table(edit) => Some((event.step, edit)),
        _ => None,
    })
}

fn check_edit_count(count: usize) -> Result<()> {
    check_limit("", count, "changes", limits::TABLE_EDITS)
}

impl Run {
    /// Every row of the data in its own order: 1 if it is held out and else 0, its inputs, and its targets.
    pub fn table(&self) -> Vec<f64> {
        let (dataset, width) = (&self.dataset, 1 + self.plan.inputs + self.plan.outputs());
        let mut table = vec![0.0; dataset.len() * width];
        for pattern in 0..dataset.len() {
            let row = &mut table[dataset.row(pattern) * width..][..width];
            row[0] = f64::from(pattern >= dataset.train_count);
            row[1..=self.plan.inputs].copy_from_slice(dataset.input(pattern));
            row[1 + self.plan.inputs..].copy_from_slice(dataset.target(pattern));
        }
        table
    }

    /// The settings after `edit`, with the data as a table and its split written out.
    fn revised(&self, edit: &TableEdit) -> Result<(Experiment, Plan)> {
        let check_size = |count| check_limit("", count, "patterns", limits::EDITED_PATTERNS);
        edit.check(Bounds::FINITE)?;
        check_size(self.dataset.len())?;
        let (table, inputs, outputs) = (self.table(), self.plan.inputs, self.plan.outputs());
        let width = 1 + inputs + outputs;
        if let Some(insert) = &edit.insert {
            check_length("insert", insert.width(), 1 + width)?;
        }
        let (mut removed, mut inserted) = (&edit.remove[..], edit.insert.as_ref().map_or(&[][..], Matrix::values));
        let (mut old, mut count) = (0, 0);
        let (mut all_inputs, mut all_targets, mut test_rows) = (Vec::new(), Vec::new(), Vec::new());
        loop {
            let row;
            if matches!(inserted, [at, 0.0 | 1.0, ..] if *at == f64::from(count)) {
                (row, inserted) = inserted[1..].split_at(width);
            } else if old < self.dataset.len() {
                row = &table[old * width..][..width];
                old += 1;
                if let Some(rest) = removed.strip_prefix(&[old as u32 - 1]) {
                    removed = rest;
                    continue;
                }
            } else {
                break;
            }
            if row[0] == 1.0 {
                test_rows.push(count);
            }
            all_inputs.extend_from_slice(&row[1..=inputs]);
            all_targets.extend_from_slice(&row[1 + inputs..]);
            count += 1;
        }
        if !(removed.is_empty() && inserted.is_empty()) {
            return Err(wrong_type("rows of the table, in rising order"));
        }
        check_size(count as usize)?;
        if test_rows.len() == count as usize {
            return Err(Problem::Empty.into());
        }

        let mut next = self.settings.clone();
        next.network.output = Some(self.plan.output);
        let data = &mut next.data;
        (data.shape, data.classes, data.points, data.noise, data.test_share) = (None, None, None, 0.0, None);
        data.inputs = Some(Matrix::from_flat(inputs, all_inputs));
        data.targets = Some(Matrix::from_flat(outputs, all_targets));
        (data.test_rows, data.task) = (test_rows, Some(self.plan.task()));
        // The run's answers must mean what they did, and every loss that it has had must still be possible.
        let cross_entropy = Training { loss: Some(Loss::CrossEntropy), ..Training::default() };
        let traits = |plan: &Plan| (plan.coding, plan.check_loss(&cross_entropy, next.data.scale).is_ok());
        match Plan::of(&next) {
            Ok(plan) if traits(&plan) == traits(&self.plan) => Ok((next, plan)),
            _ => Err(Problem::NeedsRestart.into()),
        }
    }

    /// An epoch that is under way begins again, since its order is of patterns that are no longer there.
    pub(super) fn edit_table(&mut self, edit: &TableEdit) {
        let Ok((settings, plan)) = self.revised(edit) else { unreachable!("edits are checked when they are recorded") };
        self.settings = settings;
        self.take_up_data(plan);
        if self.timeline.end.step == self.step() {
            self.timeline.end = self.trainer.now;
        }
    }

    fn take_up_data(&mut self, plan: Plan) {
        self.dataset = Dataset::new(&plan, &self.settings.data);
        self.evaluation = Evaluation::new(&self.dataset, &self.trainer.signals, plan.coding);
        self.trainer.begin_epoch_again(&self.dataset);
        self.plan = plan;
        self.revision += 1;
    }

    pub(super) fn check_table_edit(&self, edit: &TableEdit) -> Result<()> {
        check_edit_count(table_edits(&self.record.events[..self.applied]).count() + 1)?;
        self.revised(edit).map(drop)
    }

    /// Checks a whole record before any of it has happened. Each edit must suit the table that the last one left.
    pub(super) fn check_events(&mut self, events: &[Event]) -> Result<()> {
        check_edit_count(table_edits(events).count()).map_err(|error| error.inside("table"))?;
        for event in events {
            self.check_change(&event.change)?;
            if let Change::Table(edit) = &event.change {
                self.edit_table(edit);
                self.timeline.train_counts.push(self.dataset.train_count);
            }
        }
        if self.revision > 0 {
            self.take_up_first_data();
        }
        Ok(())
    }

    /// Brings the data to where the applied events leave it, after a jump from where `were_applied` did.
    pub(super) fn follow_table_edits(&mut self, were_applied: usize) {
        let between = self.applied.min(were_applied)..self.applied.max(were_applied);
        if table_edits(&self.record.events[between]).next().is_some() {
            self.take_up_first_data();
            for index in 0..self.applied {
                if let Change::Table(edit) = &self.record.events[index].change {
                    self.edit_table(&edit.clone());
                }
            }
        }
    }

    fn take_up_first_data(&mut self) {
        let Ok(plan) = Plan::of(&self.record.start) else { unreachable!("the run started from it") };
        self.settings.data = self.record.start.data.clone();
        self.take_up_data(plan);
    }

    /// Notes the size of the training part after a new edit, which is not yet in the record.
    pub(super) fn note_table_edit(&mut self) {
        self.timeline.train_counts.truncate(1 + table_edits(&self.record.events).count());
        self.timeline.train_counts.push(self.dataset.train_count);
    }

    /// The step, epoch and size of the training part at the last edit before one `is_past`, or else at the start.
    fn era(&self, is_past: &dyn Fn(u64, u64) -> bool) -> [u64; 3] {
        let counts = &self.timeline.train_counts;
        let mut era = [0, 0, counts[0] as u64];
        for (&count, (step, _)) in counts[1..].iter().zip(table_edits(&self.record.events)) {
            let epoch = era[1] + (step - era[0]) / era[2];
            if is_past(step, epoch) {
                break;
            }
            era = [step, epoch, count as u64];
        }
        era
    }

    /// The epochs done at a `step` of the record, with the share of one that is under way.
    pub fn epoch_at(&self, step: u64) -> f64 {
        let [start, epoch, count] = self.era(&|edited, _| edited > step);
        epoch as f64 + (step - start) as f64 / count as f64
    }

    /// The first step of the record at which `epoch` epochs are done.
    pub fn step_at(&self, epoch: u32) -> u64 {
        let [start, first, count] = self.era(&|_, edited| edited >= epoch.into());
        start + (u64::from(epoch) - first) * count
    }
}
