use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;
use crate::math::stream::{Purpose, Stream};
use crate::math::{scalars, vectors, zeros};

fn random(seed: u32, count: usize) -> Vec<f32x4> {
    let mut stream = Stream::new(seed, Purpose::Points, count as u64);
    (0..count).map(|_| f32x4::from_array(from_fn(|_| stream.within(3.0) as f32))).collect()
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn product_equals_plain_loops(
        rows in 1..14_usize, terms in 1..20_usize, width in 1..12_usize, gap in 0..3_usize,
        by_columns: bool, tall: bool, resume: bool, seed: u32,
    ) {
        let stride = width + gap;
        let (left, right, start) = (random(seed, rows * terms), random(!seed, terms * stride), random(7, rows * stride));
        let (row_stride, term_stride) = if by_columns { (1, rows) } else { (terms, 1) };
        let mut expected = scalars(&start).to_vec();
        for (r, c) in (0..rows).flat_map(|r| (0..4 * width).map(move |c| (r, c))) {
            let cell = &mut expected[4 * r * stride + c];
            *cell = (0..terms).fold(if resume { *cell } else { 0.0 }, |sum, k| {
                sum + scalars(&left)[r * row_stride + k * term_stride] * scalars(&right)[4 * k * stride + c]
            });
        }

        let mut sums = start;
        let kernel = if tall { product::<true> } else { product::<false> };
        kernel(
            Scalars { values: scalars(&left), row_stride, term_stride },
            Vectors { values: &right, stride },
            Extent { rows, terms, vectors: width },
            keep(&mut sums, stride, resume),
        );
        prop_assert_eq!(scalars(&sums), expected);
    }

    #[test]
    fn dot_rows_equals_plain_loops(groups in 1..5_usize, width in 1..6_usize, gap in 0..3_usize, seed: u32) {
        let stride = width + gap;
        let (matrix, factors, mut sums) = (random(seed, 4 * groups * stride), random(!seed, width), zeros(groups));
        dot_rows(Vectors { values: &matrix, stride }, &factors, &mut sums);
        for (row, &sum) in scalars(&matrix).chunks(4 * stride).zip(scalars(&sums)) {
            prop_assert_eq!(sum, row.iter().zip(scalars(&factors)).fold(0.0, |sum, (w, d)| sum + w * d));
        }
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

    #[test]
    fn transpose_swaps_and_pads(rows in 1..14_usize, width in 1..5_usize, seed: u32) {
        let stride = vectors(rows);
        let (source, mut target) = (random(seed, 4 * stride * width), random(!seed, 4 * width * stride));
        transpose(&source, rows, width, &mut target, stride);
        for (i, &value) in scalars(&target).iter().enumerate() {
            let (column, row) = (i / (4 * stride), i % (4 * stride));
            prop_assert_eq!(value, if row < rows { scalars(&source)[4 * row * width + column] } else { 0.0 });
        }
    }
}

#[test]
#[should_panic]
fn product_refuses_a_buffer_that_is_one_vector_short() {
    product::<true>(
        Scalars { values: &[1.0; 6], row_stride: 3, term_stride: 1 },
        Vectors { values: &zeros(5), stride: 2 },
        Extent { rows: 2, terms: 3, vectors: 2 },
        keep(&mut zeros(4), 2, false),
    );
}
