//! Weight space. Paths and axes cross as typed arrays that only the engine reads.

use wasm_bindgen::prelude::*;

use super::run::CoreRun;
use super::{paced, to_js};
use crate::Landscape;

#[wasm_bindgen]
pub fn project(path: &[f32], axes: &[f32]) -> Vec<f32> {
    crate::project(path, axes)
}

#[wasm_bindgen]
impl CoreRun {
    pub fn path(&self) -> Vec<f32> {
        self.0.path()
    }

    /// `places` has layer, to and from for each weight. A bias comes from −1.
    pub fn axes(&self, places: &[i32]) -> Vec<f32> {
        let mut axes = Vec::new();
        for &[layer, to, from] in places.as_chunks().0 {
            axes.append(&mut self.0.axis(layer as usize, to as usize, from.try_into().ok()));
        }
        axes
    }

    #[wasm_bindgen(js_name = mainDirections)]
    pub fn main_directions(&self, path: &[f32]) -> Vec<f32> {
        self.0.main_directions(path)
    }

    #[wasm_bindgen(js_name = parametersAt)]
    pub fn parameters_at(&self, axes: &[f32], x: f32, y: f32) -> JsValue {
        to_js(&self.0.parameters_at(axes, [x, y]))
    }

    /// Empty where there is none.
    #[wasm_bindgen(js_name = leastSquares)]
    pub fn least_squares(&self) -> Vec<f32> {
        self.0.least_squares().unwrap_or_default()
    }

    pub fn downhill(&mut self, axes: &[f32]) -> Vec<f32> {
        self.0.downhill(axes).to_vec()
    }

    #[wasm_bindgen(js_name = landscapePatterns)]
    pub fn landscape_patterns(&self) -> usize {
        self.0.landscape_patterns().len()
    }
}

#[wasm_bindgen]
pub struct CoreLandscape(Landscape);

#[wasm_bindgen]
impl CoreLandscape {
    #[wasm_bindgen(constructor)]
    pub fn new(run: &CoreRun, axes: Vec<f32>, bounds: &[f32], samples: usize) -> Self {
        Self(Landscape::new(&run.0, axes, bounds.as_chunks().0[0], samples))
    }

    pub fn advance(&mut self, run: &mut CoreRun, milliseconds: f64) -> bool {
        paced(milliseconds, |pace| self.0.advance(&mut run.0, pace))
    }

    pub fn range(&self) -> Vec<f32> {
        self.0.range().to_vec()
    }

    pub fn heights(&self) -> Vec<f32> {
        self.0.heights()
    }

    pub fn contours(&self) -> Vec<f32> {
        self.0.contours()
    }
}
