//! Comparing two shares that were measured on the same seeds.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::Share;
use crate::share::Z_95;

const SIGNIFICANCE: f64 = 0.05;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(default)]
#[ts(rename = "LabDifference")]
pub struct Difference {
    pub before: Share,
    pub after: Share,
    /// After less before, with its 95% interval.
    pub value: f64,
    pub low: f64,
    pub high: f64,
    /// The chance of a difference this large if there were none, by McNemar's exact test.
    pub p: f64,
    /// `p` is below 5% even when allowing for the others that were tested with it.
    pub is_real: bool,
}

impl Difference {
    /// Of `games` seeds, `before` were won at first. Afterwards `gained` others were won, and `lost` no longer.
    pub fn paired(games: u64, before: u64, gained: u64, lost: u64) -> Self {
        let net = gained as f64 - lost as f64;
        let value = net / games.max(1) as f64;
        // Agresti and Min add half a game to each of the four kinds of pair.
        let (pairs, changed) = (games as f64 + 2.0, (gained + lost) as f64 + 1.0);
        let (middle, reach) = (net / pairs, Z_95 * (changed - net * net / pairs).sqrt() / pairs);
        let p = sign_test(gained, lost);
        Self {
            before: Share::of(before, games),
            after: Share::of((before + gained).saturating_sub(lost), games),
            value,
            low: (middle - reach).clamp(-1.0, value),
            high: (middle + reach).clamp(value, 1.0),
            p,
            is_real: p < SIGNIFICANCE,
        }
    }

    /// Between games that are not paired. Each stratum has the wins and the games before, and those after; the
    /// strata are weighed as by Mantel and Haenszel, and `p` is by the normal approximation.
    /// `None` unless some stratum has games of both kinds.
    pub(crate) fn stratified(strata: impl Iterator<Item = [(u64, u64); 2]>) -> Option<Self> {
        let (mut weights, mut sum, mut variance, mut totals) = (0.0, 0.0, 0.0, [(0, 0); 2]);
        for stratum in strata.filter(|stratum| stratum.iter().all(|&(_, games)| games > 0)) {
            let [before, after] = stratum.map(|(won, games)| (won as f64, games as f64));
            let weight = before.1 * after.1 / (before.1 + after.1);
            // Agresti and Caffo add a win and a loss, so that a few games never seem certain.
            let spread = |(won, games): (f64, f64)| (won + 1.0) * (games - won + 1.0) / (games + 2.0).powi(3);
            weights += weight;
            sum += weight * (after.0 / after.1 - before.0 / before.1);
            variance += weight * weight * (spread(before) + spread(after));
            for (total, (won, games)) in totals.iter_mut().zip(stratum) {
                *total = (total.0 + won, total.1 + games);
            }
        }
        let (value, error) = (sum / weights, variance.sqrt() / weights);
        let p = libm::erfc(value.abs() / error / std::f64::consts::SQRT_2);
        let [before, after] = totals.map(|(won, games)| Share::of(won, games));
        let (low, high) = ((value - Z_95 * error).max(-1.0), (value + Z_95 * error).min(1.0));
        (weights > 0.0).then_some(Self { before, after, value, low, high, p, is_real: p < SIGNIFICANCE })
    }

    /// Holm's method: among many tests, some would pass by luck alone.
    pub(crate) fn judge_together<'a>(family: impl Iterator<Item = &'a mut Self>) {
        let mut family: Vec<&mut Self> = family.collect();
        family.sort_by(|a, b| a.p.total_cmp(&b.p));
        // What one side gains the other loses, which is one test and not two.
        let (mut left, mut holds) = (family.chunk_by(|a, b| a.p == b.p).count(), true);
        for alike in family.chunk_by_mut(|a, b| a.p == b.p) {
            holds &= alike[0].p * (left as f64) < SIGNIFICANCE;
            alike.iter_mut().for_each(|difference| difference.is_real = holds);
            left -= 1;
        }
    }
}

/// The two-sided chance that fair coins fall this unevenly.
fn sign_test(heads: u64, tails: u64) -> f64 {
    let (fewer, all) = (heads.min(tails), (heads + tails) as f64);
    let ln_factorial = |number: f64| libm::lgamma(number + 1.0);
    let ln_ways = ln_factorial(all) - ln_factorial(fewer as f64) - ln_factorial(all - fewer as f64);
    let (mut term, mut tail) = (libm::exp(ln_ways - all * std::f64::consts::LN_2), 0.0);
    for count in (0..=fewer).rev() {
        tail += term;
        term *= count as f64 / (all - count as f64 + 1.0);
        if term <= tail * f64::EPSILON {
            break;
        }
    }
    (2.0 * tail).min(1.0)
}
