//! Reads and writes an `f64` just as the standard library does, but without its large tables and code.

use std::fmt::{self, Write};

/// Enough for any `f64` written without an exponent. It also bounds the exponent, and so the work.
const LONGEST: usize = 400;

/// Reads text such as `12`, `-0.5` or `1e-5`.
pub fn parse(text: &str) -> Option<f64> {
    let (is_negative, text) = sign(text.as_bytes());
    let (significand, exponent) = match text.iter().position(|byte| byte.eq_ignore_ascii_case(&b'e')) {
        Some(at) => (&text[..at], sign(&text[at + 1..])),
        None => (text, (false, &b"0"[..])),
    };
    let mut shift = 0;
    for &byte in exponent.1 {
        shift = Some(10 * shift + usize::from(digit(byte)?)).filter(|&shift| shift <= LONGEST)?;
    }
    let (zeros, mut places) = if exponent.0 { (0, shift) } else { (shift, 0) };
    let (mut digits, mut has_point) = (vec![0; zeros], false);
    for (index, &byte) in significand.iter().rev().enumerate() {
        if byte == b'.' && !has_point {
            (has_point, places) = (true, places + index);
        } else {
            digits.push(digit(byte)?);
        }
    }
    let is_valid = digits.len() > zeros && !exponent.1.is_empty() && text.len() <= LONGEST;
    is_valid.then(|| nearest(digits, places)).map(|size| if is_negative { 0.0 - size } else { size })
}

fn sign(text: &[u8]) -> (bool, &[u8]) {
    match text {
        [sign @ (b'-' | b'+'), rest @ ..] => (*sign == b'-', rest),
        _ => (false, text),
    }
}

fn digit(byte: u8) -> Option<u8> {
    byte.is_ascii_digit().then(|| byte - b'0')
}

/// Converts to binary as on paper. `digits` begin with the least significant, and `places` of them are a fraction.
fn nearest(mut digits: Vec<u8>, mut places: usize) -> f64 {
    // Counted up from the power of two that is half of the smallest subnormal.
    let mut power: u64 = 1075;
    while digits.len() > places {
        multiply(&mut digits, 5);
        (places, power) = (places + 1, power + 1);
    }
    // Each doubling moves one bit across the point: 53 to keep, and one to round by.
    let mut bits: u64 = 0;
    while bits < 1 << 53 && power > 0 {
        multiply(&mut digits, 2);
        (bits, power) = (2 * bits + u64::from(digits.len() > places), power - 1);
        digits.truncate(places);
    }
    let rounds_up = bits & 1 == 1 && (bits & 2 == 2 || digits.iter().any(|&digit| digit != 0));
    f64::from_bits(((power << 52) + (bits >> 1) + u64::from(rounds_up)).min(f64::INFINITY.to_bits()))
}

/// Shows the fewest digits that read back as the number, with no exponent.
pub struct Decimal(pub f64);

impl fmt::Display for Decimal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.0.is_nan() {
            return f.write_str("NaN");
        }
        if self.0.is_sign_negative() {
            f.write_char('-')?;
        }
        if self.0.is_infinite() {
            return f.write_str("inf");
        }
        let (digits, places) = shortest(self.0.abs());
        for place in (0..digits.len().max(places + 1)).rev() {
            if place + 1 == places {
                f.write_char('.')?;
            }
            f.write_char(char::from(b'0' + digits.get(place).unwrap_or(&0)))?;
        }
        Ok(())
    }
}

/// Rounds to one digit, then to two, and so on. The result is as `nearest` takes it.
fn shortest(size: f64) -> (Vec<u8>, usize) {
    let (exact, places) = exact(size);
    for cut in (1..exact.len()).rev() {
        // Just below a power of two the numbers are denser, so the farther neighbour may be the one that reads back.
        for up in [exact[cut - 1] >= 5, exact[cut - 1] < 5] {
            let mut digits = vec![0; cut.saturating_sub(places)];
            let mut carry = u8::from(up);
            for digit in &exact[cut..] {
                digits.push((digit + carry) % 10);
                carry = (digit + carry) / 10;
            }
            digits.extend((carry > 0).then_some(carry));
            let zeros = digits.iter().take_while(|&&digit| digit == 0).count().min(places.saturating_sub(cut));
            let (digits, places) = (&digits[zeros..], places.saturating_sub(cut + zeros));
            if nearest(digits.to_vec(), places) == size {
                return (digits.to_vec(), places);
            }
        }
    }
    (exact, places)
}

/// Every digit, as `nearest` takes them.
fn exact(mut size: f64) -> (Vec<u8>, usize) {
    let (mut places, mut doublings) = (0, 0);
    while size >= u64::MAX as f64 {
        (size, doublings) = (size / 2.0, doublings + 1);
    }
    while size as u64 as f64 != size {
        (size, places) = (size * 2.0, places + 1);
    }
    let (mut whole, mut digits) = (size as u64, Vec::new());
    while whole > 0 {
        digits.push((whole % 10) as u8);
        whole /= 10;
    }
    // To halve is to multiply by five and move the point.
    (0..places + doublings).for_each(|_| multiply(&mut digits, if places > 0 { 5 } else { 2 }));
    (digits, places)
}

fn multiply(digits: &mut Vec<u8>, factor: u8) {
    let mut carry = 0;
    for digit in digits.iter_mut() {
        let product = *digit * factor + carry;
        (*digit, carry) = (product % 10, product / 10);
    }
    if carry > 0 {
        digits.push(carry);
    }
}

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests {
    use proptest::prelude::*;

    use super::{Decimal, parse};

    proptest! {
        #![proptest_config(ProptestConfig {
            cases: 2000, rng_seed: prop::test_runner::RngSeed::Fixed(1), failure_persistence: None, ..Default::default()
        })]

        #[test]
        fn reads_back_every_number(number in prop::num::f64::NORMAL | prop::num::f64::SUBNORMAL) {
            prop_assert_eq!(parse(&number.to_string()), Some(number));
        }

        #[test]
        fn writes_as_the_standard_library_does(narrow in any::<f32>(), short in "[0-9]{1,17}e-?[0-2]?[0-9]") {
            for number in [f64::from(narrow), short.parse().unwrap()] {
                prop_assert_eq!(Decimal(number).to_string(), number.to_string());
            }
        }

        #[test]
        fn agrees_with_the_standard_library(text in "[-+]?[0-9]{0,20}\\.?[0-9]{0,20}([eE][-+]?[0-3]?[0-9]{0,2})?") {
            let is_too_far = text.rsplit_once(['e', 'E']).is_some_and(|(_, exponent)| {
                exponent.parse::<i32>().is_ok_and(|exponent| exponent.abs() > 400)
            });
            prop_assert_eq!(parse(&text), text.parse().ok().filter(|_| !is_too_far));
        }
    }

    #[test]
    fn writes_the_extremes_and_the_powers_of_two() {
        let extremes = [0.0, -0.0, 5e-324, 1e23, f64::MIN_POSITIVE, f64::MAX, f64::NEG_INFINITY, f64::NAN];
        for number in (-200..200).map(|power| 2f64.powi(power)).chain(extremes) {
            assert_eq!(Decimal(number).to_string(), number.to_string());
        }
    }

    #[test]
    fn rounds_ties_to_even_and_refuses_words() {
        for text in ["9007199254740993", "9007199254740995", "9007199254740993.0001", "2.4703282292062328e-324", "0"] {
            assert_eq!(parse(text), text.parse().ok(), "{text}");
        }
        for text in ["", ".", "NaN", "inf", "0x10", "1.2.3", "1e", "1e999", "--1", "1 "] {
            assert_eq!(parse(text), None, "{text}");
        }
    }
}
