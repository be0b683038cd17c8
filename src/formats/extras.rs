//! An interface's own state, which links and files carry without reading it.

use crate::error::{Problem, Result, check_limit};
use crate::experiment::Value;
use crate::experiment::field::{Field, each_entry, wrong_type};

const MOST_EXTRAS: usize = 64;

/// Named texts, in the order given.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Extras(Vec<(String, String)>);

impl Extras {
    /// Adds one. Its name must be new, and made of ASCII letters and digits.
    pub fn add(&mut self, name: &str, text: &str) -> Result<()> {
        if name.is_empty() || !name.bytes().all(|byte| byte.is_ascii_alphanumeric()) {
            return Err(wrong_type("named with letters and digits"));
        }
        if self.get(name).is_some() {
            return Err(Problem::Repeated.into());
        }
        check_limit("", self.0.len() + 1, "extras", MOST_EXTRAS)?;
        self.0.push((name.into(), text.into()));
        Ok(())
    }

    /// The text of that name.
    pub fn get(&self, name: &str) -> Option<&str> {
        self.iter().find(|extra| extra.0 == name).map(|extra| extra.1)
    }

    /// Every name with its text.
    pub fn iter(&self) -> impl Iterator<Item = (&str, &str)> {
        self.0.iter().map(|(name, text)| (name.as_str(), text.as_str()))
    }
}

impl Field for Extras {
    fn read(value: &Value) -> Result<Self> {
        let mut extras = Self::default();
        each_entry(value, |name, text| extras.add(name, &String::read(text)?))?;
        Ok(extras)
    }

    fn write(&self) -> Value {
        Value::Map(self.0.iter().map(|(name, text)| (name.clone(), text.write())).collect())
    }
}
