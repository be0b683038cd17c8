//! Prints the patterns a second of each experiment in the JSON list that `BACKPROP_LAB_EXPERIMENTS` holds.

use std::time::Instant;

use backprop_lab::{Experiment, Goal, Pace, Run, Status};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let experiments: Vec<Experiment> = serde_json::from_str(&std::env::var("BACKPROP_LAB_EXPERIMENTS")?)?;
    for experiment in experiments {
        let mut run = Run::start(experiment)?;
        let mut slices = [(); 9].map(|()| {
            let (from, start) = (run.step(), Instant::now());
            run.train(Goal::Epoch(u32::MAX), &mut Pace::until(&mut || start.elapsed().as_millis() >= 60));
            assert_eq!(run.metrics().status, Status::Ready);
            (run.step() - from) as f64 / start.elapsed().as_secs_f64()
        });
        slices[4..].sort_by(f64::total_cmp);
        println!("{}", slices[6]);
    }
    Ok(())
}
