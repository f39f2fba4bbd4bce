//! Checks a line-up and starts the game.

use duskwright_lang::NodeKind;
use duskwright_lang::ir::Word;
use duskwright_lang::reference::Hook;

use crate::attendance::Level;
use crate::machine::{Eval, Machine, node_named, refuse};
use crate::seat_set::SeatSet;
use crate::state::instance;
use crate::{MAX_SEATS, SeatId};

/// The character of each seat, and then of each slot.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Deal {
    pub characters: Vec<u32>,
    pub players: usize,
}

/// For instance "5 to 10" or "6, 8, 10".
fn describe_counts(counts: &[usize]) -> String {
    match counts {
        [first, .., last] if counts.len() > 2 && last - first + 1 == counts.len() => {
            format!("{first} to {last}")
        }
        _ => counts.iter().map(usize::to_string).collect::<Vec<_>>().join(", "),
    }
}

impl Machine<'_> {
    pub fn slot_count(&mut self) -> Eval<usize> {
        let slots = self.value(&self.mode().hooks, Hook::ModeSlots, &[])?;
        Ok(slots.unwrap_or(0).clamp(0, MAX_SEATS as Word) as usize)
    }

    /// In ascending order.
    pub fn player_counts(&mut self) -> Eval<Option<Vec<usize>>> {
        let Some(counts) = self.listed(&self.mode().hooks, Hook::ModePlayers, &[])? else { return Ok(None) };
        let possible = self.elements(counts).iter().map(|count| count.saturating_sub(1)).collect::<SeatSet>();
        Ok(Some(possible.iter().map(|below| usize::from(below) + 1).collect()))
    }

    pub fn check_players(&mut self, players: usize) -> Eval<()> {
        match self.player_counts()?.filter(|counts| !counts.contains(&players)) {
            Some(counts) => {
                Err(refuse(format!("The mode is for {} players, not {players}.", describe_counts(&counts))))
            }
            None => Ok(()),
        }
    }

    pub fn valid_usage(&mut self, character: u32, count: i64, old: i64) -> Eval<i64> {
        let hooks = &self.program.characters[character as usize].hooks;
        Ok(self.value(hooks, Hook::CharacterValidUsage, &[count, old])?.unwrap_or(count))
    }

    pub fn dealable(&self, name: &str) -> Eval<u32> {
        let character = node_named(self.program, NodeKind::Character, name)?;
        if !self.mode().characters.contains(&character) {
            return Err(refuse(format!(
                "The mode `{}` does not deal the character `{name}`.",
                self.mode().name
            )));
        }
        Ok(character)
    }

    pub fn check_deal(&mut self, seats: &[String], slots: &[String]) -> Eval<Deal> {
        let (players, total) = (seats.len(), seats.len() + slots.len());
        if players == 0 {
            return Err(refuse("A game needs at least one seat."));
        }
        if total > MAX_SEATS {
            return Err(refuse(format!("A game has at most {MAX_SEATS} seats and slots, not {total}.")));
        }
        let characters: Vec<u32> =
            seats.iter().chain(slots).map(|name| self.dealable(name)).collect::<Eval<_>>()?;
        self.check_players(players)?;
        let wanted = self.slot_count()?;
        if slots.len() != wanted {
            return Err(refuse(format!(
                "The mode lays {wanted} characters on the table, not {}.",
                slots.len()
            )));
        }
        for &character in &self.mode().characters {
            let count = characters.iter().filter(|&&other| other == character).count() as i64;
            let allowed = if count > 0 { self.valid_usage(character, count, 0)? } else { 0 };
            if allowed != count {
                let name = self.name(NodeKind::Character, character);
                return Err(refuse(format!(
                    "The rules do not allow {count} of `{name}`. The nearest is {allowed}."
                )));
            }
        }
        Ok(Deal { characters, players })
    }

    pub fn start(&mut self, deal: &Deal) -> Eval<()> {
        let program = self.program;
        self.state.deal(program, &deal.characters, deal.players);
        self.note_entry(Level::Mode);
        for &character in &self.mode().characters {
            let declared = &program.characters[character as usize];
            let is_dealt = self.state.of_character(character).any();
            if is_dealt && !self.holds(&declared.hooks, Hook::CharacterEnable, &[], true)? {
                return Err(refuse(format!(
                    "The character `{}` is not enabled in this game.",
                    declared.name
                )));
            }
        }
        for seat in 0..deal.players {
            self.create(seat as SeatId)?;
        }
        self.fire(&self.mode().hooks, Hook::ModeCreate, &[])?;
        for scene in &program.scenes {
            let enabled = self.holds(&scene.hooks, Hook::SceneEnable, &[], true)?;
            self.state.scene_enabled.push(enabled);
        }
        let first = self.first_phase()?;
        self.enter_phase(first)
    }

    #[inline(always)]
    pub(super) fn create(&mut self, seat: SeatId) -> Eval<()> {
        let hooks = &self.program.characters[self.state.seat(seat).character as usize].hooks;
        self.fire(hooks, Hook::CharacterCreate, &[seat.into()])
    }

    fn first_phase(&mut self) -> Eval<u32> {
        let mut first = None;
        for (number, phase) in (0..).zip(&self.program.phases) {
            if self.holds(&phase.hooks, Hook::PhaseStart, &[instance(number, 0)], false)?
                && let Some(other) = first.replace(number)
            {
                self.site = phase.site;
                let other = self.name(NodeKind::Phase, other);
                return Err(self
                    .fault(format!("`start` is true for both the phases `{other}` and `{}`.", phase.name)));
            }
        }
        first.ok_or_else(|| refuse("The game has no first phase: `start` must be true for one."))
    }
}
