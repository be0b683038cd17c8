//! `exp` and `tanh` from + − × ÷ and bit operations alone.
//!
//! The coefficients are minimax fits of the relative error. They, and the order of the operations, are part of the
//! format: a change here changes every stored run. A NaN argument gives NaN, so that divergence is never hidden.

use super::vector::{ZERO, at_least, at_most, f32x4, splat};

/// The functions, with their constants in memory: V8 would rebuild a vector literal, in three instructions, at each use.
pub struct Functions {
    pub one: f32x4,
    minus_one: f32x4,
    tanh_reach: f32x4,
    tanh_scale: f32x4,
    tanh_zeros: [f32x4; 4],
    tanh_poles: [f32x4; 4],
    exp_reach: [f32x4; 2],
    log2_e: f32x4,
    rounder: f32x4,
    ln_2: [f32x4; 2],
    exp_tail: [f32x4; 5],
}

static FUNCTIONS: Functions = Functions {
    one: splat(1.0),
    minus_one: splat(-1.0),
    tanh_reach: splat(8.5 * 8.5),
    tanh_scale: splat(0.017_539_429),
    tanh_zeros: [splat(9.871_169), splat(40.657_017), splat(133.521_68), splat(1_301.985_5)],
    tanh_poles: [splat(2.467_407_2), splat(22.280_285), splat(70.667_854), splat(314.988)],
    exp_reach: [splat(-60.0), splat(60.0)],
    log2_e: splat(std::f32::consts::LOG2_E),
    // Adding 1.5·2²³ rounds to a whole number and leaves it in the low bits; 127 is the exponent's offset.
    rounder: splat(12_582_912.0 + 127.0),
    // In two parts, the first so short that a multiple of it is exact.
    ln_2: [splat(355.0 / 512.0), splat(-2.121_944_4e-4)],
    exp_tail: [
        splat(0.499_999_94),
        splat(0.166_665_21),
        splat(0.041_668_39),
        splat(0.008_368_71),
        splat(0.001_381_461_3),
    ],
};

impl Functions {
    pub fn get() -> &'static Self {
        std::hint::black_box(&FUNCTIONS)
    }

    /// x·P(x²)/Q(x²) with quartic P and Q, within 6e-7 relative.
    #[inline(always)]
    pub fn tanh(&self, x: f32x4) -> f32x4 {
        // Past its reach the ratio is held, so the product passes 1 and is cut off at exactly ±1.
        let z = at_most(x * x, self.tanh_reach);
        // As factors, P and Q take fewer operations, fewer of them in a row, and nothing cancels.
        let ([a, b, c, d], [e, f, g, h]) = (self.tanh_zeros, self.tanh_poles);
        let p = (x * self.tanh_scale * (z + a) * (z + b)) * ((z + c) * (z + d));
        let q = ((z + e) * (z + f)) * ((z + g) * (z + h));
        at_least(at_most(p / q, self.one), self.minus_one)
    }

    /// eˣ within 2e-7 relative, with x held to ±60 so that neither it nor its reciprocal is ever subnormal.
    #[inline(always)]
    pub fn exp(&self, x: f32x4) -> f32x4 {
        self.finish_exp(self.begin_exp(x))
    }

    /// r and 2ⁿ, where x = n·ln 2 + r. Then eˣ = eʳ·2ⁿ, and r is small enough for a short polynomial.
    #[inline(always)]
    fn begin_exp(&self, x: f32x4) -> [f32x4; 2] {
        let x = at_least(at_most(x, self.exp_reach[1]), self.exp_reach[0]);
        let rounded = x * self.log2_e + self.rounder;
        let n = rounded - self.rounder;
        [(x - n * self.ln_2[0]) - n * self.ln_2[1], f32x4::from_bits(rounded.to_bits() << 23)]
    }

    #[inline(always)]
    fn finish_exp(&self, [r, power]: [f32x4; 2]) -> f32x4 {
        let (rr, c) = (r * r, &self.exp_tail);
        let tail = (c[0] + c[1] * r) + rr * ((c[2] + c[3] * r) + c[4] * rr);
        (self.one + (r + rr * tail)) * power
    }

    #[inline(always)]
    pub fn logistic(&self, x: f32x4) -> f32x4 {
        self.finish_logistic(self.exp(ZERO - x))
    }

    fn finish_logistic(&self, exp: f32x4) -> f32x4 {
        self.one / (self.one + exp)
    }

    /// The logistic function of two or more vectors. Its operations wait for each other, and are too many for the
    /// processor to look past them. So each turn does a third of the work on each of three vectors.
    pub fn logistic_of_many(&self, xs: &[f32x4], results: &mut [f32x4]) {
        let ([first, second, rest @ ..], [results @ .., last_but_one, last]) = (xs, results) else { unreachable!() };
        let (mut exp, mut begun) = (self.exp(ZERO - *first), self.begin_exp(ZERO - *second));
        for (&x, result) in rest.iter().zip(results) {
            (*result, exp, begun) = (self.finish_logistic(exp), self.finish_exp(begun), self.begin_exp(ZERO - x));
        }
        (*last_but_one, *last) = (self.finish_logistic(exp), self.finish_logistic(self.finish_exp(begun)));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn at(function: fn(&Functions, f32x4) -> f32x4, x: f32) -> f64 {
        function(&FUNCTIONS, splat(x)).to_array()[0].into()
    }

    fn sweep(reach: f32) -> impl Iterator<Item = f32> {
        (-200_000..=200_000).map(move |i| i as f32 * reach / 200_000.0)
    }

    #[test]
    fn tanh_is_close_bounded_and_odd() {
        for x in sweep(12.0) {
            let y = at(Functions::tanh, x);
            assert!((y - f64::from(x).tanh()).abs() <= 6e-7 * y.abs() && y.abs() <= 1.0, "tanh({x}) = {y}");
            assert_eq!(y, -at(Functions::tanh, -x));
        }
        assert_eq!(
            [at(Functions::tanh, 9.0), at(Functions::tanh, f32::INFINITY), at(Functions::tanh, -1e30)],
            [1.0, 1.0, -1.0]
        );
        assert!((at(Functions::tanh, 1e-10) / 1e-10 - 1.0).abs() < 6e-7);
    }

    #[test]
    fn exp_and_logistic_keep_their_relative_error_in_the_tails() {
        for x in sweep(60.0) {
            let exact = f64::from(x).exp();
            assert!((at(Functions::exp, x) / exact - 1.0).abs() < 2e-7, "exp({x})");
            assert!((at(Functions::logistic, x) * (1.0 + 1.0 / exact) - 1.0).abs() < 3e-7, "logistic({x})");
        }
        assert_eq!(
            [at(Functions::exp, 0.0), at(Functions::logistic, 0.0), at(Functions::logistic, f32::INFINITY)],
            [1.0, 0.5, 1.0]
        );
    }

    #[test]
    fn nan_is_never_hidden() {
        assert!(
            [Functions::tanh, Functions::exp, Functions::logistic]
                .iter()
                .all(|&function| at(function, f32::NAN).is_nan())
        );
    }
}
