//! Values to and from JavaScript, through serde-wasm-bindgen, under their TypeScript types.

use js_sys::Float64Array;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_wasm_bindgen::preserve;
use wasm_bindgen::prelude::*;

use super::records::{self, Column};
use crate::{Error, Problem, Value};

/// A Rust type that has a TypeScript type of the same name in `www/src/generated/types.ts`.
pub trait Typed {
    type Js: JsCast;
}

/// A `T` as a JavaScript value. In a signature, TypeScript sees it as its own `T`.
pub type Js<T> = <T as Typed>::Js;

macro_rules! typed {
    ($($name:ident),*) => {$(
        const _: () = {
            #[wasm_bindgen(typescript_custom_section)]
            const IMPORT: &str = concat!("import type { ", stringify!($name), " } from \"../types.js\";");

            #[wasm_bindgen]
            extern "C" {
                #[wasm_bindgen(typescript_type = $name)]
                pub type $name;
            }

            impl Typed for records::$name {
                type Js = $name;
            }
        };
    )*};
}

records::in_signatures!(typed);

#[wasm_bindgen]
extern "C" {
    /// Anything that a user of the API may pass.
    #[wasm_bindgen(typescript_type = "unknown")]
    pub type Unknown;
}

pub fn to_js<T: Typed + Serialize>(value: &T) -> Js<T> {
    serialize(value).unchecked_into()
}

/// For values from our own TypeScript, whose type the compiler has checked.
pub fn from_js<T: Typed + DeserializeOwned>(value: Js<T>) -> T {
    serde_wasm_bindgen::from_value(value.into()).expect("a value of the declared type")
}

/// For a user's values. [`Value`] bounds their depth and length, and the settings that read it check the rest.
pub fn from_unknown(value: Unknown) -> Result<Value, Error> {
    serde_wasm_bindgen::from_value(value.into())
        .map_err(|_| Problem::Type { expected: "plain data, as in JSON" }.into())
}

fn serialize(value: &impl Serialize) -> JsValue {
    value.serialize(&serde_wasm_bindgen::Serializer::json_compatible()).expect("a value that JavaScript can hold")
}

/// An `Error` with `code`, `field` and `values`.
impl From<Error> for JsValue {
    fn from(error: Error) -> Self {
        #[derive(Serialize)]
        struct Details<'a> {
            #[serde(flatten)]
            problem: &'a Problem,
            field: &'a str,
        }
        let details = serialize(&Details { problem: &error.problem, field: &error.field });
        js_sys::Object::assign(&js_sys::Error::new(&error.to_string()), details.unchecked_ref()).into()
    }
}

impl Serialize for Column {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        preserve::serialize(&Float64Array::from(self.0.as_slice()), serializer)
    }
}

impl<'de> Deserialize<'de> for Column {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        preserve::deserialize(deserializer).map(|array: Float64Array| Self(array.to_vec()))
    }
}
