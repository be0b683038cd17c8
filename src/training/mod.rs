//! Training: optimisers, the run that presents patterns to them, and what it remembers.

mod change;
mod chosen;
mod cohort;
mod convoy;
mod evaluation;
mod history;
mod optimizer;
mod order;
mod pace;
mod run;
mod sweep;
mod table;
mod teaching;
mod timeline;
mod trail;
mod trainer;

pub use change::{Change, Edit};
pub use chosen::Pattern;
pub use cohort::{Cohort, Finished, Start};
pub use evaluation::Score;
pub use history::Sample;
pub use pace::Pace;
pub use run::{Goal, Metrics, Run, Status};
pub use sweep::{curve_epochs, spread};
pub use table::TableEdit;

pub(crate) use change::{Event, Record};
pub(crate) use trainer::Trainer;
