//! Makes a panic reach JavaScript as an `Error` with its message and place, and not as a bare trap.

use wasm_bindgen::prelude::*;

/// Call once for each instance. It is not a start function, which would also run in programs that use the crate.
///
/// Throwing leaves the hook unfinished, so the standard library traps on any later panic in the same instance.
#[wasm_bindgen(js_name = reportPanics)]
pub fn report_panics() {
    std::panic::set_hook(Box::new(|panic| wasm_bindgen::throw_str(&format!("Backprop Lab's engine {panic}"))));
}

/// Lets a test see a panic in the shipped binary, since no input is known to cause one.
#[wasm_bindgen(js_name = panicForTest)]
pub fn panic_for_test(index: usize) -> u8 {
    [0; 3][index]
}
