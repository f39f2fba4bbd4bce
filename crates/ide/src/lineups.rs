//! Who is dealt at each number of players, and changing that in the manifest.

use std::ops::RangeInclusive;

use duskwright_engine::{Fields, Lobby};
use duskwright_project::{MANIFEST_FILE, Mode};
use serde::{Deserialize, Serialize};
use toml_edit::{InlineTable, Item};
use ts_rs::TS;

use crate::{Declined, FileText, manifest};

/// Offered where the mode does not say how many play.
const USUAL_PLAYERS: RangeInclusive<usize> = 5..=15;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(rename = "EditedLineup")]
pub struct Lineup {
    pub players: usize,
    /// The players and the slots.
    pub size: usize,
    /// How many of each character. Empty where nothing is dealt.
    pub counts: Vec<(String, u32)>,
}

/// The manifest's line-ups, and where it has none, what the rules deal.
pub fn lineups(mode: &Mode) -> Result<Vec<Lineup>, Declined> {
    let program = mode.program().ok_or_else(|| Declined("Mend the errors in the mode first.".to_owned()))?;
    let lobby = Lobby::new(program, None, &Fields::new()).map_err(|refusal| Declined(refusal.to_string()))?;
    let counts = Some(mode.player_counts(Some(&lobby))).filter(|counts| !counts.is_empty());
    let lineup = |players| {
        let mut counts: Vec<(String, u32)> = Vec::new();
        for character in mode.deal(&lobby, players, 0).ok().flatten().unwrap_or_default() {
            match counts.iter_mut().find(|(other, _)| *other == character) {
                Some((_, count)) => *count += 1,
                None => counts.push((character, 1)),
            }
        }
        Lineup { players, size: players + lobby.slots(), counts }
    };
    Ok(counts.unwrap_or_else(|| USUAL_PLAYERS.collect()).into_iter().map(lineup).collect())
}

/// The manifest with these line-ups in place of those for as many players. An empty one is removed.
pub fn write_lineups(mode: &Mode, changed: &[Lineup]) -> Result<FileText, Declined> {
    let mut document = manifest::read(mode)?;
    let table = manifest::table(&mut document, "lineups")?;
    for Lineup { players, counts, .. } in changed {
        let dealt = counts.iter().filter(|(_, count)| *count > 0);
        let written: InlineTable = dealt.map(|(name, count)| (name, i64::from(*count))).collect();
        let key = players.to_string();
        if written.is_empty() {
            table.remove(&key);
        } else {
            *table.entry(&key).or_insert(Item::None) = Item::Value(written.into());
        }
    }
    let file = manifest::file(&document);
    let after = mode.with_edits([(&file.path, &file.text)]);
    let is_old = |message: &str| mode.diagnostics().iter().any(|old| old.message == message);
    match after.diagnostics().iter().find(|it| it.file == MANIFEST_FILE && !is_old(&it.message)) {
        Some(fault) => {
            let line = file.text.lines().nth(fault.line as usize - 1).unwrap_or_default();
            Err(Declined(format!(
                "For {} players: {}",
                line.split(" =").next().unwrap_or_default(),
                fault.message
            )))
        }
        None => Ok(file),
    }
}
