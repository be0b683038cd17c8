//! Looking at a run without changing it: predictions, pictures and statistics.

mod contour;
mod gradient;
mod landscape;
mod nudge;
mod picture;
mod plane;
mod predict;
mod space;
mod statistics;
mod trace;

pub use landscape::Landscape;
pub use nudge::Nudge;
pub use picture::{Canvas, Palette, Picture, Subject};
pub use plane::{Outline, Probe};
pub use space::project;
pub use statistics::{Health, Histogram};
pub use trace::{Trace, UnitTrace, WeightTrace};
