//! Each activation f beside its slope f′.

use crate::experiment::Activation;
use crate::math::f32x4;
use crate::math::functions::{Functions, at_least, each_lane, splat};
use crate::math::kernels::Formula;

const ZERO: f32x4 = f32x4::ZERO;
const ONE: f32x4 = f32x4::ONE;
const LEAK: f32x4 = splat(0.01);

/// Something done to a whole layer. It is given the functions, so the choice is made once and not for every unit.
trait Job {
    fn run(self, f: impl Fn(f32x4) -> f32x4, slope: impl Fn(f32x4, f32x4) -> f32x4);
}

#[inline(always)]
fn by_sign(sum: f32x4, positive: f32x4, otherwise: f32x4) -> f32x4 {
    sum.simd_gt(ZERO).select(positive, otherwise)
}

impl Activation {
    /// The slope is written in terms of the sum φ and the output u, whichever is cheaper.
    #[inline(always)]
    fn define(self, job: impl Job) {
        let f = Functions::get();
        match self {
            Self::Linear => job.run(|sum| sum, |_, _| ONE),
            Self::Logistic => job.run(|sum| f.logistic(sum), |_, u| u * (f.one - u)),
            Self::Tanh => job.run(|sum| f.tanh(sum), |_, u| f.one - u * u),
            Self::Relu => job.run(|sum| at_least(sum, ZERO), |sum, _| by_sign(sum, ONE, ZERO)),
            Self::LeakyRelu => job.run(|sum| by_sign(sum, sum, LEAK * sum), |sum, _| by_sign(sum, ONE, LEAK)),
            Self::Elu => job.run(|sum| by_sign(sum, sum, f.exp(sum) - ONE), |sum, u| by_sign(sum, ONE, u + ONE)),
            Self::Silu => job.run(|sum| sum * f.logistic(sum), |sum, u| u + f.logistic(sum) * (ONE - u)),
            Self::Sine => job.run(|sum| each_lane(sum, libm::sinf), |sum, _| each_lane(sum, libm::cosf)),
        }
    }

    /// f(φ) in `f64`, for checking slopes by finite differences.
    #[inline(never)]
    pub(crate) fn precisely(self, sum: f64) -> f64 {
        let logistic = |sum: f64| 1.0 / (1.0 + libm::exp(-sum));
        match self {
            Self::Logistic => logistic(sum),
            Self::Tanh => 2.0 * logistic(2.0 * sum) - 1.0,
            Self::Relu if sum < 0.0 => 0.0,
            Self::LeakyRelu if sum < 0.0 => 0.01 * sum,
            Self::Elu if sum < 0.0 => libm::exp(sum) - 1.0,
            Self::Linear | Self::Relu | Self::LeakyRelu | Self::Elu => sum,
            Self::Silu => sum * logistic(sum),
            Self::Sine => libm::sin(sum),
        }
    }

    /// u = f(φ)
    #[inline(always)]
    fn apply(self, sums: &[f32x4], outputs: &mut [f32x4]) {
        struct Apply<'a>(&'a [f32x4], &'a mut [f32x4]);
        impl Job for Apply<'_> {
            #[inline(always)]
            fn run(self, f: impl Fn(f32x4) -> f32x4, _: impl Fn(f32x4, f32x4) -> f32x4) {
                // Two at a time, they share the loading of the constants.
                let ((sums, last_sum), (outputs, last_output)) = (self.0.as_chunks(), self.1.as_chunks_mut());
                for (&[first, second], pair) in sums.iter().zip(outputs) {
                    *pair = [f(first), f(second)];
                }
                if let ([sum], [output]) = (last_sum, last_output) {
                    *output = f(*sum);
                }
            }
        }
        self.define(Apply(sums, outputs));
    }

    /// Multiplies each of `values` by f′(φ).
    #[inline(always)]
    pub(crate) fn times_slope(self, sums: &[f32x4], outputs: &[f32x4], values: &mut [f32x4]) {
        struct TimesSlope<'a>(&'a [f32x4], &'a [f32x4], &'a mut [f32x4]);
        impl Job for TimesSlope<'_> {
            #[inline(always)]
            fn run(self, _: impl Fn(f32x4) -> f32x4, slope: impl Fn(f32x4, f32x4) -> f32x4) {
                for ((&sum, &output), value) in self.0.iter().zip(self.1).zip(self.2) {
                    *value *= slope(sum, output);
                }
            }
        }
        self.define(TimesSlope(sums, outputs, values));
    }
}

/// An activation as a step of a program.
#[derive(Clone, Copy)]
pub(super) enum Curve {
    Value(Activation),
    Slope(Activation),
}

impl Formula for Curve {
    #[inline(always)]
    fn apply(self, sums: &[f32x4], outputs: &[f32x4], out: &mut [f32x4]) {
        match self {
            Self::Value(Activation::Logistic) if sums.len() >= 4 && sums.len().is_multiple_of(2) => {
                Functions::get().logistic_of_pairs(sums.as_chunks().0, out.as_chunks_mut().0);
            }
            Self::Value(activation) => activation.apply(sums, out),
            Self::Slope(activation) => activation.times_slope(sums, outputs, out),
        }
    }
}
