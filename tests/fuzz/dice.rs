//! Numbered random cases.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::time::{Duration, Instant};

use rand::{Rng, SeedableRng, rngs::Xoshiro128PlusPlus};

pub struct Dice(Xoshiro128PlusPlus);

impl Dice {
    pub fn below(&mut self, count: usize) -> usize {
        self.0.next_u32() as usize % count
    }

    pub fn one_in(&mut self, count: usize) -> bool {
        self.below(count) == 0
    }

    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> &'a T {
        &items[self.below(items.len())]
    }
}

/// `try_case` returns whether its input opened. Some must, or the mutations test nothing but the first check.
pub fn each_case(usual_cases: u64, try_case: impl Fn(&mut Dice) -> bool) {
    let setting = |name, usual| std::env::var(name).map_or(usual, |text| text.parse().unwrap());
    let (first, cases) = (setting("FUZZ_FIRST", 0), setting("FUZZ_CASES", usual_cases));
    let (mut opened, mut slowest) = (0, (Duration::ZERO, first));
    for case in first..first + cases {
        let (dice, began) = (&mut Dice(Xoshiro128PlusPlus::seed_from_u64(case)), Instant::now());
        let outcome = catch_unwind(AssertUnwindSafe(|| try_case(dice)));
        opened += u64::from(outcome.unwrap_or_else(|_| panic!("repeat it with FUZZ_FIRST={case} FUZZ_CASES=1")));
        slowest = slowest.max((began.elapsed(), case));
    }
    println!("{opened} of {cases} opened; the slowest took {:?}, and was case {}", slowest.0, slowest.1);
    assert!(opened >= cases / 50);
}
