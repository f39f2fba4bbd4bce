use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// The normal quantile for 95%.
pub(crate) const Z_95: f64 = 1.959_964;

/// A proportion with its interval, all from 0 to 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, TS)]
#[ts(rename = "LabShare")]
pub struct Share {
    pub value: f64,
    pub low: f64,
    pub high: f64,
}

impl Share {
    /// With a 95% interval.
    pub fn of(count: u64, total: u64) -> Self {
        Self::within(Z_95, count, total)
    }

    /// Wilson's interval, `z` standard deviations wide; it stays honest near 0 and 1.
    pub fn within(z: f64, count: u64, total: u64) -> Self {
        Self::around(z, count as f64 / total as f64, total)
    }

    /// Seats of one game win and die together, so the interval counts only the games as trials.
    pub(crate) fn of_seats(count: u64, seats: u64, games: u64) -> Self {
        Self::around(Z_95, count as f64 / seats as f64, games)
    }

    fn around(z: f64, value: f64, trials: u64) -> Self {
        if trials == 0 {
            return Self { value: 0.0, low: 0.0, high: 1.0 };
        }
        let total = trials as f64;
        let weight = z * z / total;
        let middle = (value + weight / 2.0) / (1.0 + weight);
        let reach = z * ((value * (1.0 - value) + weight / 4.0) / total).sqrt() / (1.0 + weight);
        Self { value, low: (middle - reach).clamp(0.0, value), high: (middle + reach).clamp(value, 1.0) }
    }

    pub fn admits(&self, value: f64) -> bool {
        (self.low..=self.high).contains(&value)
    }

    /// Whether "± the margin" would misstate the interval, as it does near 0 and 1 after few games.
    pub fn is_lopsided(&self) -> bool {
        let shorter = (self.value - self.low).min(self.high - self.value);
        self.margin() > (1.5 * shorter).max(shorter + 0.01)
    }

    /// How far the interval reaches on its longer side.
    pub fn margin(&self) -> f64 {
        (self.value - self.low).max(self.high - self.value)
    }
}
