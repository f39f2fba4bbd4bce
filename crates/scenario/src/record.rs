//! Writes a played game as a scenario.

use std::sync::Arc;

use duskwright_engine::{
    Action, Datum, Event, Fields, Game, Happening, Override, Presence, Refusal, SeatId, Setup, View, Viewer,
    VotingRef,
};
use duskwright_lang::Program;
use serde_json::{Map, Value, json};

use crate::actions::{action_options, find_voting, read_answer, voting_options};
use crate::compare::Comparer;
use crate::json::inline;
use crate::observe::Observer;
use crate::seats::Names;

/// The largest whole number that every JSON tool keeps exactly.
const MAX_EXACT_NUMBER: u64 = 1 << 53;

/// The text of a scenario that replays `actions`, and expects what a designer would notice: the notices,
/// who is in play, the phases and the ending. Chat is left out.
///
/// `seat_names` go by seat id. They are used if every dealt seat has its own.
pub fn record(
    program: &Arc<Program>,
    setup: &Setup,
    actions: &[Action],
    name: &str,
    seat_names: &[String],
) -> Result<String, Refusal> {
    record_then(program, setup, actions, None, name, seat_names)
}

/// As [`record`], for a game that runs into a rule error with `failing`, or at its start. The scenario
/// fails until the rules are mended.
pub fn record_fault(
    program: &Arc<Program>,
    setup: &Setup,
    actions: &[Action],
    failing: Option<&Action>,
    name: &str,
) -> Result<String, Refusal> {
    if Game::start(program.clone(), setup).is_err() {
        return Ok(written(&head(setup, name, &Names::default()), &[json!({ "note": "The game starts." })]));
    }
    record_then(program, setup, actions, failing, name, &[])
}

fn record_then(
    program: &Arc<Program>,
    setup: &Setup,
    actions: &[Action],
    failing: Option<&Action>,
    name: &str,
    seat_names: &[String],
) -> Result<String, Refusal> {
    let (game, events) = Game::start(program.clone(), setup)?;
    let mut names = Names::default();
    let dealt = (0..).zip(seat_names).take(setup.seats.len());
    if dealt.filter(|(seat, name)| names.give(*seat, name).is_ok()).count() < setup.seats.len() {
        names = Names::default();
    }
    let head = head(setup, name, &names);
    let mut recorder = Recorder { game, names, events, steps: Vec::new(), last_expected: Map::new() };
    recorder.expect(&[]);
    for action in actions.iter().filter(|action| !matches!(action, Action::Chat { .. } | Action::Say { .. }))
    {
        let step = recorder.step(action);
        let events = recorder.game.apply(action)?;
        recorder.events.extend(events);
        recorder.push(step);
        recorder.expect(&[]);
    }
    recorder.expect(&["phase", "scene", "votings", "question", "enabled", "characters", "labels", "outcome"]);
    if let Some(step) = failing.map(|action| recorder.step(action)) {
        recorder.push(step);
    }
    Ok(written(&head, &recorder.steps))
}

fn written(head: &Map<String, Value>, steps: &[Value]) -> String {
    let head: String = head.iter().map(|(key, value)| format!("  \"{key}\": {},\n", inline(value))).collect();
    let steps: Vec<String> = steps.iter().map(|step| format!("    {}", inline(step))).collect();
    format!("{{\n{head}  \"steps\": [\n{}\n  ]\n}}\n", steps.join(",\n"))
}

fn head(setup: &Setup, name: &str, names: &Names) -> Map<String, Value> {
    let named: Option<Map<String, Value>> = (0..)
        .zip(&setup.seats)
        .map(|(seat, character)| Some((names.name(seat)?.to_owned(), json!(character))))
        .collect();
    let rules = (setup.rules != Default::default()).then_some(setup.rules);
    present(json!({
        "name": name,
        "mode": setup.mode,
        "seed": if setup.seed <= MAX_EXACT_NUMBER { json!(setup.seed) } else { json!(setup.seed.to_string()) },
        "rules": rules,
        "settings": fields(&Names::default(), &setup.settings),
        "pacing": setup.manual_pacing.then_some("manual"),
        "seats": named.map_or_else(|| json!(setup.seats), Value::Object),
        "slots": Some(&setup.slots).filter(|slots| !slots.is_empty()),
    }))
}

struct Recorder {
    game: Game,
    names: Names,
    /// Since the previous `expect`.
    events: Vec<Event>,
    steps: Vec<Value>,
    last_expected: Map<String, Value>,
}

impl Recorder {
    fn seat(&self, seat: impl Into<Option<SeatId>>) -> Value {
        seat.into().map_or(Value::Null, |seat| self.names.plain(&Datum::Seat(seat)))
    }

    fn step(&self, action: &Action) -> (&'static str, Value) {
        let view = self.game.view(Viewer::GameMaster);
        let choice =
            |datum, offered: Vec<Datum>| self.names.exact(datum, &|value| self.names.choice(value, &offered));
        let (kind, body) = match action {
            Action::Vote { voting, voter, option } => {
                let voting = self.as_game_master_names(&view, voting);
                let mut body = self.voting(&voting);
                body["voter"] = self.seat(*voter);
                body["option"] = choice(option, voting_options(find_voting(&view, &voting)));
                ("vote", body)
            }
            Action::Finish { voting } => ("finish", self.voting(&self.as_game_master_names(&view, voting))),
            Action::Cancel { voting } => ("cancel", self.voting(&self.as_game_master_names(&view, voting))),
            Action::Skip => ("skip", json!({})),
            Action::Step => ("step", json!({})),
            Action::SetPacing { manual } => {
                return ("pacing", json!(if *manual { "manual" } else { "automatic" }));
            }
            Action::Answer { question, answer } => {
                let value = self.names.exact(answer, &|value| read_answer(&view, &self.names, value));
                ("answer", json!({ "question": question, "value": value }))
            }
            Action::Use { action, actor, option } => {
                let option =
                    option.as_ref().map(|option| choice(option, action_options(&view, action, *actor)));
                ("use", json!({ "action": action, "actor": self.seat(*actor), "option": option }))
            }
            Action::Chat { from, text } => ("chat", json!({ "from": self.seat(*from), "text": text })),
            Action::Say { from, to, speech } => {
                ("say", json!({ "from": self.seat(Some(*from)), "to": self.seat(*to), "speech": speech }))
            }
            Action::Join { character, position } => {
                ("join", json!({ "character": character, "position": position }))
            }
            Action::Leave { seat } => ("leave", json!({ "seat": self.seat(*seat) })),
            Action::Move { seat, position } => {
                ("move", json!({ "seat": self.seat(*seat), "position": position }))
            }
            Action::Override { change } => return ("override", self.change(change)),
            Action::Presence { change } => self.presence(change),
        };
        (kind, present(body).into())
    }

    fn presence(&self, change: &Presence) -> (&'static str, Value) {
        match change {
            Presence::Disconnect { seat } => ("disconnect", json!({ "seat": self.seat(*seat) })),
            Presence::Connect { seat } => ("connect", json!({ "seat": self.seat(*seat) })),
            Presence::HandOver { seat } => ("hand_over", json!({ "seat": self.seat(*seat) })),
            Presence::Elapse { milliseconds } if milliseconds % 1000 == 0 => {
                ("wait", json!({ "seconds": milliseconds / 1000 }))
            }
            Presence::Elapse { milliseconds } => ("wait", json!({ "milliseconds": milliseconds })),
            Presence::SetWait { seconds, text } => ("set_wait", json!({ "seconds": seconds, "text": text })),
        }
    }

    /// A player's action counts only the votings that the player knows of.
    fn as_game_master_names(&self, view: &View, voting: &VotingRef) -> VotingRef {
        let serial = self.game.voting_serial(voting);
        let mut open = view.votings.iter().map(|open| &open.voting);
        open.find(|open| self.game.voting_serial(open) == serial).unwrap_or(voting).clone()
    }

    fn voting(&self, voting: &VotingRef) -> Value {
        let nth = Some(voting.nth).filter(|nth| *nth > 0);
        json!({ "voting": voting.name, "target": self.seat(voting.target), "nth": nth })
    }

    fn change(&self, change: &Override) -> Value {
        let label = |seat: &Option<SeatId>, key: &str, label: &str, values: &Fields| {
            present(json!({ "seat": self.seat(*seat), key: label, "fields": fields(&self.names, values) }))
                .into()
        };
        let of_seat =
            |seat: &SeatId, key: &str, value: Value| json!({ "seat": self.seat(*seat), key: value });
        match change {
            Override::SetEnabled { seat, enabled } => of_seat(seat, "enabled", json!(enabled)),
            Override::SetCharacter { seat, character } => of_seat(seat, "character", json!(character)),
            Override::SetBelieved { seat, character } => of_seat(seat, "believed", json!(character)),
            Override::SetAlignment { seat, team } => of_seat(seat, "alignment", json!(team)),
            Override::SetBelievedAlignment { seat, team } => of_seat(seat, "believed_alignment", json!(team)),
            Override::AddLabel { seat, label: name, fields } => label(seat, "add_label", name, fields),
            Override::RemoveLabel { seat, label: name, fields } => label(seat, "remove_label", name, fields),
            Override::SetCounter { counter, seat, value } => {
                present(json!({ "counter": counter, "seat": self.seat(*seat), "value": value })).into()
            }
            Override::End { winners } => {
                json!({ "winners": winners.iter().map(|seat| self.seat(*seat)).collect::<Value>() })
            }
        }
    }

    /// Folds a like vote, or the finish, into the vote before it.
    fn push(&mut self, (kind, body): (&str, Value)) {
        let previous = self.steps.last_mut().and_then(|step| step.get_mut("vote")?.as_object_mut());
        if let Some(vote) = previous.filter(|vote| !vote.contains_key("finish")) {
            let is_same = |keys: &[&str]| keys.iter().all(|key| vote.get(*key) == body.get(key));
            let is_same_voting = is_same(&["voting", "target", "nth"]);
            if kind == "finish" && is_same_voting {
                vote.insert("finish".into(), true.into());
                return;
            }
            if kind == "vote"
                && is_same_voting
                && is_same(&["option"])
                && let Some(voter) = body.get("voter")
                && let Some(mut voters) = voters_of(vote).filter(|voters| !voters.contains(voter))
            {
                voters.push(voter.clone());
                vote.retain(|key, _| !matches!(key.as_str(), "voter" | "voters" | "option"));
                vote.extend([("voters".into(), voters.into()), ("option".into(), body["option"].clone())]);
                return;
            }
        }
        self.steps.push(json!({ kind: body }));
    }

    /// Expects the keys in `always`, and what is new since the last time.
    fn expect(&mut self, always: &[&str]) {
        let observer = Observer::new(&self.game, &self.names, &self.events, Viewer::GameMaster);
        let comparer = Comparer { names: &self.names };
        let written = |key: &str| {
            let like = match key {
                "votings" => json!([""]),
                "question" => json!(""),
                _ => Value::Null,
            };
            observer.find(key).map_or(Value::Null, |found| comparer.written(&found, &like))
        };
        let mut expected: Map<String, Value> =
            always.iter().map(|key| ((*key).to_owned(), written(key))).collect();
        for key in ["phase", "disabled", "win"] {
            let value = written(key);
            let is_dull = |value: &Value| value.is_null() || *value == json!([]);
            if self.last_expected.get(key).map_or(!is_dull(&value), |last| *last != value) {
                self.last_expected.insert(key.to_owned(), value.clone());
                expected.insert(key.to_owned(), value);
            }
        }
        if self.events.iter().any(|event| matches!(event.what, Happening::Notice { .. })) {
            let notices = written("notices").as_array().into_iter().flatten().map(brief_notice).collect();
            expected.insert("notices".into(), notices);
        }
        self.events.clear();
        match self.steps.last_mut().and_then(|step| step.get_mut("expect")?.as_object_mut()) {
            Some(previous) => previous.extend(expected),
            None if expected.is_empty() => {}
            None => self.steps.push(json!({ "expect": expected })),
        }
    }
}

fn voters_of(vote: &Map<String, Value>) -> Option<Vec<Value>> {
    vote.get("voter").map(|voter| vec![voter.clone()]).or_else(|| vote.get("voters")?.as_array().cloned())
}

fn brief_notice(notice: &Value) -> Value {
    let mut notice = present(notice.clone());
    notice.retain(|key, value| match key.as_str() {
        "seats" => *value != json!([]),
        "fields" => *value != json!({}),
        "to" => value != "everyone",
        "question" => false,
        _ => true,
    });
    if notice.len() == 1 { notice["name"].take() } else { notice.into() }
}

fn fields(names: &Names, fields: &Fields) -> Option<Map<String, Value>> {
    let field = |(name, datum): (&String, _)| (name.clone(), names.exact(datum, &|value| names.value(value)));
    (!fields.is_empty()).then(|| fields.iter().map(field).collect())
}

/// An object's entries that are not `null`.
fn present(object: Value) -> Map<String, Value> {
    let Value::Object(mut entries) = object else { return Map::new() };
    entries.retain(|_, value| !value.is_null());
    entries
}
