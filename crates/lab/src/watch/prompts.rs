//! Choices that NPCs have no ground to make.

use duskwright_engine::{Action, Runner, Setup};
use duskwright_lang::NodeKind;
use duskwright_npc::Player;

use crate::FindingKind;
use crate::edition::Edition;
use crate::lead::Sign;
use crate::play::Troupe;

pub(super) struct Prompts<'a> {
    edition: &'a Edition<'a>,
    /// By seat.
    is_npc: Vec<bool>,
    not_understood: Vec<String>,
}

impl<'a> Prompts<'a> {
    pub fn new(edition: &'a Edition, troupe: &Troupe, setup: &Setup) -> Option<Self> {
        let topics = troupe.playbook(setup).ok()?.topics();
        Some(Self {
            edition,
            is_npc: setup.seats.iter().map(|character| troupe.player(character) != Player::Random).collect(),
            not_understood: topics.into_iter().filter(|it| !it.understood).map(|it| it.name).collect(),
        })
    }

    /// Before the action is taken.
    pub fn blind(&self, runner: &mut Runner, action: &Action) -> Option<Sign> {
        let (name, seat) = match action {
            Action::Vote { voting, voter, .. } => (&voting.name, (*voter)?),
            Action::Answer { question, .. } => (question, runner.question()?.seat?),
            _ => return None,
        };
        if !self.not_understood.contains(name) || !*self.is_npc.get(usize::from(seat))? {
            return None;
        }
        let options = runner.desk(seat).prompt()?.options;
        options.iter().find(|option| **option != options[0])?;
        let (place, help) = match action {
            Action::Vote { .. } => (
                self.edition.place_of_node(NodeKind::Voting, name),
                "Give it an `intent` if it picks players. Else no pick made a difference to who won.",
            ),
            _ => (self.edition.place_of_question(name), "No answer made a difference to who won."),
        };
        let text = format!("NPCs can only answer `{name}` at random.");
        Some(Sign::new(FindingKind::BlindPrompt, "Answered at random", place, text).help(help))
    }
}
