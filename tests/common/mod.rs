#![allow(dead_code, reason = "each test file uses its own share")]

#[cfg(not(target_arch = "wasm32"))]
pub mod random;

use backprop_lab::{Error, Experiment, Parameters, Run, Value};
use serde_json::Value as Json;

pub fn value(json: Json) -> Value {
    serde_json::from_value(json).unwrap()
}

pub fn try_start(json: Json) -> Result<Run, Error> {
    Run::start(Experiment::from_value(&value(json))?)
}

pub fn start(json: Json) -> Run {
    try_start(json).unwrap()
}

pub fn change(run: &mut Run, json: Json) {
    run.change_from_value(&value(json)).unwrap();
}

/// All weights, then all biases.
pub fn flat(parameters: &Parameters) -> Vec<f32> {
    parameters.weights.iter().flatten().chain(&parameters.biases).flatten().copied().collect()
}

pub fn bits(run: &Run) -> Vec<u32> {
    flat(&run.parameters()).into_iter().map(f32::to_bits).collect()
}

/// FNV-1a over the bits of every weight and bias.
pub fn hash(run: &Run) -> String {
    let bytes = bits(run).into_iter().flat_map(u32::to_le_bytes);
    format!("{:08x}", bytes.fold(0x811c_9dc5_u32, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193)))
}

/// Every number in nested lists, whether written as a number or as text.
pub fn numbers(json: &Json) -> Vec<f64> {
    match json {
        Json::Array(items) => items.iter().flat_map(numbers).collect(),
        Json::String(text) => vec![text.parse().unwrap()],
        other => other.as_f64().into_iter().collect(),
    }
}

#[track_caller]
pub fn assert_close(actual: &[f64], expected: &[f64], tolerance: f64, what: &str) {
    assert_eq!(actual.len(), expected.len(), "{what}");
    for (index, (actual, expected)) in actual.iter().zip(expected).enumerate() {
        assert!((actual - expected).abs() <= tolerance, "{what}, number {index}: {actual} instead of {expected}");
    }
}
