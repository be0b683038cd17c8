//! The boundary with JavaScript: conversion only. `www/src/engine` gives it types and a friendly face.

mod export;
mod formats;
mod inspect;
mod panic;
mod picture;
mod plain;
mod run;
mod space;
mod sweep;
mod trace;

use serde::Serialize;
use wasm_bindgen::prelude::*;

use self::plain::from_js;
use crate::{Error, Pace, Value};

#[wasm_bindgen]
extern "C" {
    // Pages, workers and Node all have this global, but only pages have a `window` to reach it through.
    #[wasm_bindgen(thread_local_v2, js_name = performance)]
    static CLOCK: web_sys::Performance;
}

/// A seed that nobody chose, short enough to read out.
#[wasm_bindgen(js_name = freshSeed)]
pub fn fresh_seed() -> u32 {
    getrandom::u32().unwrap_throw() % 1_000_000
}

fn to_js(value: &impl Serialize) -> JsValue {
    value.serialize(&serde_wasm_bindgen::Serializer::json_compatible()).unwrap_throw()
}

/// An `Error` with `code`, `field` and `values`.
impl From<Error> for JsValue {
    fn from(error: Error) -> Self {
        let thrown = js_sys::Error::new(&error.to_string());
        for details in [to_js(&error.problem), to_js(&Value::text(&error.field).at("field"))] {
            js_sys::Object::assign(&thrown, details.unchecked_ref());
        }
        thrown.into()
    }
}

/// Does `work` with a budget of `milliseconds`, which may be infinite.
fn paced<T>(milliseconds: f64, work: impl FnOnce(&mut Pace) -> T) -> T {
    let now = || CLOCK.with(web_sys::Performance::now);
    if milliseconds == f64::INFINITY {
        return work(&mut Pace::unlimited());
    }
    let deadline = now() + milliseconds;
    work(&mut Pace::until(&mut || now() >= deadline))
}
