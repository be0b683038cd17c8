//! Heat maps, filled in by slices.

use wasm_bindgen::Clamped;
use wasm_bindgen::prelude::*;
use web_sys::ImageData;

use super::paced;
use super::run::CoreRun;
use crate::experiment::field::Field;
use crate::{Canvas, Feature, Palette, Picture, Subject, Value};

#[wasm_bindgen]
pub struct CorePicture(Picture);

#[wasm_bindgen]
impl CorePicture {
    /// `tiles` has level, unit, x and y for each. Level 0 picks from the space-separated `features`, and a negative
    /// level is the answer. `colours` has the neutral one first.
    #[wasm_bindgen(constructor)]
    pub fn new(
        run: &mut CoreRun,
        bounds: &[f64],
        samples: usize,
        tiles: &[i32],
        features: &str,
        colours: &[u8],
        is_hard: bool,
    ) -> Self {
        let feature = |index| Feature::read(&Value::Text(features.split(' ').nth(index).unwrap_throw().into())).ok();
        let tile = |&[level, unit, x, y]: &[i32; 4]| {
            let subject = match level {
                ..0 => Subject::Answer,
                0 => Subject::Feature(feature(unit as usize).unwrap_throw()),
                _ => Subject::Unit { level: level as usize, unit: unit as usize },
            };
            (subject, [x as usize, y as usize])
        };
        let canvas =
            Canvas { bounds: bounds.as_chunks().0[0], samples, tiles: tiles.as_chunks().0.iter().map(tile).collect() };
        let colours = colours.as_chunks().0;
        Self(Picture::new(
            &mut run.0,
            canvas,
            &Palette { neutral: colours[0], classes: colours[1..].to_vec(), is_hard },
        ))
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
