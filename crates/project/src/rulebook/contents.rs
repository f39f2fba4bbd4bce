//! What a rulebook says, gathered from the rules and the texts.

use std::collections::BTreeMap;
use std::sync::Arc;

use duskwright_engine::{Fields, Game, Lobby, Viewer};
use duskwright_lang::Program;

use crate::{Error, Mode, Term, Texts};

/// A deck beyond this is a counter in disguise, and nobody would cut it out.
const MAX_COPIES: usize = 60;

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
        let deals = Deals::of(mode, &lobby, &player_counts);

        let team_of =
            |name: &String| program.characters.iter().find(|it| it.name == *name).and_then(|it| it.team);
        let mut characters = lobby.characters();
        characters.sort_by_key(team_of);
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
        let cards = deals.cards(program, &lobby).into_iter();
        deck.extend(cards.map(|(name, copies)| Card { term: term("card", &name), team: None, copies }));

        let phases = program.phases.iter().map(|phase| {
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
        Ok(Self {
            mode: summary,
            wins: wins.map(|win| term("win", &program.wins[*win as usize].name)).collect(),
            phases: phases.collect(),
            lineups: deals.fixed(),
            actions: described(&["action"]),
            things: described(&["card", "pile", "track"]),
            events: described(&["event"]),
            labels: described(&["label"]),
            settings: described(&["setting"]),
            player_counts,
            cast,
            teams,
            deck,
        })
    }
}

/// A few sorted deals for each number of players, since the rules may deal at random.
struct Deals(BTreeMap<usize, Vec<Vec<String>>>);

impl Deals {
    fn of(mode: &Mode, lobby: &Lobby, player_counts: &[usize]) -> Self {
        let deal = |players, seed| {
            let mut lineup = mode.deal(lobby, players, seed).ok()??;
            lineup.sort();
            Some(lineup)
        };
        Self(
            player_counts
                .iter()
                .map(|&players| (players, (0..8).filter_map(|seed| deal(players, seed)).collect()))
                .collect(),
        )
    }

    fn fixed(&self) -> BTreeMap<usize, Vec<String>> {
        let fixed = self.0.iter().filter(|(_, deals)| deals.windows(2).all(|pair| pair[0] == pair[1]));
        fixed.filter_map(|(players, deals)| Some((*players, deals.first()?.clone()))).collect()
    }

    fn most_of(&self, character: &str) -> usize {
        let count = |lineup: &Vec<String>| lineup.iter().filter(|dealt| *dealt == character).count();
        self.0.values().flatten().map(count).max().unwrap_or_default()
    }

    /// The cards on the table when the largest game starts.
    fn cards(&self, program: &Arc<Program>, lobby: &Lobby) -> BTreeMap<String, usize> {
        let game = self
            .0
            .values()
            .flatten()
            .last()
            .and_then(|lineup| Game::start(program.clone(), &lobby.seat(lineup, 0)).ok());
        let piles = game.into_iter().flat_map(|(game, _)| game.view(Viewer::GameMaster).piles);
        let mut copies = BTreeMap::new();
        for card in piles.flat_map(|pile| pile.cards).flatten() {
            let count = copies.entry(card).or_insert(0);
            *count = MAX_COPIES.min(*count + 1);
        }
        copies
    }
}
