//! Keeps the TypeScript types equal to the Rust ones. Run with `UPDATE_TYPES=1` to write them.

use ts_rs::{Config, TS};

use crate::*;

const PATH: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/www/src/generated/types.ts");

fn source() -> String {
    let config = Config::default();
    let mut text = String::from("// Written by src/typescript.rs. Do not edit.\n");
    macro_rules! declare {
        ($($type:ty),*) => {$(
            text += &format!("\n{}export {}\n", <$type>::docs().unwrap_or_default(), <$type>::decl(&config));
        )*};
    }
    macro_rules! choices {
        ($($type:ident),*) => {
            declare!($($type),*);
            text += "\nexport const choices = {\n";
            $(text += &format!("  {}: {:?},\n", stringify!($type), $type::NAMES);)*
            text += "} as const;\n";
        };
    }
    declare!(Experiment, Data, Names, Network, Init, Training, Stop, Activations, Batch, Feature, Matrix);
    declare!(Problem, Note, Edit, Pattern, Parameters, Metrics, Score, Status);
    declare!(Outline, Probe, Histogram);
    declare!(TableEdit);
    choices!(Shape, Task, Scale, Activation, Output, Bias, InitKind, Loss, Optimizer, Reduce, Order);
    use limits::*;
    text + &format!(
        "\nexport const limits = {{ inputs: {INPUTS}, outputs: {OUTPUTS}, hiddenLayers: {HIDDEN_LAYERS}, \
         units: {UNITS}, parameters: {PARAMETERS}, patterns: {PATTERNS}, runs: {RUNS}, \
         editedPatterns: {EDITED_PATTERNS} }} as const;\n"
    )
}

#[test]
fn the_committed_types_are_current() {
    if std::env::var_os("UPDATE_TYPES").is_some() {
        std::fs::write(PATH, source()).unwrap();
    }
    let committed = std::fs::read_to_string(PATH).unwrap().replace("\r\n", "\n");
    assert!(committed == source(), "the types are out of date: run `UPDATE_TYPES=1 cargo test --lib`");
}
