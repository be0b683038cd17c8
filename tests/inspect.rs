//! Pictures and statistics say what the network does, and leave it as it was.
#![cfg(not(target_arch = "wasm32"))]

mod common;

use backprop_lab::{Canvas, Health, Matrix, Pace, Palette, Picture, Run, Subject};
use common::*;
use serde_json::json;

const BOUNDS: [f64; 4] = [-6.0, 6.0, -6.0, 6.0];

/// Class k is drawn with k + 1 in its red channel.
fn begin(run: &mut Run, samples: usize, tiles: Vec<(Subject, [usize; 2])>) -> Picture {
    let palette = Palette { neutral: [0; 3], classes: (1..=8).map(|k| [k, 0, 0]).collect(), is_hard: true };
    Picture::new(run, Canvas { bounds: BOUNDS, samples, tiles }, &palette)
}

fn draw(run: &mut Run, samples: usize, tiles: Vec<(Subject, [usize; 2])>) -> Picture {
    let mut picture = begin(run, samples, tiles);
    assert!(picture.advance(run, &mut Pace::unlimited()));
    picture
}

fn on_plane(x: f32, y: f32, samples: usize) -> [f64; 2] {
    let unit = 12.0 / (samples - 1) as f64;
    [f64::from(x) * unit - 6.0, 6.0 - f64::from(y) * unit]
}

#[test]
fn each_pixel_has_the_class_given_there_and_the_line_runs_where_classes_tie() {
    for (classes, output) in [(2, "tanh"), (2, "logistic"), (5, "softmax")] {
        let mut run =
            start(json!({ "data": { "shape": "spiral", "classes": classes }, "network": { "output": output } }));
        run.train_epochs(50);
        let picture = draw(&mut run, 150, vec![(Subject::Answer, [0, 0])]);
        for (index, pixel) in picture.pixels().chunks(4).enumerate().step_by(7) {
            assert_eq!(
                u32::from(pixel[0]) - 1,
                run.probe(on_plane((index % 150) as f32, (index / 150) as f32, 150)).class
            );
        }
        assert!(picture.boundary().len() > 400);
        for segment in picture.boundary().chunks(4) {
            let mut outputs = run.probe(on_plane(segment[0], segment[1], 150)).outputs;
            outputs.extend((classes == 2).then_some(if output == "tanh" { 0.0 } else { 0.5 }));
            outputs.sort_by(|a, b| b.total_cmp(a));
            assert!(outputs[0] - outputs[1] < 0.02, "{outputs:?}");
        }
    }
}

#[test]
fn tiles_lie_side_by_side_with_the_top_of_the_plane_first() {
    let mut run =
        start(json!({ "network": { "hidden": [2], "weights": [[[1, 0], [0, 1]], [[1, 1]]], "bias": "none" } }));
    let unit = |unit| Subject::Unit { level: 1, unit };
    let picture = draw(&mut run, 2, vec![(unit(0), [0, 0]), (unit(1), [3, 0])]);
    assert_eq!(picture.pixels().chunks(4).map(|pixel| pixel[0]).collect::<Vec<_>>(), [1, 2, 0, 2, 2, 1, 2, 0, 1, 1]);
}

#[test]
fn a_picture_made_in_slices_shows_one_moment_and_looking_does_not_disturb_training() {
    let (mut run, mut unwatched) = (start(json!({})), start(json!({})));
    let whole = draw(&mut run, 200, vec![(Subject::Answer, [0, 0])]);
    let mut sliced = begin(&mut run, 200, vec![(Subject::Answer, [0, 0])]);
    while !sliced.advance(&mut run, &mut Pace::until(&mut || true)) {
        run.train_steps(7);
        _ = (run.health(), run.gradient_sizes(), run.probe([1.0, 2.0]));
    }
    assert!(run.step() > 30 && sliced.pixels() == whole.pixels());
    unwatched.train_steps(run.step());
    assert_eq!(bits(&run), bits(&unwatched));
}

#[test]
fn dead_and_saturated_units_are_found() {
    let mut run = start(json!({ "network": {
        "hidden": [2, 2], "activation": ["relu", "tanh"],
        "weights": [[[1, 0], [1, 0]], [[0.1, 0], [0.1, 0]], [[1, 1]]], "biases": [[0, -9], [0, 5], [0]],
    } }));
    assert_eq!(run.health(), [Health::Fine, Health::Dead, Health::Fine, Health::Saturated]);
    let histogram = run.histogram();
    assert_eq!((histogram.reach, histogram.zeros, histogram.counts[20], histogram.counts[40]), (1.0, 4, 4, 4));
}

#[test]
fn the_confusion_matrix_and_the_mistakes_agree_with_the_accuracy() {
    let mut run = start(json!({ "data": { "shape": "blobs", "classes": 3, "noise": 0.5 } }));
    let right = (run.train_epochs(5).test.unwrap().accuracy.unwrap() * 250.0).round() as usize;
    let counts = run.confusion(true);
    assert_eq!((counts.iter().sum::<u32>(), (counts[0] + counts[4] + counts[8]) as usize), (250, right));
    assert_eq!((250..500).filter(|&pattern| run.is_mistaken(pattern)).count(), 250 - right);
}

#[test]
fn gradients_shrink_towards_the_input_of_a_deep_logistic_network() {
    let sizes = start(
        json!({ "data": { "shape": "spiral" }, "network": { "hidden": [8, 8, 8, 8], "activation": "logistic" } }),
    )
    .gradient_sizes();
    assert!(sizes.len() == 5 && sizes[0] * 20.0 < sizes[4], "{sizes:?}");
}

#[test]
fn the_probe_and_the_warp_read_the_same_network_as_predict() {
    let mut run = start(json!({ "data": { "shape": "xorGate" } }));
    let probe = run.probe([0.9, 0.2]);
    assert_eq!(probe.nearest, [1.0, 0.0, 1.0]);
    assert_eq!(probe.outputs, run.predict(&Matrix::from_rows([[0.9, 0.2]]).unwrap()).unwrap().values());
    assert_eq!(run.warp(1, [3, 0], &[], &[[0.9, 0.2]]), [probe.activities[1][3], probe.activities[1][0]]);
}

#[test]
fn a_slice_follows_the_chosen_inputs_and_target_and_holds_the_rest_at_their_means() {
    let data = json!({ "inputs": [[1, 10, 100], [3, 30, 500]], "targets": [[2, 40], [4, 80]], "scale": "standard" });
    let mut run = start(json!({ "data": data }));
    run.look_at([2, 0], 1);
    assert_eq!(run.mark(1), [500.0, 3.0, 80.0]);
    assert_eq!((run.outline().extent, run.outline().target_range), ([100.0, 500.0, 1.0, 3.0], [40.0, 80.0]));
    let expected = run.predict(&Matrix::from_rows([[2.5, 20.0, 200.0], [3.0, 30.0, 500.0]]).unwrap()).unwrap();
    assert_eq!(run.probe([200.0, 2.5]).outputs, expected.row(0));
    assert_eq!(run.probe_pattern(1).outputs, expected.row(1));
}

#[test]
fn with_one_input_a_pattern_stands_at_the_height_of_its_target() {
    let run = start(json!({ "data": { "inputs": [[1], [2]], "targets": [[30], [50]] } }));
    assert_eq!(run.mark(1), [2.0, 50.0, 50.0]);
}
