//! A multilayer network: its weights, the forward pass and the backward pass.
//!
//! The notation is the usual one. Unit j has the weighted sum φⱼ = Σᵢ wⱼᵢ uᵢ, where u₀ = 1 is the bias input, and the
//! output uⱼ = f(φⱼ). A pattern's error is ξ, and δⱼ = −∂ξ/∂φⱼ.

mod activation;
mod layout;
mod output;
mod passes;
mod running;
mod script;
mod signals;
mod weights;

pub use layout::Layout;
pub use passes::Recipe;
pub use running::{Ledger, Teacher};
pub use signals::Signals;
pub use weights::{Layer, Model, Parameters};
