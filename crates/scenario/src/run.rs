//! Plays a scenario's steps.

use std::sync::Arc;

use duskwright_engine::{Action, Event, Game, Happening, Refusal, Viewer};
use duskwright_lang::Program;
use serde_json::{Value, json};

use crate::Failure;
use crate::actions::{KINDS, Reader};
use crate::compare::Comparer;
use crate::document::Document;
use crate::json::{self, Object, inline};
use crate::observe::Observer;
use crate::seats::Names;
use crate::setup::{self, Scenario};

/// Once a game has strayed, nearly every later expectation fails with it.
const MAX_FAILURES: usize = 20;

pub(crate) fn run(program: &Arc<Program>, mode: Option<&str>, document: &Document) -> Vec<Failure> {
    let at_start = |message: String| vec![Failure { line: document.line, ..message.into() }];
    let Scenario { setup, names, steps } = match setup::read(&document.value, mode) {
        Ok(scenario) => scenario,
        Err(fault) => return at_start(fault),
    };
    let mut play = match Game::start(program.clone(), &setup) {
        Ok((game, events)) => Play { game, names, events },
        Err(refusal) => return at_start(format!("The game cannot start. {refusal}")),
    };
    let mut failures = Vec::new();
    for ((step, line), number) in steps.iter().zip(&document.step_lines).zip(1..) {
        let locate = |failure| Failure { step: Some(number), line: *line, ..failure };
        match play.step(step) {
            Ok(mismatches) => failures.extend(mismatches.into_iter().map(locate)),
            Err(failure) => {
                failures.push(locate(failure));
                break;
            }
        }
        if failures.len() >= MAX_FAILURES {
            break;
        }
    }
    failures
}

struct Play {
    game: Game,
    names: Names,
    /// Since the previous `expect`.
    events: Vec<Event>,
}

impl Play {
    /// An error ends the scenario; unmet expectations do not.
    fn step(&mut self, value: &Value) -> Result<Vec<Failure>, Failure> {
        let kinds: Vec<&str> = KINDS.iter().map(|(kind, _)| *kind).chain(["expect"]).collect();
        let step = Object::new(value, "step", &[&kinds[..], &["refused", "note"]].concat())?;
        let present: Vec<&str> = kinds.iter().copied().filter(|kind| step.has(kind)).collect();
        let kind = match present[..] {
            [kind] => kind,
            [] if step.has("note") && !step.has("refused") => return Ok(Vec::new()),
            [] => return Err(format!("A step needs one of {}.", kinds.join(", ")).into()),
            _ => return Err(format!("Write `{}` as separate steps.", present.join("` and `")).into()),
        };
        let reason = match step.get("refused") {
            None | Some(Value::Bool(false)) => None,
            Some(_) if kind == "expect" => return Err("An `expect` cannot be `refused`.".to_owned().into()),
            Some(Value::Bool(true)) => Some(""),
            Some(Value::String(reason)) => Some(reason.as_str()),
            Some(other) => return Err(json::wrong("refused", "true, or a part of the reason", other).into()),
        };
        if kind == "expect" {
            let events = std::mem::take(&mut self.events);
            return Ok(Observer::new(&self.game, &self.names, &events, Viewer::GameMaster)
                .check("", &value[kind])?);
        }
        let actions = Reader { game: &self.game, names: &self.names }.actions(kind, &value[kind])?;
        match reason {
            Some(_) if actions.is_empty() => {
                return Err("This step does nothing to refuse.".to_owned().into());
            }
            Some(reason) => actions.iter().try_for_each(|action| self.refuse(kind, action, reason))?,
            None => self.take_in_turn(kind, actions, value[kind]["name"].as_str())?,
        }
        Ok(Vec::new())
    }

    fn take_in_turn(
        &mut self,
        kind: &str,
        mut actions: Vec<Action>,
        newcomer: Option<&str>,
    ) -> Result<(), Failure> {
        while !actions.is_empty() {
            let action = actions.remove(self.next_in_turn(&actions));
            let events =
                self.game.apply(&action).map_err(|refusal| self.unexpected_refusal(kind, &refusal))?;
            for event in &events {
                if let (Happening::SeatJoined { seat }, Some(name)) = (&event.what, newcomer)
                    && self.names.name(*seat).is_none()
                {
                    self.names.give(*seat, name)?;
                }
            }
            self.events.extend(events);
        }
        Ok(())
    }

    /// Where the hand goes round, a step's several voters vote in the voting's order.
    fn next_in_turn(&self, actions: &[Action]) -> usize {
        let [Action::Vote { voting, .. }, Action::Vote { .. }, ..] = actions else { return 0 };
        let view = self.game.view(Viewer::GameMaster);
        let turn = crate::actions::find_voting(&view, voting).and_then(|open| open.turn);
        let has_turn = |action: &Action| matches!(action, Action::Vote { voter, .. } if turn.is_some() && *voter == turn);
        actions.iter().position(has_turn).unwrap_or(0)
    }

    fn refuse(&mut self, kind: &str, action: &Action, reason: &str) -> Result<(), Failure> {
        let before = self.game.clone();
        let (message, actual) = match self.game.apply(action) {
            Ok(_) => ("was accepted", "accepted".to_owned()),
            Err(_) if self.game != before => ("changed the game", "refused, but with a change".to_owned()),
            Err(refusal) if refusal.to_string().contains(reason) => return Ok(()),
            Err(refusal) => ("was refused for another reason", format!("refused: {refusal}")),
        };
        let expected =
            if reason.is_empty() { "refused".to_owned() } else { format!("refused: …{reason}…") };
        Err(Failure {
            expected: Some(expected),
            actual: Some(actual),
            ..format!("`{kind}` {message}.").into()
        })
    }

    /// Says where the game stands, since that is usually why a step no longer fits.
    fn unexpected_refusal(&self, kind: &str, refusal: &Refusal) -> Failure {
        let observer = Observer::new(&self.game, &self.names, &[], Viewer::GameMaster);
        let comparer = Comparer { names: &self.names };
        let voting = json!([{ "voting": 0, "target": 0, "options": 0, "voters": 0 }]);
        let parts = [("outcome", Value::Null), ("question", Value::Null), ("votings", voting)];
        let state = parts.iter().find_map(|(key, like)| {
            let written = comparer.written(&observer.find(key)?, like);
            (!written.is_null()).then(|| format!(" The game has `{key}`: {}", inline(&written)))
        });
        let message = match refusal {
            Refusal::NotAllowed(_) => format!("`{kind}` was refused.{}", state.unwrap_or_default()),
            Refusal::Rule(_) => format!("`{kind}` ran into an error in the rules."),
        };
        Failure {
            expected: Some("accepted".into()),
            actual: Some(format!("refused: {refusal}")),
            ..message.into()
        }
    }
}
