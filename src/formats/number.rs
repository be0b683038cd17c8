//! The numbers that a link may hold.

/// The most characters after the sign, and the largest exponent. Any `f64` can be written within both.
const LIMIT: u16 = 400;

/// Reads text such as `12`, `-0.5` or `1e-5`. Unlike `str::parse`, it refuses `inf` and `nan`, and reads `-0` as 0.
pub fn parse_number(text: &str) -> Option<f64> {
    let unsigned = text.strip_prefix(['+', '-']).unwrap_or(text);
    let (digits, exponent) = unsigned.split_once(['e', 'E']).unwrap_or((unsigned, "0"));
    let is_allowed = unsigned.len() <= LIMIT.into()
        && digits.bytes().all(|byte| byte.is_ascii_digit() || byte == b'.')
        && exponent.parse::<i16>().is_ok_and(|exponent| exponent.unsigned_abs() <= LIMIT);
    text.parse::<f64>().ok().filter(|_| is_allowed).map(|number| number + 0.0)
}
