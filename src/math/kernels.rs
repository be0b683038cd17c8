//! Matrix products on vectors of four lanes.
//!
//! Every sum starts at zero and adds its terms in index order, with a separate multiplication and addition. Tiling
//! only decides which sums are worked on together, so it never changes a bit. This is the only `unsafe` in the
//! crate: each kernel checks its extents once, and then reads without bounds checks.

#![allow(unsafe_code)]

use std::array::from_fn;

use super::f32x4;

/// The left factor, read a number at a time: entry (r, k) is at `r * row_stride + k * term_stride`.
#[derive(Clone, Copy)]
pub struct Scalars<'a> {
    pub values: &'a [f32],
    pub row_stride: usize,
    pub term_stride: usize,
}

/// The right factor, read a vector at a time: vector v of row k is at `k * stride + v`.
#[derive(Clone, Copy)]
pub struct Vectors<'a> {
    pub values: &'a [f32x4],
    pub stride: usize,
}

/// The result has `rows` × `vectors` cells, each a sum of `terms` products.
#[derive(Clone, Copy)]
pub struct Extent {
    pub rows: usize,
    pub terms: usize,
    pub vectors: usize,
}

/// Where sums go: `store` gets each one with the matching cell of every buffer, while it is still in a register.
pub struct Sink<'a, const N: usize, F> {
    pub buffers: [&'a mut [f32x4]; N],
    pub stride: usize,
    /// Carry on from the sums in the first buffer instead of from zero.
    pub resume: bool,
    pub store: F,
}

pub trait Store<const N: usize>: Fn(f32x4, [&mut f32x4; N]) {}
impl<const N: usize, F: Fn(f32x4, [&mut f32x4; N])> Store<N> for F {}

/// A sink that just keeps the sums.
#[inline(always)]
pub fn keep(sums: &mut [f32x4], stride: usize, resume: bool) -> Sink<'_, 1, impl Store<1>> {
    Sink { buffers: [sums], stride, resume, store: |sum, [cell]: [&mut f32x4; 1]| *cell = sum }
}

/// Whether a walk of `(count, stride)` steps in two directions stays inside `len`. Empty walks are refused.
#[inline(always)]
fn fits(len: usize, first: (usize, usize), second: (usize, usize)) -> bool {
    // Counts and strides below 2¹⁵ cannot overflow even a 32-bit `usize`.
    let (steps, more_steps) = (first.0.wrapping_sub(1), second.0.wrapping_sub(1));
    (steps | more_steps | first.1 | second.1) < 1 << 15 && steps * first.1 + more_steps * second.1 < len
}

/// sink(r, v) = Σₖ left(r, k) · right(k, v). `TALL` tiles several rows at once, which pays with many rows and terms.
#[inline(always)]
pub fn product<const TALL: bool, const N: usize>(
    left: Scalars,
    right: Vectors,
    extent: Extent,
    sink: Sink<N, impl Store<N>>,
) {
    let Extent { rows, terms, vectors } = extent;
    assert!(
        fits(left.values.len(), (rows, left.row_stride), (terms, left.term_stride))
            && fits(right.values.len(), (terms, right.stride), (vectors, 1))
            && sink.buffers.iter().all(|buffer| fits(buffer.len(), (rows, sink.stride), (vectors, 1)))
    );
    let mut tiler = Tiler { left, right, extent, sink };
    let mut row = 0;
    // SAFETY: every band lies inside `extent`, which the assertion fits into each buffer.
    unsafe {
        if TALL {
            while rows - row >= 4 && rows - row != 5 {
                tiler.band::<4>(row);
                row += 4;
            }
            if rows - row >= 3 {
                tiler.band::<3>(row);
                row += 3;
            }
            if rows - row == 2 {
                return tiler.band::<2>(row);
            }
        }
        for row in row..rows {
            tiler.band::<1>(row);
        }
    }
}

struct Tiler<'a, const N: usize, F> {
    left: Scalars<'a>,
    right: Vectors<'a>,
    extent: Extent,
    sink: Sink<'a, N, F>,
}

impl<const N: usize, F: Store<N>> Tiler<'_, N, F> {
    /// Covers `R` rows with tiles as wide as sixteen registers allow.
    ///
    /// # Safety
    /// The rows must lie inside a checked extent.
    #[inline(always)]
    unsafe fn band<const R: usize>(&mut self, row: usize) {
        let vectors = self.extent.vectors;
        let mut vector = 0;
        // SAFETY: each tile is taken only while it ends at or before `vectors`.
        unsafe {
            while R <= 2 && vectors - vector >= 4 {
                self.tile::<R, 4>(row, vector);
                vector += 4;
            }
            while vectors - vector >= 2 {
                self.tile::<R, 2>(row, vector);
                vector += 2;
            }
            if vector < vectors {
                self.tile::<R, 1>(row, vector);
            }
        }
    }

    /// Holds `R` × `V` sums in registers from their first term to their last.
    ///
    /// # Safety
    /// The tile must lie inside a checked extent.
    #[inline(always)]
    unsafe fn tile<const R: usize, const V: usize>(&mut self, row: usize, vector: usize) {
        let Self { left, right, extent, sink } = self;
        let stride = sink.stride;
        let cell = |r: usize, v: usize| (row + r) * stride + vector + v;
        let mut sums = [[f32x4::ZERO; V]; R];
        // SAFETY: all indices are inside the extent, by the caller's promise.
        unsafe {
            if sink.resume {
                sums = from_fn(|r| from_fn(|v| *sink.buffers[0].get_unchecked(cell(r, v))));
            }
            let mut factors = left.values.as_ptr().add(row * left.row_stride);
            let mut lanes = right.values.as_ptr().add(vector);
            for _ in 0..extent.terms {
                let term: [f32x4; V] = from_fn(|v| *lanes.add(v));
                for (r, sums) in sums.iter_mut().enumerate() {
                    let factor = f32x4::splat(*factors.add(r * left.row_stride));
                    for v in 0..V {
                        sums[v] += factor * term[v];
                    }
                }
                factors = factors.wrapping_add(left.term_stride);
                lanes = lanes.wrapping_add(right.stride);
            }
            for (r, sums) in sums.into_iter().enumerate() {
                for (v, sum) in sums.into_iter().enumerate() {
                    (sink.store)(sum, sink.buffers.each_mut().map(|buffer| buffer.get_unchecked_mut(cell(r, v))));
                }
            }
        }
    }
}

/// Lane r of `sums` = Σₖ matrix(r, k) · `factors`(k), for rows that lie along the lanes.
///
/// Four rows are multiplied and then transposed, so that each sum still adds its terms in index order.
#[inline(always)]
pub fn dot_rows(matrix: Vectors, factors: &[f32x4], sums: &mut [f32x4]) {
    assert!(fits(matrix.values.len(), (4 * sums.len(), matrix.stride), (factors.len(), 1)));
    for (group, cell) in sums.iter_mut().enumerate() {
        let mut sum = f32x4::ZERO;
        for (v, &factor) in factors.iter().enumerate() {
            // SAFETY: the assertion covers four rows for each cell and a vector for each factor.
            let rows = from_fn(|r| unsafe { *matrix.values.get_unchecked((4 * group + r) * matrix.stride + v) });
            for term in f32x4::transpose(rows.map(|row| row * factor)) {
                sum += term;
            }
        }
        *cell = sum;
    }
}

/// Transposes `rows` rows of `vectors` vectors each into rows of `stride` vectors, padded with zeros.
#[inline(always)]
pub fn transpose(source: &[f32x4], rows: usize, vectors: usize, target: &mut [f32x4], stride: usize) {
    let groups = super::vectors(rows);
    assert!(
        fits(source.len(), (rows, vectors), (vectors, 1)) && fits(target.len(), (4 * vectors, stride), (groups, 1))
    );
    for group in 0..groups {
        for v in 0..vectors {
            // SAFETY: the assertion covers each source row below `rows`, and four target rows for each vector.
            unsafe {
                let row = |r| if r < rows { *source.get_unchecked(r * vectors + v) } else { f32x4::ZERO };
                for (lane, column) in f32x4::transpose(from_fn(|r| row(4 * group + r))).into_iter().enumerate() {
                    *target.get_unchecked_mut((4 * v + lane) * stride + group) = column;
                }
            }
        }
    }
}

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
