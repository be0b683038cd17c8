//! Arithmetic that gives the same bits on every platform.

pub mod functions;
pub mod kernels;
pub mod stream;

pub use wide::f32x4;

/// How many vectors of four lanes hold `count` numbers.
pub const fn vectors(count: usize) -> usize {
    count.div_ceil(4)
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
