//! The same experiment gives the same bits: natively, in every browser, and in every release.
//!
//! Stored links depend on these hashes. If one changes, the arithmetic has changed; restore it.

mod common;

use backprop_lab::{Goal, Pace, Run};
use common::*;
use serde_json::Value as Json;
#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::wasm_bindgen_test as test;

#[cfg(target_arch = "wasm32")]
wasm_bindgen_test::wasm_bindgen_test_configure!(run_in_browser);

fn assert_golden(train: impl Fn(&mut Run, u32)) {
    let cases: Vec<Json> = serde_json::from_str(include_str!("fixtures/golden.json")).unwrap();
    let reached = cases.iter().map(|case| {
        let mut run = start(case["experiment"].clone());
        train(&mut run, case["epochs"].as_u64().unwrap() as u32);
        (hash(&run), run.metrics().train.loss)
    });
    let expected = cases.iter().map(|case| (case["hash"].as_str().unwrap().to_owned(), case["loss"].as_f64().unwrap()));
    assert_eq!(reached.collect::<Vec<_>>(), expected.collect::<Vec<_>>());
}

#[test]
fn in_one_call() {
    assert_golden(|run, epochs| _ = run.train_epochs(epochs));
}

#[test]
fn in_uneven_calls_with_history() {
    assert_golden(|run, epochs| {
        run.keep_history();
        let end = u64::from(epochs) * run.train_count() as u64;
        let mut step = 0;
        for steps in [1, 7, 2, 131, 1, 1, 45].into_iter().cycle() {
            step = end.min(step + steps);
            while !run.train(Goal::Step(step), &mut Pace::until(&mut || true)) {}
            if step == end {
                break;
            }
        }
    });
}

#[test]
fn from_a_link_with_changes() {
    let link = "#lab=1&seed=7&shape=xorGate&hidden=\
                &changes=K25XN0ZXBMFcS6OTC0tzS3M7UrkwujKiDW0mCuZlZGl0czorbbqygmU7q&epoch=10&end=ed13";
    let (mut run, mut replay) = Run::open_link(link).unwrap();
    replay.advance(&mut run, &mut Pace::unlimited());
    assert_eq!(flat(&run.parameters()), [-0.056_553_654, -0.295_311_45, 0.899_151_44]);
    assert_eq!(run.link(&replay.extras).unwrap(), link);
}
