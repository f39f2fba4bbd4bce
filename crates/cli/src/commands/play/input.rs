//! What a typed line asks for.

use duskwright_engine::{Action, Datum, Ground, SeatId, Speech, Viewer};
use duskwright_table::present::{Prompt, PromptKind, TableView};
use duskwright_table::{TableCommand, TableState};

pub const HELP: &str = "\
2, Ada       answer by number or name; several picks with commas between them, or `none`
use N [PICK] take one of the listed actions
say TEXT     chat, which NPCs do not understand
claim CHARACTER, accuse WHO, defend WHO, ask WHO
             talk to the NPCs; `ask` is for a character
done         let the NPCs vote before you do
table        show the seats, cards and tracks
view WHO     look through the eyes of a player, `master` or `guest`
why          show the hooks and the NPC's reason behind the latest line
undo         take back your last move
play         go on after a pause
start, count, step, skip
             as game master: start or count a voting, take a step, or skip the open votings
quit         leave; the game is stored";

pub enum Request {
    Commands(Vec<TableCommand>),
    Table,
    Why,
    Help,
    Quit,
}

pub fn is_action(prompt: &&Prompt) -> bool {
    matches!(prompt.kind, PromptKind::Action { .. })
}

/// The prompt that a bare answer goes to.
pub fn open_prompt(view: &TableView) -> Option<&Prompt> {
    let answerable =
        || view.prompts.iter().filter(|prompt| !is_action(prompt) && !prompt.answer_as.is_empty());
    answerable().find(|prompt| prompt.awaited).or_else(|| answerable().next())
}

pub fn read(line: &str, table: &TableState) -> Result<Request, String> {
    let (line, view) = (line.trim_start_matches('\u{feff}').trim(), &table.view);
    let (word, rest) =
        line.split_once(char::is_whitespace).map_or((line, ""), |(word, rest)| (word, rest.trim()));
    let act = |action| TableCommand::Act { action };
    let command = match (word.to_lowercase().as_str(), rest) {
        ("" | "table", "") => return Ok(Request::Table),
        ("why", "") => return Ok(Request::Why),
        ("help" | "?", "") => return Ok(Request::Help),
        ("quit" | "exit", "") => return Ok(Request::Quit),
        ("undo", "") => TableCommand::Undo,
        ("play", "") => TableCommand::SetPaused { paused: false },
        ("start", "") => TableCommand::StartVotings,
        ("count", "") => TableCommand::FinishVoting,
        ("step", "") => act(Action::Step),
        ("skip", "") => act(Action::Skip),
        ("say", text) => {
            let from = if let Viewer::Seat(seat) = view.viewer { Some(seat) } else { None };
            act(Action::Chat { from, text: text.to_owned() })
        }
        ("done", "") => TableCommand::LeaveFloor,
        (verb @ ("claim" | "accuse" | "defend" | "ask"), about) if !about.is_empty() => {
            act(speech(verb, about, view)?)
        }
        ("view", who) => TableCommand::ViewAs { viewer: viewer(who, view)? },
        ("use", which) => act(action(which, view)?),
        _ => {
            let prompt =
                open_prompt(view).ok_or("There is nothing to answer. Type `help` for the commands.")?;
            return Ok(Request::Commands(answer(line, prompt)?.into_iter().map(act).collect()));
        }
    };
    Ok(Request::Commands(vec![command]))
}

pub fn viewer(who: &str, view: &TableView) -> Result<Viewer, String> {
    let who = who.to_lowercase();
    match view.seats.iter().find(|seat| seat.name.to_lowercase() == who) {
        Some(seat) => Ok(Viewer::Seat(seat.id)),
        None if who == "master" => Ok(Viewer::GameMaster),
        None if who == "guest" => Ok(Viewer::Guest),
        None => Err("Name a player, `master` or `guest`.".into()),
    }
}

fn speech(verb: &str, about: &str, view: &TableView) -> Result<Action, String> {
    let Viewer::Seat(from) = view.viewer else { return Err("Only a player can say that.".into()) };
    let is_meant = |name: &str| name.to_lowercase() == about.to_lowercase();
    let seat = || -> Result<SeatId, String> {
        let found = view.seats.iter().find(|seat| is_meant(&seat.name));
        found.map(|seat| seat.id).ok_or_else(|| format!("No player is called “{about}”."))
    };
    let speech = match verb {
        "accuse" => Speech::Accuse { seat: seat()?, ground: Ground::Hunch },
        "defend" => Speech::Defend { seat: seat()?, ground: Ground::Hunch },
        "ask" => Speech::AskCharacter { seat: seat()? },
        _ => {
            let character = view.claimable.iter().find(|character| is_meant(&character.name));
            let character = character.ok_or_else(|| format!("“{about}” cannot be claimed."))?;
            Speech::Claim { character: character.id.clone() }
        }
    };
    Ok(Action::Say { from, to: None, speech })
}

/// A name goes before a number, so that a choice of numbers is answered with the number itself.
fn choice(text: &str, prompt: &Prompt) -> Result<Datum, String> {
    let text = text.trim();
    let named = prompt.choices.iter().find(|choice| choice.label.to_lowercase() == text.to_lowercase());
    let numbered = || prompt.choices.get(text.parse::<usize>().ok()?.checked_sub(1)?);
    let found = named.or_else(|| numbered().filter(|choice| !matches!(choice.value, Datum::Int(_))));
    found.map(|choice| choice.value.clone()).ok_or_else(|| format!("“{text}” is not one of the choices."))
}

fn action(which: &str, view: &TableView) -> Result<Action, String> {
    let (number, pick) = which.split_once(char::is_whitespace).unwrap_or((which, ""));
    let position = number.parse::<usize>().ok().and_then(|number| number.checked_sub(1));
    let prompt = position.and_then(|position| view.prompts.iter().filter(is_action).nth(position));
    let Some(prompt @ Prompt { kind: PromptKind::Action { name }, .. }) = prompt else {
        return Err("Give the number of one of the listed actions.".into());
    };
    let option = (!prompt.choices.is_empty()).then(|| choice(pick, prompt)).transpose()?;
    Ok(Action::Use { action: name.clone(), actor: prompt.owner, option })
}

fn answer(line: &str, prompt: &Prompt) -> Result<Vec<Action>, String> {
    let picks = match prompt.picks {
        None if prompt.choices.is_empty() => vec![Datum::Text(line.to_owned())],
        None => vec![choice(line, prompt)?],
        Some(bounds) => {
            let texts = line.split(',').filter(|_| !line.eq_ignore_ascii_case("none"));
            let picks = texts.map(|text| choice(text, prompt)).collect::<Result<Vec<_>, _>>()?;
            if !(bounds.min..=bounds.max).contains(&(picks.len() as u32)) {
                return Err(format!(
                    "Pick {}, with commas between them.",
                    super::screen::range(bounds, prompt)
                ));
            }
            picks
        }
    };
    let ballot = match &prompt.kind {
        PromptKind::Voting(ballot) => ballot,
        PromptKind::Question { name } | PromptKind::Action { name } => {
            let answer = if prompt.picks.is_some() { Datum::List(picks) } else { picks[0].clone() };
            return Ok(vec![Action::Answer { question: name.clone(), answer }]);
        }
    };
    let voter = prompt.answer_as[0];
    let vote = |option: &Datum| Action::Vote { voting: ballot.voting.clone(), voter, option: option.clone() };
    if prompt.picks.is_none() {
        return Ok(vec![vote(&picks[0])]);
    }
    // Votes toggle here, so earlier picks that are no longer wanted go first.
    let held: Vec<&Datum> =
        prompt.choices.iter().filter(|choice| choice.mine).map(|choice| &choice.value).collect();
    let dropped = held.iter().copied().filter(|value| !picks.contains(value));
    let added = picks.iter().filter(|value| !held.contains(value));
    Ok(dropped.chain(added).map(vote).chain([Action::Finish { voting: ballot.voting.clone() }]).collect())
}
