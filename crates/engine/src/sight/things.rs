//! Who sees which pile and which track.

use duskwright_lang::ir::Word;
use duskwright_lang::reference::Hook;
use duskwright_lang::{NodeKind, StoreDef};

use crate::machine::Machine;
use crate::seat_set::SeatSet;
use crate::state::store;
use crate::{PileView, SeatId, TrackView, Viewer};

/// More places than this could not be drawn.
const MOST_PLACES: Word = 1_000;

impl<'p> Machine<'p> {
    /// Each pile or counter of these declarations, with its owner and its word.
    fn stores(&self, declared: &'p [StoreDef]) -> Vec<(&'p StoreDef, Option<SeatId>, Word)> {
        let mut stores = Vec::new();
        for (node, declared) in (0..).zip(declared) {
            let owners = if declared.per_seat {
                self.state.order.iter().copied().map(Some).collect()
            } else {
                vec![None]
            };
            stores.extend(owners.into_iter().map(|owner| (declared, owner, store(node, owner))));
        }
        stores
    }

    /// Whether the hook holds for the viewer, which for a guest means for every seat.
    fn shows(&mut self, store: &StoreDef, hook: Hook, owner: Option<SeatId>, viewer: Viewer) -> bool {
        let eyes = match viewer {
            Viewer::GameMaster => return true,
            Viewer::Seat(seat) => SeatSet::only(seat),
            Viewer::Guest => self.state.seated,
        };
        let seeing = match store.hooks.get(hook) {
            None if hook == Hook::PileView => Some(SeatSet::maybe(owner)),
            _ => self.attempt(|machine| {
                machine.passing(&store.hooks, hook, &[owner.unwrap_or(0).into()], eyes, true)
            }),
        };
        eyes.any() && seeing.is_some_and(|seeing| seeing.covers(eyes))
    }

    fn places(&mut self, store: &StoreDef, hook: Hook, owner: Option<SeatId>) -> Option<u32> {
        let places =
            self.attempt(|machine| machine.value(&store.hooks, hook, &[owner.unwrap_or(0).into()]))??;
        Some(places.clamp(0, MOST_PLACES) as u32)
    }

    pub(super) fn pile_views(&mut self, viewer: Viewer) -> Vec<PileView> {
        let piles = self.stores(&self.program.piles);
        let view = |(pile, seat, word): (&StoreDef, _, _)| {
            self.shows(pile, Hook::PileCanView, seat, viewer).then(|| PileView {
                name: pile.name.clone(),
                seat,
                size: self.state.pile(word).len() as u32,
                cards: self.shows(pile, Hook::PileView, seat, viewer).then(|| self.card_names(word)),
                places: self.places(pile, Hook::PilePlaces, seat),
            })
        };
        piles.into_iter().filter_map(view).collect()
    }

    pub(super) fn track_views(&mut self, viewer: Viewer) -> Vec<TrackView> {
        let mut tracks = self.stores(&self.program.counters);
        tracks.retain(|(track, ..)| track.kind == NodeKind::Track || viewer == Viewer::GameMaster);
        let view = |(track, seat, word): (&StoreDef, _, _)| {
            self.shows(track, Hook::TrackCanView, seat, viewer).then(|| TrackView {
                name: track.name.clone(),
                seat,
                value: self.state.counter(word),
                places: self.places(track, Hook::TrackPlaces, seat),
            })
        };
        tracks.into_iter().filter_map(view).collect()
    }
}
