//! Matrix products on vectors of four lanes.
//!
//! Every sum starts at zero and adds its terms in index order, with a separate multiplication and addition. Tiling
//! only decides which sums are worked on together, so it never changes a bit. This is the only `unsafe` in the
//! crate: each kernel checks its extents once, and then reads without bounds checks.

#![allow(unsafe_code)]

use std::array::from_fn;

use super::{f32x4, first_lanes};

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

/// Where sums go.
pub struct Sink<'a, S> {
    pub sums: &'a mut [f32x4],
    /// The vectors from one row to the next.
    pub stride: usize,
    /// Carry on from `sums` instead of from zero.
    pub resume: bool,
    pub store: S,
}

/// What becomes of each finished sum.
pub trait Store {
    /// How many cells it can take.
    fn room(&self) -> usize;

    /// # Safety
    /// `cell` must be below `room()` and inside `sums`.
    unsafe fn put(&mut self, sums: &mut [f32x4], cell: usize, sum: f32x4);
}

/// Keeps the sum.
pub struct Keep;

impl Store for Keep {
    #[inline(always)]
    fn room(&self) -> usize {
        usize::MAX
    }

    #[inline(always)]
    unsafe fn put(&mut self, sums: &mut [f32x4], cell: usize, sum: f32x4) {
        // SAFETY: the caller's promise.
        unsafe { *sums.get_unchecked_mut(cell) = sum }
    }
}

/// Adds `rate` · (sum · `scale`) to a weight while the sum is still in a register, and notes the change.
pub struct Descend<'a> {
    pub weights: &'a mut [f32x4],
    pub changes: &'a mut [f32x4],
    pub rate: f32x4,
    pub scale: f32x4,
}

impl Store for Descend<'_> {
    #[inline(always)]
    fn room(&self) -> usize {
        self.weights.len().min(self.changes.len())
    }

    #[inline(always)]
    unsafe fn put(&mut self, _: &mut [f32x4], cell: usize, sum: f32x4) {
        let change = self.rate * (sum * self.scale);
        // SAFETY: the caller's promise.
        unsafe {
            *self.changes.get_unchecked_mut(cell) = change;
            *self.weights.get_unchecked_mut(cell) += change;
        }
    }
}

#[inline(always)]
pub fn keep(sums: &mut [f32x4], stride: usize, resume: bool) -> Sink<'_, Keep> {
    Sink { sums, stride, resume, store: Keep }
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
pub fn product<const TALL: bool>(left: Scalars, right: Vectors, extent: Extent, sink: Sink<impl Store>) {
    let Extent { rows, terms, vectors } = extent;
    assert!(
        fits(left.values.len(), (rows, left.row_stride), (terms, left.term_stride))
            && fits(right.values.len(), (terms, right.stride), (vectors, 1))
            && fits(sink.sums.len().min(sink.store.room()), (rows, sink.stride), (vectors, 1))
    );
    let mut tiler = Tiler { left, right, extent, sink };
    // SAFETY: every strip lies inside `extent`, which the assertion fits into each buffer.
    unsafe {
        if TALL {
            match vectors {
                1 => tiler.tall_strip::<5, 1>(0),
                3 => tiler.tall_strip::<2, 3>(0),
                _ => tiler.cover_wide(),
            }
        } else {
            let mut vector = 0;
            while vectors - vector >= 4 {
                tiler.flat_strip::<4>(vector);
                vector += 4;
            }
            match vectors - vector {
                1 => tiler.flat_strip::<1>(vector),
                2 => tiler.flat_strip::<2>(vector),
                3 => tiler.flat_strip::<3>(vector),
                _ => {}
            }
        }
    }
}

struct Tiler<'a, S> {
    left: Scalars<'a>,
    right: Vectors<'a>,
    extent: Extent,
    sink: Sink<'a, S>,
}

impl<S: Store> Tiler<'_, S> {
    /// Covers two vectors, or four and more. Narrower products are over so soon that a call would show.
    ///
    /// # Safety
    /// The extent must have been checked, and be at least two vectors wide.
    #[inline(never)]
    unsafe fn cover_wide(mut self) {
        let vectors = self.extent.vectors;
        let paired = vectors - 3 * (vectors % 2);
        // SAFETY: the strips end at `vectors`.
        unsafe {
            for pair in 0..paired / 2 {
                self.tall_strip::<4, 2>(2 * pair);
            }
            if paired < vectors {
                self.tall_strip::<2, 3>(paired);
            }
        }
    }

    /// Covers a strip `V` vectors wide with tiles of up to `R` rows, whose sums all stay in registers.
    ///
    /// # Safety
    /// The strip must lie inside a checked extent.
    #[inline(always)]
    unsafe fn tall_strip<const R: usize, const V: usize>(&mut self, vector: usize) {
        let rows = self.extent.rows;
        let mut row = 0;
        // SAFETY: each tile is taken only if it ends at or before `rows`.
        unsafe {
            while rows - row >= R {
                self.tile::<R, V>(row, vector);
                row += R;
            }
            match rows - row {
                1 => self.tile::<1, V>(row, vector),
                2 if R > 2 => self.tile::<2, V>(row, vector),
                3 if R > 3 => self.tile::<3, V>(row, vector),
                4 if R > 4 => self.tile::<4, V>(row, vector),
                _ => {}
            }
        }
    }

    /// # Safety
    /// The strip must lie inside a checked extent.
    #[inline(always)]
    unsafe fn flat_strip<const V: usize>(&mut self, vector: usize) {
        for row in 0..self.extent.rows {
            // SAFETY: the caller's promise.
            unsafe { self.tile::<1, V>(row, vector) }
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
                sums = from_fn(|r| from_fn(|v| *sink.sums.get_unchecked(cell(r, v))));
            }
            let mut factors = left.values.as_ptr().add(row * left.row_stride);
            let mut lanes = right.values.as_ptr().add(vector);
            // There is always a term, and a loop that is tested at its end is measurably faster.
            let mut terms = extent.terms;
            loop {
                for (r, sums) in sums.iter_mut().enumerate() {
                    let factor = f32x4::splat(*factors.add(r * left.row_stride));
                    for (v, sum) in sums.iter_mut().enumerate() {
                        *sum += factor * *lanes.add(v);
                    }
                }
                factors = factors.wrapping_add(left.term_stride);
                lanes = lanes.wrapping_add(right.stride);
                terms -= 1;
                if terms == 0 {
                    break;
                }
            }
            for (r, sums) in sums.into_iter().enumerate() {
                for (v, sum) in sums.into_iter().enumerate() {
                    sink.store.put(sink.sums, cell(r, v), sum);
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
            let rows =
                from_fn(|r| factor * unsafe { *matrix.values.get_unchecked((4 * group + r) * matrix.stride + v) });
            let [a, b, c, d] = f32x4::transpose(rows);
            sum = sum + a + b + c + d;
        }
        *cell = sum;
    }
}

/// Transposes `rows` rows of `vectors` vectors each into rows of `stride` vectors, padded with zeros.
///
/// The source must have room for a multiple of four rows. What the extra ones hold does not matter.
#[inline(always)]
pub fn transpose(source: &[f32x4], rows: usize, vectors: usize, target: &mut [f32x4], stride: usize) {
    let groups = super::vectors(rows);
    assert!(
        fits(source.len(), (4 * groups, vectors), (vectors, 1))
            && fits(target.len(), (4 * vectors, stride), (groups, 1))
    );
    for group in 0..groups {
        let real = first_lanes(rows - 4 * group);
        for v in 0..vectors {
            // SAFETY: the assertion covers four source rows for each group, and four target rows for each vector.
            unsafe {
                let block = f32x4::transpose(from_fn(|r| *source.get_unchecked((4 * group + r) * vectors + v)));
                for (lane, column) in block.into_iter().enumerate() {
                    *target.get_unchecked_mut((4 * v + lane) * stride + group) = column & real;
                }
            }
        }
    }
}

/// Transposes the rows of `table` named by `picks` into the columns of `target`, whose rows are `stride` apart.
///
/// Each row is `width` vectors long. A last group of fewer than four picks repeats one.
#[inline(always)]
pub fn gather(table: &[f32x4], width: usize, picks: &[u32], target: &mut [f32x4], stride: usize) {
    assert!(fits(target.len(), (4 * width, stride), (super::vectors(picks.len()), 1)) && width <= table.len());
    for (group, picks) in picks.chunks(4).enumerate() {
        let last = picks[picks.len() - 1];
        let picks = [picks[0], *picks.get(1).unwrap_or(&last), *picks.get(2).unwrap_or(&last), last];
        let starts = from_fn::<_, 4, _>(|lane| (picks[lane] as usize).wrapping_mul(width));
        assert!(starts.iter().all(|&start| start <= table.len() - width));
        for v in 0..width {
            // SAFETY: the assertions cover a whole row from each start, and four target rows for each vector.
            unsafe {
                let block = f32x4::transpose(from_fn(|lane| *table.get_unchecked(starts[lane] + v)));
                for (lane, column) in block.into_iter().enumerate() {
                    *target.get_unchecked_mut((4 * v + lane) * stride + group) = column;
                }
            }
        }
    }
}

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
