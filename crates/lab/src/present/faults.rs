//! What went wrong, and what never ran.

use duskwright_project::Mode;

use super::voice::Voice;
use super::words::{amount, list, number, percent};
use super::{Fault, Passage, Tone, Unrun, Verdict};
use crate::{Finding, FindingKind, Gap, Report};

fn breaks_the_game(finding: &Finding) -> bool {
    matches!(finding.kind, FindingKind::Error | FindingKind::Stalled | FindingKind::Aborted)
}

/// Games that break, and then wins that never hold, matter more than who wins the rest.
pub(super) fn overrule(report: &Report, mut verdict: Verdict) -> Verdict {
    let present = report.versions.len().saturating_sub(1);
    let broken: u64 = report
        .findings
        .iter()
        .filter(|it| breaks_the_game(it) && it.version == present)
        .map(|it| it.games)
        .sum();
    if broken > 0 {
        let headline = format!("The rules broke in {}", amount(broken, "game"));
        verdict.details.insert(
            0,
            format!("Mend that first. In the other games: {}.", verdict.headline.trim_end_matches('…')),
        );
        return Verdict { tone: Tone::Bad, headline, ..verdict };
    }
    let is_unheld = |it: &&Finding| it.kind == FindingKind::UnheldWin && it.version == present;
    let pointer = |finding: &Finding| {
        let place =
            finding.file.as_ref().zip(finding.line).map(|(file, line)| format!(" See {file}, line {line}."));
        format!("{}{}", finding.cause.replace('`', ""), place.unwrap_or_default())
    };
    let mut details: Vec<String> = report.findings.iter().filter(is_unheld).map(pointer).collect();
    if details.is_empty() {
        return verdict;
    }
    details.push(format!("As the games ended: {}.", verdict.headline.trim_end_matches('…')));
    details.append(&mut verdict.details);
    let tone = if verdict.tone == Tone::Bad { Tone::Bad } else { Tone::Warn };
    Verdict { tone, headline: "A win never held".into(), details }
}

fn source<'a>(mode: &'a Mode, file: &str) -> Option<&'a str> {
    mode.sources().iter().find(|source| source.path == file).map(|source| &*source.text)
}

pub(super) fn fault(voice: &Voice, finding: &Finding) -> Fault {
    let line = |(file, line): (&str, u32)| {
        source(voice.mode(finding.version), file)?.lines().nth((line as usize).checked_sub(1)?)
    };
    let games = amount(finding.games, if finding.is_sampled { "closely watched game" } else { "game" });
    let frequency = match list(finding.bots.iter().map(|bots| voice.bots(bots))) {
        bots if bots.is_empty() => format!("First seen at {} players.", finding.players),
        bots => format!("In {games} by {bots}, first at {} players.", finding.players),
    };
    Fault {
        title: finding.title.clone(),
        tone: match finding.kind {
            FindingKind::BlindPrompt => Tone::Info,
            _ if breaks_the_game(finding) => Tone::Bad,
            _ => Tone::Warn,
        },
        cause: finding.cause.clone(),
        advice: finding.help.clone().unwrap_or_default(),
        file: finding.file.clone(),
        line: finding.line,
        source: finding.file.as_deref().zip(finding.line).and_then(line).map(|text| text.trim().to_owned()),
        games: finding.games,
        frequency,
        has_game: finding.replay.is_some(),
        has_replay: finding.replay.as_ref().is_some_and(|game| {
            finding.kind != FindingKind::Error || game.failing.is_some() || !game.actions.is_empty()
        }),
        is_earlier: voice.compares() && finding.version == 0,
    }
}

/// A comparison's coverage is that of the earlier rules, which nobody edits any more.
pub(super) fn unrun(voice: &Voice) -> Option<Unrun> {
    let coverage = voice.report.coverage.as_ref().filter(|it| it.blocks > 0 && !voice.compares())?;
    let passage = |gap: &Gap| {
        let text =
            source(voice.mode(0), &gap.file).and_then(|text| text.get(gap.start as usize..gap.end as usize));
        let source = text.and_then(|text| text.trim().lines().next()).unwrap_or_default().to_owned();
        Passage { file: gap.file.clone(), line: gap.line, hook: gap.hook.clone(), source }
    };
    let ran = coverage.ran as f64 / coverage.blocks as f64;
    let bots = list(voice.report.plan.bots.iter().map(|bots| voice.bots(&bots.to_string())));
    let summary = format!(
        "{} of the rules ran in these games by {bots}: {} of {}.",
        percent(ran),
        number(coverage.ran as u64),
        amount(coverage.blocks as u64, "block")
    );
    Some(Unrun { summary, ran, passages: coverage.gaps.iter().map(passage).collect() })
}
