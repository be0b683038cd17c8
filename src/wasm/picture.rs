//! Heat maps, filled in by slices.

use wasm_bindgen::Clamped;
use wasm_bindgen::prelude::*;
use web_sys::ImageData;

use super::clock::paced;
use super::convert::{Js, from_js};
use super::records::{Canvas, Palette, Rgb, Subject, Tile};
use super::run::CoreRun;
use crate::experiment::field::Field;
use crate::{Feature, Picture, Value};

fn read_canvas(canvas: Js<Canvas>) -> crate::Canvas {
    let Canvas { bounds, samples, tiles } = from_js(canvas);
    let tile = |Tile { subject, column, row }| {
        let subject = match subject {
            Subject::Answer => crate::Subject::Answer,
            Subject::Unit { level, unit } => crate::Subject::Unit { level, unit },
            Subject::Feature(name) => crate::Subject::Feature(Feature::read(&Value::Text(name)).unwrap_throw()),
        };
        (subject, [column * samples, row * samples])
    };
    crate::Canvas { bounds: bounds.into(), samples, tiles: tiles.into_iter().map(tile).collect() }
}

fn read_palette(palette: Js<Palette>) -> crate::Palette {
    let Palette { neutral, classes, is_hard } = from_js(palette);
    let bytes = |Rgb { red, green, blue }| [red, green, blue];
    crate::Palette { neutral: bytes(neutral), classes: classes.into_iter().map(bytes).collect(), is_hard }
}

#[wasm_bindgen]
pub struct CorePicture(Picture);

#[wasm_bindgen]
impl CorePicture {
    #[wasm_bindgen(constructor)]
    pub fn new(run: &mut CoreRun, canvas: Js<Canvas>, palette: Js<Palette>) -> Self {
        Self(Picture::new(&mut run.0, read_canvas(canvas), &read_palette(palette)))
    }

    pub fn advance(&mut self, run: &mut CoreRun, milliseconds: f64) -> bool {
        paced(milliseconds, |pace| self.0.advance(&mut run.0, pace))
    }

    /// A view of wasm memory, to be drawn before the engine is called again.
    pub fn image(&self) -> Result<ImageData, JsValue> {
        ImageData::new_with_u8_clamped_array(Clamped(self.0.pixels()), self.0.width() as u32)
    }

    pub fn boundary(&self) -> Vec<f32> {
        self.0.boundary().to_vec()
    }
}
