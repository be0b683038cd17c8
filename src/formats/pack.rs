//! A [`Value`] as short text, exactly.
//!
//! Links mostly pack tables of short decimals. Storing each column in as few bits as its range needs does as well on
//! those as a general compressor, with a fraction of the code.

use super::bits::{BitReader, BitWriter};
use crate::error::{Problem, Result};
use crate::experiment::{Value, limits};

const NULL: u64 = 0;
const NUMBER: u64 = 1;
const MAP: u64 = 2;
const TEXT: u64 = 3;
const LIST: u64 = 4;
const NUMBERS: u64 = 5;
const TABLE: u64 = 6;
const BOOL: u64 = 7;

/// A column's coding. `DECIMAL + n` is whole numbers divided by 10ⁿ.
const DOUBLE: u64 = 0;
const SINGLE: u64 = 1;
const DECIMAL: u64 = 2;
/// Powers of ten up to this one are exact, so dividing by them rounds as reading a decimal does.
const MOST_PLACES: u64 = 22;
const WHOLE_BITS: u32 = 52;
const DEEPEST: u32 = 8;

/// How many more values one link may hold. Writing and reading count alike, so whatever is written can be read.
pub struct Allowance(u64);

impl Allowance {
    pub fn full() -> Self {
        Self(limits::LINK_VALUES as u64)
    }

    #[inline(never)]
    pub fn spend(&mut self, values: u64) -> Result<()> {
        let past_the_limit = Problem::Limit { of: "values in a link", max: limits::LINK_VALUES };
        self.0 = self.0.checked_sub(values).ok_or(past_the_limit)?;
        Ok(())
    }
}

pub fn pack(value: &Value, allowance: &mut Allowance) -> Result<String> {
    let mut packer = Packer { out: BitWriter::default(), texts: Vec::new(), allowance };
    packer.value(value)?;
    Ok(packer.out.finish())
}

pub fn unpack(text: &str, allowance: &mut Allowance) -> Result<Value> {
    let source = BitReader::new(text).ok_or(Problem::Damaged)?;
    let mut unpacker = Unpacker { source, texts: Vec::new(), allowance, refusal: Ok(()) };
    let value = unpacker.value(DEEPEST).filter(|_| unpacker.source.is_finished());
    unpacker.refusal?;
    Ok(value.ok_or(Problem::Damaged)?)
}

fn power_of_ten(places: u64) -> f64 {
    (0..places).fold(1.0, |power, _| power * 10.0)
}

struct Packer<'a> {
    out: BitWriter,
    /// Each text is spelled out once, and referred to by number after that.
    texts: Vec<&'a str>,
    allowance: &'a mut Allowance,
}

impl<'a> Packer<'a> {
    fn value(&mut self, value: &'a Value) -> Result<()> {
        match value {
            Value::Null | Value::TooLarge => self.out.count(NULL),
            Value::Bool(flag) => {
                self.out.count(BOOL);
                self.out.bits((*flag).into(), 1);
            }
            Value::Number(number) => {
                self.out.count(NUMBER);
                self.column(&[*number]);
            }
            Value::Text(text) => {
                self.out.count(TEXT);
                self.text(text)?;
            }
            Value::Numbers(numbers) => {
                self.open(NUMBERS, numbers.len())?;
                self.column(numbers);
            }
            Value::List(items) => self.list(items)?,
            Value::Map(entries) => {
                self.open(MAP, entries.len())?;
                for (key, value) in entries {
                    self.text(key)?;
                    self.value(value)?;
                }
            }
        }
        Ok(())
    }

    fn open(&mut self, kind: u64, length: usize) -> Result<()> {
        self.out.count(kind);
        self.out.count(length as u64);
        self.allowance.spend(length as u64)
    }

    fn list(&mut self, items: &'a [Value]) -> Result<()> {
        let row = |item: &'a Value| if let Value::Numbers(row) = item { row.as_slice() } else { &[] };
        let width = items.first().map_or(0, |first| row(first).len());
        if width == 0 || items.iter().any(|item| row(item).len() != width) {
            self.open(LIST, items.len())?;
            return items.iter().try_for_each(|item| self.value(item));
        }
        self.open(TABLE, items.len())?;
        self.out.count(width as u64);
        for index in 0..width {
            self.allowance.spend(items.len() as u64)?;
            self.column(&items.iter().map(|item| row(item)[index]).collect::<Vec<_>>());
        }
        Ok(())
    }

    fn text(&mut self, text: &'a str) -> Result<()> {
        self.allowance.spend(text.len() as u64)?;
        let known = self.texts.iter().position(|&known| known == text);
        self.out.count(known.map_or(0, |index| index as u64 + 1));
        if known.is_none() {
            self.texts.push(text);
            self.out.count(text.len() as u64);
            text.bytes().for_each(|byte| self.out.bits(byte.into(), 8));
        }
        Ok(())
    }

    #[inline(never)]
    fn column(&mut self, numbers: &[f64]) {
        let is_single = numbers.iter().all(|&number| f64::from(number as f32) == number);
        let decimals = (0..=MOST_PLACES).find_map(|places| Decimals::of(numbers, places));
        match decimals {
            Some(Decimals { places, least, width }) if width < 32 || !is_single => {
                self.out.count(DECIMAL + places);
                self.out.bits((least < 0).into(), 1);
                self.out.count(least.unsigned_abs());
                self.out.count(width.into());
                let scale = power_of_ten(places);
                numbers.iter().for_each(|number| self.out.bits((whole(number * scale) - least) as u64, width));
            }
            _ if is_single => {
                self.out.count(SINGLE);
                numbers.iter().for_each(|&number| self.out.bits((number as f32).to_bits().into(), 32));
            }
            _ => {
                self.out.count(DOUBLE);
                numbers.iter().for_each(|number| self.out.bits(number.to_bits(), 64));
            }
        }
    }
}

fn whole(number: f64) -> i64 {
    f64::round_ties_even(number) as i64
}

/// A column whose numbers are all `least` plus `width` bits, divided by 10 to the power of `places`.
struct Decimals {
    places: u64,
    least: i64,
    width: u32,
}

impl Decimals {
    fn of(numbers: &[f64], places: u64) -> Option<Self> {
        let scale = power_of_ten(places);
        let first = whole(numbers.first()? * scale);
        let (mut least, mut most) = (first, first);
        for number in numbers {
            let scaled = whole(number * scale);
            if scaled.unsigned_abs() >= 1 << (WHOLE_BITS - 1) || (scaled as f64 / scale).to_bits() != number.to_bits() {
                return None;
            }
            (least, most) = (least.min(scaled), most.max(scaled));
        }
        Some(Self { places, least, width: 64 - (most - least).leading_zeros() })
    }
}

/// Its methods give `None` for anything that a `Packer` would not have written.
struct Unpacker<'a> {
    source: BitReader,
    texts: Vec<String>,
    allowance: &'a mut Allowance,
    /// Set when the reason for a `None` is the allowance.
    refusal: Result<()>,
}

impl Unpacker<'_> {
    fn value(&mut self, depth_left: u32) -> Option<Value> {
        let depth_left = depth_left.checked_sub(1)?;
        Some(match self.source.count()? {
            NULL => Value::Null,
            BOOL => Value::Bool(self.source.bits(1)? == 1),
            NUMBER => Value::Number(self.column(1)?.pop()?),
            TEXT => Value::Text(self.text()?),
            NUMBERS => Value::Numbers(self.length().and_then(|length| self.column(length))?),
            LIST => {
                let mut items = Vec::new();
                for _ in 0..self.length()? {
                    items.push(self.value(depth_left)?);
                }
                Value::List(items)
            }
            MAP => {
                let mut entries = Vec::new();
                for _ in 0..self.length()? {
                    entries.push((self.text()?, self.value(depth_left)?));
                }
                Value::Map(entries)
            }
            TABLE => self.table()?,
            _ => return None,
        })
    }

    #[inline(never)]
    fn spend(&mut self, values: u64) -> Option<usize> {
        self.refusal = self.allowance.spend(values);
        self.refusal.is_ok().then_some(values as usize)
    }

    fn length(&mut self) -> Option<usize> {
        self.source.count().and_then(|length| self.spend(length))
    }

    fn table(&mut self) -> Option<Value> {
        let height = self.length().filter(|&height| height > 0)?;
        let width = self.source.count()?;
        self.spend(width.saturating_mul(height as u64))?;
        let mut columns = Vec::new();
        for _ in 0..width {
            columns.extend_from_slice(&self.column(height)?);
        }
        let row = |index| Value::Numbers(columns.iter().skip(index).step_by(height).copied().collect());
        Some(Value::List((0..height).map(row).collect()))
    }

    fn text(&mut self) -> Option<String> {
        let Some(index) = self.source.count()?.checked_sub(1) else {
            let mut bytes = Vec::new();
            for _ in 0..self.length()? {
                bytes.push(self.source.bits(8)? as u8);
            }
            self.texts.push(String::from_utf8(bytes).ok()?);
            return self.texts.last().cloned();
        };
        let text = self.texts.get(usize::try_from(index).ok()?)?.clone();
        self.spend(text.len() as u64).map(|_| text)
    }

    #[inline(never)]
    fn column(&mut self, length: usize) -> Option<Vec<f64>> {
        let coding = self.source.count().filter(|&coding| coding <= DECIMAL + MOST_PLACES)?;
        let (least, width) = match coding {
            DOUBLE => (0, 64),
            SINGLE => (0, 32),
            _ => {
                let sign = 1 - 2 * self.source.bits(1)? as i64;
                let size = self.source.count().filter(|&size| size < 1 << WHOLE_BITS)?;
                (sign * size as i64, self.source.count().filter(|&width| width <= WHOLE_BITS.into())? as u32)
            }
        };
        let scale = power_of_ten(coding.saturating_sub(DECIMAL));
        let mut numbers = Vec::new();
        for _ in 0..length {
            let bits = self.source.bits(width)?;
            numbers.push(match coding {
                DOUBLE => f64::from_bits(bits),
                SINGLE => f32::from_bits(bits as u32).into(),
                _ => (least + bits as i64) as f64 / scale,
            });
        }
        Some(numbers)
    }
}

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
