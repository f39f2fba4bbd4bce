//! Checks what a manifest names against the rules and the files.

use std::collections::BTreeMap;

use duskwright_engine::{Fields, Lobby};
use duskwright_icons as icons;
use duskwright_lang::Severity;

use super::{Manifest, Mention};
use crate::report::Report;
use crate::vocabulary::Vocabulary;
use crate::{Mode, did_you_mean};

pub(crate) fn check(mode: &Mode, vocabulary: &Vocabulary, mut report: Report) {
    let manifest = mode.manifest();
    // With several modes in the rules there is no telling which one a line-up is for.
    let lobby =
        mode.analysis().program.as_ref().and_then(|rules| Lobby::new(rules, None, &Fields::new()).ok());
    let characters = || vocabulary.names("character");
    for (mention, span) in manifest.mentions.iter().cloned() {
        // Looking for near misses is slow, so it is left out where nothing more would be reported.
        let severity =
            if matches!(mention, Mention::Character(_)) { Severity::Error } else { Severity::Warning };
        if report.is_full(severity) {
            continue;
        }
        match mention {
            Mention::Character(name) if !vocabulary.has("character", &name) => {
                report.error(
                    span,
                    format!("There is no character `{name}`."),
                    did_you_mean(&name, characters()),
                );
            }
            Mention::Lineup(players) => {
                let is_known =
                    manifest.lineups[&players].iter().all(|name| vocabulary.has("character", name));
                let lobby = lobby.as_ref().filter(|_| is_known);
                if let Some(fault) = lineup_fault(manifest, players, lobby) {
                    report.warning(span, fault, None);
                }
            }
            Mention::Look(id) if id != "mode" && !vocabulary.has_id(&id) => {
                let ids: Vec<String> = vocabulary.ids().collect();
                let help = did_you_mean(&id, ids.iter().map(String::as_str))
                    .unwrap_or_else(|| "A look's name is `mode`, or like `character-Seer`.".into());
                report.warning(span, format!("The rules have nothing called `{id}`."), Some(help));
            }
            Mention::Icon(name) if icons::names().len() > 0 && icons::body(&name).is_none() => {
                let help = did_you_mean(&name, icons::names());
                report.warning(span, format!("There is no icon `{name}` in the game-icons set."), help);
            }
            Mention::Image(path) if mode.image_of_any_size(&path).is_none() => {
                let help = did_you_mean(&path, mode.files().paths());
                report.warning(span, format!("There is no image `{path}` in the mode."), help);
            }
            _ => {}
        }
    }
}

fn lineup_fault(manifest: &Manifest, players: usize, lobby: Option<&Lobby>) -> Option<String> {
    if let Some(range) = manifest.players.filter(|range| !(range.min..=range.max).contains(&players)) {
        return Some(format!("This line-up is never used: the mode is for {} to {}.", range.min, range.max));
    }
    let (lobby, lineup) = (lobby?, &manifest.lineups[&players]);
    let slots = lobby.slots();
    if lineup.len() != players + slots {
        let with_slots = if slots == 0 { String::new() } else { format!(" and {slots} slots") };
        return Some(format!(
            "This line-up has {} characters for {players} players{with_slots}.",
            lineup.len()
        ));
    }
    let mut counts = BTreeMap::new();
    lineup.iter().for_each(|name| *counts.entry(name).or_insert(0) += 1);
    counts.into_iter().find_map(|(name, count)| match lobby.valid_usage(name, count, 0) {
        Ok(allowed) if allowed == count => None,
        Ok(allowed) => {
            Some(format!("This line-up has {count} of `{name}`, where the rules ask for {allowed}."))
        }
        Err(refusal) => Some(format!("This line-up cannot be dealt. {refusal}")),
    })
}
