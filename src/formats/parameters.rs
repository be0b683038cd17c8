//! The weights and biases in a saved file, which serve other programs and check the replay.

use crate::experiment::Value;
use crate::training::Run;

pub fn write(run: &Run) -> Value {
    let row = |row: &Vec<f32>| Value::Numbers(row.iter().map(|&number| number.into()).collect());
    let rows = |rows: &Vec<Vec<f32>>| Value::List(rows.iter().map(row).collect());
    let present = run.parameters();
    let mut value = Value::List(present.weights.iter().map(rows).collect()).at("weights");
    value.set("biases", rows(&present.biases));
    value
}

/// Compares by key and as `f32`, so a file still agrees after another program has sorted its keys or dropped digits.
pub fn are_same(run: &Run, stored: &Value) -> bool {
    fn agree(a: &Value, b: &Value) -> bool {
        match (a, b) {
            (Value::List(a), Value::List(b)) => a.len() == b.len() && a.iter().zip(b).all(|(a, b)| agree(a, b)),
            (Value::Numbers(a), Value::Numbers(b)) => {
                a.len() == b.len() && a.iter().zip(b).all(|(&a, &b)| a as f32 == b as f32)
            }
            _ => false,
        }
    }
    let present = write(run);
    ["weights", "biases"].iter().all(|key| present.get(key).zip(stored.get(key)).is_some_and(|(a, b)| agree(a, b)))
}
