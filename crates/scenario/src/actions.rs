//! Turns a step into the engine's actions.

use duskwright_engine::{
    Action, Datum, Game, Override, Presence, SeatId, View, Viewer, VotingRef, VotingView,
};
use serde_json::Value;

use crate::json::{self, Object};
use crate::seats::Names;
use crate::setup::is_manual;

/// Each kind of step that acts, with the keys of its object.
pub(crate) const KINDS: &[(&str, &[&str])] = &[
    ("vote", &["voting", "target", "nth", "voter", "voters", "option", "options", "finish"]),
    ("finish", &["voting", "target", "nth"]),
    ("cancel", &["voting", "target", "nth"]),
    ("skip", &[]),
    ("step", &[]),
    ("pacing", &[]),
    ("answer", &["question", "value"]),
    ("use", &["action", "actor", "option"]),
    ("chat", &["from", "text"]),
    ("say", &["from", "to", "speech"]),
    ("join", &["character", "name", "position"]),
    ("leave", &["seat"]),
    ("move", &["seat", "position"]),
    ("override", OVERRIDE_KEYS),
    ("disconnect", &["seat"]),
    ("connect", &["seat"]),
    ("hand_over", &["seat"]),
    ("wait", &["seconds", "milliseconds"]),
    ("set_wait", &["seconds", "text"]),
];

/// The changes come first, then what they refer to.
const OVERRIDE_KEYS: &[&str] = &[
    "character",
    "believed",
    "alignment",
    "believed_alignment",
    "add_label",
    "remove_label",
    "counter",
    "enabled",
    "winners",
    "seat",
    "fields",
    "value",
];
const CHANGES: usize = 9;

pub(crate) struct Reader<'a> {
    pub game: &'a Game,
    pub names: &'a Names,
}

impl Reader<'_> {
    pub fn actions(&self, kind: &str, value: &Value) -> Result<Vec<Action>, String> {
        if kind == "pacing" {
            return Ok(vec![Action::SetPacing { manual: is_manual(value)? }]);
        }
        let keys = KINDS.iter().find(|(known, _)| *known == kind).map_or(&[][..], |(_, keys)| keys);
        let step = Object::new(value, kind, keys)?;
        let action = match kind {
            "vote" => return self.votes(step),
            "override" => {
                return Ok(self
                    .overrides(step)?
                    .into_iter()
                    .map(|change| Action::Override { change })
                    .collect());
            }
            "finish" => Action::Finish { voting: self.voting(step)? },
            "cancel" => Action::Cancel { voting: self.voting(step)? },
            "skip" => Action::Skip,
            "step" => Action::Step,
            "answer" => {
                let answer = read_answer(&self.view(), self.names, step.require("value")?)?;
                Action::Answer { question: step.text("question")?, answer }
            }
            "use" => {
                let (action, actor) = (step.text("action")?, self.optional_seat(step, "actor")?);
                let offered = action_options(&self.view(), &action, actor);
                let option =
                    step.get("option").map(|value| self.names.choice(value, &offered)).transpose()?;
                Action::Use { action, actor, option }
            }
            "chat" => Action::Chat { from: self.optional_seat(step, "from")?, text: step.text("text")? },
            "say" => Action::Say {
                from: self.names.seat(step.require("from")?)?,
                to: self.optional_seat(step, "to")?,
                speech: serde_json::from_value(step.require("speech")?.clone())
                    .map_err(|why| format!("`speech` is wrong: {why}."))?,
            },
            "join" => Action::Join {
                character: step.text("character")?,
                position: step.optional_number("position")?,
            },
            "leave" => Action::Leave { seat: self.seat(step)? },
            "move" => Action::Move { seat: self.seat(step)?, position: step.number("position")? },
            _ => Action::Presence { change: self.presence(kind, step)? },
        };
        Ok(vec![action])
    }

    fn presence(&self, kind: &str, step: Object) -> Result<Presence, String> {
        Ok(match kind {
            "disconnect" => Presence::Disconnect { seat: self.seat(step)? },
            "connect" => Presence::Connect { seat: self.seat(step)? },
            "hand_over" => Presence::HandOver { seat: self.seat(step)? },
            "wait" if step.has("milliseconds") && step.has("seconds") => {
                return Err("`wait` takes `seconds` or `milliseconds`, not both.".to_owned());
            }
            "wait" if step.has("milliseconds") => {
                Presence::Elapse { milliseconds: step.number("milliseconds")? }
            }
            "wait" => Presence::Elapse { milliseconds: step.number::<u32>("seconds")?.saturating_mul(1000) },
            "set_wait" => Presence::SetWait {
                seconds: step.optional_number("seconds")?,
                text: step.optional_text("text")?,
            },
            _ => return Err(format!("`{kind}` is not a step.")),
        })
    }

    fn view(&self) -> View {
        self.game.view(Viewer::GameMaster)
    }

    fn seat(&self, step: Object) -> Result<SeatId, String> {
        self.names.seat(step.require("seat")?)
    }

    fn optional_seat(&self, step: Object, key: &str) -> Result<Option<SeatId>, String> {
        step.get(key).map(|seat| self.names.seat(seat)).transpose()
    }

    fn seats(&self, value: &Value, what: &str) -> Result<Vec<SeatId>, String> {
        json::list(value, what)?.iter().map(|seat| self.names.seat(seat)).collect()
    }

    fn voting(&self, step: Object) -> Result<VotingRef, String> {
        let nth = step.optional_number("nth")?.unwrap_or_default();
        Ok(VotingRef {
            name: step.text("voting")?,
            target: self.optional_seat(step, "target")?,
            nth,
            seen_by: None,
        })
    }

    fn votes(&self, step: Object) -> Result<Vec<Action>, String> {
        for (one, several) in [("voter", "voters"), ("option", "options")] {
            if step.has(one) && step.has(several) {
                return Err(format!("`vote` takes `{one}` or `{several}`, not both."));
            }
        }
        let (voting, view) = (self.voting(step)?, self.view());
        let open = find_voting(&view, &voting);
        let voters: Vec<Option<SeatId>> = match step.get("voters") {
            None => vec![self.optional_seat(step, "voter")?],
            Some(all) if all == "all" => {
                let waiting =
                    open.and_then(|open| open.waiting_for.clone()).filter(|seats| !seats.is_empty());
                let waiting =
                    waiting.ok_or_else(|| format!("No open voting `{}` waits for a vote.", voting.name))?;
                waiting.into_iter().map(Some).collect()
            }
            Some(list) => self.seats(list, "voters")?.into_iter().map(Some).collect(),
        };
        let options = match step.get("options") {
            Some(options) => json::list(options, "options")?,
            None => std::slice::from_ref(step.require("option")?),
        };
        let offered = voting_options(open);
        let mut actions = Vec::new();
        for voter in voters {
            for option in options {
                actions.push(Action::Vote {
                    voting: voting.clone(),
                    voter,
                    option: self.names.choice(option, &offered)?,
                });
            }
        }
        actions.extend(step.switch("finish")?.then_some(Action::Finish { voting }));
        Ok(actions)
    }

    fn overrides(&self, step: Object) -> Result<Vec<Override>, String> {
        let changes = &OVERRIDE_KEYS[..CHANGES];
        let present: Vec<&str> = changes.iter().copied().filter(|key| step.has(key)).collect();
        if present.is_empty() {
            return Err(format!("`override` needs one of {}.", changes.join(", ")));
        }
        present.into_iter().map(|key| self.change(step, key)).collect()
    }

    fn change(&self, step: Object, key: &str) -> Result<Override, String> {
        let holder = || self.optional_seat(step, "seat");
        let fields = || self.names.fields(step.get("fields"), "fields");
        Ok(match key {
            "enabled" => Override::SetEnabled { seat: self.seat(step)?, enabled: step.switch(key)? },
            "character" => Override::SetCharacter { seat: self.seat(step)?, character: step.text(key)? },
            "believed" => Override::SetBelieved { seat: self.seat(step)?, character: step.text(key)? },
            "alignment" => Override::SetAlignment { seat: self.seat(step)?, team: step.optional_text(key)? },
            "believed_alignment" => {
                Override::SetBelievedAlignment { seat: self.seat(step)?, team: step.optional_text(key)? }
            }
            "add_label" => Override::AddLabel { seat: holder()?, label: step.text(key)?, fields: fields()? },
            "remove_label" => {
                Override::RemoveLabel { seat: holder()?, label: step.text(key)?, fields: fields()? }
            }
            "counter" => Override::SetCounter {
                counter: step.text(key)?,
                seat: holder()?,
                value: step.number("value")?,
            },
            _ => Override::End { winners: self.seats(step.require(key)?, key)? },
        })
    }
}

pub(crate) fn find_voting<'a>(view: &'a View, wanted: &VotingRef) -> Option<&'a VotingView> {
    let alike = |open: &&VotingView| open.voting.name == wanted.name && open.voting.target == wanted.target;
    view.votings.iter().filter(alike).nth(wanted.nth as usize)
}

pub(crate) fn voting_options(voting: Option<&VotingView>) -> Vec<Datum> {
    voting.iter().flat_map(|voting| &voting.options).map(|tally| tally.option.clone()).collect()
}

pub(crate) fn action_options(view: &View, action: &str, actor: Option<SeatId>) -> Vec<Datum> {
    let offer = view.actions.iter().find(|offer| offer.name == action && offer.actor == actor);
    offer.map(|offer| offer.options.clone()).unwrap_or_default()
}

pub(crate) fn read_answer(view: &View, names: &Names, value: &Value) -> Result<Datum, String> {
    let offered = view.question.as_ref().map_or(&[][..], |question| &question.options);
    let takes_several = view.question.as_ref().is_some_and(|question| question.picks.is_some());
    match value {
        Value::String(text) if offered.is_empty() => Ok(Datum::Text(text.clone())),
        Value::Array(picks) if takes_several => {
            picks.iter().map(|pick| names.choice(pick, offered)).collect::<Result<_, _>>().map(Datum::List)
        }
        _ => names.choice(value, offered),
    }
}
