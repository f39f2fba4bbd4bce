//! Chat and typed speech. Neither changes the game.

use duskwright_lang::NodeKind;
use duskwright_lang::reference::Hook;

use super::actions::who;
use crate::machine::{Eval, Machine, node_named, refuse};
use crate::seat_set::SeatSet;
use crate::state::instance;
use crate::{Datum, Happening, Inquiry, MAX_SEATS, SeatId, Speech, limits};

pub(super) fn check_text(text: &str) -> Eval<()> {
    match text.chars().count() {
        _ if text.trim().is_empty() => Err(refuse("The text is empty.")),
        length if length > limits::TEXT => {
            Err(refuse(format!("A text has at most {} characters, not {length}.", limits::TEXT)))
        }
        _ => Ok(()),
    }
}

/// Free text belongs in the chat, and no list need be longer than the table.
fn is_sayable(datum: &Datum) -> bool {
    match datum {
        Datum::Text(_) => false,
        Datum::List(items) => {
            items.len() <= MAX_SEATS
                && items.iter().all(|item| !matches!(item, Datum::Text(_) | Datum::List(_)))
        }
        _ => true,
    }
}

impl Machine<'_> {
    /// Those of `among` who take part in the chat. Between scenes and after the game, all do.
    pub fn chatters(&mut self, among: SeatSet) -> Eval<SeatSet> {
        let among = among & self.state.seated;
        let Some(scene) = self.state.progress.scene.filter(|_| self.state.ending.is_none()) else {
            return Ok(among);
        };
        let hooks = &self.program.scenes[scene as usize].hooks;
        self.passing(hooks, Hook::SceneCanMessage, &[instance(scene, 0)], among, true)
    }

    pub fn chat(&mut self, from: Option<SeatId>, text: &str) -> Eval<()> {
        check_text(text)?;
        let hearers = if from.is_some() { self.chatters(SeatSet::ALL)? } else { self.state.seated };
        if from.is_some_and(|seat| !hearers.contains(seat)) {
            return Err(refuse(format!("{} may not chat now.", who(from))));
        }
        self.tell(hearers, |_| Happening::Chat { from, text: text.to_owned() })
    }

    /// The character types that may be claimed and reported.
    pub fn claimable(&mut self) -> Eval<Vec<u32>> {
        let mode = self.mode();
        Ok(match self.listed(&mode.hooks, Hook::ModeClaims, &[])? {
            Some(listed) => self.elements(listed).iter().map(|&character| character as u32).collect(),
            None => mode.characters.clone(),
        })
    }

    /// It need not be true, but it must be an answer that the question could have.
    fn check_learned(&mut self, question: &Inquiry, answer: &Datum) -> Eval<()> {
        let (name, data) = (&question.function, || question.arguments.iter().chain([answer]));
        let mut functions = self.program.functions.iter();
        let Some(function) =
            functions.find(|it| it.name == *name && it.parameters.len() == question.arguments.len())
        else {
            return Err(refuse(format!("The rules have no question `{name}` with these arguments.")));
        };
        let mut typed = data().zip(function.parameters.iter().chain([&function.result]));
        if !data().all(is_sayable) || !typed.all(|(datum, &ty)| self.import(datum, ty).is_some()) {
            return Err(refuse(format!("These are no arguments and answer of the question `{name}`.")));
        }
        Ok(())
    }

    pub fn say(&mut self, from: SeatId, to: Option<SeatId>, speech: &Speech) -> Eval<()> {
        let chatters = self.chatters(SeatSet::ALL)?;
        if !chatters.contains(from) {
            return Err(refuse(format!("{} may not talk now.", who(Some(from)))));
        }
        for seat in speech.seats().chain(to) {
            self.on_table(seat)?;
        }
        if let Some(name) = speech.character() {
            let character = node_named(self.program, NodeKind::Character, name)?;
            let listed = self.listed(&self.mode().hooks, Hook::ModeClaims, &[])?;
            let is_listed = listed.map(|listed| self.elements(listed).contains(&character.into()));
            if !is_listed.unwrap_or_else(|| self.mode().characters.contains(&character)) {
                return Err(refuse(format!("The rules do not let a player name the character `{name}`.")));
            }
        }
        if let Speech::Learned { question, answer } = speech {
            self.check_learned(question, answer)?;
        }
        // Words to a seat that cannot hear are lost, since a refusal would betray that it cannot.
        let hearers = to.map_or(chatters, |to| chatters & (SeatSet::only(to) | SeatSet::only(from)));
        self.tell(hearers, |_| Happening::Said { from, to, speech: speech.clone() })
    }
}
