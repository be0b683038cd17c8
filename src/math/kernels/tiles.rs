//! The one matrix product, a tile at a time.

use std::ptr::with_exposed_provenance;

use super::steps::{Step, load, repeat, store};
use crate::math::f32x4;

/// A lanewise product is a multiple of this many vectors wide.
pub const PACK: usize = 2;

/// What becomes of each finished sum.
#[derive(Clone, Copy, PartialEq)]
pub enum Store {
    Keep,
    /// Δw = η·g, where g = sum · scale, is noted and added to the weight while the sum is still in a register.
    Descend,
    /// The same with Δw = η·g + α·Δw.
    Glide,
}

/// The constants for one vector of a lanewise product, or for all of any other.
#[derive(Clone, Copy)]
pub struct Descent {
    pub rate: f32x4,
    pub momentum: f32x4,
    /// Left out for a sum of one term, which is its own mean.
    pub scale: f32x4,
}

/// Goes down a strip `V` vectors wide, holding `R` × `V` sums in registers from their first term to their last.
///
/// # Safety
/// The strip must lie inside a checked product, whose buffers must be borrowed. It must have its `descents`.
#[inline(always)]
pub(super) unsafe fn strip<const R: usize, const V: usize, const LANEWISE: bool, F, P>(
    step: &Step<F, P>,
    descents: *const Descent,
) {
    let (mut left, mut out) = (step.left, step.out);
    // SAFETY: all addresses are inside the strip, by the caller's promise.
    unsafe {
        repeat!(step.count, {
            let mut tile = Tile::<R, V> { sums: [[f32x4::ZERO; V]; R], stride: step.out_stride };
            if step.resume {
                tile.each(out, |sum, cell, _| *sum = load(cell));
            }
            tile.add_terms::<LANEWISE, F, P>(step, left);
            if step.store == Store::Keep {
                tile.each(out, |sum, cell, _| store(cell, *sum));
            } else {
                tile.descend(step, out, |v| &*descents.add(if LANEWISE { step.first_vector + v } else { 0 }));
            }
            (left, out) = (left.wrapping_add(R * step.left_stride), out.wrapping_add(R * step.out_stride));
        });
    }
}

struct Tile<const R: usize, const V: usize> {
    sums: [[f32x4; V]; R],
    /// The bytes from one row of cells to the next.
    stride: usize,
}

/// Each is safe on a tile of the strip in `step`.
impl<const R: usize, const V: usize> Tile<R, V> {
    #[inline(always)]
    unsafe fn add_terms<const LANEWISE: bool, F, P>(&mut self, step: &Step<F, P>, mut left: usize) {
        let (mut right, Step { left_stride, term_stride, right_stride, .. }) = (step.right, step);
        // SAFETY: the caller's promise.
        unsafe {
            repeat!(step.terms, {
                for (r, sums) in self.sums.iter_mut().enumerate() {
                    let entry = left + r * left_stride;
                    for (v, sum) in sums.iter_mut().enumerate() {
                        let factor =
                            if LANEWISE { load(entry + 16 * v) } else { f32x4::splat(*with_exposed_provenance(entry)) };
                        *sum += factor * load(right + 16 * v);
                    }
                }
                (left, right) = (left.wrapping_add(*term_stride), right.wrapping_add(*right_stride));
            });
        }
    }

    #[inline(always)]
    unsafe fn descend<'a, F, P>(&mut self, step: &Step<F, P>, out: usize, descent: impl Fn(usize) -> &'a Descent) {
        let (changes, weights) = (out.wrapping_add(step.to_changes), out.wrapping_add(step.to_weights));
        // SAFETY: the caller's promise.
        unsafe {
            if step.has_many_terms {
                self.each(out, |sum, _, v| *sum *= descent(v).scale);
            }
            self.each(out, |g, _, v| *g *= descent(v).rate);
            if step.store == Store::Glide {
                self.each(changes, |change, last, v| *change += descent(v).momentum * load(last));
            }
            self.each(changes, |change, cell, _| store(cell, *change));
            self.each(weights, |change, cell, _| store(cell, load(cell) + *change));
        }
    }

    /// Visits each sum with the address of its cell from `start` on, and its place in the row.
    #[inline(always)]
    fn each(&mut self, start: usize, mut visit: impl FnMut(&mut f32x4, usize, usize)) {
        for (r, row) in self.sums.iter_mut().enumerate() {
            for (v, sum) in row.iter_mut().enumerate() {
                visit(sum, start + r * self.stride + 16 * v, v);
            }
        }
    }
}
