use proptest::prelude::*;

use super::codes::*;
use super::{ValueBudget, pack, unpack};
use crate::error::{Problem, Result};
use crate::experiment::{Value, limits};
use crate::formats::bits::BitWriter;

fn number() -> impl Strategy<Value = f64> {
    let decimal = (-99_999..99_999, 0..8).prop_map(|(whole, places)| f64::from(whole) / power_of_ten(places as u64));
    prop_oneof![8 => decimal, 1 => any::<f32>().prop_map(f64::from), 1 => any::<f64>()]
}

fn value() -> impl Strategy<Value = Value> {
    let row = |width| prop::collection::vec(number(), width).prop_map(Value::Numbers);
    let leaf = prop_oneof![
        Just(Value::Null),
        any::<bool>().prop_map(Value::Bool),
        number().prop_map(Value::Number),
        "[aż😀]{0,3}".prop_map(Value::Text),
        (0..4_usize).prop_flat_map(row),
        (0..4_usize).prop_flat_map(move |width| prop::collection::vec(row(width), 0..5)).prop_map(Value::List),
    ];
    leaf.prop_recursive(4, 30, 4, |inner| {
        prop_oneof![
            prop::collection::vec(inner.clone(), 0..4).prop_map(Value::List),
            prop::collection::vec(("[ab]{0,2}", inner), 0..4).prop_map(Value::Map),
        ]
    })
}

/// Unpacks a stream of counts that has a correct checksum.
fn forged(counts: &[u64]) -> Result<Value> {
    let mut out = BitWriter::default();
    counts.iter().for_each(|&count| out.count(count));
    unpack(&out.finish(), &mut ValueBudget::default())
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 1000, rng_seed: prop::test_runner::RngSeed::Fixed(1), failure_persistence: None, ..Default::default()
    })]

    #[test]
    fn values_come_back_exactly_and_cost_the_same_both_ways(value in value()) {
        let (mut writing, mut reading) = (ValueBudget::default(), ValueBudget::default());
        let back = unpack(&pack(&value, &mut writing).unwrap(), &mut reading).unwrap();
        // Unlike `==`, the text tells −0 from 0.
        prop_assert_eq!((format!("{back:?}"), reading.0), (format!("{value:?}"), writing.0));
    }

    #[test]
    fn a_changed_character_is_noticed(value in value(), at: prop::sample::Index, letter in "[A-Za-z0-9_.ż-]") {
        let mut text = pack(&value, &mut ValueBudget::default()).unwrap();
        let at = at.index(text.len());
        prop_assume!(text[at..=at] != letter);
        text.replace_range(at..=at, &letter);
        prop_assert_eq!(unpack(&text, &mut ValueBudget::default()), Err(Problem::Damaged.into()));
    }

    #[test]
    fn nonsense_with_a_correct_checksum_is_refused_or_can_be_packed_again(
        counts in prop::collection::vec(prop_oneof![9 => 0..9_u64, 1 => 0..u64::MAX], 0..12),
    ) {
        match forged(&counts) {
            Ok(value) => prop_assert!(pack(&value, &mut ValueBudget::default()).is_ok()),
            Err(error) => prop_assert!(matches!(error.problem, Problem::Damaged | Problem::Limit { .. }), "{}", error),
        }
    }
}

#[test]
fn bombs_are_refused_before_they_are_unpacked() {
    let limit = Err(Problem::Limit { of: "values in a link", max: limits::LINK_VALUES }.into());
    for counts in [&[NUMBERS, 1 << 40][..], &[TABLE, 200_000, 64], &[TABLE, 2, 1 << 63], &[LIST, 1 << 32]] {
        assert_eq!(forged(counts), limit);
    }
    let names = Value::List(vec![Value::Text("n".repeat(2000)); 2000]);
    assert_eq!(unpack(&pack(&names, &mut ValueBudget(u64::MAX)).unwrap(), &mut ValueBudget::default()), limit);
    assert_eq!(forged(&[LIST, 1].repeat(100_000)), Err(Problem::Damaged.into()));
    assert_eq!(forged(&[TABLE, 0, 1 << 60]), Err(Problem::Damaged.into()));
}
