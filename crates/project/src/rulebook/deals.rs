//! What the rules deal, found by trying them.

use std::collections::BTreeMap;
use std::sync::Arc;

use duskwright_engine::{Datum, Event, Fields, Game, Happening, Lobby, Viewer};
use duskwright_lang::Program;

use crate::Mode;

/// A deck beyond this is a counter in disguise, and nobody would cut it out.
const MAX_COPIES: usize = 60;
const TRIES: u64 = 8;

pub struct Deals<'a> {
    program: &'a Arc<Program>,
    lobby: &'a Lobby,
    /// A few sorted line-ups for each number of players, since the rules may deal at random.
    lineups: BTreeMap<usize, Vec<Vec<String>>>,
}

impl<'a> Deals<'a> {
    pub fn of(mode: &Mode, program: &'a Arc<Program>, lobby: &'a Lobby) -> Self {
        let deal = |players, seed| {
            let mut lineup = mode.deal(lobby, players, seed).ok()??;
            lineup.sort();
            Some(lineup)
        };
        let tries = |players| (players, (0..TRIES).filter_map(|seed| deal(players, seed)).collect());
        Self { program, lobby, lineups: mode.player_counts(Some(lobby)).into_iter().map(tries).collect() }
    }

    /// The line-ups that are the same in every game.
    pub fn fixed(&self) -> BTreeMap<usize, Vec<String>> {
        let fixed = self.lineups.iter().filter(|(_, deals)| deals.windows(2).all(|pair| pair[0] == pair[1]));
        fixed.filter_map(|(players, deals)| Some((*players, deals.first()?.clone()))).collect()
    }

    pub fn most_of(&self, character: &str) -> usize {
        let count = |lineup: &Vec<String>| lineup.iter().filter(|dealt| *dealt == character).count();
        self.lineups.values().flatten().map(count).max().unwrap_or_default()
    }

    pub fn first_phase(&self) -> Option<String> {
        self.largest_game(self.lobby)?.1.into_iter().find_map(|event| match event.what {
            Happening::PhaseEntered { phase, .. } => Some(phase),
            _ => None,
        })
    }

    /// Each card with its number on the table when the largest game starts, and at least one.
    pub fn cards(&self) -> Vec<(&'a str, usize)> {
        // An optional deck is there only when its setting is on.
        let switches = self.lobby.settings().into_iter().filter(|it| matches!(it.default, Datum::Bool(_)));
        let all_on: Fields = switches.map(|setting| (setting.name, Datum::Bool(true))).collect();
        let with_all = Lobby::new(self.program, Some(self.lobby.mode()), &all_on).ok();
        let games = [self.lobby].into_iter().chain(&with_all).filter_map(|lobby| self.largest_game(lobby));
        let on_table =
            |game: Game| game.view(Viewer::GameMaster).piles.into_iter().flat_map(|pile| pile.cards);
        let tables: Vec<Vec<String>> = games.map(|(game, _)| on_table(game).flatten().collect()).collect();
        let most_of =
            |name: &str| tables.iter().map(|cards| cards.iter().filter(|it| *it == name).count()).max();
        let copies = |name| (name, most_of(name).unwrap_or_default().clamp(1, MAX_COPIES));
        self.program.cards.iter().map(|card| copies(&card.name)).collect()
    }

    fn largest_game(&self, lobby: &Lobby) -> Option<(Game, Vec<Event>)> {
        Game::start(self.program.clone(), &lobby.seat(self.lineups.values().flatten().last()?, 0)).ok()
    }
}
