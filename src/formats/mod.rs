//! Runs as links and saved files, and TensorFlow Playground's links as runs. `docs/links.md` specifies them.
//!
//! What has been written must open in every later release, so nothing here may change its meaning.

mod address;
mod bits;
mod changes;
mod checksum;
mod damage;
mod extras;
mod keys;
#[cfg(target_arch = "wasm32")]
pub mod later;
pub mod link;
mod note;
mod number;
mod pack;
mod parameters;
mod playground;
mod playground_pairs;
mod replay;
pub mod save;
mod version;

pub use extras::Extras;
pub use note::Note;
pub use replay::Replay;
pub use version::FORMAT_VERSION;
