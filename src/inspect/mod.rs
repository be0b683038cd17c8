//! Looking at a run without changing it: predictions, pictures and statistics.

mod contour;
mod gradient;
mod landscape;
mod picture;
mod plane;
mod predict;
mod space;
mod statistics;

pub use landscape::Landscape;
pub use picture::{Canvas, Palette, Picture, Subject};
pub use plane::{Outline, Probe};
pub use space::project;
pub use statistics::{Health, Histogram};
