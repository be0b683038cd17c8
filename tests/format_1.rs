//! Links and files in format 1 open as they did on the day of the first release.
//!
//! People keep such links for years. If a case fails, restore the code: cases may be added, and never changed.
#![cfg(not(target_arch = "wasm32"))]

mod common;

use backprop_lab::*;
use common::*;
use serde_json::{Value as Json, json};

fn opened(case: &Json) -> (Run, Replay) {
    let (mut run, mut replay) = match case["link"].as_str() {
        Some(link) => Run::open_link(link),
        None => Run::open_saved(&value(case["file"].clone())),
    }
    .unwrap_or_else(|error| panic!("{}: {error}", case["name"]));
    assert!(replay.advance(&mut run, &mut Pace::unlimited()));
    (run, replay)
}

/// Later releases may have more settings.
fn includes(whole: &Json, part: &Json) -> bool {
    match part.as_object() {
        Some(entries) => entries.iter().all(|(key, inner)| includes(&whole[key], inner)),
        None => whole == part || part.is_null(),
    }
}

#[test]
fn every_link_and_file_opens_with_the_same_bits() {
    for case in [format_1_links(), format_1_files()].concat() {
        let (mut run, replay) = opened(&case);
        let (name, metrics) = (&case["name"], run.metrics());
        let listed = |key: &str, otherwise: Json| case.get(key).cloned().unwrap_or(otherwise);
        let notes: Vec<_> = replay.notes.iter().map(|note| json!(note)["code"].clone()).collect();
        let extras = Json::from_iter(replay.extras.iter());
        assert_eq!(
            json!([hash(&run), metrics.step, metrics.status, notes, extras]),
            json!([
                case["hash"],
                case["step"],
                case["status"],
                listed("notes", json!([])),
                listed("extras", json!({}))
            ]),
            "{name}"
        );
        assert_eq!(Some(metrics.train.loss), case["loss"].as_f64(), "{name}");
        assert!(includes(&json!(run.experiment()), &case["experiment"]), "{name} has other defaults");
    }
}

#[test]
fn the_links_use_every_key_and_every_word() {
    let cases = format_1_links();
    let links: String = cases.iter().map(|case| case["link"].as_str().unwrap()).collect();
    let Problem::UnknownField { allowed } = Run::open_link("#lab=1&?&end").err().unwrap().problem else {
        panic!("an unknown key is refused with a list of the known ones");
    };
    for key in allowed.iter().filter(|key| !["lab", "ui.NAME"].contains(key)) {
        assert!(links.contains(&format!("&{key}=")), "add a link with {key}");
    }

    let experiments: Vec<_> = cases.iter().map(|case| json!(opened(case).0.experiment())).collect();
    for (path, words) in [
        ("/data/shape", Shape::NAMES),
        ("/data/task", Task::NAMES),
        ("/data/scale", Scale::NAMES),
        ("/network/activation", Activation::NAMES),
        ("/network/output", Output::NAMES),
        ("/network/bias", Bias::NAMES),
        ("/network/init/kind", InitKind::NAMES),
        ("/training/loss", Loss::NAMES),
        ("/training/optimizer", Optimizer::NAMES),
        ("/training/reduce", Reduce::NAMES),
        ("/training/order", Order::NAMES),
    ] {
        for word in words {
            let is_used = experiments.iter().any(|experiment| experiment.pointer(path) == Some(&json!(word)));
            assert!(is_used, "add a link in which {path} is {word}");
        }
    }
}

/// Odd numbers, escapes, white space and commas. An error that lists the allowed words has no values here.
#[test]
fn odd_spellings_are_read_or_refused_as_before() {
    let cases: Vec<Json> = serde_json::from_str(include_str!("fixtures/format-1/spellings.json")).unwrap();
    for case in cases {
        let link = case["link"].as_str().unwrap();
        match Run::open_link(link) {
            Ok((run, replay)) => {
                let messages = replay.notes.iter().map(Note::to_string);
                let expected = case["notes"].as_array().into_iter().flatten().map(|note| note["message"].clone());
                assert_eq!(run.link(&replay.extras).unwrap(), case["rewritten"], "{link}");
                assert_eq!(Json::from_iter(messages), Json::from_iter(expected), "{link}");
            }
            Err(error) => {
                let code = &json!(error.problem)["code"];
                let actual = json!({ "code": code, "field": error.field, "message": error.to_string() });
                let mut expected = case["error"].clone();
                expected.as_object_mut().unwrap_or_else(|| panic!("{link}: {error}")).remove("values");
                assert!(includes(&actual, &expected), "{link}: {error}");
            }
        }
    }
}
