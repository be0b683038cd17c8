//! Arithmetic that gives the same bits on every platform.

pub mod functions;
pub mod kernels;
pub mod stream;

pub use wide::f32x4;

/// How many vectors of four lanes hold `count` numbers.
pub const fn vectors(count: usize) -> usize {
    count.div_ceil(4)
}

/// A mask of the first `count` lanes, or of all four.
#[inline(always)]
pub fn first_lanes(count: usize) -> f32x4 {
    bytemuck::cast(wide::i32x4::from_array([0, 1, 2, 3]).simd_lt(wide::i32x4::splat(count as i32)))
}

pub fn zeros(vectors: usize) -> Vec<f32x4> {
    vec![f32x4::ZERO; vectors]
}

#[inline(always)]
pub fn scalars(vectors: &[f32x4]) -> &[f32] {
    bytemuck::cast_slice(vectors)
}

#[inline(always)]
pub fn scalars_mut(vectors: &mut [f32x4]) -> &mut [f32] {
    bytemuck::cast_slice_mut(vectors)
}

pub fn all_finite(values: &[f32x4]) -> bool {
    values.iter().fold(f32x4::ZERO.simd_eq(f32x4::ZERO), |finite, value| finite & value.is_finite()).all()
}
