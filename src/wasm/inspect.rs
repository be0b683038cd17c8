//! What the page reads from a run. Anything long that is asked for often crosses in typed arrays.

use wasm_bindgen::prelude::*;

use super::convert::{Js, to_js};
use super::records::{ChangeMark, Column, History, Interval, Mark, Marks, Outline, Probe};
use super::records::{Rectangle, ScoreColumns, SparseExperiment};
use super::run::CoreRun;
use crate::experiment::field::Field;
use crate::training::Event;
use crate::{Change, Health, Histogram, Metrics, Sample, Score};

fn score_columns(scores: impl ExactSizeIterator<Item = Option<Score>>) -> ScoreColumns {
    let [mut loss, mut accuracy, mut worst] = [(); 3].map(|()| vec![f64::NAN; scores.len()]);
    for (row, score) in scores.enumerate() {
        if let Some(score) = score {
            (loss[row], accuracy[row], worst[row]) = (score.loss, score.accuracy.unwrap_or(f64::NAN), score.worst);
        }
    }
    ScoreColumns { loss: Column(loss), accuracy: Column(accuracy), worst: Column(worst) }
}

#[wasm_bindgen]
impl CoreRun {
    pub fn outline(&self) -> Js<Outline> {
        let crate::Outline { inputs, widths, classes, train_count, test_count, extent, centre, target_range } =
            self.0.outline();
        let ([left, right, bottom, top], [low, high]) = (extent, target_range);
        let (extent, target_range) = (Rectangle { left, right, bottom, top }, Interval { low, high });
        to_js(&Outline { inputs, widths, classes, train_count, test_count, extent, centre, target_range })
    }

    #[wasm_bindgen(js_name = lastPattern)]
    pub fn last_pattern(&mut self) -> Option<u32> {
        self.0.last_pattern()
    }

    pub fn history(&self) -> Js<History> {
        let samples = self.0.history();
        to_js(&History {
            epoch: samples.iter().map(|sample| sample.epoch.into()).collect(),
            train: score_columns(samples.iter().map(|sample| Some(sample.train))),
            test: score_columns(samples.iter().map(|sample| sample.test)),
        })
    }

    /// The metrics at the end of the last whole epoch, if the history has them.
    #[wasm_bindgen(js_name = lastRecorded)]
    pub fn last_recorded(&self) -> Option<Js<Metrics>> {
        let run = &self.0;
        let &Sample { epoch, train, test } = run.history().last().filter(|sample| sample.epoch <= run.epoch())?;
        Some(to_js(&Metrics { epoch, step: run.step_at(epoch), status: run.status(), train, test }))
    }

    /// One for each step at which something was changed.
    pub fn changes(&self) -> Vec<Js<ChangeMark>> {
        let mut before = self.0.record.start.clone();
        let at_one_step = |events: &[Event]| {
            let mut settings = None;
            for event in events {
                if let Change::Settings(changed) = &event.change {
                    let mut after = before.clone();
                    (after.training, after.stop) = (**changed).clone();
                    settings = Some(SparseExperiment(after.difference(&before)));
                    before = after;
                }
            }
            let is_table = events.iter().any(|event| matches!(event.change, Change::Table(_)));
            to_js(&ChangeMark { step: events[0].step as f64, settings, is_table })
        };
        self.0.record.events.chunk_by(|a, b| a.step == b.step).map(at_one_step).collect()
    }

    pub fn marks(&self, patterns: &[u32]) -> Js<Marks> {
        let marks: Vec<_> = patterns.iter().map(|&pattern| self.0.mark(pattern as usize)).collect();
        let [x, y, answer] = [0, 1, 2].map(|column| marks.iter().map(|mark| mark[column]).collect());
        to_js(&Marks { x, y, answer })
    }

    /// For each pattern, 1 if it was given the wrong class and else 0.
    pub fn mistakes(&self, patterns: &[u32]) -> Vec<u8> {
        patterns.iter().map(|&pattern| self.0.is_mistaken(pattern as usize).into()).collect()
    }

    pub fn health(&mut self) -> Vec<Js<Health>> {
        self.0.health().iter().map(to_js).collect()
    }

    #[wasm_bindgen(js_name = gradientSizes)]
    pub fn gradient_sizes(&mut self) -> Vec<f64> {
        self.0.gradient_sizes()
    }

    pub fn histogram(&self) -> Js<Histogram> {
        to_js(&self.0.histogram())
    }

    pub fn confusion(&self, of_test_part: bool) -> Vec<u32> {
        self.0.confusion(of_test_part)
    }

    #[wasm_bindgen(js_name = lookAt)]
    pub fn look_at(&mut self, across: usize, up: usize, target: usize) {
        self.0.look_at([across, up], target);
    }

    /// At the `pattern` if one is given, and else at the point.
    pub fn probe(&mut self, x: f64, y: f64, pattern: Option<usize>) -> Js<Probe> {
        let crate::Probe { activities, outputs, class, nearest: [x, y, answer] } = match pattern {
            Some(pattern) => self.0.probe_pattern(pattern),
            None => self.0.probe([x, y]),
        };
        to_js(&Probe { activities, outputs, class, nearest: Mark { x, y, answer } })
    }

    /// Both `points` and the result have x and y in turn.
    pub fn warp(&mut self, level: usize, across: usize, up: usize, patterns: &[u32], points: &[f64]) -> Vec<f32> {
        self.0.warp(level, [across, up], patterns, points.as_chunks().0)
    }
}
