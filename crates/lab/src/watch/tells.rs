//! What the whole table learns about a player whose character is a secret: a vote, a label, a notice.
//! One game cannot say whether that betrays them. It does if, over many games, it is always the same few.

use std::collections::{BTreeMap, BTreeSet};

use duskwright_engine::{Action, Audience, Event, Happening, Runner, SeatId, Setup, Viewer};
use duskwright_lang::NodeKind;
use duskwright_lang::reference::Hook;

use super::Step;
use super::looks::Looks;
use crate::FindingKind;
use crate::edition::Place;
use crate::lead::{Cut, Sign};
use crate::lineup::count_of;

/// With fewer onlookers, they might all be in on it.
const FEWEST_ONLOOKERS: usize = 3;

pub(super) fn is_public(audience: &Audience, setup: &Setup) -> bool {
    (0..setup.seats.len()).all(|seat| audience.includes(Viewer::Seat(seat as SeatId)))
}

pub(super) struct Tells<'a> {
    looks: &'a Looks<'a>,
    found: BTreeMap<(NodeKind, String), (Sign, BTreeSet<String>)>,
    /// Each with a seat that was not to know of it.
    secret_votings: BTreeMap<String, Option<SeatId>>,
    /// By the notice.
    answers: BTreeMap<String, Sign>,
}

impl<'a> Tells<'a> {
    pub fn new(looks: &'a Looks) -> Self {
        Self { looks, found: BTreeMap::new(), secret_votings: BTreeMap::new(), answers: BTreeMap::new() }
    }

    pub fn follow(&mut self, step: &Step, runner: &mut Runner) {
        let mut secret_choice = match step.action {
            Some(Action::Finish { voting }) => {
                Some(&voting.name).filter(|it| self.secret_votings.contains_key(*it))
            }
            _ => None,
        };
        for event in step.events {
            let is_public = is_public(&event.audience, self.looks.setup);
            let mut note = |kind, name: &str, seat| self.note(kind, name, seat, event, step.taken, runner);
            match &event.what {
                Happening::SceneEntered { .. } | Happening::PhaseEntered { .. } => secret_choice = None,
                Happening::LabelAdded { seat: Some(seat), label, .. } => note(NodeKind::Label, label, *seat),
                Happening::VotingOpened { voting, .. } if !is_public => {
                    let is_outsider = |&seat: &SeatId| !event.audience.includes(Viewer::Seat(seat));
                    let outsider =
                        (0..self.looks.setup.seats.len()).map(|seat| seat as SeatId).find(is_outsider);
                    self.secret_votings.insert(voting.clone(), outsider);
                }
                _ if !is_public => {}
                Happening::VotingOpened { voting, target: Some(seat), .. }
                | Happening::VoteCast { voting, voter: Some(seat), .. } => {
                    note(NodeKind::Voting, voting, *seat)
                }
                Happening::VotingFinished { voting, tallies, .. } => {
                    tallies
                        .iter()
                        .flat_map(|it| &it.voters)
                        .for_each(|&seat| note(NodeKind::Voting, voting, seat));
                }
                Happening::ActionUsed { action, actor: Some(seat), .. } => {
                    note(NodeKind::Action, action, *seat)
                }
                Happening::Notice { name, seats, inquiry, .. } => {
                    seats.iter().for_each(|&seat| note(NodeKind::Notice, name, seat));
                    if let Some(voting) = secret_choice.filter(|_| inquiry.is_some()) {
                        let text =
                            format!("Everyone hears `{name}`, the answer to the secret choice `{voting}`.");
                        let sign = Sign::new(FindingKind::Secret, "Public answer", last_place(event), text);
                        let sign = sign.help("Send it `with viewer($target)`.").cut(Cut::At(step.taken));
                        self.answers.entry(name.clone()).or_insert(sign.seen_by(self.secret_votings[voting]));
                    }
                }
                _ => {}
            }
        }
    }

    fn note(
        &mut self,
        kind: NodeKind,
        name: &str,
        seat: SeatId,
        event: &Event,
        taken: usize,
        runner: &mut Runner,
    ) {
        let (key, character) = ((kind, name.to_owned()), self.looks.name(runner.character(seat)));
        if self.found.get(&key).is_some_and(|(_, known)| known.contains(character))
            || kind == NodeKind::Label && !self.shows_label(runner, seat, name)
            || !self.looks.is_secret(runner, seat)
        {
            return;
        }
        let looks = self.looks;
        let is_onlooker = |&other: &SeatId| {
            runner.living().contains(other) && runner.character(other) != runner.character(seat)
        };
        // The most numerous character is the least likely to be in on it.
        let seats = &looks.setup.seats;
        let witness =
            looks.others(seat).filter(is_onlooker).max_by_key(|&it| count_of(seats, &seats[usize::from(it)]));
        let first = || {
            (sign(looks, kind, name, event).about(name).seen_by(witness).cut(Cut::At(taken)), BTreeSet::new())
        };
        self.found.entry(key).or_insert_with(first).1.insert(character.to_owned());
    }

    /// Whether all living players of other characters see it.
    fn shows_label(&self, runner: &mut Runner, seat: SeatId, label: &str) -> bool {
        let is_onlooker = |&other: &SeatId| {
            runner.living().contains(other) && runner.character(other) != runner.character(seat)
        };
        let onlookers: Vec<SeatId> = self.looks.others(seat).filter(is_onlooker).collect();
        onlookers.len() >= FEWEST_ONLOOKERS
            && onlookers.into_iter().all(|viewer| {
                let seats = runner.view(Viewer::Seat(viewer)).0.seats;
                seats.iter().any(|seen| seen.id == seat && seen.labels.iter().any(|it| it.name == label))
            })
    }

    pub fn signs(self) -> impl Iterator<Item = (Sign, Option<BTreeSet<String>>)> {
        let suspicions = self.found.into_values().map(|(sign, characters)| (sign, Some(characters)));
        suspicions.chain(self.answers.into_values().map(|sign| (sign, None)))
    }
}

fn last_place(event: &Event) -> Option<Place> {
    event.trace.last().map(Place::from)
}

/// The report goes on to name the characters.
fn sign(looks: &Looks, kind: NodeKind, name: &str, event: &Event) -> Sign {
    let (edition, program) = (looks.edition, &looks.edition.program);
    let number = program.find(kind, name).unwrap_or(0) as usize;
    let at_hook = |hooks, hook| edition.place_of_hook(kind, name, hooks, hook);
    let (title, place, text, help) = match kind {
        NodeKind::Label => (
            "Telltale label",
            at_hook(&program.labels[number].hooks, Hook::LabelView),
            format!("Everyone sees who has the label `{name}`"),
            "Narrow its `view`, or show the character with `set_visible`.",
        ),
        NodeKind::Voting => (
            "Telltale voting",
            at_hook(&program.votings[number].hooks, Hook::VotingCanView),
            format!("Everyone sees who takes part in `{name}`"),
            "Narrow its `can_view`, or show the character with `set_visible`.",
        ),
        NodeKind::Action => (
            "Telltale action",
            at_hook(&program.actions[number].hooks, Hook::ActionCanView),
            format!("Everyone sees who takes the action `{name}`"),
            "Let others try it too, narrow its `can_view`, or show the character with `set_visible`.",
        ),
        _ => (
            "Telltale notice",
            last_place(event),
            format!("Everyone hears whom the notice `{name}` names"),
            "Send it `with viewer(...)`, or show the character with `set_visible`.",
        ),
    };
    Sign::new(FindingKind::Secret, title, place, text).help(help)
}
