//! Puts a report into the words and charts that a designer reads.

mod additions;
mod balance;
mod comparison;
mod deaths;
mod effects;
mod fair;
mod faults;
mod games;
mod heat;
mod model;
mod sight;
mod voice;
mod words;

use duskwright_project::{Files, Mode};

pub use model::*;
pub use words::{amount, number, spell};

use crate::{Report, RunState, Seating, Study};
use voice::Voice;
use words::{list, ranges};

/// `modes` are the report's versions, for their names and lines. Without any, identifiers stand in.
pub fn present(report: &Report, modes: &[&Mode]) -> Presentation {
    let nameless;
    let modes = match modes {
        [] => {
            nameless = Mode::from_files(Files::default());
            vec![&nameless]
        }
        modes => modes.to_vec(),
    };
    let voice = Voice::new(report, modes);
    let (verdict, first) = match &report.plan.study {
        Study::Balance { .. } => (balance::verdict(&voice), Page::new("", [])),
        Study::Sweep { .. } => (heat::sweep_verdict(&voice), heat::sweep_page(&voice)),
        Study::Additions { .. } => (additions::verdict(&voice), additions::page(&voice)),
        Study::Fair { goal, .. } => (fair::verdict(&voice, goal), fair::page(&voice, goal)),
        Study::Compare { .. } => (comparison::verdict(&voice), comparison::page(&voice)),
    };
    let pages = [
        first,
        balance::page(&voice),
        effects::page(&voice),
        games::length_page(&voice),
        deaths::page(&voice),
        games::abilities_page(&voice),
        sight::page(&voice),
    ];
    let withheld = report.wins_withheld.clone().map(|reason| Verdict {
        tone: Tone::Info,
        headline: "The wins are left out".into(),
        details: vec![reason],
    });
    let waiting = || Verdict {
        tone: Tone::Info,
        headline: match report.state {
            RunState::Running => "Playing the first games…".into(),
            _ => "Too few games ended to say anything".into(),
        },
        details: Vec::new(),
    };
    Presentation {
        mode: report.versions.last().map(|version| version.name.clone()).unwrap_or_default(),
        title: title(&voice),
        method: method(&voice),
        verdict: faults::overrule(
            report,
            comparison::with_faults(&voice, withheld.or(verdict).unwrap_or_else(waiting)),
        ),
        pages: pages.into_iter().filter(|page| !page.figures.is_empty()).collect(),
        findings: report.findings.iter().map(|finding| faults::fault(&voice, finding)).collect(),
        coverage: faults::unrun(&voice),
        notes: report.notes.clone(),
    }
}

fn title(voice: &Voice) -> String {
    let study = &voice.report.plan.study;
    let question = match study {
        Study::Balance { .. } => "Balance".to_owned(),
        Study::Sweep { character, .. } => format!("{} sweep", voice.character(character).name),
        Study::Additions { .. } => "Characters’ worth".to_owned(),
        Study::Fair { .. } => "A fair line-up".to_owned(),
        Study::Compare { .. } => "Comparison".to_owned(),
    };
    match study.seating() {
        Seating::Fixed(lineup) => format!("{question}, own line-up of {}", lineup.len()),
        Seating::Dealt(counts) if counts.is_empty() => format!("{question}, any number of players"),
        Seating::Dealt(counts) => format!("{question}, {} players", ranges(counts)),
    }
}

fn method(voice: &Voice) -> String {
    let report = voice.report;
    let bots = list(report.plan.bots.iter().map(|bots| voice.bots(&bots.to_string())));
    let games = match report.state {
        RunState::Running | RunState::Cancelled => {
            format!("{} of {}", number(report.played), amount(report.planned, "game"))
        }
        RunState::Done | RunState::Precise => amount(report.played, "game"),
    };
    let ending = match report.state {
        RunState::Cancelled => " · stopped early",
        RunState::Precise => " · stopped at the wanted precision",
        RunState::Running | RunState::Done => "",
    };
    let dropouts =
        report.plan.dropouts.map(|chance| format!(" · drop-outs at {} of votings", words::percent(chance)));
    let dropouts = dropouts.unwrap_or_default();
    format!("{games} by {bots}{dropouts} · seed {} · {:.1} s{ending}", report.plan.seed, report.seconds)
}
