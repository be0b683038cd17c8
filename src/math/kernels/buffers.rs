//! The memory that a program works on, and the check that an operand lies inside it.

use std::marker::PhantomData;

use crate::math::f32x4;

#[derive(Clone, Copy, PartialEq)]
pub enum Buffer {
    Signals,
    Weights,
    /// Gradients summed so far, laid out like the weights.
    Sums,
    /// The last change of each weight.
    Changes,
}

/// Rows of numbers. Like all places and strides here, `start` and `stride` count single numbers.
#[derive(Clone, Copy)]
pub struct Rows {
    pub buffer: Buffer,
    pub start: usize,
    pub stride: usize,
}

/// The address of each [`Buffer`], and how many vectors it has.
#[derive(Clone, Copy, Default)]
pub(super) struct Map([(usize, usize); 4]);

/// Borrows the buffers for as long as a program may run on them.
pub struct Buffers<'a> {
    pub(super) map: Map,
    borrow: PhantomData<&'a mut f32x4>,
}

impl<'a> Buffers<'a> {
    /// No program for these can change a weight, because that needs room to note the change.
    #[inline(always)]
    pub fn for_using(signals: &'a mut [f32x4], weights: &'a [f32x4]) -> Self {
        let weights = (weights.as_ptr().expose_provenance(), weights.len());
        Self { map: Map([exposed(signals), weights, (0, 0), (0, 0)]), borrow: PhantomData }
    }

    /// In the order of [`Buffer`].
    #[inline(always)]
    pub fn for_learning([signals, weights, sums, changes]: [&'a mut [f32x4]; 4]) -> Self {
        Self { map: Map([exposed(signals), exposed(weights), exposed(sums), exposed(changes)]), borrow: PhantomData }
    }

    #[inline(always)]
    pub(super) fn signals(&mut self) -> &mut [f32x4] {
        // SAFETY: both constructors borrow the signals for writing.
        unsafe { borrowed(self.map.0[0]) }
    }

    /// Panics unless they are for learning.
    #[inline(always)]
    pub(super) fn learning(&mut self) -> [&mut [f32x4]; 3] {
        let [_, weights, sums, changes] = self.map.0;
        assert!(sums.0 != 0);
        // SAFETY: they are the separate buffers that `for_learning` has borrowed for writing.
        unsafe { [borrowed(weights), borrowed(sums), borrowed(changes)] }
    }
}

/// # Safety
/// It must come from `exposed`, with that borrow still held and lent to nothing else.
#[inline(always)]
unsafe fn borrowed<'a>((address, len): (usize, usize)) -> &'a mut [f32x4] {
    // SAFETY: the caller's promise.
    unsafe { std::slice::from_raw_parts_mut(std::ptr::with_exposed_provenance_mut(address), len) }
}

#[inline(always)]
fn exposed(buffer: &mut [f32x4]) -> (usize, usize) {
    (buffer.as_mut_ptr().expose_provenance(), buffer.len())
}

impl Map {
    #[inline(always)]
    pub fn is(&self, other: &Self) -> bool {
        let ([a, b], [c, d]) = ([self.0[0], self.0[1]], [other.0[0], other.0[1]]);
        let ([e, f], [g, h]) = ([self.0[2], self.0[3]], [other.0[2], other.0[3]]);
        a == c && b == d && e == g && f == h
    }

    /// The address of `count` rows, each `width` numbers wide. Panics unless there are some, and all are inside.
    pub fn locate(&self, rows: Rows, count: usize, width: usize) -> usize {
        let (base, len) = self.0[rows.buffer as usize];
        let reach = (count as u64).checked_sub(1).and_then(|steps| steps.checked_mul(rows.stride as u64));
        let end = reach.map(|reach| reach.saturating_add(rows.start as u64).saturating_add(width as u64));
        assert!(width > 0 && end.is_some_and(|end| end <= 4 * len as u64));
        base + 4 * rows.start
    }

    /// As `locate`, for rows that are written.
    pub fn locate_output(&self, rows: Rows, count: usize, width: usize) -> usize {
        assert!(rows.buffer != Buffer::Weights);
        self.locate(rows, count, width)
    }
}
