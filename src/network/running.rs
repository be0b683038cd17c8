//! Runs the passes, from programs that are kept for as long as they are in use.

use super::activation::Curve;
use super::passes::Recipe;
use super::script::{Pause, Script};
use super::{Layer, Layout, Model, Signals};
use crate::math::f32x4;
use crate::math::kernels::{Buffers, Descent, Program};

/// Enough for whole and short groups of training, measuring and drawing.
const MOST_PROGRAMS: usize = 12;

#[derive(Clone, Default)]
pub(super) struct Repertoire {
    programs: Vec<(u32, Program<Curve, Pause>)>,
    written: usize,
}

/// Tells apart all the programs for one set of buffers.
#[inline(always)]
fn key(layout: Layout, recipe: Option<Recipe>) -> u32 {
    let learning = recipe.map_or(0, |Recipe { loss, learns_biases, resumes, store, updates, early_update }| {
        let flags = u32::from(learns_biases) << 1 | u32::from(resumes) << 2 | u32::from(early_update) << 3;
        1 | flags | u32::from(updates) << 4 | (store as u32) << 5 | (loss as u32) << 8
    });
    learning | (layout.lanes as u32) << 14 | (layout.count as u32) << 16
}

/// What a run of learning needs from outside the network.
pub trait Teacher {
    /// Puts the next patterns at the `entrance`. Returns whether there were any.
    fn present(&mut self, entrance: &mut [f32x4]) -> bool;

    /// Changes some layers' weights by their sums.
    fn update(&mut self, layers: &[Layer], weights: &mut [f32x4], sums: &[f32x4], memory: &mut [f32x4]);
}

/// What an optimiser lends to the backward pass.
pub struct Ledger<'a> {
    pub sums: &'a mut [f32x4],
    /// Begins with the last changes.
    pub memory: &'a mut [f32x4],
    pub descents: &'a [Descent],
}

impl Model {
    /// Computes the outputs for the features in `signals`.
    #[inline(never)]
    pub fn forward(&self, layout: Layout, signals: &mut Signals) {
        let Signals { cells, repertoire, levels, scratch, .. } = signals;
        let buffers = Buffers::for_using(cells, &self.weights);
        let program = repertoire.find(key(layout, None), &buffers, |program| {
            self.write_forward(&mut Script { program, layout, levels, scratch: *scratch });
        });
        // The only pause is the last step.
        if program.on(buffers, &[]).run().is_some() {
            self.softmax(layout, levels, cells);
        }
    }

    /// Goes forward and then backward, for as long as the `teacher` has patterns.
    #[inline(always)]
    pub fn learn(
        &mut self,
        layout: Layout,
        recipe: Recipe,
        signals: &mut Signals,
        ledger: Ledger,
        mut teacher: impl Teacher,
    ) {
        let Signals { cells, repertoire, levels, scratch, .. } = signals;
        // The weights are lent out, and the model gives only its shape meanwhile.
        let mut weights = std::mem::take(&mut self.weights);
        let buffers = Buffers::for_learning([cells, &mut weights, ledger.sums, ledger.memory]);
        let program = repertoire.find(key(layout, Some(recipe)), &buffers, |program| {
            let script = &mut Script { program, layout, levels, scratch: *scratch };
            self.write_forward(script);
            self.write_backward(script, recipe);
        });
        let (mut running, entrance) = (program.on(buffers, ledger.descents), levels[0].outputs / 4);
        while teacher.present(&mut running.signals()[entrance..]) {
            while let Some(pause) = running.run() {
                match pause {
                    Pause::Softmax => self.softmax(layout, levels, running.signals()),
                    Pause::SoftmaxDeltas => self.softmax_deltas(layout, recipe.loss, levels, running.signals()),
                    Pause::Update { first, end } => {
                        let [weights, sums, memory] = running.learning();
                        teacher.update(&self.layers[first.into()..end.into()], weights, sums, memory);
                    }
                }
            }
        }
        self.weights = weights;
    }
}

impl Repertoire {
    #[inline(always)]
    fn find(
        &mut self,
        key: u32,
        buffers: &Buffers,
        write: impl FnOnce(&mut Program<Curve, Pause>),
    ) -> &Program<Curve, Pause> {
        let mut index = 0;
        while let Some((known, program)) = self.programs.get(index) {
            if *known == key && program.is_for(buffers) {
                return &self.programs[index].1;
            }
            index += 1;
        }
        let program = self.make_room(key, buffers);
        write(program);
        program
    }

    /// The oldest gives way.
    #[inline(never)]
    fn make_room(&mut self, key: u32, buffers: &Buffers) -> &mut Program<Curve, Pause> {
        if self.programs.len() < MOST_PROGRAMS {
            self.programs.push((key, Program::new()));
        }
        let (known, program) = &mut self.programs[self.written];
        (*known, self.written) = (key, (self.written + 1) % MOST_PROGRAMS);
        program.begin(buffers);
        program
    }
}
