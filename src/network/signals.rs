//! The numbers that flow through a network while a few patterns pass.

use super::running::Repertoire;
use super::weights::CACHE_LINE;
use super::{Layout, Model};
use crate::data::Dataset;
use crate::math::{f32x4, scalars, scalars_mut, vectors, zeros};

/// Room for `capacity` patterns at once, so memory does not depend on the batch size.
#[derive(Clone)]
pub struct Signals {
    pub capacity: usize,
    pub(super) cells: Vec<f32x4>,
    /// The features, then each layer. The targets follow the features as if they were more of them.
    pub(super) levels: Vec<Level>,
    /// Where a layer's deltas can be turned on their side.
    pub(super) scratch: usize,
    pub(super) repertoire: Repertoire,
}

/// Where a level's numbers start in the cells.
#[derive(Clone, Copy)]
pub(super) struct Level {
    pub sums: usize,
    /// A row of ones lies just before, so that in any layout u₀ = 1 comes before u₁.
    pub outputs: usize,
    pub deltas: usize,
}

impl Signals {
    pub fn new(model: &Model) -> Self {
        // Enough patterns to use each weight many times, and few enough that one pass never takes long.
        let capacity = 8 * (1_500_000 / model.cost()).clamp(2, 16);
        let row = Layout::patterns(capacity).stride;
        // The last vector of targets may be read from any lane, so it can reach three numbers further.
        let entrance = model.layers[0].inputs + model.output_layer().units + 3;
        let rooms = [entrance].into_iter().chain(model.layers.iter().map(|layer| layer.units));
        let rooms: Vec<_> = rooms.map(|units| 4 * vectors(units) * row).collect();
        let widest = model.layers.iter().map(|layer| layer.stride).max().unwrap_or(0);
        let mut cells = zeros(rooms.iter().map(|room| row + 3 * room).sum::<usize>() / 4 + row * widest + CACHE_LINE);

        // Starting on a cache line, a tile's row lies in one line and not in two.
        let (mut levels, mut end) = (Vec::new(), 4 * ((cells.as_ptr().addr() / 16).wrapping_neg() % CACHE_LINE));
        for room in rooms {
            scalars_mut(&mut cells)[end..end + row].fill(1.0);
            levels.push(Level { outputs: end + row, sums: end + row + room, deltas: end + row + 2 * room });
            end += row + 3 * room;
        }
        Self { capacity, cells, levels, scratch: end, repertoire: Repertoire::default() }
    }

    /// Where features go, each at [`Layout::index`].
    #[inline(always)]
    pub fn entrance(&mut self) -> &mut [f32] {
        let Level { outputs, sums, .. } = self.levels[0];
        &mut scalars_mut(&mut self.cells)[outputs..sums]
    }

    /// Puts the features and targets of some patterns in place for a forward pass.
    #[inline(always)]
    pub fn present(&mut self, layout: Layout, dataset: &Dataset, patterns: &[u32]) {
        layout.load(dataset, patterns, &mut self.cells[self.levels[0].outputs / 4..]);
    }

    /// The outputs u of a level, each at [`Layout::index`]. Level 0 holds the features.
    pub fn outputs(&self, level: usize) -> &[f32] {
        &scalars(&self.cells)[self.levels[level].outputs..]
    }

    /// The deltas δ of a level from 1 on, after a backward pass.
    pub fn deltas(&self, level: usize) -> &[f32] {
        &scalars(&self.cells)[self.levels[level].deltas..]
    }

    /// The weighted sums φ of a level from 1 on.
    pub fn sums(&self, level: usize) -> &[f32] {
        &scalars(&self.cells)[self.levels[level].sums..]
    }
}
