//! What the storyteller is shown of a game in which the rules run the night.

use duskwright_engine::{Datum, Event, Happening, SeatId, SeatView, Viewer};
use duskwright_table::Result;
use serde::Serialize;
use ts_rs::TS;

use crate::checklist::NightStep;
use crate::reading::{Reader, field, role};
use crate::state::ReminderToken;

/// A player's part in a vote has its own controls.
const VOTING_ACTIONS: [&str; 3] = ["Nominate", "CallExile", "MoveHand"];

#[derive(Clone, Debug, Serialize, TS)]
#[ts(rename = "GrimoireAutomation")]
pub struct Automation {
    /// The step of the night that is running.
    pub step: Option<String>,
    /// The night waits for the storyteller to resolve that step.
    pub is_handed_over: bool,
    /// Every step is over, and the night waits for dawn.
    pub is_before_dawn: bool,
    /// Those who are awake and have a choice to make.
    pub choosing: Vec<SeatId>,
    /// Those who have learned something tonight.
    pub informed: Vec<SeatId>,
    /// The characters in play that have no rules. While there are any, the storyteller names the winners.
    pub by_hand: Vec<String>,
}

/// An ability that a player could use, or claim, in public now.
#[derive(Clone, Debug, Serialize, TS)]
pub struct PublicAbility {
    pub action: String,
    pub title: String,
    pub options: Vec<Datum>,
}

fn is_information(notice: &str) -> bool {
    notice.starts_with("Learned") || notice == "SawToken"
}

impl Reader<'_> {
    pub(crate) fn automation(&self) -> Result<Automation> {
        let step = self.running_step()?.map(|(_, step)| step);
        let mut by_hand = Vec::new();
        for character in self.ask::<Vec<String>>("in_play", &[])? {
            if !self.ask::<bool>("has_rules", &[role(&character)])? {
                by_hand.push(character);
            }
        }
        let seats = self.view.seats.iter().map(|seat| seat.id);
        Ok(Automation {
            is_handed_over: step.is_some() && self.voting("Onward").is_some(),
            is_before_dawn: self.view.scene.as_deref() == Some("Sleeping"),
            choosing: self.view.votings.iter().filter_map(|open| open.voting.target).collect(),
            informed: seats.filter(|&seat| !self.learned_tonight(seat).is_empty()).collect(),
            step,
            by_hand,
        })
    }

    /// With its place in tonight's order.
    fn running_step(&self) -> Result<Option<(usize, String)>> {
        if self.view.scene.as_deref() != Some("Waking") {
            return Ok(None);
        }
        let done = self.view.tracks.iter().find(|track| track.name == "StepsDone").map_or(0, |it| it.value);
        Ok(self.ask::<Vec<String>>("night_order", &[])?.into_iter().enumerate().nth(done as usize))
    }

    fn tonight(&self) -> Vec<&Event> {
        let is_tonight =
            |event: &&Event| self.is_in("Night") && !matches!(event.what, Happening::PhaseEntered { .. });
        let mut events: Vec<&Event> = self.session.events().rev().take_while(is_tonight).collect();
        events.reverse();
        events
    }

    fn told(&self, event: &Event, reader: Option<SeatId>) -> Option<String> {
        let Happening::Notice { name, seats, fields, .. } = &event.what else { return None };
        let names = |seat| self.wording.seat(seat);
        Some(self.session.rules().texts.notice_for(reader, name, seats, fields, &names))
    }

    pub(crate) fn learned_tonight(&self, seat: SeatId) -> Vec<String> {
        let is_theirs = |event: &&Event| {
            event.audience.includes(Viewer::Seat(seat))
                && matches!(&event.what, Happening::Notice { name, .. } if is_information(name))
        };
        let theirs = self.tonight().into_iter().filter(is_theirs);
        theirs.filter_map(|event| self.told(event, Some(seat))).collect()
    }

    /// Ticks off the steps that the night has passed, and says what came of those that the rules resolved.
    pub(crate) fn follow_night(&self, steps: &mut [NightStep]) -> Result<()> {
        let order: Vec<String> = self.ask("night_order", &[])?;
        let passed = match self.running_step()? {
            Some((place, _)) => &order[..place],
            None if self.is_in("Night") => &order[..],
            None => &[],
        };
        for step in steps.iter_mut() {
            step.ticked = passed.contains(&step.emblem.id);
        }
        let mut awake: Option<String> = None;
        for event in self.tonight() {
            let Happening::Notice { name, fields, .. } = &event.what else { continue };
            let step = match name.as_str() {
                "Woke" | "StorytellersStep" => {
                    awake = field(fields, "role");
                    None
                }
                "LearnedTeam" | "LearnedBluffs" => steps.iter_mut().find(|step| {
                    step.role.is_none()
                        && step.wakers.iter().any(|it| it.seat == field::<SeatId>(fields, "who"))
                }),
                // The first is told by `DiesTonight`, and the second by the step's own exchanges.
                _ if name == "Died" || fields.contains_key("form") => None,
                _ => steps.iter_mut().find(|step| awake.is_some() && step.role == awake),
            };
            if let Some(step) = step {
                step.exchanges.extend(self.told(event, None));
            }
        }
        Ok(())
    }

    /// What abilities have left on a seat, as the tokens that a storyteller would have put there.
    pub(crate) fn effects(&self, seat: &SeatView) -> Vec<ReminderToken> {
        let mut tokens: Vec<ReminderToken> = Vec::new();
        for label in &seat.labels {
            let source: Option<String> = field(&label.fields, "role");
            let token = match label.name.as_str() {
                "Mark" => {
                    let text = self.wording.name("card", &field::<String>(&label.fields, "kind"));
                    ReminderToken { source, text }
                }
                "Spent" | "Gained" | "Undead" => {
                    ReminderToken { source, text: self.wording.name("label", &label.name) }
                }
                _ => continue,
            };
            if !tokens.contains(&token) {
                tokens.push(token);
            }
        }
        tokens
    }

    pub(crate) fn public_abilities(&self, seat: SeatId) -> Vec<PublicAbility> {
        let offered = self.view.actions.iter().filter(|action| action.actor == Some(seat));
        offered
            .filter(|action| !VOTING_ACTIONS.contains(&action.name.as_str()))
            .map(|action| PublicAbility {
                action: action.name.clone(),
                title: self.wording.name("action", &action.name),
                options: action.options.clone(),
            })
            .collect()
    }
}
