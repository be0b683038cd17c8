//! Brings chosen rows of a table side by side.

use crate::math::{f32x4, vectors};

/// Transposes the rows of `table` named by `picks` into the columns of `target`, whose rows are `stride` vectors apart.
///
/// Each row is `width` vectors long. A last group of fewer than four picks repeats one.
#[inline(never)]
pub fn gather(table: &[f32x4], width: usize, picks: &[u32], target: &mut [f32x4], stride: usize) {
    // Counts below 2¹⁴ cannot overflow even a 32-bit `usize`.
    assert!((width | stride | picks.len()) < 1 << 14 && (1..=table.len()).contains(&width));
    assert!((4 * width - 1) * stride + vectors(picks.len()) <= target.len());
    let (last_start, mut column) = (table.len() - width, target.as_mut_ptr());
    let mut turn = |[a, b, c, d]: [u32; 4]| {
        let start = |pick: u32| {
            let start = (pick as usize).wrapping_mul(width);
            assert!(start <= last_start);
            start
        };
        let [a, b, c, d] = [start(a), start(b), start(c), start(d)];
        // SAFETY: the assertions cover a whole row from each start, and four target rows for each of its vectors.
        unsafe {
            for v in 0..width {
                let row = |start: usize| *table.get_unchecked(start + v);
                for (lane, values) in f32x4::transpose([row(a), row(b), row(c), row(d)]).into_iter().enumerate() {
                    *column.add((4 * v + lane) * stride) = values;
                }
            }
            column = column.add(1);
        }
    };
    let mut rest = picks;
    while let [first, .., last] | [first @ last] = *rest {
        let (group, others) = match *rest {
            [a, b, c, d, ref others @ ..] => ([a, b, c, d], others),
            _ => ([first, *rest.get(1).unwrap_or(&last), last, last], &[][..]),
        };
        turn(group);
        rest = others;
    }
}
