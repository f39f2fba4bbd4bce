//! The line-ups that a search found.

use super::voice::Voice;
use super::words::{amount, capital, percent, spell};
use super::{Bars, Figure, Page, Reading, Row, Subject, Tone, Verdict};
use crate::{Candidate, Fairness, Goal, RunState, Share};

/// Of those that were not confirmed.
const MOST_OTHERS: usize = 8;

fn measure(voice: &Voice, search: &Fairness) -> String {
    let side = voice.side_name(&search.side);
    match &search.rival {
        Some(rival) => format!("{side} against {}", voice.side_name(rival)),
        None => side,
    }
}

fn confirmed(candidate: &Candidate, bots: &str) -> Option<Share> {
    candidate.confirmed.iter().find(|it| it.0 == bots).map(|it| it.1)
}

pub(super) fn verdict(voice: &Voice, goal: &Goal) -> Option<Verdict> {
    let search = voice.report.fair.as_ref()?;
    let (best, bots) = (search.candidates.first()?, voice.bots(&search.bots));
    let tried = amount(search.candidates.len() as u64, "line-up");
    let lineup = spell(&voice.lineup(&best.lineup));
    let Some(share) = confirmed(best, &search.bots).filter(|_| voice.report.state != RunState::Running)
    else {
        let headline = match voice.report.state {
            RunState::Running => format!("Searching with {bots}: {tried} so far"),
            _ => "Stopped before a line-up was confirmed".to_owned(),
        };
        return Some(Verdict {
            tone: Tone::Info,
            headline,
            details: vec![format!("The nearest so far: {lineup}.")],
        });
    };
    let (tone, headline) = if best.is_fair {
        (Tone::Good, format!("Found a fair line-up with {bots}"))
    } else if (share.value - goal.target).abs() <= goal.tolerance {
        (Tone::Warn, format!("A line-up looks fair with {bots}, but needs more games to be sure"))
    } else {
        (Tone::Warn, format!("No fair line-up among the {tried} tried with {bots}"))
    };
    let figure = format!(
        "On fresh seeds it gives {} (± {:.1}) for {}.",
        percent(share.value),
        100.0 * share.margin(),
        measure(voice, search)
    );
    Some(Verdict { tone, headline, details: vec![format!("The best of {tried}: {lineup}."), figure] })
}

pub(super) fn page(voice: &Voice, goal: &Goal) -> Page {
    let Some(search) = &voice.report.fair else { return Page::new("", []) };
    let bots: Vec<String> = voice.report.plan.bots.iter().map(ToString::to_string).collect();
    let row = |place: usize, candidate: &Candidate, shares: Vec<Option<Share>>| Row {
        subject: Subject::plain(format!("Line-up {}", place + 1)),
        note: match (candidate.is_fair, candidate.is_start) {
            (true, true) => Some("fair, and where the search began".into()),
            (true, false) => Some("fair".into()),
            (false, true) => Some("where the search began".into()),
            (false, false) => None,
        },
        lineup: voice.lineup(&candidate.lineup),
        readings: shares.into_iter().map(|share| share.map(|share| Reading::share(share, 0))).collect(),
    };
    let (best, others): (Vec<_>, Vec<_>) =
        search.candidates.iter().enumerate().partition(|it| !it.1.confirmed.is_empty());
    let best = best
        .into_iter()
        .map(|(place, it)| row(place, it, bots.iter().map(|bots| confirmed(it, bots)).collect()));
    let others =
        others.into_iter().take(MOST_OTHERS).map(|(place, it)| row(place, it, vec![Some(it.searched)]));
    let (measure, target) = (measure(voice, search), Some(goal.target));
    let label = |bots: &String| capital(&voice.bots(bots));
    Page::new(
        "Line-ups",
        [
            Figure::new(
                "The best line-ups",
                format!(
                    "Wins for {measure}, on seeds that the search did not use. The dashed line is the aim."
                ),
                Bars::of_shares(bots.iter().map(label).collect(), target, best.collect()),
            ),
            Figure::new(
                "Others that came near",
                format!("Wins for {measure} during the search, and not confirmed."),
                Bars::of_shares(vec![label(&search.bots)], target, others.collect()),
            ),
        ],
    )
}
