//! Reads JavaScript's plain data. Serde could, but the wording of its errors would add much to the download.

use js_sys::{Array, Float64Array, Function, Map, Object, Symbol};
use wasm_bindgen::prelude::*;

use crate::experiment::limits;
use crate::{Error, Problem, Value};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = Number)]
    fn to_number(value: &JsValue) -> f64;

    #[wasm_bindgen(thread_local_v2, js_namespace = Number, js_name = isFinite)]
    static IS_FINITE: Function;

    /// An array, for the method that takes one of JavaScript's own functions.
    type Testable;

    #[wasm_bindgen(method)]
    fn every(list: &Testable, test: &Function) -> bool;
}

/// From this length on, numbers cross faster together than one by one.
const BULK: u32 = 6;
/// A list of more rows than a layer has units is a table, and none has rows this wide.
const WIDER_THAN_A_TABLE: usize = 2 * limits::INPUTS;

pub fn from_js(value: JsValue) -> Result<Value, Error> {
    read(&value, limits::DEPTH).ok_or_else(|| Problem::Type { expected: "plain data, as in JSON" }.into())
}

fn read(value: &JsValue, depth_left: u8) -> Option<Value> {
    let Some(depth_left) = depth_left.checked_sub(1) else { return Some(Value::TooLarge) };
    if let Some(number) = value.as_f64().or_else(|| value.is_bigint().then(|| to_number(value))) {
        // JavaScript and JSON do not both keep −0, so neither does.
        Some(Value::Number(number + 0.0))
    } else if value.is_null_or_undefined() {
        Some(Value::Null)
    } else if let Some(list) = value.dyn_ref::<Array>() {
        read_list(list, depth_left)
    } else if value.has_type::<Map>() {
        read_entries(&Array::from(value), depth_left)
    } else if value.is_object() && !Symbol::iterator().js_in(value) {
        read_entries(&Object::entries(value.unchecked_ref::<Object>()), depth_left)
    } else {
        value.as_bool().map(Value::Bool).or_else(|| value.as_string().map(Value::Text))
    }
}

fn read_list(list: &Array, depth_left: u8) -> Option<Value> {
    let length = list.length();
    if length as usize > limits::PATTERNS {
        return Some(Value::TooLarge);
    }
    if length >= BULK && IS_FINITE.with(|test| list.unchecked_ref::<Testable>().every(test)) {
        let mut numbers = Float64Array::new(list).to_vec();
        numbers.iter_mut().for_each(|number| *number += 0.0);
        return Some(Value::Numbers(numbers));
    }
    let mut items = Vec::new();
    for index in 0..length {
        items.push(read(&list.get(index), depth_left)?);
        if index as usize == limits::UNITS
            && let Value::Numbers(row) = &items[0]
        {
            if row.len() > WIDER_THAN_A_TABLE {
                // These rows are enough for it to be refused, and the rest could fill the memory.
                break;
            }
            // Each growth of the memory may set off a garbage collection, so it grows once for all the rows.
            std::hint::black_box(Vec::<f64>::with_capacity(length as usize * (row.len() + 4)));
        }
    }
    Some(Value::list(items))
}

fn read_entries(pairs: &Array, depth_left: u8) -> Option<Value> {
    let mut entries = Vec::new();
    for index in 0..pairs.length() {
        let pair: Array = pairs.get(index).unchecked_into();
        entries.push((pair.get(0).as_string()?, read(&pair.get(1), depth_left)?));
    }
    Some(Value::Map(entries))
}
