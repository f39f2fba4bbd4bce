//! Which leads are findings.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use crate::Finding;
use crate::lead::{Cause, Lead};
use crate::ledger::Ledger;

/// A tell is a finding once luck explains it less than one time in e to this power, three million.
const EVIDENCE: f64 = 15.0;

pub(super) fn findings(ledger: &Ledger) -> Vec<Finding> {
    let finding = |(cause, lead): (&Cause, &Lead)| {
        let games = lead.games.values().sum();
        if lead.outlasting.as_ref().is_some_and(|it| !it.is_finding(ledger, cause.version, games)) {
            return None;
        }
        let text = match &lead.betrayed {
            None => lead.sign.text.clone(),
            Some(characters) if betrays(ledger, lead, characters) => {
                let names: Vec<String> = characters.iter().map(|name| format!("`{name}`")).collect();
                format!("{}, and that is always {}.", lead.sign.text, names.join(" or "))
            }
            Some(_) => return None,
        };
        let bots: BTreeSet<usize> = lead.games.keys().map(|&cell| ledger.headings[cell].bots).collect();
        let first_bots = ledger.headings[lead.first.cell].bots;
        let bots = [first_bots].into_iter().chain(bots.into_iter().filter(|&bots| bots != first_bots));
        let (file, line) = lead.sign.place.clone().map(|place| (place.file, place.line)).unzip();
        Some(Finding {
            kind: cause.kind,
            title: cause.title.clone(),
            cause: text,
            help: lead.sign.help.clone(),
            file,
            line,
            version: cause.version,
            games,
            is_sampled: lead.is_sampled,
            bots: bots.map(|bots| ledger.plan.bots[bots].to_string()).collect(),
            first: lead.first.game,
            players: ledger.headings[lead.first.cell].players,
            game_seed: ledger.plan.seed_of(lead.first.game),
            swept: ledger.headings[lead.first.cell].swept,
            replay: lead.replay.clone(),
        })
    };
    let mut findings: Vec<Finding> = ledger.leads.iter().filter_map(finding).collect();
    findings.sort_by_key(|finding| (finding.kind, Reverse(finding.games)));
    findings
}

/// Whether these characters are at most half of the table, and it was one of them too often for luck.
fn betrays(ledger: &Ledger, lead: &Lead, characters: &BTreeSet<String>) -> bool {
    let (mut evidence, mut games_in_all, mut shares) = (0.0, 0.0, 0.0);
    for (&cell, &games) in &lead.games {
        let dealt = &ledger.sums[cell].characters;
        let seats = |only: bool| {
            let counted = dealt.iter().filter(|(name, _)| !only || characters.contains(*name));
            counted.map(|(_, sums)| sums.seats as f64).sum::<f64>()
        };
        let (share, games) = (seats(true) / seats(false), games as f64);
        if share > 0.0 {
            evidence -= games * libm::log(share);
            (games_in_all, shares) = (games_in_all + games, shares + games * share);
        }
    }
    evidence >= EVIDENCE && 2.0 * shares <= games_in_all
}
