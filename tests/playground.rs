//! A TensorFlow Playground link teaches the same lesson here.
//!
//! The fixture has links from public course notes, with the test losses that Playground's own code reaches.
#![cfg(not(target_arch = "wasm32"))]

mod common;

use backprop_lab::{Batch, Feature, Note, Run, Shape};
use common::*;
use serde_json::{Value as Json, json};

fn cases() -> Vec<(Json, Run, Vec<Note>)> {
    let cases: Vec<Json> = serde_json::from_str(include_str!("fixtures/playground-links.json")).unwrap();
    let open = |case: Json| {
        let (run, replay) = Run::open_link(case["link"].as_str().unwrap()).unwrap();
        (case, run, replay.notes)
    };
    cases.into_iter().map(open).collect()
}

fn ignored(key: &str, value: &str) -> Note {
    Note::Ignored { key: key.into(), value: value.into() }
}

fn clamped(key: &str, given: &str, used: f64) -> Note {
    Note::Clamped { key: key.into(), given: given.into(), used }
}

#[test]
fn real_links_open_as_they_were_meant() {
    for (case, run, notes) in cases() {
        let (link, experiment) = (case["link"].as_str().unwrap(), run.experiment());
        let training = &experiment.training;
        let penalty = [("L1", training.l1), ("L2", training.l2)].into_iter().find(|penalty| penalty.1 > 0.0);
        assert_eq!(json!(experiment.network.hidden), case["hidden"], "{link}");
        assert_eq!(experiment.features.unwrap().len(), case["inputs"], "{link}");
        assert_eq!(Some(training.rate), case["rate"].as_f64(), "{link}");
        assert_eq!(training.batch, Batch::Size(case["batch"].as_u64().unwrap() as u32), "{link}");
        assert_eq!(penalty.map_or("none", |penalty| penalty.0), case["regularization"], "{link}");

        let expected = [
            (link.contains("&amp;") || link.contains('\\'), Note::Repaired),
            (link.ends_with("dataset="), ignored("dataset", "")),
            (link.contains("noise=2000"), clamped("noise", "2000", 100.0)),
        ];
        assert_eq!(notes, Vec::from_iter(expected.into_iter().filter(|note| note.0).map(|note| note.1)), "{link}");
    }
}

#[test]
fn the_median_test_loss_lies_in_playgrounds_range() {
    let mut checked = 0;
    for (case, run, _) in cases() {
        let range = &case["testLossAfter100Epochs"];
        if range.is_null() || case["regularization"] == "L1" {
            continue;
        }
        let loss_from = |seed| {
            let mut experiment = run.settings().clone();
            (experiment.seed, experiment.data.seed) = (seed, seed);
            Run::start(experiment).unwrap().train_epochs(100).test.unwrap().loss
        };
        let mut losses: Vec<f64> = (1..=15).map(loss_from).collect();
        losses.sort_by(f64::total_cmp);
        let allowed = 0.7 * range["p10"].as_f64().unwrap() - 1e-6..=1.3 * range["p90"].as_f64().unwrap() + 1e-6;
        assert!(allowed.contains(&losses[7]), "{} is outside {allowed:?} for {}", losses[7], case["link"]);
        checked += 1;
    }
    assert_eq!(checked, 35);
}

#[test]
fn hidden_controls_and_view_settings_arrive_as_extras() {
    let link = "#showTestData=true&discretize=false&hideText=true&xSquared=true&xSquared_hide=true&noise_hide=false\
                &learningRate_hide=true&playButton_hide=true&regularization=L2&regularization_hide=true";
    let (run, replay) = Run::open_link(link).unwrap();
    let hide = "features.x1^2,training.l1,play,training.rate,text";
    assert_eq!(Vec::from_iter(replay.extras.iter()), [("test", "1"), ("hard", "0"), ("hide", hide)]);
    assert_eq!(run.experiment().features, Some(vec![Feature::Input(0), Feature::Input(1)]));
}

#[test]
fn what_cannot_be_followed_is_noted() {
    for (link, expected) in [
        ("https://playground.tensorflow.org/", vec![]),
        ("#activation=gelu", vec![ignored("activation", "gelu")]),
        ("#x=tr", vec![ignored("x", "tr")]),
        ("#noise=5&cosX=true&cosY=false&dropout=0.5", vec![ignored("cosX", "true"), ignored("dropout", "0.5")]),
        ("#networkShape=4,a", vec![ignored("networkShape", "4,a")]),
        ("#networkShape=0,900", vec![clamped("networkShape", "0", 1.0), clamped("networkShape", "900", 512.0)]),
        ("#batchSize=0&percTrainData=0", vec![clamped("percTrainData", "0", 1.0), clamped("batchSize", "0", 1.0)]),
        ("#x=false&y_hide=true", vec![Note::NoFeatures]),
        ("[see](#dataset=xor&noise=5). Q&A follows", vec![Note::Repaired]),
    ] {
        assert_eq!(Run::open_link(link).unwrap().1.notes, expected, "{link}");
    }
}

#[test]
fn the_start_is_playgrounds() {
    let open = |link| Run::open_link(link).unwrap().0;
    assert_eq!(open("#problem=regression&dataset=xor®Dataset=reg-gauss").settings().data.shape, Some(Shape::Bumps));
    assert!(open("#initZero=false").parameters().biases.concat().iter().all(|&bias| bias == 0.1));
    assert!(bits(&open("#initZero=true")).iter().all(|&bits| bits == 0));
    assert_eq!(bits(&open("#seed=0.33934")), bits(&open("#seed=0.33934&noise=5")));
    assert_ne!(bits(&open("#seed=0.33934")), bits(&open("#seed=0.33935")));
}
