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
mod number;
mod pack;
mod parameters;
mod playground;
mod replay;
mod save;
mod version;

pub use extras::Extras;
pub use note::Note;
pub use replay::Replay;
pub use version::FORMAT_VERSION;

use crate::error::Result;
use crate::experiment::Value;
use crate::training::Run;

impl Run {
    /// The experiment, the changes so far and the present moment, beginning with `#`.
    ///
    /// Refused if they are more than [`limits::LINK_VALUES`](crate::limits::LINK_VALUES) values.
    pub fn link(&self, extras: &Extras) -> Result<String> {
        link::write(self, extras)
    }

    /// Reads one of our links or one of TensorFlow Playground's, with or without the address before it.
    ///
    /// The run is at its start, and the [`Replay`] takes it to the link's moment.
    pub fn open_link(text: &str) -> Result<(Run, Replay)> {
        link::read(text)
    }

    /// What a link holds, and also the present weights, for other programs and as a check on the replay.
    pub fn save(&self, extras: &Extras) -> Result<Value> {
        save::write(self, extras)
    }

    /// Reads a saved file, or a bare experiment.
    ///
    /// The run is at its start, and the [`Replay`] takes it to the saved moment.
    pub fn open_saved(file: &Value) -> Result<(Run, Replay)> {
        save::read(file)
    }
}
