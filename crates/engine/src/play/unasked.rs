//! The mode's `action`s, which a player may take unasked.

use duskwright_lang::ir::Word;
use duskwright_lang::reference::Hook;
use duskwright_lang::{ActionDef, NodeKind};

use super::actions::who;
use crate::machine::{Eval, List, Machine, node_named, refuse};
use crate::seat_set::SeatSet;
use crate::{Datum, Happening, SeatId};

impl Machine<'_> {
    #[inline]
    pub(super) fn is_in_window(&self, action: &ActionDef) -> bool {
        let progress = &self.state.progress;
        action.phase.is_none_or(|phase| progress.phase == Some(phase))
            && action.scene.is_none_or(|scene| progress.scene == Some(scene))
    }

    /// `None` if the actor cannot take the action now; else what they pick from, if anything.
    pub fn offer(&mut self, action: &ActionDef, actor: Option<SeatId>) -> Eval<Option<List>> {
        let (arguments, in_window) = ([actor.unwrap_or(0).into()], self.is_in_window(action));
        let able = match actor {
            _ if !in_window || action.by_game_master != actor.is_none() => false,
            Some(seat) if !self.state.enabled.contains(seat) => {
                self.state.seated.contains(seat)
                    && self.holds(&action.hooks, Hook::ActionDeadCanUse, &arguments, false)?
            }
            _ => true,
        };
        if !able || !self.holds(&action.hooks, Hook::ActionCanUse, &arguments, true)? {
            return Ok(None);
        }
        Ok(match self.listed(&action.hooks, Hook::ActionOptions, &arguments)? {
            Some(options) => Some(options).filter(|options| !options.is_empty()),
            None => Some(List::EMPTY),
        })
    }

    pub(super) fn use_named(
        &mut self,
        name: &str,
        actor: Option<SeatId>,
        option: Option<&Datum>,
    ) -> Eval<()> {
        let action = &self.program.actions[node_named(self.program, NodeKind::Action, name)? as usize];
        let Some(options) = self.offer(action, actor)? else {
            return Err(refuse(format!("{} may not take the action `{name}` now.", who(actor))));
        };
        let options = self.elements(options);
        let option = match option {
            Some(option) => Some(options[self.find_option(options, action.choice, option, name)?]),
            None if options.is_empty() => None,
            None => return Err(refuse(format!("The action `{name}` needs a pick."))),
        };
        self.take_action(action, actor, option)
    }

    /// The action must be on offer.
    pub fn take_action(
        &mut self,
        action: &ActionDef,
        actor: Option<SeatId>,
        option: Option<Word>,
    ) -> Eval<()> {
        let (hooks, acting) = (&action.hooks, Word::from(actor.unwrap_or(0)));
        self.emit(|machine| {
            let others = machine.state.seated - SeatSet::maybe(actor);
            let viewers = machine
                .attempt(|machine| machine.passing(hooks, Hook::ActionCanView, &[acting], others, true));
            let option = option.map(|option| machine.datum(option, action.choice));
            let audience = machine.audience(viewers.unwrap_or_default() | SeatSet::maybe(actor));
            Ok((audience, Happening::ActionUsed { action: action.name.clone(), actor, option }))
        })?;
        let chosen = self.list_of(option)?;
        let character = self.characters_among(chosen, action.choice)?;
        self.fire(hooks, Hook::ActionChoice, &[acting, character.0, option.unwrap_or(0)])
    }
}
