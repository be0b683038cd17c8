//! Weight space: the path of a run, and planes to see it on.
//!
//! A point is a whole set of weights in the engine's own padded layout. A *path* is points one after another, and
//! *axes* are two such vectors, of unit length and at right angles. A point's place is its product with each axis.

use crate::experiment::{Bias, Loss, Output};
use crate::math::{f32x4, scalars, scalars_mut};
use crate::network::Parameters;
use crate::training::Run;

/// The main directions are found from at most this many points, spread along the path.
const MOST_SAMPLED: usize = 32;
/// Multiplications that finding the least-squares solution may take, since it is done in one go.
const MOST_SOLVING_WORK: usize = 10_000_000;

#[inline(never)]
fn dot(a: &[f32], b: &[f32]) -> f32 {
    let lanes = a.as_chunks().0.iter().zip(b.as_chunks().0);
    lanes.fold(f32x4::ZERO, |sum, (&a, &b)| sum + f32x4::from_array(a) * f32x4::from_array(b)).to_array().iter().sum()
}

#[inline(never)]
fn add(sum: &mut [f32], factor: f32, other: &[f32]) {
    sum.iter_mut().zip(other).for_each(|(cell, value)| *cell += factor * value);
}

/// Makes `vector` a unit one at right angles to `other`, or zero if next to nothing of it is left.
#[inline(never)]
fn orthonormalise(vector: &mut [f32], other: &[f32]) {
    let before = dot(vector, vector);
    add(vector, -dot(vector, other), other);
    let after = dot(vector, vector);
    let length = after.sqrt();
    vector.iter_mut().for_each(|cell| *cell = if after > 1e-10 * before { *cell / length } else { 0.0 });
}

/// The place of each point of `path` on `axes`, as x and y in turn.
#[inline(never)]
pub fn project(path: &[f32], axes: &[f32]) -> Vec<f32> {
    let (across, up) = axes.split_at(axes.len() / 2);
    let mut places = Vec::new();
    path.chunks_exact(across.len()).for_each(|point| places.extend([dot(point, across), dot(point, up)]));
    places
}

/// Moves `point` along `axes` to the place `at`.
#[inline(never)]
pub(super) fn slide(point: &mut [f32], axes: &[f32], at: [f32; 2]) {
    for (axis, to) in axes.chunks_exact(point.len()).zip(at) {
        // In two moves, so that a weight that is an axis gets exactly the value asked for.
        add(point, -dot(point, axis), axis);
        add(point, to, axis);
    }
}

impl Run {
    fn point(&self) -> &[f32] {
        scalars(&self.trainer.model.weights)
    }

    /// The weights from the start to the present. Without history, only the present ones.
    pub fn path(&self) -> Vec<f32> {
        let mut path = Vec::with_capacity((self.trail().count() + 1) * self.point().len());
        for point in self.trail().chain([self.trainer.model.weights.as_slice()]).map(scalars) {
            if !path.ends_with(point) {
                path.extend_from_slice(point);
            }
        }
        path
    }

    /// The axis of one weight, or without `from` of a bias. Panics if there is no such layer.
    pub fn axis(&self, layer: usize, to: usize, from: Option<usize>) -> Vec<f32> {
        let mut axis = vec![0.0; self.point().len()];
        axis[self.trainer.model.layers[layer].index(to, from)] = 1.0;
        axis
    }

    /// The first two principal components of a `path` of this network. An axis that the path lacks is zero.
    pub fn main_directions(&self, path: &[f32]) -> Vec<f32> {
        let len = self.point().len();
        let points = path.len() / len;
        let count = points.min(MOST_SAMPLED);
        let (mut centred, mut mean) = (Vec::new(), vec![0.0; len]);
        for index in 0..count {
            let point = &path[index * (points - 1) / (count - 1).max(1) * len..][..len];
            centred.extend_from_slice(point);
            add(&mut mean, 1.0 / count as f32, point);
        }
        centred.chunks_exact_mut(len).for_each(|point| add(point, -1.0, &mean));
        let point = |index: usize| &centred[index * len..][..len];

        // Power iteration on the points' products with each other, which are few however many weights there are.
        let mut products = [[0.0; MOST_SAMPLED]; MOST_SAMPLED];
        for index in 0..count * count {
            products[index / count][index % count] = dot(point(index / count), point(index % count));
        }
        let (mut axes, mut earlier) = (vec![0.0; 3 * len], [0.0; MOST_SAMPLED]);
        for (number, start) in [count - 1, count / 2].into_iter().enumerate() {
            // Starting from a point of the path keeps an axis from flipping as the path grows.
            let mut shares = products[start];
            for _ in 0..100 {
                orthonormalise(&mut shares, &earlier);
                let last = shares;
                shares.iter_mut().zip(&products).for_each(|(share, row)| *share = dot(row, &last));
            }
            orthonormalise(&mut shares, &earlier);
            earlier = shares;
            let (other, axis) = axes[number * len..][..2 * len].split_at_mut(len);
            (0..count).for_each(|index| add(axis, shares[index], point(index)));
            orthonormalise(axis, other);
        }
        axes.split_off(len)
    }

    /// The present weights, moved along `axes` to the place `at`.
    pub fn parameters_at(&self, axes: &[f32], at: [f32; 2]) -> Parameters {
        let mut weights = self.trainer.model.weights.clone();
        slide(scalars_mut(&mut weights), axes, at);
        self.trainer.model.unpack(&weights)
    }

    /// The point of least squared error, where the network is one linear layer and only one point is best.
    pub fn least_squares(&self) -> Option<Vec<f32>> {
        let (model, dataset) = (&self.trainer.model, &self.dataset);
        let [layer] = &model.layers[..] else { return None };
        let (unknowns, width) = (1 + layer.inputs, 1 + layer.inputs + layer.units);
        let is_linear = model.output == Output::Linear && self.plan.loss(&self.settings.training) == Loss::Squared;
        if !is_linear || dataset.train_count * unknowns * width > MOST_SOLVING_WORK {
            return None;
        }
        // The normal equations: a row for each sender, with Σ u·u on the left and Σ u·target on the right.
        let mut rows = vec![0.0; unknowns * width];
        for pattern in dataset.encoded.chunks_exact(dataset.encoded_width).take(dataset.train_count) {
            let cell = |column: usize| if column == 0 { 1.0 } else { f64::from(scalars(pattern)[column - 1]) };
            for (sender, row) in rows.chunks_exact_mut(width).enumerate() {
                row.iter_mut().enumerate().for_each(|(column, sum)| *sum += cell(sender) * cell(column));
            }
        }
        let mut solution = self.point().to_vec();
        if model.bias != Bias::Learned {
            rows[1..unknowns].fill(0.0);
            rows[0] = 1.0;
            (0..layer.units).for_each(|to| rows[unknowns + to] = solution[layer.index(to, None)].into());
        }
        let before = rows.clone();
        for pivot in 0..unknowns {
            let diagonal = pivot * width + pivot;
            if rows[diagonal] <= 1e-10 * before[diagonal] {
                return None;
            }
            for row in (0..unknowns).filter(|&row| row != pivot) {
                let factor = rows[row * width + pivot] / rows[diagonal];
                (0..width).for_each(|column| rows[row * width + column] -= factor * rows[pivot * width + column]);
            }
        }
        for (sender, row) in rows.chunks_exact(width).enumerate() {
            for to in 0..layer.units {
                solution[layer.index(to, sender.checked_sub(1))] = (row[unknowns + to] / row[sender]) as f32;
            }
        }
        Some(solution)
    }
}
