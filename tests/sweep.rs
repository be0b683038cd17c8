//! The curves and statistics that a sweep is made of.

use backprop_lab::{Experiment, Pace, Run, Shape, Status, curve_epochs, spread};

fn gate(rate: f64) -> Experiment {
    let mut experiment = Experiment::default();
    experiment.data.shape = Some(Shape::XorGate);
    experiment.training.rate = rate;
    experiment.stop.tolerance = Some(0.005);
    experiment
}

fn curve(experiment: Experiment, epochs: &[u32]) -> (Run, Vec<[f32; 2]>) {
    let (mut run, mut losses, mut done) = (Run::start(experiment).unwrap(), vec![[0.0; 2]; epochs.len()], 0);
    while done < epochs.len() {
        done = run.follow(epochs, &mut losses, done, &mut Pace::until(&mut || true));
    }
    (run, losses)
}

#[test]
fn a_curve_rises_from_zero_to_the_limit_in_a_bounded_number_of_points() {
    for limit in (0..2000).chain([5000, 1_000_000, u32::MAX]) {
        let epochs = curve_epochs(limit);
        assert_eq!((epochs[0], epochs[epochs.len() - 1]), (0, limit));
        assert!(epochs.len() <= 97 && epochs.is_sorted_by(|a, b| a < b), "{limit}");
    }
}

#[test]
fn a_curve_made_in_slices_has_the_losses_of_plain_training() {
    let epochs = curve_epochs(60);
    let (mut followed, losses) = curve(Experiment::default(), &epochs);
    let mut plain = Run::start(Experiment::default()).unwrap();
    for (&epoch, losses) in epochs.iter().zip(losses) {
        let metrics = plain.train_epochs(epoch - plain.epoch());
        assert_eq!(losses, [metrics.train.loss as f32, metrics.test.unwrap().loss as f32]);
    }
    assert_eq!(followed.metrics(), plain.metrics());
}

#[test]
fn a_solved_run_stops_and_its_loss_carries_forward() {
    let (mut run, losses) = curve(gate(0.5), &[0, 10_000, 20_000]);
    let metrics = run.metrics();
    assert!(metrics.status == Status::Solved && metrics.epoch < 10_000);
    assert_eq!([losses[1][0], losses[2][0]], [metrics.train.loss as f32; 2]);
    assert!(losses[2][1].is_nan());
}

#[test]
fn a_diverged_run_has_infinite_losses() {
    let mut experiment = Experiment::default();
    experiment.data.shape = Some(Shape::Plane);
    experiment.training.rate = 100.0;
    let (run, losses) = curve(experiment, &[0, 100]);
    assert_eq!(run.status(), Status::Diverged);
    assert!(losses[0][0].is_finite());
    assert_eq!(losses[1], [f32::INFINITY; 2]);
}

#[test]
fn quartiles_are_interpolated_and_infinity_ranks_last() {
    const INFINITY: f64 = f64::INFINITY;
    assert_eq!(spread(&[7.0]), [7.0; 6]);
    assert_eq!(spread(&[8.0, 0.0, 2.0, 4.0]), [0.0, 1.5, 3.0, 5.0, 8.0, 3.5]);
    assert_eq!(spread(&[INFINITY, 1.0, 3.0]), [1.0, 2.0, 3.0, INFINITY, INFINITY, INFINITY]);
    assert_eq!(spread(&[INFINITY; 2]), [INFINITY; 6]);
}
