use std::array::from_fn;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;
use crate::math::stream::{Purpose, Stream};
use crate::math::{f32x4, scalars, vectors, zeros};

#[derive(Clone, Copy)]
struct Sum;

impl Formula for Sum {
    fn apply(self, first: &[f32x4], second: &[f32x4], out: &mut [f32x4]) {
        out.iter_mut().zip(first.iter().zip(second)).for_each(|(out, (&a, &b))| *out = a + b);
    }
}

const LEN: usize = 22_000;

fn random(seed: u32, count: usize) -> Vec<f32x4> {
    let mut stream = Stream::new(seed, Purpose::Points, count as u64);
    (0..count).map(|_| f32x4::from_array(from_fn(|_| stream.within(3.0) as f32))).collect()
}

fn rows(buffer: Buffer, start: usize, stride: usize) -> Rows {
    Rows { buffer, start, stride }
}

fn descents() -> [Descent; 8] {
    from_fn(|v| Descent { rate: random(v as u32, 1)[0], momentum: random(v as u32, 2)[1], scale: f32x4::splat(0.3) })
}

/// The numbers in four random buffers before and after a program.
fn run(seed: u32, write: impl FnOnce(&mut Program<Sum, ()>)) -> [[Vec<f32>; 4]; 2] {
    let mut memory = [0, 1, 2, 3].map(|buffer| random(seed ^ buffer, LEN));
    let before = memory.each_ref().map(|buffer| scalars(buffer).to_vec());
    let (buffers, mut program) = (Buffers::for_learning(memory.each_mut().map(Vec::as_mut_slice)), Program::new());
    program.begin(&buffers);
    write(&mut program);
    assert!(program.on(buffers, &descents()).run().is_none());
    [before, memory.each_ref().map(|buffer| scalars(buffer).to_vec())]
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, cases: 200, ..Default::default() })]

    #[test]
    fn products_equal_plain_loops_and_touch_nothing_else(
        height in 1..14_usize, terms in prop_oneof![1..12_usize, 90..170_usize], width in 1..12_usize, gap in 0..3_usize,
        store in 0..3_usize, by_columns: bool, lanewise: bool, resume: bool, seed: u32,
    ) {
        let store = [Store::Keep, Store::Descend, Store::Glide][store];
        let width = if lanewise { PACK * (1 + width % 4) } else { width };
        let (stride, entry) = (4 * (width + gap), if lanewise { 4 * width } else { 1 });
        let (row_stride, term_stride) = if by_columns { (entry, height * entry) } else { (terms * entry, entry) };
        let [mut expected, actual] = run(seed, |program| {
            let left = Factors { rows: rows(Buffer::Signals, 10_000, row_stride), term_stride, is_lanewise: lanewise };
            let sink = Sink { rows: rows(Buffer::Sums, 4, stride), resume, store };
            program.product(left, rows(Buffer::Signals, 0, stride), Extent { rows: height, terms, vectors: width }, sink);
        });

        let ([signals, weights, sums, changes], descents) = (&mut expected, descents());
        for (r, c) in (0..height).flat_map(|r| (0..4 * width).map(move |c| (r, c))) {
            let (cell, lane) = (4 + r * stride + c, if lanewise { c } else { c % 4 });
            let sum = (0..terms).fold(if resume { sums[cell] } else { 0.0 }, |sum, k| {
                sum + signals[10_000 + r * row_stride + k * term_stride + c % entry] * signals[k * stride + c]
            });
            if store == Store::Keep {
                sums[cell] = sum;
                continue;
            }
            let (descent, lane) = (&descents[lane / 4], lane % 4);
            let kept = if store == Store::Glide { descent.momentum.to_array()[lane] * changes[cell] } else { 0.0 };
            changes[cell] = descent.rate.to_array()[lane] * if resume || terms > 1 { sum * 0.3 } else { sum } + kept;
            weights[cell] += changes[cell];
        }
        prop_assert!(actual == expected);
    }

    #[test]
    fn dot_rows_equals_plain_loops(groups in 1..5_usize, width in 1..6_usize, gap in 0..3_usize, seed: u32) {
        let (stride, signals) = (4 * (width + gap), |start| rows(Buffer::Signals, start, 0));
        let [[mut expected, matrix, ..], [actual, ..]] = run(seed, |program| {
            program.dot_rows(rows(Buffer::Weights, 0, stride), signals(0), 4 * groups, 4 * width, signals(100));
        });
        for r in 0..4 * groups {
            expected[100 + r] = (0..4 * width).fold(0.0, |sum, k| sum + matrix[r * stride + k] * expected[k]);
        }
        prop_assert!(actual == expected);
    }

    #[test]
    fn transpose_swaps_and_pads(height in 1..14_usize, width in 1..5_usize, seed: u32) {
        let stride = 4 * vectors(height);
        let [[mut expected, ..], [actual, ..]] = run(seed, |program| {
            program.transpose(rows(Buffer::Signals, 0, 4 * width), height, width, rows(Buffer::Signals, 1000, stride));
        });
        for (column, row) in (0..4 * width).flat_map(|column| (0..stride).map(move |row| (column, row))) {
            expected[1000 + column * stride + row] = if row < height { expected[4 * row * width + column] } else { 0.0 };
        }
        prop_assert!(actual == expected);
    }

    #[test]
    fn subtract_starts_at_any_lane_and_pads(start in 0..8_usize, len in 1..14_usize, seed: u32) {
        let [[mut expected, ..], [actual, ..]] = run(seed, |program| program.subtract([start, 100, 200], len));
        for i in 0..4 * vectors(len) {
            expected[200 + i] = if i < len { expected[start + i] - expected[100 + i] } else { 0.0 };
        }
        prop_assert!(actual == expected);
    }

    #[test]
    fn gather_turns_picked_rows_into_columns(width in 1..4_usize, picks in prop::collection::vec(0..9_u32, 1..14), seed: u32) {
        let stride = vectors(picks.len());
        let (table, mut target) = (random(seed, 9 * width), zeros(4 * width * stride));
        gather(&table, width, &picks, &mut target, stride);
        for (entry, column) in scalars(&target).chunks(4 * stride).enumerate() {
            for (&pick, &value) in picks.iter().zip(column) {
                prop_assert_eq!(value, scalars(&table)[4 * width * pick as usize + entry]);
            }
        }
    }
}

fn is_refused(write: impl FnOnce(&mut Program<Sum, ()>) + std::panic::UnwindSafe) -> bool {
    std::panic::catch_unwind(|| run(1, write)).is_err()
}

#[test]
fn an_operand_may_reach_the_end_of_its_buffer_and_no_further() {
    // Two rows, three terms and two vectors: the operands span 6, 24 and 16 numbers.
    let is_refused_at = |[left, right, out]: [usize; 3]| {
        is_refused(move |program| {
            let left = Factors { rows: rows(Buffer::Weights, 4 * LEN - left, 3), term_stride: 1, is_lanewise: false };
            let (right, out) = (rows(Buffer::Signals, 4 * LEN - right, 8), rows(Buffer::Sums, 4 * LEN - out, 8));
            program.product(left, right, Extent { rows: 2, terms: 3, vectors: 2 }, out.into());
        })
    };
    assert_eq!([[6, 24, 16], [5, 24, 16], [6, 23, 16], [6, 24, 15]].map(is_refused_at), [false, true, true, true]);
}

#[test]
fn a_formula_may_not_write_what_it_reads() {
    let is_refused_at = |out| is_refused(move |program| program.apply(Sum, [0, 8, out], 2));
    assert_eq!([16, 12, 17].map(is_refused_at), [false, true, true]);
}

#[test]
#[should_panic]
fn a_program_runs_only_on_its_own_buffers() {
    let (mut first, mut second, mut program) = (zeros(4), zeros(4), Program::<Sum, ()>::new());
    program.begin(&Buffers::for_using(&mut first, &[]));
    program.on(Buffers::for_using(&mut second, &[]), &[]);
}
