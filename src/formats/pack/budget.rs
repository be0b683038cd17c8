//! The limit on what one link unpacks to, since a few characters can stand for a huge table.

use crate::error::{Problem, Result};
use crate::experiment::limits;

/// How many more values one link may hold. Writing and reading count alike, so whatever is written can be read.
pub struct ValueBudget(pub(super) u64);

impl Default for ValueBudget {
    fn default() -> Self {
        Self(limits::LINK_VALUES as u64)
    }
}

impl ValueBudget {
    pub fn spend(&mut self, values: u64) -> Result<()> {
        let past_the_limit = Problem::Limit { of: "values in a link", max: limits::LINK_VALUES };
        self.0 = self.0.checked_sub(values).ok_or(past_the_limit)?;
        Ok(())
    }
}
