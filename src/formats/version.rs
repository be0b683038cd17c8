//! The version that every link and saved file begins with.

use crate::error::{Problem, Result};
use crate::experiment::Value;
use crate::experiment::field::Field;

/// The version of links and saved files that this release writes, and the newest that it reads.
pub const FORMAT_VERSION: u32 = 1;

pub fn check_version(value: &Value) -> Result<()> {
    match u32::read(value) {
        Ok(1..=FORMAT_VERSION) => Ok(()),
        Ok(version @ 1..) => Err(Problem::Newer { version, supported: FORMAT_VERSION }.into()),
        _ => Err(Problem::Damaged.into()),
    }
}
