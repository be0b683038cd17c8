//! Agreement with PyTorch 2.13 in float64, and with published hand calculations.
#![cfg(not(target_arch = "wasm32"))]

mod common;

use backprop_lab::Matrix;
use common::*;
use serde_json::{Value as Json, json};

fn cases(text: &str) -> Vec<Json> {
    serde_json::from_str(text).unwrap()
}

#[test]
fn training_reaches_the_weights_that_pytorch_does() {
    let cases = cases(include_str!("fixtures/pytorch-cases.json"));
    assert_eq!(cases.len(), 30);
    for (number, case) in cases.into_iter().enumerate() {
        let mut run = start(case["experiment"].clone());
        let before = run.metrics().train.loss;
        let after = run.train_epochs(case["epochs"].as_u64().unwrap() as u32).train.loss;
        let what = format!("case {number}");
        assert_close(&[before, after], &numbers(&json!([case["lossBefore"], case["lossAfter"]])), 2e-6, &what);
        let reached = numbers(&json!([run.parameters().weights, run.parameters().biases]));
        assert_close(&reached, &numbers(&json!([case["weights"], case["biases"]])), 5e-6, &what);
    }
}

#[test]
fn one_step_gives_the_published_numbers() {
    for case in &cases(include_str!("fixtures/worked-examples.json"))[..3] {
        let (published, what) = (&case["published"], case["source"].as_str().unwrap());
        let check = |key: &str, actual: &[f64]| {
            let expected = numbers(&published[key]);
            assert_close(&actual[..expected.len()], &expected, case["tolerance"].as_f64().unwrap(), what);
        };
        let mut run = start(case["experiment"].clone());
        let inputs = run.experiment().data.inputs.unwrap();
        check("hiddenOutputs", &numbers(&json!(run.activities(inputs.row(0)).unwrap()[1])));
        check("outputs", run.predict(&inputs).unwrap().row(0));
        check("error", &[run.metrics().train.loss]);
        // With one pattern, a bias's derivative is minus its unit's delta.
        let deltas: Vec<Vec<f64>> =
            run.gradient().biases.iter().map(|layer| layer.iter().map(|&slope| -f64::from(slope)).collect()).collect();
        check("outputDeltas", &deltas[1]);

        let before = run.parameters();
        run.train_epochs(1);
        let after = run.parameters();
        check("weights", &numbers(&json!(after.weights)));
        check("biases", &numbers(&json!(after.biases)));
        // The step that was taken is η·δ·u, which also shows the deltas of an early update.
        let per_delta = run.experiment().training.rate * inputs.row(0)[0];
        let moved = |to: usize| f64::from(after.weights[0][to][0] - before.weights[0][to][0]);
        check("hiddenDeltas", &[moved(0) / per_delta, moved(1) / per_delta]);
        if case["experiment"]["network"]["bias"] != "learned" {
            assert_eq!(after.biases, before.biases);
        }
    }
}

#[test]
fn the_published_local_minimum_of_xor_holds_the_network() {
    let mut run = start(cases(include_str!("fixtures/worked-examples.json"))[3]["experiment"].clone());
    let corners = Matrix::from_rows([[0.0, 0.0], [0.0, 1.0], [1.0, 0.0], [1.0, 1.0]]).unwrap();
    assert_close(run.predict(&corners).unwrap().values(), &[0.0957, 0.4998, 0.8977, 0.5001], 5e-5, "outputs");
    assert!(run.train_epochs(2000).train.worst > 0.07);
}

#[test]
fn xor_is_solved_about_as_often_and_as_fast_as_an_independent_program_finds() {
    for (momentum, usual_epochs) in [(0.0, 2400.0), (0.5, 1200.0), (0.9, 230.0)] {
        let epochs_to_solve = |seed| {
            let metrics = start(json!({
                "seed": seed, "data": { "shape": "xorGate" }, "network": { "hidden": [2], "activation": "logistic" },
                "training": { "rate": 0.5, "momentum": momentum, "batch": 1 }, "stop": { "tolerance": 0.005 },
            }))
            .train_epochs(5000);
            (metrics.status == backprop_lab::Status::Solved).then_some(metrics.epoch)
        };
        let mut solved: Vec<_> = (1..=40).filter_map(epochs_to_solve).collect();
        solved.sort();
        assert!((26..40).contains(&solved.len()), "{} solved at α = {momentum}", solved.len());
        assert!((f64::from(solved[solved.len() / 2]) / usual_epochs - 1.0).abs() < 0.25, "{solved:?}");
    }
}
