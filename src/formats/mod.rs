//! Runs as links and saved files, and TensorFlow Playground's links as runs. `docs/links.md` specifies them.
//!
//! What has been written must open in every later release, so nothing here may change its meaning.

mod address;
mod bits;
mod changes;
mod checksum;
mod extras;
mod keys;
mod link;
mod note;
mod pack;
mod playground;
mod replay;
mod save;

pub use extras::Extras;
pub use note::Note;
pub use replay::Replay;

use crate::error::{Problem, Result};
use crate::experiment::Value;
use crate::experiment::field::{Bounds, Field};

/// The version of links and saved files that this release writes, and the newest that it reads.
pub const FORMAT_VERSION: u32 = 1;

fn check_version(value: &Value) -> Result<()> {
    match u32::read(value) {
        Ok(1..=FORMAT_VERSION) => Ok(()),
        Ok(version @ 1..) => Err(Problem::Newer { version, supported: FORMAT_VERSION }.into()),
        _ => Err(Problem::Damaged.into()),
    }
}

/// A step number, up to the largest that JavaScript holds exactly.
fn read_step(value: &Value) -> Result<u64> {
    let step = match *value {
        Value::Number(number) if number as u64 as f64 == number => number,
        _ => f64::NAN,
    };
    Bounds(0.0, 9_007_199_254_740_991.0).admit(step, true).map(|()| step as u64)
}
