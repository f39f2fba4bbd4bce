//! Spreading a run over machines, and putting it together again.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::ledger::{Ledger, Sum};
use crate::{Error, Report, RunState};

const FORMAT: u32 = 1;
const MOST_SHARDS: u64 = 100_000;

/// The `number`th of `count` parts, from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Shard {
    number: u64,
    count: u64,
}

impl Shard {
    pub(crate) const WHOLE: Self = Self { number: 1, count: 1 };

    pub(crate) fn takes(self, batch: u64) -> bool {
        batch % self.count == self.number - 1
    }
}

impl FromStr for Shard {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let numbers =
            text.split_once('/').and_then(|(a, b)| a.trim().parse().ok().zip(b.trim().parse().ok()));
        match numbers {
            Some((number, count @ 1..=MOST_SHARDS)) if (1..=count).contains(&number) => {
                Ok(Self { number, count })
            }
            _ => Err(format!("`{text}` is no shard; write the second of eight as 2/8, counting from 1")),
        }
    }
}

impl fmt::Display for Shard {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}/{}", self.number, self.count)
    }
}

impl TryFrom<String> for Shard {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        text.parse()
    }
}

impl From<Shard> for String {
    fn from(shard: Shard) -> Self {
        shard.to_string()
    }
}

/// What one shard counted. It needs no rules to be merged.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Part {
    duskwright_shard: u32,
    /// Bots may play differently in another release.
    release: String,
    shard: Shard,
    ledger: Ledger,
}

impl Part {
    pub(crate) fn new(shard: Shard, ledger: Ledger) -> Self {
        Self { duskwright_shard: FORMAT, release: env!("CARGO_PKG_VERSION").into(), shard, ledger }
    }

    /// Reads a part that was written as JSON.
    pub fn read(text: &str) -> Result<Self, Error> {
        let value: serde_json::Value =
            serde_json::from_str(text).map_err(|reason| Error(format!("It is not whole JSON: {reason}.")))?;
        match value["duskwright_shard"].as_u64() {
            Some(format) if format == u64::from(FORMAT) => {}
            Some(_) => return Err(Error("It was written by a newer Duskwright.".into())),
            None => return Err(Error("It is not the output of `simulate --shard`.".into())),
        }
        let part: Self =
            serde_json::from_value(value).map_err(|reason| Error(format!("It is damaged: {reason}.")))?;
        if part.is_sound() {
            Ok(part)
        } else {
            Err(Error("It is damaged: its parts do not fit together.".into()))
        }
    }

    /// Of its own games alone.
    pub fn report(&self) -> Report {
        self.ledger.report()
    }

    /// Whether every position in it points at something.
    fn is_sound(&self) -> bool {
        let Ledger { plan, versions, headings, sums, leads, .. } = &self.ledger;
        let cells = headings.len();
        sums.len() == cells
            && headings.iter().all(|heading| {
                heading.version < versions.len()
                    && heading.bots < plan.bots.len()
                    && heading.baseline.is_none_or(|baseline| baseline < cells)
            })
            && leads
                .values()
                .all(|lead| lead.first.cell < cells && lead.games.keys().all(|&cell| cell < cells))
    }

    /// What keeps the two from being parts of one run.
    fn mismatch(&self, other: &Self) -> Option<&'static str> {
        let (own, theirs) = (&self.ledger, &other.ledger);
        let digests =
            |ledger: &Ledger| ledger.versions.iter().map(|it| it.digest.clone()).collect::<Vec<_>>();
        let differences = [
            (self.release != other.release, "the release of Duskwright"),
            (digests(own) != digests(theirs), "the mode's files"),
            (self.shard.count != other.shard.count, "the number of shards"),
            (own.plan.seed != theirs.plan.seed, "the seed"),
            (
                (own.plan.games, own.plan.npc_games) != (theirs.plan.games, theirs.plan.npc_games),
                "the number of games",
            ),
            (own.plan.bots != theirs.plan.bots, "the bots"),
            (own.plan.settings != theirs.plan.settings, "the settings"),
            (own.plan != theirs.plan || own.headings != theirs.headings, "what was studied"),
        ];
        differences.into_iter().find_map(|(differs, what)| differs.then_some(what))
    }
}

/// The report that the run would have given in one piece, with the seconds of all parts together.
/// Each part comes with a name for messages, such as its file's.
pub fn merge(parts: &[(String, Part)]) -> Result<Report, Error> {
    let [(first_name, first), rest @ ..] = parts else {
        return Err(Error("There are no shards to merge.".into()));
    };
    let mut names: Vec<Option<&str>> = vec![None; first.shard.count as usize];
    for (name, part) in parts {
        if let Some(what) = first.mismatch(part) {
            return Err(Error(format!("{first_name} and {name} are not of one run: they differ in {what}.")));
        }
        if part.ledger.state != RunState::Done {
            return Err(Error(format!("{name} was stopped before its end.")));
        }
        if let Some(earlier) = names[part.shard.number as usize - 1].replace(name) {
            return Err(Error(format!("Shard {} is given twice: {earlier} and {name}.", part.shard)));
        }
    }
    let missing: Vec<usize> = (1..).zip(&names).filter(|(_, name)| name.is_none()).map(|it| it.0).collect();
    if !missing.is_empty() {
        return Err(Error(format!(
            "Of {} shards, these are missing: {}.",
            names.len(),
            crate::span(&missing)
        )));
    }
    let mut whole = first.ledger.clone();
    for Part { ledger, .. } in rest.iter().map(|(_, part)| part) {
        whole.seconds += ledger.seconds;
        whole.sums.iter_mut().zip(&ledger.sums).for_each(|(all, part)| all.add(part));
        whole.leads.add(&ledger.leads);
        whole.blocks.iter_mut().zip(&ledger.blocks).for_each(|(all, part)| all.add(part));
    }
    if whole.cells().any(|(heading, sums)| sums.counts.games != heading.planned) {
        return Err(Error("The shards' games do not add up to those that were planned.".into()));
    }
    Ok(whole.report())
}
