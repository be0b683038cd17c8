//! Time budgets, from JavaScript's clock.

use wasm_bindgen::prelude::*;

use crate::Pace;

#[wasm_bindgen]
extern "C" {
    // Pages, workers and Node all have this global, but only pages have a `window` to reach it through.
    #[wasm_bindgen(thread_local_v2, js_name = performance)]
    static CLOCK: web_sys::Performance;
}

/// Does `work` with a budget of `milliseconds`, which may be infinite.
pub fn paced<T>(milliseconds: f64, work: impl FnOnce(&mut Pace) -> T) -> T {
    let now = || CLOCK.with(web_sys::Performance::now);
    if milliseconds == f64::INFINITY {
        return work(&mut Pace::unlimited());
    }
    let deadline = now() + milliseconds;
    work(&mut Pace::until(&mut || now() >= deadline))
}
