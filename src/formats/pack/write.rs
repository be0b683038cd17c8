//! From a value to packed text.

use super::budget::ValueBudget;
use super::codes::*;
use crate::error::Result;
use crate::experiment::Value;
use crate::formats::bits::BitWriter;

pub fn pack(value: &Value, budget: &mut ValueBudget) -> Result<String> {
    let mut packer = Packer { out: BitWriter::default(), texts: Vec::new(), budget };
    packer.value(value)?;
    Ok(packer.out.finish())
}

struct Packer<'a> {
    out: BitWriter,
    /// Each text is spelled out once, and referred to by number after that.
    texts: Vec<&'a str>,
    budget: &'a mut ValueBudget,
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
        self.budget.spend(length as u64)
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
            self.budget.spend(items.len() as u64)?;
            self.column(&items.iter().map(|item| row(item)[index]).collect::<Vec<_>>());
        }
        Ok(())
    }

    fn text(&mut self, text: &'a str) -> Result<()> {
        self.budget.spend(text.len() as u64)?;
        let known = self.texts.iter().position(|&known| known == text);
        self.out.count(known.map_or(0, |index| index as u64 + 1));
        if known.is_none() {
            self.texts.push(text);
            self.out.count(text.len() as u64);
            text.bytes().for_each(|byte| self.out.bits(byte.into(), 8));
        }
        Ok(())
    }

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
    number.round_ties_even() as i64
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
