//! Weight space. Paths and axes cross as typed arrays that only the engine reads.

use wasm_bindgen::prelude::*;

use super::clock::paced;
use super::convert::{Js, from_js, to_js};
use super::records::{Interval, Point, Rectangle, WeightPlace};
use super::run::CoreRun;
use crate::{Landscape, Parameters};

#[wasm_bindgen]
pub fn project(path: &[f32], axes: &[f32]) -> Vec<f32> {
    crate::project(path, axes)
}

#[wasm_bindgen]
impl CoreRun {
    pub fn path(&self) -> Vec<f32> {
        self.0.path()
    }

    pub fn axes(&self, across: Js<WeightPlace>, up: Js<WeightPlace>) -> Vec<f32> {
        [across, up].map(from_js).map(|WeightPlace { layer, to, from }| self.0.axis(layer, to, from)).concat()
    }

    #[wasm_bindgen(js_name = mainDirections)]
    pub fn main_directions(&self, path: &[f32]) -> Vec<f32> {
        self.0.main_directions(path)
    }

    #[wasm_bindgen(js_name = parametersAt)]
    pub fn parameters_at(&self, axes: &[f32], x: f32, y: f32) -> Js<Parameters> {
        to_js(&self.0.parameters_at(axes, [x, y]))
    }

    /// Empty where there is none.
    #[wasm_bindgen(js_name = leastSquares)]
    pub fn least_squares(&self) -> Vec<f32> {
        self.0.least_squares().unwrap_or_default()
    }

    pub fn downhill(&mut self, axes: &[f32]) -> Js<Point> {
        let [x, y] = self.0.downhill(axes).map(f64::from);
        to_js(&Point { x, y })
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
    pub fn new(run: &CoreRun, axes: Vec<f32>, bounds: Js<Rectangle>, samples: usize) -> Self {
        let bounds: [f64; 4] = from_js::<Rectangle>(bounds).into();
        Self(Landscape::new(&run.0, axes, bounds.map(|edge| edge as f32), samples))
    }

    pub fn advance(&mut self, run: &mut CoreRun, milliseconds: f64) -> bool {
        paced(milliseconds, |pace| self.0.advance(&mut run.0, pace))
    }

    pub fn range(&self) -> Js<Interval> {
        let [low, high] = self.0.range().map(f64::from);
        to_js(&Interval { low, high })
    }

    pub fn heights(&self) -> Vec<f32> {
        self.0.heights()
    }

    pub fn contours(&self) -> Vec<f32> {
        self.0.contours()
    }
}
