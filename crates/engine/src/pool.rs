//! What players know of a line-up that is drawn in secret from the mode's `pool`.

use duskwright_lang::reference::Hook;
use duskwright_lang::{NodeKind, Program};

use crate::lobby::{deal_on, shuffle_seats};
use crate::machine::Machine;
use crate::{Refusal, Setup};

/// It keeps nothing of which of its characters were dealt.
pub struct Pool<'p> {
    program: &'p Program,
    characters: Vec<String>,
    public: Setup,
}

impl<'p> Pool<'p> {
    /// `None` if the line-up is public.
    pub fn of(program: &'p Program, setup: &Setup) -> Result<Option<Self>, Refusal> {
        if program.modes.iter().all(|mode| mode.hooks.get(Hook::ModePool).is_none()) {
            return Ok(None);
        }
        let mut machine = Machine::prepare(program, setup)?;
        let hooks = &machine.mode().hooks;
        let Some(listed) = machine.listed(hooks, Hook::ModePool, &[])? else { return Ok(None) };
        let name = |&word: &i64| machine.name(NodeKind::Character, word as u32);
        let characters: Vec<String> = machine.elements(listed).iter().map(name).collect();
        let Some(stand_in) = characters.first() else { return Ok(None) };
        let masked = |name: &String| if characters.contains(name) { stand_in } else { name }.clone();
        let mut seats: Vec<String> = setup.seats.iter().chain(&setup.slots).map(masked).collect();
        seats.sort();
        let slots = seats.split_off(setup.seats.len());
        let public = Setup { seats, slots, seed: 0, manual_pacing: false, ..setup.clone() };
        Ok(Some(Self { program, characters, public }))
    }

    pub fn characters(&self) -> &[String] {
        &self.characters
    }

    /// The same for all set-ups that the players cannot tell apart: the pool's first character stands for any of it.
    pub fn public_setup(&self) -> &Setup {
        &self.public
    }

    /// The characters of the line-up that are not of the pool, and so are known to be in play.
    pub fn known(&self) -> impl Iterator<Item = &String> {
        self.public.seats.iter().chain(&self.public.slots).filter(|name| !self.characters.contains(name))
    }

    /// A set-up that the players could be in: the known characters, and the mode's `deal` for the other seats.
    pub fn draw(&self, seed: u64) -> Result<Setup, Refusal> {
        let (players, slots) = (self.public.seats.len(), self.public.slots.len());
        let deal = |players: usize| {
            let mut machine = Machine::prepare(self.program, &self.public)?;
            machine.state.reset(self.program, seed);
            let no_deal = || Refusal::NotAllowed("A mode with a `pool` needs a `deal`.".to_owned());
            deal_on(&mut machine, players, slots)?.ok_or_else(no_deal)
        };
        let mut seats = match deal(players.saturating_sub(self.known().count())) {
            Ok(dealt) if dealt.len() + self.known().count() == players + slots => {
                dealt.into_iter().chain(self.known().cloned()).collect()
            }
            // Too few seats are left for a game of their own.
            _ => deal(players)?,
        };
        shuffle_seats(&mut seats, seed);
        let slots = seats.split_off(players);
        Ok(Setup { seats, slots, seed, ..self.public.clone() })
    }
}
