//! `exp` and `tanh` from + − × ÷ and bit operations alone.
//!
//! The coefficients are minimax fits of the relative error. They, and the order of the operations, are part of the
//! format: a change here changes every stored run. NaN goes in and comes out, so that divergence is never hidden.

use super::f32x4;

#[inline(always)]
pub const fn splat(value: f32) -> f32x4 {
    f32x4::splat(value)
}

// `fast_min` and `fast_max` treat NaN differently from one platform to the next; a comparison does not.
#[inline(always)]
pub fn at_most(x: f32x4, limit: f32x4) -> f32x4 {
    limit.simd_lt(x).select(limit, x)
}

#[inline(always)]
pub fn at_least(x: f32x4, limit: f32x4) -> f32x4 {
    x.simd_lt(limit).select(limit, x)
}

/// x·P(x²)/Q(x²) with quartic P and Q, within 4e-7.
#[inline(always)]
pub fn tanh(x: f32x4) -> f32x4 {
    // Past |x| = 8.5 the ratio is held, so the product passes 1 and is cut off at exactly ±1.
    let z = at_most(x * x, splat(72.25));
    let zz = z * z;
    // Estrin's scheme: a small network waits on each tanh, so depth counts for more than one multiplication.
    let quartic =
        |c: [f32; 4]| (splat(1.0) + splat(c[0]) * z) + zz * ((splat(c[1]) + splat(c[2]) * z) + splat(c[3]) * zz);
    let p = quartic([0.134_158_6, 0.003_537_078_9, 2.129_938_7e-5, 1.433_302_9e-8]);
    let q = quartic([0.467_491_87, 0.026_034_491, 0.000_335_377_26, 8.171_89e-7]);
    at_least(at_most(x * p / q, splat(1.0)), splat(-1.0))
}

/// eˣ within 2e-7 relative, with x held to ±60 so that neither it nor its reciprocal is ever subnormal.
#[inline(always)]
pub fn exp(x: f32x4) -> f32x4 {
    // Adding 1.5·2²³ rounds to a whole number and leaves it in the low bits; 127 is the exponent's offset.
    const ROUNDER: f32 = 12_582_912.0 + 127.0;
    // ln 2 in two parts, the first so short that n times it is exact.
    const LN_2: [f32; 2] = [355.0 / 512.0, -2.121_944_4e-4];

    let x = at_least(at_most(x, splat(60.0)), splat(-60.0));
    let rounded = x * splat(std::f32::consts::LOG2_E) + splat(ROUNDER);
    let n = rounded - splat(ROUNDER);
    let r = (x - n * splat(LN_2[0])) - n * splat(LN_2[1]);
    let rr = r * r;
    let high = (splat(0.041_668_39) + splat(0.008_368_71) * r) + splat(0.001_381_461_3) * rr;
    let tail = (splat(0.499_999_94) + splat(0.166_665_21) * r) + rr * high;
    (splat(1.0) + (r + rr * tail)) * f32x4::from_bits(rounded.to_bits() << 23)
}

#[inline(always)]
pub fn logistic(x: f32x4) -> f32x4 {
    splat(1.0) / (splat(1.0) + exp(-x))
}

/// Applies a scalar function, such as one of `libm`'s, to each lane.
pub fn each_lane(x: f32x4, function: fn(f32) -> f32) -> f32x4 {
    f32x4::from_array(x.to_array().map(function))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn at(function: fn(f32x4) -> f32x4, x: f32) -> f64 {
        function(splat(x)).to_array()[0].into()
    }

    fn sweep(reach: f32) -> impl Iterator<Item = f32> {
        (-200_000..=200_000).map(move |i| i as f32 * reach / 200_000.0)
    }

    #[test]
    fn tanh_is_close_bounded_and_odd() {
        for x in sweep(12.0) {
            let y = at(tanh, x);
            assert!((y - f64::from(x).tanh()).abs() < 4e-7 && y.abs() <= 1.0, "tanh({x}) = {y}");
            assert_eq!(y, -at(tanh, -x));
        }
        assert_eq!([at(tanh, 9.0), at(tanh, f32::INFINITY), at(tanh, -1e30)], [1.0, 1.0, -1.0]);
        assert_eq!(at(tanh, 1e-10), f64::from(1e-10_f32));
    }

    #[test]
    fn exp_and_logistic_keep_their_relative_error_in_the_tails() {
        for x in sweep(60.0) {
            let exact = f64::from(x).exp();
            assert!((at(exp, x) / exact - 1.0).abs() < 2e-7, "exp({x})");
            assert!((at(logistic, x) * (1.0 + 1.0 / exact) - 1.0).abs() < 3e-7, "logistic({x})");
        }
        assert_eq!([at(exp, 0.0), at(logistic, 0.0), at(logistic, f32::INFINITY)], [1.0, 0.5, 1.0]);
    }

    #[test]
    fn nan_is_never_hidden() {
        assert!([tanh, exp, logistic].iter().all(|&function| at(function, f32::NAN).is_nan()));
    }
}
