//! The line between classes, traced through a grid of scores a row at a time (marching squares).

use crate::data::class_of;
use crate::experiment::plan::Coding;

/// A boundary as tangled as noise would otherwise take seconds to draw.
const MOST_SEGMENTS: usize = 20_000;

pub struct Contour {
    /// x₁, y₁, x₂, y₂ for each piece, counted in samples from the top left.
    pub segments: Vec<f32>,
    classes: usize,
    /// The last row and the one being filled.
    rows: [Row; 2],
}

#[derive(Default)]
struct Row {
    y: f32,
    xs: Vec<f32>,
    winners: Vec<u32>,
    /// Each class's score at each x.
    scores: Vec<f32>,
}

impl Contour {
    pub fn new(classes: usize) -> Self {
        Self { segments: Vec::new(), classes, rows: Default::default() }
    }

    /// Adds the next sample of the present row. The class with the highest score wins there.
    pub fn push(&mut self, x: usize, scores: impl Iterator<Item = f32> + Clone) {
        let row = &mut self.rows[1];
        row.xs.push(x as f32);
        row.winners.push(class_of(Coding::OneHot, scores.clone()));
        row.scores.extend(scores);
    }

    pub fn end_row(&mut self, y: usize) {
        self.rows[1].y = y as f32;
        for column in 1..self.rows[0].xs.len() {
            let corners = [(0, column - 1), (0, column), (1, column), (1, column - 1)];
            let winners = corners.map(|(row, column)| self.rows[row].winners[column]);
            if winners != [winners[0]; 4] && self.segments.len() < 4 * MOST_SEGMENTS {
                self.trace_cell(corners);
            }
        }
        self.rows.swap(0, 1);
        let row = &mut self.rows[1];
        row.xs.clear();
        row.winners.clear();
        row.scores.clear();
    }

    fn trace_cell(&mut self, corners: [(usize, usize); 4]) {
        let crossings: Vec<_> =
            (0..4).filter_map(|side| self.crossing(corners[side], corners[(side + 1) % 4])).collect();
        if let [from, to] = crossings[..] {
            self.segments.extend([from, to].as_flattened());
        } else {
            // Where three or more lines meet, they do so in the middle.
            let middle = [0, 1].map(|axis| crossings.iter().map(|at| at[axis]).sum::<f32>() / crossings.len() as f32);
            self.segments.extend(crossings.iter().flat_map(|&from| [from, middle]).flatten());
        }
    }

    /// If different classes win at the two ends of a cell's side, the point between them where their scores are equal.
    fn crossing(&self, from: (usize, usize), to: (usize, usize)) -> Option<[f32; 2]> {
        let winner = |(row, column): (usize, usize)| self.rows[row].winners[column] as usize;
        let lead = |(row, column): (usize, usize)| {
            let scores = &self.rows[row].scores[column * self.classes..];
            scores[winner(from)] - scores[winner(to)]
        };
        let place = |(row, column): (usize, usize)| [self.rows[row].xs[column], self.rows[row].y];
        (winner(from) != winner(to)).then(|| {
            let share = lead(from) / (lead(from) - lead(to));
            let share = if share.is_finite() { share } else { 0.5 };
            [0, 1].map(|axis| place(from)[axis] + share * (place(to)[axis] - place(from)[axis]))
        })
    }
}
