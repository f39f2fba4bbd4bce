//! What a rulebook says, gathered from the rules and the texts.

use std::collections::BTreeMap;

use duskwright_engine::{Fields, Lobby};

use super::deals::Deals;
use crate::{Error, Mode, Term, Texts};

pub struct Contents {
    pub mode: Term,
    pub player_counts: Vec<usize>,
    pub wins: Vec<Term>,
    /// By identifier, team after team.
    pub cast: Vec<(String, Term)>,
    pub teams: Vec<Group>,
    pub phases: Vec<Group>,
    /// Those that are the same in every game.
    pub lineups: BTreeMap<usize, Vec<String>>,
    pub slots: usize,
    pub actions: Vec<Term>,
    pub things: Vec<Term>,
    pub events: Vec<Term>,
    pub labels: Vec<Term>,
    pub settings: Vec<Term>,
    pub deck: Vec<Card>,
}

/// A team with its characters, or a phase with its scenes.
pub struct Group {
    pub head: Option<Term>,
    pub members: Vec<Term>,
}

pub struct Card {
    pub term: Term,
    pub team: Option<String>,
    pub copies: usize,
}

impl Contents {
    pub fn of(mode: &Mode, name: Option<&str>, texts: &Texts) -> Result<Self, Error> {
        let program = mode.program().ok_or_else(|| Error::Refused("Mend the mode's errors first.".into()))?;
        let lobby =
            Lobby::new(program, name, &Fields::new()).map_err(|why| Error::Refused(why.to_string()))?;
        let term = |kind: &str, name: &str| mode.term(texts, kind, name);
        let described = |kinds: &[&str]| -> Vec<Term> {
            let entries =
                kinds.iter().flat_map(|kind| mode.vocabulary.names(kind).map(move |name| (kind, name)));
            entries.map(|(kind, name)| term(kind, name)).filter(|term| term.about.is_some()).collect()
        };
        let player_counts = mode.player_counts(Some(&lobby));
        let deals = Deals::of(mode, program, &lobby);

        let team_of =
            |name: &String| program.characters.iter().find(|it| it.name == *name).and_then(|it| it.team);
        let listed = lobby.characters();
        let mut characters = listed.clone();
        characters.sort_by_cached_key(|name| listed.iter().position(|first| team_of(first) == team_of(name)));
        let (mut cast, mut teams, mut deck) = (Vec::new(), Vec::new(), Vec::new());
        for names in characters.chunk_by(|one, next| team_of(one) == team_of(next)) {
            let head = team_of(&names[0]).map(|team| term("team", &program.teams[team as usize].name));
            let mut members = Vec::new();
            for name in names {
                let mut term = term("character", name);
                term.look.colour = term.look.colour.or_else(|| head.as_ref()?.look.colour.clone());
                let team = head.as_ref().map(|team| team.name.clone());
                deck.push(Card { term: term.clone(), team, copies: deals.most_of(name).max(1) });
                cast.push((name.clone(), term.clone()));
                members.push(term);
            }
            teams.push(Group { head, members });
        }
        let cards = deals.cards().into_iter();
        deck.extend(cards.map(|(name, copies)| Card { term: term("card", name), team: None, copies }));

        let first_phase = deals.first_phase();
        let first = program.phases.iter().position(|phase| Some(&phase.name) == first_phase.as_ref());
        let (before, from_first) = program.phases.split_at(first.unwrap_or_default());
        let phases = from_first.iter().chain(before).map(|phase| {
            let scenes =
                phase.scenes.iter().map(|scene| term("scene", &program.scenes[*scene as usize].name));
            let (told, untold): (Vec<_>, _) = scenes.partition(|scene| scene.about.is_some());
            // Where the designer describes some scenes, the others are machinery.
            Group {
                head: Some(term("phase", &phase.name)),
                members: if told.is_empty() { untold } else { told },
            }
        });
        let declared = program.modes.iter().find(|declared| declared.name == lobby.mode());
        let wins = declared.iter().flat_map(|declared| &declared.wins);
        let mut summary = term("mode", lobby.mode());
        if name.is_none()
            && mode.manifest().name.is_some()
            && texts.plain(&format!("mode-{}", lobby.mode())).is_none()
        {
            summary.name = mode.name();
        }
        let (things, mut events) = (described(&["card", "pile", "track"]), described(&["event"]));
        // An event that a card stands for is told once.
        events.retain(|event| {
            things.iter().all(|card| (&card.name, &card.about) != (&event.name, &event.about))
        });
        Ok(Self {
            mode: summary,
            wins: wins.map(|win| term("win", &program.wins[*win as usize].name)).collect(),
            phases: phases.collect(),
            lineups: deals.fixed(),
            slots: lobby.slots(),
            actions: described(&["action"]),
            things,
            events,
            labels: described(&["label"]),
            settings: described(&["setting"]),
            player_counts,
            cast,
            teams,
            deck,
        })
    }
}
