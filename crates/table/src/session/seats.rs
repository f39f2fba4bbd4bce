//! Puts NPCs into the seats that no person plays, and asks them for their moves.

use std::collections::BTreeMap;
use std::time::Duration;

use duskwright_engine::{Action, Game, SeatId};
use duskwright_npc::Npc;

use super::turns::OwnMove;
use super::{Session, TableNote};
use crate::bots::Actor;
use crate::error::{Result, not_possible};
use crate::npcs::{Brain, Roster, Seating, StudyNews};
use crate::present::TableView;

/// How often the table looks whether the NPCs have learned the rules.
const STUDY_POLL: Duration = Duration::from_millis(60);

impl Session {
    /// The number of each NPC's personality.
    pub(super) fn npc_seats(&self) -> BTreeMap<SeatId, usize> {
        let Some(library) = self.history.rules.mode.personalities() else { return BTreeMap::new() };
        let personality = |seat| Some((seat, self.company.casting.personality(seat, library)?));
        self.company
            .players
            .iter()
            .filter(|(seat, _)| self.is_played_by_bot(**seat))
            .filter_map(|(&seat, _)| personality(seat))
            .collect()
    }

    /// After a change of the history, the rules or the players.
    pub(super) fn seat_npcs(&mut self) {
        self.present = self.attendance();
        let people = self.company.players.iter().filter(|(seat, _)| !self.is_played_by_bot(**seat));
        let roster = Roster {
            npcs: self.npc_seats(),
            people: people.map(|(seat, _)| *seat).collect(),
            private_talks: self.company.settings.private_talks,
        };
        self.npcs.seat(roster, self.game.as_ref().map(Game::program), &self.history.setup);
    }

    pub(super) fn set_brain(&mut self, seat: SeatId, brain: Brain) -> Result<()> {
        if !self.company.players.contains_key(&seat) {
            return not_possible(format!("Nobody plays seat {}.", u32::from(seat) + 1));
        }
        brain.check(&self.history.rules)?;
        self.change_company(|company| drop(company.casting.brains.insert(seat, brain)))
    }

    pub(super) fn with_npcs<T>(&self, work: impl FnOnce(&mut Seating) -> T) -> Option<T> {
        self.npcs.with(&self.history, self.position, work)
    }

    /// A character that was not dealt goes with its team.
    pub(super) fn minority(&self, view: &TableView) -> Vec<String> {
        let Some(majority) = self.npcs.majority() else { return Vec::new() };
        let rules = &self.history.rules;
        let is_of_majority = |name: &String| {
            let is_teammate =
                |other: &String| rules.team_of(name).is_some_and(|team| rules.team_of(other) == Some(team));
            majority.contains(name) || majority.iter().any(is_teammate)
        };
        view.claimable
            .iter()
            .map(|character| character.id.clone())
            .filter(|name| !is_of_majority(name))
            .collect()
    }

    pub(super) fn study_poll(&self) -> Option<Duration> {
        self.npcs.is_studying().then_some(STUDY_POLL)
    }

    /// Whether there is something new to show.
    pub(super) fn follow_study(&mut self) -> bool {
        let news = self.npcs.follow_study();
        if let Some(StudyNews::Failed(cause)) = &news {
            let title = "NPCs cannot learn this game, so random bots stand in";
            self.note = Some(TableNote::warning(title, cause.clone()));
        }
        news.is_some()
    }

    /// What an NPC says or does before anyone votes.
    pub(super) fn npc_word(&self) -> Option<OwnMove> {
        let word = self.with_npcs(Seating::next_word)??;
        let calls_a_vote = self.npcs.has_pool() && matches!(word.actions.first(), Some(Action::Use { .. }));
        // A person who has the word before the votes has it before the nominations too.
        let must_wait = calls_a_vote && self.floor(&self.with_npcs(|npcs| npcs.awaited())?).is_some();
        (!must_wait).then(|| word.into())
    }

    pub(super) fn is_talking(&self) -> bool {
        let is_on = self.game.as_ref().is_some_and(|game| game.outcome().is_none());
        is_on && !self.is_in_the_past() && (self.npcs.learning().is_some() || self.npc_word().is_some())
    }

    /// All that one NPC has to tell another is shown at once, as one talk.
    pub(super) fn private_talk_goes_on(&self, latest: &Action) -> bool {
        let pair = |action: &Action| match *action {
            Action::Say { from, to, .. } => Some((from, to?)),
            _ => None,
        };
        pair(latest).is_some()
            && self.npc_word().is_some_and(|next| next.actions.first().and_then(pair) == pair(latest))
    }

    /// A forced choice, or else the NPC's, or else a random one.
    pub(super) fn bot_move(&self, game: &Game, who: Actor) -> Option<OwnMove> {
        let chosen = self.bots.choose(game, who)?;
        let npc = who.filter(|_| !chosen.forced);
        let deed = npc.and_then(|seat| self.with_npcs(|npcs| npcs.ask(seat, Npc::act))??);
        let forced = chosen.forced.then_some(who);
        Some(deed.map_or(OwnMove { actions: chosen.actions, reason: None, forced }, OwnMove::from))
    }

    /// The bots that the game waits for, in the order in which they move.
    pub(super) fn awaited_bots(&self, awaited: &[Actor]) -> Vec<Actor> {
        let mut bots: Vec<Actor> = awaited.iter().copied().filter(|who| !self.is_person(*who)).collect();
        if bots.len() > 1 {
            self.with_npcs(|npcs| bots.sort_by_key(|who| who.and_then(|seat| npcs.voting_rank(seat))));
        }
        bots
    }

    /// The number of the voting in which the bots hold their votes back, so that a person can speak first.
    pub(super) fn floor(&self, awaited: &[Actor]) -> Option<u64> {
        let settings = &self.company.settings;
        let bots_wait = awaited.iter().any(|who| !self.is_person(*who));
        if !settings.wait_for_my_word || settings.voting_timeout.is_some() || !bots_wait {
            return None;
        }
        let people = awaited.iter().flatten().copied().filter(|seat| self.is_person(Some(*seat)));
        self.with_npcs(|npcs| npcs.open_floor(people))?.filter(|round| Some(*round) != self.clock.floor_left)
    }
}
