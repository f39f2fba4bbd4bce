//! The day's standing, the vote that is going round, and a round of pointing.

use duskwright_engine::{Datum, SeatId, VotingView};
use duskwright_table::{Result, Session};
use serde::Serialize;
use ts_rs::TS;

use crate::reading::{FromDatum, Reader, field, has};

#[derive(Clone, Debug, Serialize, TS)]
#[ts(rename = "GrimoireDay")]
pub struct Day {
    /// For the next nominee.
    pub needed: i32,
    /// 0 unless somebody is about to die.
    pub to_tie: f64,
    pub executed: bool,
    pub storyteller_is_doomed: bool,
    /// Today's counts, as sentences.
    pub results: Vec<String>,
}

#[derive(Clone, Debug, Serialize, TS)]
#[ts(rename = "GrimoireVote")]
pub struct Vote {
    /// `Execution`, `Exile`, `Poll` or, against the storyteller, `Overthrow`.
    pub kind: String,
    pub caller: SeatId,
    pub nominee: SeatId,
    pub tally: f64,
    pub needed: i32,
    pub turn: Option<SeatId>,
    /// Those who may vote.
    pub hands: Vec<Hand>,
}

#[derive(Clone, Debug, Serialize, TS)]
#[ts(rename = "VoteHand")]
pub struct Hand {
    pub seat: SeatId,
    pub up: bool,
    pub passed: bool,
    pub weight: f64,
}

#[derive(Clone, Debug, Serialize, TS)]
#[ts(rename = "GrimoirePointing")]
pub struct Pointing {
    pub title: String,
    /// Each player who points, and at whom.
    pub fingers: Vec<(SeatId, Option<SeatId>)>,
}

/// How the day stands, as far as the whole town knows. `None` at night and for any other mode.
pub fn public_standing(session: &Session) -> Option<String> {
    let reader = Reader::of(session).filter(|reader| reader.is_in("Day") && reader.view.outcome.is_none())?;
    if let Some(vote) = reader.vote().ok()? {
        // Hands are counted one each: a weight is the storyteller's secret until the result.
        let hands = vote.hands.iter().filter(|hand| hand.up).count();
        let is_open: bool = reader.ask("is_open_vote", &[]).ok()?;
        return is_open.then(|| format!("Hands up: {hands} · Votes needed: {}", vote.needed));
    }
    let day = reader.day().ok().filter(|day| !day.executed && !has(&reader.view.labels, "SecretVotes"))?;
    let to_tie = if day.to_tie > 0.0 { format!("{} to tie, ", day.to_tie) } else { String::new() };
    Some(format!("{to_tie}{} to execute", day.needed))
}

impl Reader<'_> {
    pub(crate) fn voting(&self, name: &str) -> Option<&VotingView> {
        self.view.votings.iter().find(|open| open.voting.name == name)
    }

    pub(crate) fn day(&self) -> Result<Day> {
        let today = |fields| field::<i32>(fields, "day") == self.round();
        let counts = self.history.iter().filter(|notice| notice.name == "Counted" && today(&notice.fields));
        Ok(Day {
            needed: self.ask("votes_to_execute", &[])?,
            to_tie: self.votes("exact_votes_to_tie", "votes_to_tie", &[])?,
            executed: has(&self.view.labels, "Executed"),
            storyteller_is_doomed: has(&self.view.labels, "StorytellerDoomed"),
            results: counts.map(|notice| self.sentence(notice)).collect(),
        })
    }

    pub(crate) fn vote(&self) -> Result<Option<Vote>> {
        let Some(open) = self.voting("Hands") else { return Ok(None) };
        let raised: Vec<SeatId> = self.ask("hands", &[])?;
        let hand = |&seat: &SeatId| {
            Ok(Hand {
                up: raised.contains(&seat),
                passed: !open.waiting_for.iter().flatten().any(|other| *other == seat),
                weight: self.votes("exact_weight", "hand_weight", &[Datum::Seat(seat)])?,
                seat,
            })
        };
        Ok(Some(Vote {
            kind: field(&open.fields, "kind"),
            caller: field(&open.fields, "caller"),
            nominee: field(&open.fields, "nominee"),
            tally: self.votes("exact_tally", "tally", &[])?,
            needed: self.ask("votes_needed", &[])?,
            turn: open.turn,
            hands: open.voters.iter().flatten().map(hand).collect::<Result<_>>()?,
        }))
    }

    pub(crate) fn pointing(&self) -> Option<Pointing> {
        let open = self.voting("Pointing")?;
        let aim = |seat| {
            open.options.iter().find(|tally| tally.voters.contains(seat)).map(|it| SeatId::read(&it.option))
        };
        Some(Pointing {
            title: self.wording.voting_name(&open.voting.name, None, &open.fields),
            fingers: open.voters.iter().flatten().map(|seat| (*seat, aim(seat))).collect(),
        })
    }
}
