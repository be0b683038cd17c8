//! Lets long work stop when the caller's time is up. The engine has no clock, and stopping never changes a result.

/// A budget for one slice of work. Work is counted in multiplications, so the clock is asked only now and then.
pub struct Pace<'a> {
    is_time_up: Option<&'a mut dyn FnMut() -> bool>,
    unchecked_work: usize,
    is_over: bool,
}

impl<'a> Pace<'a> {
    /// About a tenth of a millisecond of drawing.
    const AT_A_BREAK: usize = 300_000;
    /// Training does the same work sooner, and asking a browser's clock as often would show in its speed.
    const BETWEEN_EPOCHS: usize = 1_200_000;
    /// Much longer, so that a slice of short epochs ends between two of them, where the errors are already known.
    pub(crate) const WITHIN_EPOCH: usize = 6_000_000;

    /// Never stops the work.
    pub fn unlimited() -> Self {
        Self { is_time_up: None, unchecked_work: 0, is_over: false }
    }

    /// Stops the work soon after `is_time_up` first says so. Some work is always done.
    pub fn until(is_time_up: &'a mut dyn FnMut() -> bool) -> Self {
        Self { is_time_up: Some(is_time_up), ..Self::unlimited() }
    }

    pub(crate) fn spend(&mut self, work: usize) {
        self.unchecked_work = self.unchecked_work.saturating_add(work);
    }

    /// Whether to stop, at a natural break in the work.
    pub(crate) fn is_over(&mut self) -> bool {
        self.check_after(Self::AT_A_BREAK)
    }

    /// Whether to stop before another epoch.
    pub(crate) fn is_training_over(&mut self) -> bool {
        self.check_after(Self::BETWEEN_EPOCHS)
    }

    /// Whether to stop, where carrying on for a little would be better.
    pub(crate) fn is_long_over(&mut self) -> bool {
        self.check_after(Self::WITHIN_EPOCH)
    }

    fn check_after(&mut self, work: usize) -> bool {
        if self.unchecked_work >= work && !self.is_over {
            self.check();
        }
        self.is_over
    }

    fn check(&mut self) {
        self.unchecked_work = 0;
        self.is_over = self.is_time_up.as_mut().is_some_and(|is_time_up| is_time_up());
    }
}
