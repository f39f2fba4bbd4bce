//! The little statistics that the trials need. It uses only operations that IEEE 754 fixes to the
//! last bit, so that every platform learns the same playbook.

/// The mean of some samples, and how sure it is.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Mean {
    pub count: f64,
    sum: f64,
    squares: f64,
}

impl Mean {
    pub fn add(&mut self, sample: f64) {
        *self =
            Self { count: self.count + 1.0, sum: self.sum + sample, squares: self.squares + sample * sample };
    }

    pub fn value(self) -> f64 {
        self.sum / self.count.max(1.0)
    }

    /// A few samples that happen to agree say little, so one far from the rest is always supposed.
    fn squared_error(self) -> f64 {
        let variance = (self.squares + 1.0) / self.count.max(1.0) - self.value() * self.value();
        variance / self.count.max(1.0)
    }

    /// The square of its distance from 0 in standard errors.
    pub fn squared_z(self) -> f64 {
        self.value() * self.value() / self.squared_error()
    }

    /// Whether it is above `least`, and by chance less than once in a million.
    pub fn surely_above(self, least: f64) -> bool {
        self.value() > least && self.squared_z() > 25.0
    }

    /// Whether it is above `least`, and by chance about once in a thousand times.
    pub fn likely_above(self, least: f64) -> bool {
        self.value() > least && self.squared_z() > 9.0
    }

    pub fn negated(self) -> Self {
        Self { sum: -self.sum, ..self }
    }

    /// The mean, drawn towards `expected` by as much as noise of so many squared standard errors explains.
    pub fn beyond(self, expected: f64, noise: f64) -> f64 {
        let lead = self.value() - expected;
        let explained = noise * self.squared_error() / (lead * lead).max(1e-12);
        expected + lead * (1.0 - explained).max(0.0)
    }
}

/// The effect of a pick on an outcome, from one decision in which it had this chance of being picked.
/// Weighting by the chance keeps apart what the pick caused and what merely came with its being on offer.
pub(super) fn effect(picked: bool, chance: f64, outcome: f64) -> f64 {
    outcome * if picked { 1.0 / chance } else { -1.0 / (1.0 - chance) }
}

/// The binary logarithm of `ratio`, in eighths of a bit.
pub(crate) fn eighths_of_a_bit(ratio: f64) -> i16 {
    let squared = ratio * ratio;
    let sixteenth_power = squared * squared * squared * squared * squared * squared * squared * squared;
    let exponent = (sixteenth_power.clamp(1e-30, 1e30).to_bits() >> 52) as i16 - 1023;
    (exponent + 1).div_euclid(2)
}

/// The chances that `drawn` of `all` hold 0, 1, 2, ... of the `marked` ones.
pub(super) fn hypergeometric(all: usize, marked: usize, drawn: usize) -> impl Iterator<Item = f64> {
    let choose = |from: usize, take: usize| {
        (0..take).map(|at| from.saturating_sub(at) as f64 / (at + 1) as f64).product::<f64>()
    };
    (0..=drawn)
        .map(move |hits| choose(marked, hits) * choose(all - marked, drawn - hits) / choose(all, drawn))
}
