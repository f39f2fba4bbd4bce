//! Events and actions as sentences.

use duskwright_engine::{
    Action, Datum, Event, Fields, Happening, SeatId, SeenEvent, Speech, Tally, Viewer, VotingRef,
};
use serde::Serialize;
use ts_rs::TS;

use super::concerns::concerned;
use super::{Spoken, Wording};

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct LogEntry {
    /// Counts the viewer's own events.
    pub number: u32,
    pub kind: LogKind,
    pub text: String,
    /// The whole of it, where `text` is cut short.
    pub full_text: Option<String>,
    /// Who wrote a chat message.
    pub speaker: Option<String>,
    /// Who heard a private word or, for the game master, who was told a secret.
    pub listeners: Option<String>,
    pub spoken: Option<Spoken>,
    /// When it was learnt; only among a viewer's knowledge.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub phase: Option<String>,
    /// The speech that passes it on; only among a viewer's knowledge.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub retelling: Option<Speech>,
    /// Those whom it is about.
    pub seats: Vec<SeatId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum LogKind {
    Phase,
    Notice,
    /// Told in private.
    Secret,
    Chat,
    /// A single vote or answer.
    Vote,
    /// How a voting came out.
    Result,
    /// A seat's fate, or an action that it took.
    Change,
    /// The machinery: scenes, labels, piles and counters.
    Detail,
    Ending,
}

/// With more options than this, the short form of a tally leaves out who voted for them.
const MOST_OPTIONS_WITH_VOTERS: usize = 3;

/// Whether the viewer learnt something of a character by it.
pub(super) fn is_knowledge(what: &Happening) -> bool {
    matches!(
        what,
        Happening::Notice { private: true, .. } | Happening::Shown { .. } | Happening::BeliefChanged { .. }
    )
}

/// What a player would say to pass on a notice that answers a question.
pub(super) fn retelling(what: &Happening) -> Option<Speech> {
    let Happening::Notice { inquiry: Some(question), fields, .. } = what else { return None };
    Some(Speech::Learned { question: question.clone().into(), answer: fields.get("answer")?.clone().into() })
}

/// Whether the mode tells of the same seat in its own words, with no decision or phase in between.
fn is_retold(events: &[SeenEvent], at: usize) -> bool {
    use Happening::*;
    let (Shown { seat, .. } | EnabledChanged { seat, .. }) = events[at].what else { return false };
    let same_moment = |event: &&SeenEvent| {
        !matches!(
            event.what,
            PhaseEntered { .. } | SceneEntered { .. } | VoteCast { .. } | Answered { .. } | ActionUsed { .. }
        )
    };
    let (before, after) = events.split_at(at);
    let mut around = before.iter().rev().take_while(same_moment).chain(after.iter().take_while(same_moment));
    around.any(|event| match &event.what {
        Notice { seats, fields, .. } => {
            seats.contains(&seat) || fields.values().any(|it| *it == Datum::Seat(seat))
        }
        _ => false,
    })
}

/// A voting's title may name its fields, which an action or a cancellation does not carry.
fn opening_fields<'e>(
    name: &str,
    owner: Option<SeatId>,
    before: impl DoubleEndedIterator<Item = &'e Happening>,
) -> Fields {
    let found = before.rev().find_map(|what| match what {
        Happening::VotingOpened { voting, target, fields } if voting.as_str() == name && *target == owner => {
            Some(fields.clone())
        }
        _ => None,
    });
    found.unwrap_or_default()
}

impl Wording<'_> {
    /// Whether it belongs to a voting or an action that the mode keeps out of the players' logs.
    pub(crate) fn is_unlogged(&self, what: &Happening) -> bool {
        use Happening::*;
        if let ActionUsed { action, .. } = what {
            return self.rules.mode.look(&format!("action-{action}")).unlogged;
        }
        let (VotingOpened { voting, .. }
        | VoteCast { voting, .. }
        | VotingFinished { voting, .. }
        | VotingCancelled { voting, .. }) = what
        else {
            return false;
        };
        self.rules.mode.look(&format!("voting-{voting}")).unlogged
    }

    /// The entry as the viewer reads it, since a notice may address its own player as "you".
    pub(crate) fn log_entry_for(&self, viewer: Viewer, events: &[SeenEvent], at: usize) -> LogEntry {
        let mut entry = self.log_entry(events, at);
        let Viewer::Seat(reader) = viewer else { return entry };
        match &events[at].what {
            Happening::Notice { name, seats, fields, .. }
                if fields.get("who") == Some(&Datum::Seat(reader)) =>
            {
                let names = |seat| self.seat(seat);
                entry.text = self.rules.texts.notice_for(Some(reader), name, seats, fields, &names);
            }
            Happening::BeliefChanged { seat, character, team }
                if *seat == reader && !self.is_mask(character) =>
            {
                entry.text = format!("You are {}.", self.part(character, team.as_deref()));
            }
            _ => {}
        }
        entry
    }

    pub(crate) fn log_entry(&self, events: &[SeenEvent], at: usize) -> LogEntry {
        let SeenEvent { number, what } = &events[at];
        let (kind, text) = match self.own_sentence(what) {
            Some(text) => (LogKind::Secret, text),
            None => self.sentence(what, &events[..at]),
        };
        let mut entry = LogEntry {
            number: *number,
            kind,
            text,
            full_text: None,
            speaker: None,
            listeners: None,
            spoken: None,
            phase: None,
            retelling: None,
            seats: concerned(what),
        };
        match what {
            _ if kind == LogKind::Detail || is_retold(events, at) || self.is_unlogged(what) => {
                entry.kind = LogKind::Detail
            }
            Happening::Notice { private: true, .. } | Happening::BeliefChanged { .. } => {
                entry.kind = LogKind::Secret
            }
            Happening::Said { from, to, speech } => {
                entry.speaker = Some(self.seat(*from));
                entry.listeners = to.map(|to| self.seat(to));
                entry.spoken = Some(Spoken::of(*from, *to, speech));
            }
            Happening::Chat { from, .. } => entry.speaker = Some(self.actor(*from)),
            Happening::VotingFinished { voting, target, fields, tallies }
                if tallies.len() > MOST_OPTIONS_WITH_VOTERS =>
            {
                let unnamed = |tally: &Tally| Tally { voters: Vec::new(), ..tally.clone() };
                let totals = self.tallies(&tallies.iter().map(unnamed).collect::<Vec<_>>(), *target);
                let short = format!("{}: {totals}", self.voting_title(voting, *target, fields));
                if short.len() < entry.text.len() {
                    entry.full_text = Some(std::mem::replace(&mut entry.text, short));
                }
            }
            _ => {}
        }
        entry
    }

    /// For instance "Empath (Good)".
    fn part(&self, character: &str, team: Option<&str>) -> String {
        let side = team.map(|team| format!(" ({})", self.name("team", team))).unwrap_or_default();
        self.name("character", character) + &side
    }

    fn sentence(&self, what: &Happening, before: &[SeenEvent]) -> (LogKind, String) {
        use Happening::*;
        use LogKind::{Change, Detail, Vote};
        let character = |name| self.name("character", name);
        match what {
            PhaseEntered { phase, round } => (LogKind::Phase, self.phase_title(phase, *round)),
            SceneEntered { scene } => (Detail, format!("Scene: {}", self.name("scene", scene))),
            VotingOpened { voting, target, fields } => {
                (Detail, format!("{} opens.", self.voting_title(voting, *target, fields)))
            }
            VoteCast { voter, target, option, withdrawn, .. } => {
                let verb = match withdrawn {
                    true => "takes back",
                    false if voter == target => "picks",
                    false if matches!(option, Datum::Seat(_)) => "votes for",
                    false => "votes",
                };
                (Vote, format!("{} {verb} {}.", self.actor(*voter), self.datum(option)))
            }
            VotingFinished { voting, target, fields, tallies } => {
                let title = self.voting_title(voting, *target, fields);
                match tallies.is_empty() {
                    true => (Detail, format!("{title} is over.")),
                    false => (LogKind::Result, format!("{title}: {}", self.tallies(tallies, *target))),
                }
            }
            VotingCancelled { voting, target } => {
                let fields = opening_fields(voting, *target, before.iter().map(|event| &event.what));
                (Detail, format!("{} is called off.", self.voting_title(voting, *target, &fields)))
            }
            Notice { name, seats, fields, .. } => {
                (LogKind::Notice, self.rules.texts.notice(name, seats, fields, &|seat| self.seat(seat)))
            }
            Shown { seat, character: name } => {
                (Change, format!("{} is shown as {}.", self.seat(*seat), character(name)))
            }
            Asked { question, seat, fields } => {
                (Detail, format!("{} is asked: {}", self.actor(*seat), self.question(question, fields)))
            }
            Answered { question, seat, fields, answer } => {
                let (question, answer) = (self.question(question, fields), self.datum(answer));
                (Vote, format!("{} answers “{question}”: {answer}.", self.actor(*seat)))
            }
            ActionUsed { action, actor, option } => {
                if let Some(text) = self.own_use(action, *actor, option.as_ref()) {
                    return (LogKind::Notice, text);
                }
                // The game master knows their own actions, and the story is what comes of them.
                (
                    if actor.is_some() { Change } else { Vote },
                    self.used(action, *actor, option.as_ref()) + ".",
                )
            }
            Chat { text, .. } => (LogKind::Chat, text.clone()),
            Said { from, to, speech } => (LogKind::Chat, self.speech(*from, *to, speech, before)),
            EnabledChanged { seat, enabled: true } => {
                (Change, format!("{} is back in play.", self.seat(*seat)))
            }
            EnabledChanged { seat, .. } => (Change, format!("{} is out of play.", self.seat(*seat))),
            CharacterChanged { seat, character: name } => {
                (Change, format!("{} is now {}.", self.seat(*seat), character(name)))
            }
            BeliefChanged { seat, character: name, .. } if self.is_mask(name) => {
                (Detail, format!("{} is not told their character.", self.seat(*seat)))
            }
            BeliefChanged { seat, character: name, team } => {
                let part = self.part(name, team.as_deref());
                (Change, format!("{} is told: you are {part}.", self.seat(*seat)))
            }
            AlignmentChanged { seat, team } => {
                let side =
                    team.as_ref().map_or("the character's team".to_owned(), |team| self.name("team", team));
                (Change, format!("{} now sides with {side}.", self.seat(*seat)))
            }
            LabelAdded { seat, label, fields } => {
                (Detail, format!("{} gains {}.", self.holder(*seat), self.label(label, fields)))
            }
            LabelRemoved { seat, label, fields } => {
                (Detail, format!("{} loses {}.", self.holder(*seat), self.label(label, fields)))
            }
            CounterChanged { counter, seat, value } => (
                Detail,
                format!("{} is now {value}.", self.owned(self.counter_kind(counter), counter, *seat)),
            ),
            PileChanged { pile, seat, cards } => {
                let cards = self.datum(&Datum::List(cards.iter().cloned().map(Datum::Card).collect()));
                (Detail, format!("{} now holds {cards}.", self.owned("pile", pile, *seat)))
            }
            EventStarted { event } => {
                let event = self.emblem("event", event);
                (
                    LogKind::Notice,
                    event.about.map_or(event.name.clone(), |about| format!("{}: {about}", event.name)),
                )
            }
            SeatJoined { seat } => (Change, format!("{} joins the table.", self.seat(*seat))),
            SeatLeft { seat } => (Change, format!("{} leaves the table.", self.seat(*seat))),
            SeatMoved { seat, position } => {
                (Change, format!("{} moves to place {}.", self.seat(*seat), u32::from(*position) + 1))
            }
            Presence { news } => (Change, self.presence_news(news)),
            Ended { outcome } => (LogKind::Ending, self.ending(outcome).title),
        }
    }

    /// An action as a clause, such as "Ada votes for Bram in Trial".
    pub fn action<'e>(&self, action: &Action, before: impl DoubleEndedIterator<Item = &'e Event>) -> String {
        let fields = match action {
            Action::Vote { voting, .. } | Action::Finish { voting } | Action::Cancel { voting } => {
                opening_fields(&voting.name, voting.target, before.map(|event| &event.what))
            }
            _ => Fields::new(),
        };
        let voting = |voting: &VotingRef| self.voting_title(&voting.name, voting.target, &fields);
        match action {
            Action::Vote { voting: name, voter, option } => {
                format!("{} votes for {} in {}", self.actor(*voter), self.datum(option), voting(name))
            }
            Action::Finish { voting: name } => format!("{} is counted", voting(name)),
            Action::Cancel { voting: name } => format!("{} is called off", voting(name)),
            Action::Skip => "The open votings are skipped".to_owned(),
            Action::Answer { question, answer } => {
                format!("{} is answered with {}", duskwright_project::readable(question), self.datum(answer))
            }
            Action::Use { action, actor, option } => self.used(action, *actor, option.as_ref()),
            Action::Chat { from, .. } => format!("{} writes a message", self.actor(*from)),
            Action::Say { from, to, speech } => self.speech_act(*from, *to, speech),
            Action::Step => "The game moves on by one step".to_owned(),
            Action::SetPacing { .. } => "The pacing is changed".to_owned(),
            Action::Join { character, .. } => {
                format!("A player joins as {}", self.name("character", character))
            }
            Action::Leave { seat } => format!("{} leaves", self.seat(*seat)),
            Action::Move { seat, .. } => format!("{} changes places", self.seat(*seat)),
            Action::Override { .. } => "The game master overrides the rules".to_owned(),
            Action::Presence { change } => self.presence(change),
        }
    }

    fn used(&self, action: &str, actor: Option<SeatId>, option: Option<&Datum>) -> String {
        let pick = option.map(|option| format!(": {}", self.datum(option))).unwrap_or_default();
        format!("{} uses {}{pick}", self.actor(actor), self.name("action", action))
    }

    fn voting_title(&self, name: &str, target: Option<SeatId>, fields: &Fields) -> String {
        let name = self.voting_name(name, target, fields);
        target.map_or(name.clone(), |target| format!("{name} ({})", self.seat(target)))
    }

    /// The most votes first.
    fn tallies(&self, tallies: &[Tally], target: Option<SeatId>) -> String {
        let mut sorted: Vec<&Tally> = tallies.iter().collect();
        sorted.sort_by_key(|tally| std::cmp::Reverse(tally.votes));
        let tally = |tally: &&Tally| {
            let option = self.datum(&tally.option);
            match (tally.votes, tally.voters.as_slice()) {
                (_, [only]) if Some(*only) == target => option,
                (None, _) => option,
                (Some(votes), []) => format!("{option} {votes}"),
                (Some(votes), voters) => format!("{option} {votes} ({})", self.seat_list(voters)),
            }
        };
        sorted.iter().map(tally).collect::<Vec<_>>().join(" · ")
    }

    fn holder(&self, seat: Option<SeatId>) -> String {
        seat.map_or_else(|| "The game".to_owned(), |seat| self.seat(seat))
    }

    fn label(&self, label: &str, fields: &Fields) -> String {
        let name = self.name("label", label);
        if fields.is_empty() { name } else { format!("{name} ({})", self.fields(fields)) }
    }

    fn owned(&self, kind: &str, name: &str, owner: Option<SeatId>) -> String {
        let name = self.name(kind, name);
        owner.map_or(name.clone(), |owner| format!("{name} of {}", self.seat(owner)))
    }
}
