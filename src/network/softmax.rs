//! The softmax output, whose units each depend on every sum of the layer.

use super::layout::Layout;
use super::signals::Level;
use crate::experiment::Loss;
use crate::math::functions::Functions;
use crate::math::{ZERO, at_least, cells, cells_mut, vectors};

/// yⱼ = e^φⱼ / Σₖ e^φₖ, with the largest φ taken off first so that nothing overflows.
#[inline(never)]
pub fn softmax<L: Layout>(layout: &L, level: &mut Level<L::Row>) {
    let (functions, units) = (Functions::get(), level.units);
    let (sums, outputs) = (cells(&level.sum), cells_mut(level.output.units_mut()));
    for v in 0..vectors(layout.count()) {
        let sum = |unit| layout.read_unit(sums, unit, v);
        let largest = (1..units).map(sum).fold(sum(0), at_least);
        for cell in layout.cells_of(v, units) {
            outputs[cell] = functions.exp(sums[cell] - largest);
        }
        let total = (0..units).fold(ZERO, |total, unit| total + layout.read_unit(outputs, unit, v));
        for cell in layout.cells_of(v, units) {
            outputs[cell] /= total;
        }
    }
}

/// Every output depends on every sum, so each delta has a term that the whole layer shares.
#[inline(never)]
pub fn softmax_deltas<L: Layout>(layout: &L, level: &mut Level<L::Row>, targets: &[[f32; 4]], loss: Loss) {
    let (units, outputs, deltas) = (level.units, cells(level.output.units()), cells_mut(&mut level.delta));
    // Each delta starts as its target, which puts the targets in the same lanes as the outputs.
    deltas.iter_mut().zip(targets).for_each(|(delta, &target)| *delta = target.into());
    for v in 0..vectors(layout.count()) {
        let shared = (0..units).fold(ZERO, |shared, unit| {
            let (target, y) = (layout.read_unit(deltas, unit, v), layout.read_unit(outputs, unit, v));
            shared + if loss == Loss::Squared { (target - y) * y } else { target }
        });
        for cell in layout.cells_of(v, units) {
            let (target, y) = (deltas[cell], outputs[cell]);
            let delta = match loss {
                Loss::Squared => y * ((target - y) - shared),
                Loss::CrossEntropy => target - y * shared,
            };
            deltas[cell] = layout.clear_padding(delta, cell, units);
        }
    }
}
