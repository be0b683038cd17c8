//! Shapes, splits, scaling and the defaults that depend on them.
#![cfg(not(target_arch = "wasm32"))]

mod common;

use backprop_lab::{Matrix, Run, Shape};
use common::*;
use serde_json::{Value as Json, json};

fn points(data: Json) -> Vec<([f64; 2], f64)> {
    start(json!({ "data": data })).patterns().map(|(x, t)| ([x[0], x[1]], t[0])).collect()
}

#[test]
fn noiseless_shapes_obey_their_definitions() {
    type Rule = fn(f64, f64, f64) -> bool;
    let rules: [(&str, usize, Rule); 8] = [
        ("circle", 500, |x, y, t| if t == 1.0 { x.hypot(y) < 2.5 } else { (3.5..5.0).contains(&x.hypot(y)) }),
        ("xor", 500, |x, y, t| (x * y).signum() == t && [x, y].iter().all(|c| (0.3..5.3).contains(&c.abs()))),
        ("spiral", 500, |x, y, t| (t * x - x.hypot(y) * (0.7 * std::f64::consts::PI * x.hypot(y)).sin()).abs() < 1e-9),
        ("checkerboard", 500, |x, y, t| ((x / 2.5).floor() + (y / 2.5).floor()).rem_euclid(2.0) == (1.0 - t) / 2.0),
        ("plane", 1200, |x, y, t| t == (x + y) / 10.0),
        ("bumps", 1200, |x, y, t| {
            let cone = |cx: f64, cy: f64| (1.0 - (x - cx).hypot(y - cy) / 2.0).max(0.0);
            let row = |cy| cone(-4.0, cy) - cone(0.0, cy) + cone(4.0, cy);
            (t - row(2.5) + row(-2.5)).abs() < 1e-9
        }),
        ("xorGate", 4, |x, y, t| t == (x - y).abs()),
        ("andGate", 4, |x, y, t| t == x * y),
    ];
    for (shape, count, rule) in rules {
        let points = points(json!({ "shape": shape }));
        assert_eq!(points.len(), count, "{shape}");
        assert!(points.iter().all(|&([x, y], t)| rule(x, y, t)), "{shape}");
    }
}

#[test]
fn blobs_have_the_stated_centre_and_variance() {
    let points = points(json!({ "shape": "blobs", "points": 20_000, "noise": 0.3 }));
    let moment = |power| points.iter().map(|([x, _], t)| (x - 2.0 * t).powi(power)).sum::<f64>() / 20_000.0;
    assert!(moment(1).abs() < 0.04 && (moment(2) - 2.6).abs() < 0.1);
}

#[test]
fn two_spirals_are_the_benchmark_s_194_points() {
    let points = points(json!({ "shape": "twoSpirals" }));
    assert_eq!(points.len(), 194);
    for (i, sign) in (0..=96).flat_map(|i| [(f64::from(i), 1.0), (f64::from(i), -1.0)]) {
        let (radius, angle) = (sign * 6.5 * (104.0 - i) / 104.0, i * std::f64::consts::PI / 16.0);
        assert!(
            points
                .iter()
                .any(|&([x, y], t)| (x - radius * angle.sin()).hypot(y - radius * angle.cos()) < 1e-9 && t == sign)
        );
    }
}

#[test]
fn targets_follow_the_output_unit() {
    for (classes, output, sorted) in [
        (2, "logistic", vec![vec![0], vec![1]]),
        (2, "tanh", vec![vec![-1], vec![1]]),
        (2, "softmax", vec![vec![0, 1], vec![1, 0]]),
        (3, "tanh", vec![vec![-1, -1, 1], vec![-1, 1, -1], vec![1, -1, -1]]),
    ] {
        let run = start(json!({ "data": { "shape": "blobs", "classes": classes }, "network": { "output": output } }));
        let seen: std::collections::BTreeSet<Vec<_>> =
            run.patterns().map(|(_, t)| t.iter().map(|&t| t as i32).collect()).collect();
        assert_eq!(Vec::from_iter(seen), sorted);
    }
}

#[test]
fn the_default_task_output_and_loss_suit_the_data() {
    let table = |targets: Json| json!({ "inputs": [[0], [1]], "targets": targets });
    for (data, expected) in [
        (json!({}), ["classification", "tanh", "squared"]),
        (json!({ "shape": "orGate" }), ["classification", "logistic", "squared"]),
        (json!({ "shape": "spiral", "classes": 8 }), ["classification", "softmax", "crossEntropy"]),
        (json!({ "shape": "bumps" }), ["regression", "linear", "squared"]),
        (table(json!([[0], [1]])), ["classification", "logistic", "squared"]),
        (table(json!([[-1], [1]])), ["classification", "tanh", "squared"]),
        (table(json!([[0, 1], [1, 0]])), ["classification", "softmax", "crossEntropy"]),
        (table(json!([[1, 1], [1, 0]])), ["classification", "logistic", "squared"]),
        (table(json!([[0.5], [7]])), ["regression", "linear", "squared"]),
    ] {
        let filled = json!(start(json!({ "data": data })).experiment());
        assert_eq!([&filled["data"]["task"], &filled["network"]["output"], &filled["training"]["loss"]], expected);
    }
}

#[test]
fn every_shape_can_be_learned() {
    let many_classes = [("blobs", 3), ("blobs", 8), ("spiral", 3), ("spiral", 8)];
    for (shape, classes) in Shape::NAMES.iter().map(|&shape| (shape, 2)).chain(many_classes) {
        let score = start(json!({
            "data": { "shape": shape, "classes": classes }, "network": { "hidden": [24, 24] },
            "training": { "optimizer": "adam", "rate": 0.01, "batch": 50 },
        }))
        .train_epochs(if shape == "twoSpirals" { 3000 } else { 400 })
        .train;
        assert!(score.accuracy.map_or(score.loss < 0.002, |accuracy| accuracy > 0.95), "{shape} {classes}: {score:?}");
    }
}

#[test]
fn noise_and_the_split_leave_the_points_where_they_were() {
    let test_part = |run: Run| run.patterns().skip(run.train_count()).map(|(x, _)| x.to_vec()).collect::<Vec<_>>();
    let fewer = test_part(start(json!({ "data": { "testShare": 0.1 } })));
    let more = test_part(start(json!({ "seed": 9, "data": { "testShare": 0.9, "noise": 0.4 } })));
    assert_eq!((fewer.len(), more.len()), (50, 450));
    assert!(fewer.iter().all(|point| more.contains(point)));
    assert_eq!(start(json!({ "data": { "shape": "xorGate", "testShare": 0.5 } })).train_count(), 4);
}

#[test]
fn scaling_is_fitted_on_the_training_part_and_predictions_are_in_the_data_s_units() {
    let inputs: Vec<_> = (0..40).map(|i| [1.7e9 + f64::from(i), 0.1]).collect();
    let targets: Vec<_> = (0..40).map(|i| [5000.0 + 30.0 * f64::from(i)]).collect();
    let mut run = start(json!({
        "data": { "inputs": inputs, "targets": targets, "scale": "standard", "testShare": 0.5 },
        "network": { "hidden": [], "init": { "range": 0 } }, "training": { "rate": 0.3 },
    }));
    // A network that answers 0 misses standardised targets by a mean square of exactly 1.
    assert_close(&[run.metrics().train.loss], &[0.5], 1e-6, "loss");
    run.train_epochs(100);
    assert_close(
        run.predict(&Matrix::from_rows([[1.7e9 + 50.0, 0.1]]).unwrap()).unwrap().values(),
        &[6500.0],
        0.01,
        "prediction",
    );
}

#[test]
fn features_are_what_their_names_say() {
    let mut run = start(json!({ "features": ["x2", "x1^2", "x1*x2", "sin(x2)"] }));
    assert_eq!(run.activities(&[3.0, -2.0]).unwrap()[0], [-2.0, 9.0, -6.0, (-2.0_f32).sin()]);
}

#[test]
fn listed_rows_are_held_out_and_the_share_is_of_the_others() {
    let table = |rows: serde_json::Value, share: f64| {
        let column: Vec<_> = (0..10).map(|row| [row]).collect();
        let data = json!({ "inputs": column, "targets": column, "testRows": rows, "testShare": share });
        Run::start(serde_json::from_value(json!({ "data": data })).unwrap())
    };
    let held_out = |run: Run| (run.train_count()..10).map(|pattern| run.mark(pattern)[0]).collect::<Vec<_>>();
    assert_eq!(held_out(table(json!([2, 9]), 0.0).unwrap()), [2.0, 9.0]);
    let with_share = held_out(table(json!([2, 9]), 0.5).unwrap());
    assert!(with_share.len() == 6 && with_share.contains(&2.0) && with_share.contains(&9.0));
    for rows in [json!([10]), json!([3, 3]), json!([4, 1]), json!((0..10).collect::<Vec<_>>())] {
        assert_eq!(table(rows, 0.0).err().unwrap().field, "data.testRows");
    }
}
