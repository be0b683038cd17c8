//! Runs a program's steps, with no checks: each was checked as it was written.

use std::array::from_fn;
use std::ptr::with_exposed_provenance_mut;
use std::slice::{from_raw_parts, from_raw_parts_mut};

use super::tiles::{Descent, PACK, Store, strip};
use crate::math::{f32x4, first_lanes};

/// Something worked out for each number apart.
pub trait Formula: Copy {
    /// All three have the same length.
    fn apply(self, first: &[f32x4], second: &[f32x4], out: &mut [f32x4]);
}

/// Declares the kernels, with a tile of each height for each width.
macro_rules! kernels {
    ($($width:literal, $lanewise:literal: [$($tile:ident $height:literal),+];)+) => {
        #[derive(Clone, Copy)]
        pub(super) enum Kernel { $($($tile,)+)+ DotRows, Transpose, Subtract, Apply, Pause }

        /// By width and then height, from 1. The lanewise ones come last.
        const TILES: &[&[Kernel]] = &[$(&[$(Kernel::$tile),+]),+];

        impl<F: Formula, P: Copy> Step<F, P> {
            /// # Safety
            /// The buffers that the step was checked against must be borrowed.
            #[inline(always)]
            pub unsafe fn take(&self, descent: *const Descent) -> Option<P> {
                // SAFETY: the caller's promise.
                unsafe {
                    match self.kernel {
                        $($(Kernel::$tile => strip::<$height, $width, $lanewise, F, P>(self, descent),)+)+
                        Kernel::DotRows => self.dot_rows(),
                        Kernel::Transpose => self.transpose(),
                        Kernel::Subtract => self.subtract(),
                        Kernel::Apply => self.apply(),
                        Kernel::Pause => return Some(self.pause.unwrap_unchecked()),
                    }
                }
                None
            }
        }
    };
}

// The tallest of each width has as many sums as leave registers for its factors.
kernels! {
    1, false: [Tile1x1 1, Tile2x1 2, Tile3x1 3, Tile4x1 4, Tile5x1 5];
    2, false: [Tile1x2 1, Tile2x2 2, Tile3x2 3, Tile4x2 4];
    3, false: [Tile1x3 1, Tile2x3 2];
    4, false: [Tile1x4 1, Tile2x4 2];
    2, true: [Lanes1x2 1, Lanes2x2 2, Lanes3x2 3];
    4, true: [Lanes1x4 1, Lanes2x4 2, Lanes3x4 3];
}

impl Kernel {
    /// How wide the next strip is when `vectors` are left, and its tiles by height.
    pub fn for_strip(vectors: usize, is_lanewise: bool) -> (usize, &'static [Self]) {
        let width = match vectors {
            PACK if is_lanewise => return (2, TILES[4]),
            _ if is_lanewise => return (4, TILES[5]),
            ..=4 => vectors,
            5 | 6 => 3,
            _ => 4,
        };
        (width, TILES[width - 1])
    }
}

/// A kernel with its operands. Addresses and strides are in bytes.
#[derive(Clone, Copy)]
pub(super) struct Step<F, P> {
    pub kernel: Kernel,
    pub left: usize,
    pub right: usize,
    pub out: usize,
    pub left_stride: usize,
    pub term_stride: usize,
    pub right_stride: usize,
    pub out_stride: usize,
    /// The length of the outer loop, and of the inner one. Neither is zero where it is used.
    pub count: usize,
    pub terms: usize,
    /// From a sum to its weight, and to that weight's last change.
    pub to_weights: usize,
    pub to_changes: usize,
    /// Of a lanewise strip, for its [`Descent`]s.
    pub first_vector: usize,
    /// Counting those that it resumes from.
    pub has_many_terms: bool,
    pub resume: bool,
    pub store: Store,
    pub formula: Option<F>,
    pub pause: Option<P>,
}

/// # Safety
/// There must be a vector at `address`, in a buffer that is borrowed.
#[inline(always)]
pub(super) unsafe fn load(address: usize) -> f32x4 {
    // SAFETY: the caller's promise.
    unsafe { with_exposed_provenance_mut::<f32x4>(address).read_unaligned() }
}

/// # Safety
/// There must be a vector at `address`, in a buffer that is borrowed for writing.
#[inline(always)]
pub(super) unsafe fn store(address: usize, value: f32x4) {
    // SAFETY: the caller's promise.
    unsafe { with_exposed_provenance_mut::<f32x4>(address).write_unaligned(value) }
}

/// Does something `count` times, which must be at least once. A loop that is tested at its end is measurably faster.
macro_rules! repeat {
    ($count:expr, $turn:block) => {
        let mut left = $count;
        loop {
            $turn
            left -= 1;
            if left == 0 {
                break;
            }
        }
    };
}
pub(super) use repeat;

/// Each kernel is safe on a step that the method of the same name in `Program` has written.
impl<F: Formula, P> Step<F, P> {
    pub fn new(kernel: Kernel, [left, right, out]: [usize; 3]) -> Self {
        Self {
            kernel,
            left,
            right,
            out,
            left_stride: 0,
            term_stride: 0,
            right_stride: 0,
            out_stride: 0,
            count: 0,
            terms: 0,
            to_weights: 0,
            to_changes: 0,
            first_vector: 0,
            has_many_terms: false,
            resume: false,
            store: Store::Keep,
            formula: None,
            pause: None,
        }
    }

    /// Four rows are multiplied and then transposed, so that each sum still adds its terms in index order.
    #[inline(always)]
    unsafe fn dot_rows(&self) {
        let (mut rows, mut out, stride) = (self.left, self.out, self.left_stride);
        // SAFETY: there are four rows for each vector of sums, and a vector in each for each vector of factors.
        unsafe {
            repeat!(self.count, {
                let (mut sum, mut entries, mut factors) = (f32x4::ZERO, rows, self.right);
                repeat!(self.terms, {
                    let factor = load(factors);
                    let [a, b, c, d] = f32x4::transpose(from_fn(|r| load(entries + r * stride) * factor));
                    sum = sum + a + b + c + d;
                    (entries, factors) = (entries + 16, factors + 16);
                });
                store(out, sum);
                (rows, out) = (rows.wrapping_add(4 * stride), out + 16);
            });
        }
    }

    #[inline(always)]
    unsafe fn transpose(&self) {
        let (mut rows, mut columns, mut real_rows) = (self.left, self.out, self.count);
        let (from_stride, to_stride) = (self.left_stride, self.out_stride);
        // SAFETY: there are four source rows for each turn, and four target rows for each of their vectors.
        unsafe {
            repeat!(self.count.div_ceil(4), {
                let (real, mut from, mut to) = (first_lanes(real_rows), rows, columns);
                repeat!(self.terms, {
                    let block = f32x4::transpose(from_fn(|r| load(from + r * from_stride)));
                    for (lane, column) in block.into_iter().enumerate() {
                        store(to + lane * to_stride, column & real);
                    }
                    (from, to) = (from + 16, to.wrapping_add(4 * to_stride));
                });
                (rows, columns) = (rows.wrapping_add(4 * from_stride), columns + 16);
                real_rows = real_rows.wrapping_sub(4);
            });
        }
    }

    #[inline(always)]
    unsafe fn subtract(&self) {
        let (left, right, out) = (self.left, self.right, self.out);
        let last = (self.count - 1) / 4;
        // SAFETY: each run holds `count` numbers, rounded up to a vector.
        unsafe {
            let difference = |v: usize| load(left + 16 * v) - load(right + 16 * v);
            for v in 0..last {
                store(out + 16 * v, difference(v));
            }
            store(out + 16 * last, difference(last) & first_lanes(self.count - 4 * last));
        }
    }

    #[inline(always)]
    unsafe fn apply(&self) {
        let (at, len) = (with_exposed_provenance_mut::<f32x4>, self.count);
        // SAFETY: the runs are aligned and not empty, and the one that is written overlaps neither of the others.
        unsafe {
            std::hint::assert_unchecked(len > 0);
            let (first, second) = (from_raw_parts(at(self.left), len), from_raw_parts(at(self.right), len));
            self.formula.unwrap_unchecked().apply(first, second, from_raw_parts_mut(at(self.out), len));
        }
    }
}
