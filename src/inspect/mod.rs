//! Looking at a run without changing it: predictions, pictures and statistics.

mod contour;
mod gradient;
mod picture;
mod plane;
mod predict;
mod statistics;

pub use picture::{Canvas, Palette, Picture, Subject};
pub use plane::{Outline, Probe};
pub use statistics::{Health, Histogram};
