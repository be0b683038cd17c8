//! From packed text to a value.

use super::budget::ValueBudget;
use super::codes::*;
use crate::error::{Problem, Result};
use crate::experiment::Value;
use crate::formats::bits::BitReader;

const DEEPEST: u32 = 8;

pub fn unpack(text: &str, budget: &mut ValueBudget) -> Result<Value> {
    let source = BitReader::new(text).ok_or(Problem::Damaged)?;
    let mut unpacker = Unpacker { source, texts: Vec::new(), budget, refusal: Ok(()) };
    let value = unpacker.value(DEEPEST).filter(|_| unpacker.source.is_finished());
    unpacker.refusal?;
    Ok(value.ok_or(Problem::Damaged)?)
}

/// Its methods give `None` for anything that a `Packer` would not have written.
struct Unpacker<'a> {
    source: BitReader,
    texts: Vec<String>,
    budget: &'a mut ValueBudget,
    /// Set when the reason for a `None` is the budget.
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
            LIST => Value::List((0..self.length()?).map(|_| self.value(depth_left)).collect::<Option<_>>()?),
            MAP => {
                let entries = (0..self.length()?).map(|_| Some((self.text()?, self.value(depth_left)?)));
                Value::Map(entries.collect::<Option<_>>()?)
            }
            TABLE => self.table()?,
            _ => return None,
        })
    }

    fn spend(&mut self, values: u64) -> Option<usize> {
        self.refusal = self.budget.spend(values);
        self.refusal.is_ok().then_some(values as usize)
    }

    fn length(&mut self) -> Option<usize> {
        self.source.count().and_then(|length| self.spend(length))
    }

    fn table(&mut self) -> Option<Value> {
        let height = self.length().filter(|&height| height > 0)?;
        let width = self.source.count()?;
        self.spend(width.saturating_mul(height as u64))?;
        let columns: Vec<_> = (0..width).map(|_| self.column(height)).collect::<Option<_>>()?;
        let row = |index: usize| Value::Numbers(columns.iter().map(|column| column[index]).collect());
        Some(Value::List((0..height).map(row).collect()))
    }

    fn text(&mut self) -> Option<String> {
        let Some(index) = self.source.count()?.checked_sub(1) else {
            let bytes = (0..self.length()?).map(|_| self.source.bits(8).map(|byte| byte as u8));
            let text = String::from_utf8(bytes.collect::<Option<_>>()?).ok()?;
            self.texts.push(text);
            return self.texts.last().cloned();
        };
        let text = self.texts.get(usize::try_from(index).ok()?)?.clone();
        self.spend(text.len() as u64).map(|_| text)
    }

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
        let number = |bits: u64| match coding {
            DOUBLE => f64::from_bits(bits),
            SINGLE => f32::from_bits(bits as u32).into(),
            _ => (least + bits as i64) as f64 / scale,
        };
        (0..length).map(|_| self.source.bits(width).map(number)).collect()
    }
}
