//! Reads a decimal number as the nearest `f64`, just as `str::parse` does, but without its large tables.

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

    use super::parse;

    proptest! {
        #![proptest_config(ProptestConfig {
            cases: 2000, rng_seed: prop::test_runner::RngSeed::Fixed(1), failure_persistence: None, ..Default::default()
        })]

        #[test]
        fn reads_back_every_number(number in prop::num::f64::NORMAL | prop::num::f64::SUBNORMAL) {
            prop_assert_eq!(parse(&number.to_string()), Some(number));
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
    fn rounds_ties_to_even_and_refuses_words() {
        for text in ["9007199254740993", "9007199254740995", "9007199254740993.0001", "2.4703282292062328e-324", "0"] {
            assert_eq!(parse(text), text.parse().ok(), "{text}");
        }
        for text in ["", ".", "NaN", "inf", "0x10", "1.2.3", "1e", "1e999", "--1", "1 "] {
            assert_eq!(parse(text), None, "{text}");
        }
    }
}
