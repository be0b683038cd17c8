//! Patterns: generated or given, split into training and test parts, scaled and turned into features.

mod dataset;
mod scaling;
mod shapes;

pub use dataset::{Dataset, class_of};
