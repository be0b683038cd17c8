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
    debug_assert!(picks.iter().all(|&pick| (pick as usize) < table.len() / width));
    let (last_start, (groups, rest)) = (table.len() - width, picks.as_chunks());
    for v in 0..width {
        // SAFETY: the assertions cover a whole row from each start, and four target rows for each of its vectors.
        let turn = std::convert::identity(
            #[inline(always)]
            |[a, b, c, d]: [u32; 4], group: usize, target: &mut [f32x4]| unsafe {
                let row = |pick: u32| *table.as_ptr().add(v).add((pick as usize).wrapping_mul(width).min(last_start));
                for (lane, column) in f32x4::transpose([row(a), row(b), row(c), row(d)]).into_iter().enumerate() {
                    *target.get_unchecked_mut((4 * v + lane) * stride + group) = column;
                }
            },
        );
        for (group, &picks) in groups.iter().enumerate() {
            turn(picks, group, target);
        }
        if let [first, .., last] | [first @ last] = *rest {
            turn([first, rest[rest.len() / 2], last, last], groups.len(), target);
        }
    }
}
