//! What a run's record holds after the moment that is being looked at.
//!
//! A link or file ends at that moment. The page puts the rest into extras, which other readers pass over.

use super::changes;
use super::pack::{ValueBudget, pack, unpack};
use crate::error::{Problem, Result};
use crate::experiment::Value;
use crate::training::{Run, replay};

/// The changes after the present moment, packed. None if there are none.
pub fn write_changes(run: &Run) -> Result<Option<String>> {
    let so_far = changes::write(&run.record, run.step())?.len();
    let later = changes::write(&run.record, run.end_step())?.split_off(so_far);
    (!later.is_empty()).then(|| pack(&Value::List(later), &mut ValueBudget::default())).transpose()
}

/// A run that has just been opened, with the `packed` changes after its own.
pub fn with_changes(run: &Run, packed: &str) -> Result<Run> {
    let Value::List(later) = unpack(packed, &mut ValueBudget::default())? else {
        return Err(Problem::Damaged.into());
    };
    let mut entries = changes::write(&run.record, u64::MAX)?;
    entries.extend(later);
    replay::start(changes::read(run.record.start.clone(), Some(&Value::List(entries)))?)
}
