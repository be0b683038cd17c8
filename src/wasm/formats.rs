//! Links and saved files.

use wasm_bindgen::prelude::*;

use super::run::CoreRun;
use super::{from_js, paced, to_js};
use crate::experiment::field::Field;
use crate::{Error, Extras, Goal, Replay, Run, Value};

fn read_extras(extras: JsValue) -> Result<Extras, Error> {
    from_js(extras).and_then(|value| Extras::read(&value)).map_err(|error| error.inside("extras"))
}

#[wasm_bindgen]
impl CoreRun {
    pub fn link(&self, extras: JsValue) -> Result<String, Error> {
        self.0.link(&read_extras(extras)?)
    }

    pub fn save(&self, extras: JsValue) -> Result<JsValue, Error> {
        Ok(to_js(&self.0.save(&read_extras(extras)?)?))
    }
}

#[wasm_bindgen]
pub struct CoreReplay {
    replay: Replay,
    /// Until JavaScript takes it.
    run: Option<Run>,
}

#[wasm_bindgen]
impl CoreReplay {
    /// Text is a link, and anything else is a parsed file.
    pub fn open(source: JsValue) -> Result<CoreReplay, Error> {
        let (run, replay) = match from_js(source)? {
            Value::Text(link) => Run::open_link(&link),
            file => Run::open_saved(&file),
        }?;
        Ok(Self { replay, run: Some(run) })
    }

    #[wasm_bindgen(js_name = takeRun)]
    pub fn take_run(&mut self) -> CoreRun {
        CoreRun(self.run.take().unwrap_throw())
    }

    pub fn redirect(&mut self, epoch: u32) {
        self.replay.redirect(Goal::Epoch(epoch));
    }

    #[wasm_bindgen(js_name = lastStep)]
    pub fn last_step(&self, run: &CoreRun) -> f64 {
        self.replay.last_step(&run.0) as f64
    }

    pub fn advance(&mut self, run: &mut CoreRun, milliseconds: f64) -> bool {
        paced(milliseconds, |pace| self.replay.advance(&mut run.0, pace))
    }

    pub fn extras(&self) -> JsValue {
        to_js(&self.replay.extras.write())
    }

    /// Each with its English `message`.
    pub fn notes(&self) -> js_sys::Array {
        let notes = js_sys::Array::new();
        for note in &self.replay.notes {
            let message = to_js(&Value::Text(note.to_string()).at("message"));
            notes.push(&js_sys::Object::assign(to_js(note).unchecked_ref::<js_sys::Object>(), message.unchecked_ref()));
        }
        notes
    }
}
