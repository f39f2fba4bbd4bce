//! What one player is shown when the storyteller turns the screen to them. It is made from that seat's view.

use duskwright_engine::{Datum, Fields, Picks, SeatId, View, Viewer, VotingView};
use duskwright_table::{Result, Session};
use serde::Serialize;
use ts_rs::TS;

use crate::question::Choice;
use crate::reading::{Reader, card, field, named, refuse};

/// The label of the rules that a seat has while the storyteller shows it a card.
pub const NIGHT_CARD: &str = "NightCard";

#[derive(Clone, Debug, Default, PartialEq, Serialize, TS)]
#[ts(rename = "GrimoireCard")]
pub struct PlayerCard {
    pub player: String,
    /// The character that they were last told, and their side.
    pub role: Option<(String, String)>,
    /// The name of the night action; `None` if there is none.
    pub title: Option<String>,
    pub text: String,
    /// What automated abilities have told them tonight.
    pub learned: Vec<String>,
    pub players: Vec<String>,
    pub roles: Vec<String>,
    pub glimpse: Vec<GlimpsedSeat>,
    pub bluffs: Vec<String>,
    pub prompt: Option<CardPrompt>,
    /// It asked something of the player.
    pub answered: bool,
    /// In a group action, each of the others with their picks.
    pub group: Vec<(String, Vec<String>)>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct GlimpsedSeat {
    pub player: String,
    pub role: String,
    pub side: String,
    pub alive: bool,
    /// The token that the player takes for theirs, where that is another.
    pub believes: Option<String>,
    /// Each with its character's name in front, if it has one.
    pub reminders: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct CardPrompt {
    pub text: String,
    pub choices: Vec<Choice>,
    /// `None` if one choice answers it.
    pub picks: Option<Picks>,
    pub picked: Vec<Datum>,
    pub can_finish: bool,
    /// The seats that the town knows to be dead.
    pub dead: Vec<SeatId>,
}

pub fn player_card(session: &Session, seat: SeatId) -> Result<PlayerCard> {
    let reader = Reader::require(session)?;
    let (view, wording) = (reader.game.view(Viewer::Seat(seat)), &reader.wording);
    let Some(own) = view.seats.iter().find(|other| other.id == seat) else {
        return refuse("Nobody sits in that seat.");
    };
    let choosing = view.votings.iter().find(|open| open.voting.target == Some(seat));
    let mut shown = PlayerCard {
        player: wording.seat(seat),
        role: own.character.clone().zip(own.alignment.clone()),
        prompt: choosing.map(|open| reader.prompt(open, &view)),
        title: choosing.map(|open| wording.voting_name(&open.voting.name, Some(seat), &open.fields)),
        learned: reader.learned_tonight(seat),
        ..PlayerCard::default()
    };
    for fields in named(&own.labels, NIGHT_CARD) {
        let form: String = field(fields, "form");
        shown.title = Some(wording.name("card", &form));
        shown.text = ["lead", "words", "tail"].map(|part| field::<String>(fields, part)).concat();
        shown.players = reader.names(fields, "players");
        shown.roles = field(fields, "roles");
        let latest =
            reader.exchanges().filter(|notice| field::<SeatId>(&notice.fields, "who") == seat).last();
        shown.answered = latest.is_some_and(|notice| notice.name != "Sent");
        if reader.ask("form_is_group", &[card(&form)])? {
            shown.group = reader.group_picks(seat, &form, &view);
        }
    }
    for fields in named(&own.labels, "Glimpse") {
        shown.glimpse = reader.glimpse(fields);
        shown.bluffs = field(fields, "bluffs");
    }
    Ok(shown)
}

impl Reader<'_> {
    fn names(&self, fields: &Fields, name: &str) -> Vec<String> {
        field::<Vec<SeatId>>(fields, name).into_iter().map(|seat| self.wording.seat(seat)).collect()
    }

    fn prompt(&self, open: &VotingView, view: &View) -> CardPrompt {
        let (texts, voting) = (&self.session.rules().texts, &open.voting);
        let text =
            texts.voting_prompt(&voting.name, voting.target, &open.fields, &|seat| self.wording.seat(seat));
        CardPrompt {
            text: text.unwrap_or_default(),
            choices: open.options.iter().map(|tally| Choice::of(&tally.option, &self.wording)).collect(),
            picks: open.picks,
            picked: open.my_votes.clone(),
            can_finish: open.can_finish,
            dead: view.seats.iter().filter(|seat| !seat.enabled).map(|seat| seat.id).collect(),
        }
    }

    fn glimpse(&self, fields: &Fields) -> Vec<GlimpsedSeat> {
        let (roles, sides): (Vec<String>, Vec<String>) = (field(fields, "roles"), field(fields, "sides"));
        let (alive, marks): (Vec<bool>, Vec<Vec<String>>) = (field(fields, "alive"), field(fields, "marks"));
        // Older rules give neither of these.
        let (tokens, owners): (Vec<String>, Vec<Vec<String>>) =
            (field(fields, "tokens"), field(fields, "owners"));
        let owned = |seat: usize, at: usize, text: String| match owners.get(seat).and_then(|it| it.get(at)) {
            Some(owner) if owner != "Unknown" => format!("{}: {text}", self.wording.name("character", owner)),
            _ => text,
        };
        let seats = self.names(fields, "seats").into_iter().zip(roles).zip(sides).zip(alive).zip(marks);
        seats
            .enumerate()
            .map(|(seat, ((((player, role), side), alive), marks))| GlimpsedSeat {
                believes: tokens.get(seat).filter(|token| **token != role).cloned(),
                reminders: marks.into_iter().enumerate().map(|(at, text)| owned(seat, at, text)).collect(),
                player,
                role,
                side,
                alive,
            })
            .collect()
    }

    /// On one screen the members pick in turn, so those who are done count as well as those who are not.
    fn group_picks(&self, seat: SeatId, form: &str, view: &View) -> Vec<(String, Vec<String>)> {
        let is_ours = |fields: &Fields| field::<String>(fields, "form") == form;
        let done = self.exchanges().filter(|notice| notice.name == "ChosePlayers" && is_ours(&notice.fields));
        let done = done.map(|notice| (field(&notice.fields, "who"), self.names(&notice.fields, "players")));
        let busy =
            view.votings.iter().filter(|open| open.voting.name == "PickPlayers" && is_ours(&open.fields));
        let busy = busy.filter_map(|open| {
            let picked = open.options.iter().filter(|tally| !tally.voters.is_empty());
            Some((open.voting.target?, picked.map(|tally| self.wording.datum(&tally.option)).collect()))
        });
        let latest: std::collections::BTreeMap<SeatId, Vec<String>> = done.chain(busy).collect();
        latest
            .into_iter()
            .filter(|(who, _)| *who != seat)
            .map(|(who, picks)| (self.wording.seat(who), picks))
            .collect()
    }
}
