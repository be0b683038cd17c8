//! The one matrix product, a tile at a time.

use std::ptr::with_exposed_provenance;

use super::steps::{Step, load, repeat, store};
use crate::math::f32x4;

/// The vectors that hold one number from each of many independent products.
pub const PACK: usize = 4;

/// What becomes of each finished sum.
#[derive(Clone, Copy, PartialEq)]
pub enum Store {
    Keep,
    /// Δw = η·g, where g = sum · scale, is noted and added to the weight while the sum is still in a register.
    Descend,
    /// The same with Δw = η·g + α·Δw.
    Glide,
}

/// η and α for each vector of a pack. Products that are not lanewise use the first.
#[derive(Clone, Copy)]
pub struct Descent {
    pub rates: [f32x4; PACK],
    pub momenta: [f32x4; PACK],
    pub scale: f32x4,
}

/// Goes down a strip `V` vectors wide, holding `R` × `V` sums in registers from their first term to their last.
///
/// # Safety
/// The strip must lie inside a checked product, whose buffers must be borrowed.
#[inline(always)]
pub(super) unsafe fn tiles<const R: usize, const V: usize, const LANEWISE: bool, F, P>(
    step: &Step<F, P>,
    descents: *const Descent,
) {
    let (mut left, mut out) = (step.left, step.out);
    // SAFETY: all addresses are inside the strip, by the caller's promise.
    repeat(
        step.count,
        #[inline(always)]
        || unsafe {
            let (left_stride, out_stride) = (step.left_stride, step.out_stride);
            let mut sums = [[f32x4::ZERO; V]; R];
            if step.resume {
                each_cell(
                    &mut sums,
                    out,
                    out_stride,
                    #[inline(always)]
                    |sum, cell, _| *sum = load(cell),
                );
            }

            let (mut factors, mut lanes) = (left, step.right);
            let (term_stride, right_stride) = (step.term_stride, step.right_stride);
            repeat(
                step.terms,
                #[inline(always)]
                || {
                    for (r, sums) in sums.iter_mut().enumerate() {
                        let entry = factors + r * left_stride;
                        for (v, sum) in sums.iter_mut().enumerate() {
                            let factor = if LANEWISE {
                                load(entry + 16 * v)
                            } else {
                                f32x4::splat(*with_exposed_provenance(entry))
                            };
                            *sum += factor * load(lanes + 16 * v);
                        }
                    }
                    (factors, lanes) = (factors.wrapping_add(term_stride), lanes.wrapping_add(right_stride));
                },
            );

            if step.store == Store::Keep {
                each_cell(
                    &mut sums,
                    out,
                    out_stride,
                    #[inline(always)]
                    |sum, cell, _| store(cell, *sum),
                );
            } else {
                let descent = &*descents.add(if LANEWISE { step.pack } else { 0 });
                let (changes, turn) = (out.wrapping_add(step.to_changes), |v| if LANEWISE { v } else { 0 });
                each_cell(
                    &mut sums,
                    0,
                    0,
                    #[inline(always)]
                    |sum, _, v| *sum = descent.rates[turn(v)] * (*sum * descent.scale),
                );
                if step.store == Store::Glide {
                    each_cell(
                        &mut sums,
                        changes,
                        out_stride,
                        #[inline(always)]
                        |change, last, v| *change += descent.momenta[turn(v)] * load(last),
                    );
                }
                each_cell(
                    &mut sums,
                    changes,
                    out_stride,
                    #[inline(always)]
                    |change, cell, _| store(cell, *change),
                );
                each_cell(
                    &mut sums,
                    out.wrapping_add(step.to_weights),
                    out_stride,
                    #[inline(always)]
                    |change, cell, _| store(cell, load(cell) + *change),
                );
            }
            (left, out) = (left.wrapping_add(R * left_stride), out.wrapping_add(R * out_stride));
        },
    );
}

/// Visits each of a tile's values with its address, and its place in the row.
#[inline(always)]
fn each_cell<const R: usize, const V: usize>(
    values: &mut [[f32x4; V]; R],
    start: usize,
    stride: usize,
    mut visit: impl FnMut(&mut f32x4, usize, usize),
) {
    for (r, row) in values.iter_mut().enumerate() {
        for (v, value) in row.iter_mut().enumerate() {
            visit(value, start + r * stride + 16 * v, v);
        }
    }
}
