//! The day's standing, the vote that is going round, and a round of pointing.

use duskwright_engine::{Datum, SeatId, VotingView};
use duskwright_table::Result;
use serde::Serialize;
use ts_rs::TS;

use crate::reading::{FromDatum, Reader, field, has};

#[derive(Clone, Debug, Serialize, TS)]
#[ts(rename = "GrimoireDay")]
pub struct Day {
    /// For the next nominee.
    pub needed: i32,
    /// 0 unless somebody is about to die.
    pub to_tie: i32,
    pub executed: bool,
    /// Today's counts, as sentences.
    pub results: Vec<String>,
}

#[derive(Clone, Debug, Serialize, TS)]
#[ts(rename = "GrimoireVote")]
pub struct Vote {
    /// `Execution`, `Exile` or `Poll`.
    pub kind: String,
    pub caller: SeatId,
    pub nominee: SeatId,
    pub tally: i32,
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
    pub weight: i32,
}

#[derive(Clone, Debug, Serialize, TS)]
#[ts(rename = "GrimoirePointing")]
pub struct Pointing {
    pub title: String,
    /// Each player who points, and at whom.
    pub fingers: Vec<(SeatId, Option<SeatId>)>,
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
            to_tie: self.ask("votes_to_tie", &[])?,
            executed: has(&self.view.labels, "Executed"),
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
                weight: self.ask("hand_weight", &[Datum::Seat(seat)])?,
                seat,
            })
        };
        Ok(Some(Vote {
            kind: field(&open.fields, "kind"),
            caller: field(&open.fields, "caller"),
            nominee: field(&open.fields, "nominee"),
            tally: self.ask("tally", &[])?,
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
