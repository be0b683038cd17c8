//! A table of numbers: patterns, or one layer's weights.

use std::sync::Arc;

use super::field::{Bounds, Field, each_item, wrong_type};
use super::value::Value;
use crate::error::{Problem, Result, check_length};

/// Rows of equal length. Cloning shares the numbers.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(test, derive(ts_rs::TS), ts(type = "number[][]"))]
pub struct Matrix {
    width: usize,
    values: Arc<Vec<f64>>,
}

impl Matrix {
    /// Refuses a table that is empty or ragged.
    pub fn from_rows<Row: AsRef<[f64]>>(rows: impl IntoIterator<Item = Row>) -> Result<Self> {
        let mut builder = Builder::default();
        rows.into_iter().try_for_each(|row| builder.push(row.as_ref()))?;
        builder.finish()
    }

    pub(crate) fn from_flat(width: usize, values: Vec<f64>) -> Self {
        Self { width, values: Arc::new(values) }
    }

    /// The number of columns.
    pub fn width(&self) -> usize {
        self.width
    }

    /// The number of rows.
    pub fn height(&self) -> usize {
        self.values.len() / self.width
    }

    /// One row. Panics past the last.
    pub fn row(&self, index: usize) -> &[f64] {
        &self.values[index * self.width..][..self.width]
    }

    /// Every row in turn.
    pub fn rows(&self) -> std::slice::ChunksExact<'_, f64> {
        self.values.chunks_exact(self.width)
    }

    /// All numbers, row after row.
    pub fn values(&self) -> &[f64] {
        &self.values
    }
}

#[derive(Default)]
struct Builder {
    rows: usize,
    width: usize,
    values: Vec<f64>,
}

impl Builder {
    fn push(&mut self, row: &[f64]) -> Result<()> {
        if self.rows == 0 {
            self.width = row.len();
        }
        check_length("", row.len(), self.width)?;
        // As for a single number, −0 becomes 0.
        self.values.extend(row.iter().map(|number| number + 0.0));
        self.rows += 1;
        Ok(())
    }

    fn finish(self) -> Result<Matrix> {
        if self.values.is_empty() { Err(Problem::Empty.into()) } else { Ok(Matrix::from_flat(self.width, self.values)) }
    }
}

impl Field for Matrix {
    fn read(value: &Value) -> Result<Self> {
        let mut builder = Builder::default();
        each_item(value, |row| match row {
            Value::Numbers(row) => builder.push(row),
            _ => Err(wrong_type("a list of rows of numbers")),
        })?;
        builder.finish()
    }

    fn write(&self) -> Value {
        Value::List(self.rows().map(|row| Value::Numbers(row.to_vec())).collect())
    }

    fn check(&self, bounds: Bounds) -> Result<()> {
        self.values.check(bounds)
    }
}
