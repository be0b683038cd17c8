//! A run depends on its experiment, its changes and its step alone.
#![cfg(not(target_arch = "wasm32"))]

mod common;

use backprop_lab::{Goal, Pace, Run, Status};
use common::*;
use proptest::prelude::*;
use serde_json::json;

/// Seeks in the smallest slices that the engine allows.
fn seek(run: &mut Run, goal: Goal) {
    while !run.seek(goal, &mut Pace::until(&mut || true)) {}
}

proptest! {
    #![proptest_config(random::seeded(150))]

    #[test]
    fn cutting_training_into_calls_changes_nothing(
        experiment in random::experiment(), cuts in prop::collection::vec(prop_oneof![1..3_u64, 1..200_u64], 1..12),
    ) {
        let (mut whole, mut cut, mut single) = (start(experiment.clone()), start(experiment.clone()), start(experiment));
        cut.keep_history();
        let total = cuts.iter().sum();
        let metrics = whole.train_steps(total);
        for steps in cuts {
            cut.train_steps(steps);
        }
        for step in 1..=total {
            single.train(Goal::Step(step), &mut Pace::unlimited());
        }
        prop_assert_eq!((bits(&cut), cut.metrics()), (bits(&whole), metrics));
        prop_assert_eq!((bits(&single), single.metrics()), (bits(&whole), metrics));
    }

    #[test]
    fn seeking_returns_to_every_earlier_moment(
        experiment in random::experiment(), history: bool,
        stages in prop::collection::vec((0..400_u64, random::training(), -1.0..1.0), 1..5),
    ) {
        let mut run = start(experiment);
        if history {
            run.keep_history();
        }
        let mut moments = Vec::new();
        for (steps, training, value) in stages {
            if run.train_steps(steps).status == Status::Diverged {
                return Ok(());
            }
            change(&mut run, json!({ "training": training, "edit": { "layer": 0, "to": 0, "from": 0, "value": value } }));
            moments.retain(|(step, _)| *step != run.step());
            moments.push((run.step(), (bits(&run), run.experiment(), run.metrics())));
        }
        for (step, state) in moments.iter().rev().chain(&moments) {
            seek(&mut run, Goal::Step(*step));
            prop_assert_eq!(&(bits(&run), run.experiment(), run.metrics()), state);
        }
    }

    #[test]
    fn the_filled_in_experiment_is_the_same_experiment(experiment in random::experiment()) {
        let mut run = start(experiment);
        let mut again = start(serde_json::to_value(run.experiment()).unwrap());
        prop_assert_eq!(again.experiment(), run.experiment());
        prop_assert_eq!(again.train_epochs(2), run.train_epochs(2));
    }
}

#[test]
fn training_on_from_an_earlier_epoch_drops_the_later_changes() {
    let (mut run, mut plain) = (start(json!({})), start(json!({})));
    run.keep_history();
    plain.keep_history();
    run.train_epochs(20);
    change(&mut run, json!({ "training": { "rate": 0.3 } }));
    run.train_epochs(20);
    seek(&mut run, Goal::Epoch(7));
    assert_eq!((run.epoch(), run.end_step(), run.history().len()), (7, 10_000, 41));
    assert_eq!(run.train_epochs(23), plain.train_epochs(30));
    assert_eq!((run.end_step(), run.history()), (7500, plain.history()));
}

#[test]
fn a_long_run_can_be_entered_at_any_epoch_after_its_checkpoints_are_thinned() {
    let experiment = json!({ "data": { "shape": "xorGate" }, "training": { "optimizer": "adam", "jitter": 0.1 } });
    let mut run = start(experiment.clone());
    run.keep_history();
    run.train_epochs(5000);
    for epoch in [4321, 17, 2999] {
        seek(&mut run, Goal::Epoch(epoch));
        assert_eq!(run.metrics(), start(experiment.clone()).train_epochs(epoch));
    }
}

#[test]
fn a_large_batch_and_its_evaluation_can_be_spread_over_many_slices() {
    let experiment =
        json!({ "data": { "points": 3000 }, "network": { "hidden": [130, 128] }, "training": { "batch": "all" } });
    let mut run = start(experiment.clone());
    let slices = (1..).find(|_| run.train(Goal::Epoch(1), &mut Pace::until(&mut || true))).unwrap();
    let looks = (1..).find(|_| run.measure(&mut Pace::until(&mut || true)).is_some()).unwrap();
    assert!(slices > 3 && looks > 1, "{slices} slices and {looks} looks");
    assert_eq!(run.metrics(), start(experiment).train_epochs(1));
}

#[test]
fn restart_keeps_the_present_settings_and_weights_set_before_the_first_step() {
    let mut run = start(json!({}));
    change(&mut run, json!({ "edit": { "layer": 1, "to": 1, "value": 2 } }));
    let first = bits(&run);
    run.train_epochs(3);
    change(&mut run, json!({ "training": { "optimizer": "adam" }, "edit": { "layer": 0, "to": 0, "value": 5 } }));
    let again = run.restart().unwrap();
    assert_eq!((bits(&again), again.step(), again.experiment()), (first, 0, run.experiment()));
}

#[test]
fn a_new_loss_does_not_bring_a_new_default_output_into_a_replay() {
    let mut run = start(json!({ "training": { "loss": "crossEntropy" } }));
    change(&mut run, json!({ "training": { "loss": "squared" } }));
    assert_eq!(run.restart().unwrap().train_epochs(2), run.train_epochs(2));
}

#[test]
fn a_clone_goes_its_own_way_and_can_still_look_back() {
    let experiment = json!({ "data": { "points": 40 }, "training": { "optimizer": "adam" } });
    let (mut original, mut alone) = (start(experiment.clone()), start(experiment));
    original.keep_history();
    original.train_steps(110);
    let mut clone = original.clone();
    seek(&mut original, Goal::Epoch(1));
    change(&mut original, json!({ "training": { "rate": 1 } }));
    original.train_epochs(9);

    seek(&mut clone, Goal::Epoch(3));
    assert_eq!((clone.metrics(), clone.parameters()), (alone.train_epochs(3), alone.parameters()));
    assert_eq!((clone.end_step(), clone.history().len()), (110, 6));
}
