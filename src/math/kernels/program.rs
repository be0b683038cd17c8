//! Writes steps of arithmetic down, each with its bounds checked and its tiles chosen.

use super::buffers::{Buffer, Buffers, Map, Rows};
use super::steps::{Formula, Kernel, Step};
use super::tiles::{Descent, PACK, Store};
use crate::math::{f32x4, vectors};

/// So many terms of both factors stay in the nearest cache together.
const CACHED_TERMS: usize = 64;

/// The left factor of a product: entry (r, k) lies k · `term_stride` into row r.
#[derive(Clone, Copy)]
pub struct Factors {
    pub rows: Rows,
    pub term_stride: usize,
    /// Whether an entry has a number for each lane of the result, in whole [`PACK`]s, and not one for all.
    pub is_lanewise: bool,
}

/// The result has `rows` × `vectors` cells, each a sum of `terms` products.
#[derive(Clone, Copy)]
pub struct Extent {
    pub rows: usize,
    pub terms: usize,
    pub vectors: usize,
}

/// Where sums go.
#[derive(Clone, Copy)]
pub struct Sink {
    pub rows: Rows,
    /// Carry on from what `rows` holds, instead of from zero.
    pub resume: bool,
    pub store: Store,
}

impl From<Rows> for Sink {
    fn from(rows: Rows) -> Self {
        Self { rows, resume: false, store: Store::Keep }
    }
}

/// Steps for one set of buffers. `F` names formulas for single numbers, and `P` the reasons to pause.
#[derive(Clone)]
pub struct Program<F, P> {
    map: Map,
    /// How many the steps refer to.
    descents: usize,
    steps: Vec<Step<F, P>>,
}

/// A program with its buffers, to be run any number of times.
pub struct Running<'a, F, P> {
    steps: &'a [Step<F, P>],
    rest: &'a [Step<F, P>],
    buffers: Buffers<'a>,
    descents: &'a [Descent],
}

impl<F: Formula, P: Copy> Running<'_, F, P> {
    /// Goes on as far as a pause, and returns its reason, or to the end, after which it starts again.
    #[inline(never)]
    pub fn run(&mut self) -> Option<P> {
        let (mut rest, descents) = (self.rest.iter(), self.descents.as_ptr());
        while let Some(step) = rest.next() {
            // SAFETY: the step was checked against these buffers when it was written, and they are borrowed.
            if let Some(pause) = unsafe { step.take(descents) } {
                self.rest = rest.as_slice();
                return Some(pause);
            }
        }
        self.rest = self.steps;
        None
    }

    #[inline(always)]
    pub fn signals(&mut self) -> &mut [f32x4] {
        self.buffers.signals()
    }

    /// The weights, the sums and the changes.
    #[inline(always)]
    pub fn learning(&mut self) -> [&mut [f32x4]; 3] {
        self.buffers.learning()
    }
}

impl<F: Formula, P: Copy> Program<F, P> {
    pub fn new() -> Self {
        Self { map: Map::default(), descents: 0, steps: Vec::new() }
    }

    /// Empties the program, to be written anew for `buffers`.
    pub fn begin(&mut self, buffers: &Buffers) {
        (self.map, self.descents) = (buffers.map, 0);
        self.steps.clear();
    }

    #[inline(always)]
    pub fn is_for(&self, buffers: &Buffers) -> bool {
        self.map.is(&buffers.map)
    }

    /// Panics on other buffers than its own.
    #[inline(always)]
    pub fn on<'a>(&'a self, buffers: Buffers<'a>, descents: &'a [Descent]) -> Running<'a, F, P> {
        assert!(self.is_for(&buffers) && descents.len() >= self.descents);
        Running { steps: &self.steps, rest: &self.steps, buffers, descents }
    }

    /// Returns from `run`, for work that is not a kernel's.
    pub fn pause(&mut self, reason: P) {
        self.steps.push(Step { pause: Some(reason), ..Step::new(Kernel::Pause, [0; 3]) });
    }

    /// sink(r, v) = Σₖ left(r, k) · right(k, v)
    pub fn product(&mut self, mut left: Factors, mut right: Rows, mut extent: Extent, mut sink: Sink) {
        // Factors that are read down a column take a cache line for each term, which the next tiles read again.
        while extent.terms > 3 * CACHED_TERMS / 2 && left.term_stride > 4 && sink.store == Store::Keep {
            self.cover(left, right, Extent { terms: CACHED_TERMS, ..extent }, sink);
            left.rows.start += CACHED_TERMS * left.term_stride;
            right.start += CACHED_TERMS * right.stride;
            (extent.terms, sink.resume) = (extent.terms - CACHED_TERMS, true);
        }
        self.cover(left, right, extent, sink);
    }

    /// Covers a product with strips of tiles.
    fn cover(&mut self, left: Factors, right: Rows, extent: Extent, sink: Sink) {
        let whole = self.checked_product(left, right, extent, sink);
        let mut vector = 0;
        while vector < extent.vectors {
            let (width, kernels) = Kernel::for_strip(extent.vectors - vector, left.is_lanewise);
            let (height, along) = (kernels.len(), if left.is_lanewise { vector } else { 0 });
            // Whole tiles, and then a lower one for the rows that are left.
            let (tiles, rest) = (extent.rows / height, extent.rows % height);
            for (row, count, height) in [(0, tiles, height), (tiles * height, rest.min(1), rest)] {
                if count > 0 {
                    let (kernel, left) = (kernels[height - 1], whole.left + row * whole.left_stride + 16 * along);
                    let (right, out) = (whole.right + 16 * vector, whole.out + row * whole.out_stride + 16 * vector);
                    self.steps.push(Step { kernel, left, right, out, count, first_vector: along, ..whole });
                }
            }
            if sink.store != Store::Keep {
                self.descents = self.descents.max(if left.is_lanewise { vector + width } else { 1 });
            }
            vector += width;
        }
    }

    /// The operands of a whole product.
    fn checked_product(&self, left: Factors, right: Rows, extent: Extent, sink: Sink) -> Step<F, P> {
        let (Extent { rows, terms, vectors }, map) = (extent, &self.map);
        assert!(!left.is_lanewise || vectors % PACK == 0);
        let width = vectors.saturating_mul(4);
        let out = map.locate_output(sink.rows, rows, width);
        let offset = |buffer| match sink.store {
            Store::Keep => 0,
            _ => map.locate(Rows { buffer, ..sink.rows }, rows, width).wrapping_sub(out),
        };
        let right_address = map.locate(right, terms, width);
        let left_width =
            (terms - 1).saturating_mul(left.term_stride).saturating_add(if left.is_lanewise { width } else { 1 });
        let addresses = [map.locate(left.rows, rows, left_width), right_address, out];
        Step {
            left_stride: left.rows.stride.wrapping_mul(4),
            term_stride: left.term_stride.wrapping_mul(4),
            right_stride: right.stride.wrapping_mul(4),
            out_stride: sink.rows.stride.wrapping_mul(4),
            terms,
            to_weights: offset(Buffer::Weights),
            to_changes: offset(Buffer::Changes),
            has_many_terms: sink.resume || terms > 1,
            resume: sink.resume,
            store: sink.store,
            ..Step::new(Kernel::Pause, addresses)
        }
    }

    /// Number r of `sums` = Σₖ matrix(r, k) · factors(k), for rows that lie along the lanes. Both counts are rounded up
    /// to fours.
    pub fn dot_rows(&mut self, matrix: Rows, factors: Rows, rows: usize, terms: usize, sums: Rows) {
        let (count, terms, map) = (vectors(rows), vectors(terms), &self.map);
        let left = map.locate(matrix, count.saturating_mul(4), terms.saturating_mul(4));
        let addresses = [left, map.locate(factors, 1, 4 * terms), map.locate_output(sums, 1, count.saturating_mul(4))];
        let left_stride = matrix.stride.wrapping_mul(4);
        self.steps.push(Step { left_stride, count, terms, ..Step::new(Kernel::DotRows, addresses) });
    }

    /// Turns `rows` rows of `width` vectors into columns, padded with zeros to a multiple of four.
    ///
    /// The source must have room for a multiple of four rows. What the extra ones hold does not matter.
    pub fn transpose(&mut self, source: Rows, rows: usize, width: usize, target: Rows) {
        let (padded, columns) = (vectors(rows).saturating_mul(4), width.saturating_mul(4));
        let addresses = [self.map.locate(source, padded, columns), 0, self.map.locate_output(target, columns, padded)];
        let (left_stride, out_stride) = (source.stride.wrapping_mul(4), target.stride.wrapping_mul(4));
        let step = Step::new(Kernel::Transpose, addresses);
        self.steps.push(Step { left_stride, out_stride, count: rows, terms: width, ..step });
    }

    /// The third run of `len` signals = the first − the second, padded with zeros to whole vectors.
    pub fn subtract(&mut self, starts: [usize; 3], len: usize) {
        let addresses = self.locate_signals(starts, vectors(len));
        self.steps.push(Step { count: len, ..Step::new(Kernel::Subtract, addresses) });
    }

    /// Applies a formula to three runs of signals, each `len` vectors long. Only the third is written.
    pub fn apply(&mut self, formula: F, starts: [usize; 3], len: usize) {
        let (addresses, [first, second, out]) = (self.locate_signals(starts, len), starts);
        assert!((first | second | out) % 4 == 0 && first.abs_diff(out).min(second.abs_diff(out)) >= 4 * len);
        self.steps.push(Step { formula: Some(formula), count: len, ..Step::new(Kernel::Apply, addresses) });
    }

    fn locate_signals(&self, starts: [usize; 3], len: usize) -> [usize; 3] {
        starts.map(|start| self.map.locate(Rows { buffer: Buffer::Signals, start, stride: 4 }, len, 4))
    }
}
