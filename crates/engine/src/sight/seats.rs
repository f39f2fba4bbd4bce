//! Who sees which character and which label.

use duskwright_lang::NodeKind;
use duskwright_lang::ir::{Host, Word};
use duskwright_lang::reference::Hook;

use crate::machine::Machine;
use crate::seat_set::SeatSet;
use crate::state::{Label, node_of};
use crate::{LabelView, SeatId, SeatView, Sight, Viewer};

impl Machine<'_> {
    pub(super) fn seat_views(&mut self, seats: SeatSet, viewer: Viewer) -> Vec<SeatView> {
        let eyes = self.eyes(viewer);
        let in_order: Vec<SeatId> = self.state.in_order(seats).collect();
        in_order.into_iter().map(|seat| self.seat_view(seat, viewer, eyes)).collect()
    }

    fn seat_view(&mut self, id: SeatId, viewer: Viewer, eyes: Option<SeatSet>) -> SeatView {
        let seen = match viewer {
            Viewer::GameMaster => Some((self.state.seat(id).character, Sight::Revealed)),
            Viewer::Seat(viewer) => self.seen_character(id, viewer),
            Viewer::Guest => eyes.and_then(|eyes| self.known_to_all(id, eyes)),
        };
        let labels = eyes.map(|eyes| self.seen_labels(id, eyes)).unwrap_or_default();
        let (program, seat) = (self.program, self.state.seat(id));
        let sees_through = seen.is_some() && (viewer == Viewer::GameMaster || self.state.ending.is_some());
        let name = |character| self.name(NodeKind::Character, character);
        let if_other = |character| (sees_through && character != seat.character).then(|| name(character));
        let alignment = match seen {
            _ if sees_through => seat.true_alignment(program),
            Some((_, Sight::Own)) => seat.own_alignment(program),
            seen => seen.and_then(|(character, _)| program.side_of(character)),
        };
        SeatView {
            id,
            enabled: self.state.enabled.contains(id),
            character: seen.map(|(character, _)| name(character)),
            sight: seen.map_or(Sight::Hidden, |(_, sight)| sight),
            alignment: self.team_name(alignment),
            dealt: if_other(seat.dealt),
            believed: if_other(seat.believed).filter(|_| self.state.seated.contains(id)),
            labels,
        }
    }

    pub fn seen_character(&mut self, id: SeatId, viewer: SeatId) -> Option<(u32, Sight)> {
        self.known(id, viewer).or_else(|| self.appearance(id, viewer))
    }

    fn sees_everything(&self, viewer: SeatId) -> bool {
        self.state.terms.rules.dead_can_see_all_roles && !self.state.enabled.contains(viewer)
    }

    /// What the viewer sees whatever the character's `view` says.
    fn known(&self, id: SeatId, viewer: SeatId) -> Option<(u32, Sight)> {
        let (state, seat) = (&self.state, self.state.seat(id));
        let lies_open =
            state.terms.rules.all_can_see_role_of_dead && (state.seated - state.enabled).contains(id);
        if state.ending.is_some()
            || lies_open
            || seat.granted.contains(viewer)
            || self.sees_everything(viewer)
        {
            Some((seat.character, Sight::Revealed))
        } else if id == viewer {
            Some((seat.believed, Sight::Own))
        } else {
            state.snapshots.get(&(viewer, id)).map(|&character| (character, Sight::Snapshot))
        }
    }

    /// Appearances do not count: a character on which the seats' views differ would stand out.
    fn known_to_all(&self, id: SeatId, eyes: SeatSet) -> Option<(u32, Sight)> {
        let mut others = (eyes - SeatSet::only(id)).iter().map(|viewer| self.known(id, viewer));
        let (character, _) = others.next()??;
        others.all(|seen| seen.is_some_and(|seen| seen.0 == character)).then(|| {
            let is_revealed = eyes
                .iter()
                .all(|viewer| matches!(self.known(id, viewer), Some((_, Sight::Revealed | Sight::Own))));
            (character, if is_revealed { Sight::Revealed } else { Sight::Snapshot })
        })
    }

    fn appearance(&mut self, id: SeatId, viewer: SeatId) -> Option<(u32, Sight)> {
        if self.state.slots.contains(id) {
            return None;
        }
        let character = self.state.seat(id).character;
        let hooks = &self.program.characters[character as usize].hooks;
        let mask =
            self.attempt(|machine| machine.value(hooks, Hook::CharacterView, &[id.into(), viewer.into()]))?;
        Some((mask.map_or(character, |mask| mask as u32), Sight::Appearance))
    }

    /// The labels that all these seats see; with no seats, those that the game master sees.
    pub fn seen_labels(&mut self, seat: SeatId, eyes: SeatSet) -> Vec<LabelView> {
        let as_viewer = |viewer| Some(viewer).filter(|&viewer| !self.sees_everything(viewer));
        let viewers: Vec<Option<SeatId>> =
            if eyes.any() { eyes.iter().map(as_viewer).collect() } else { vec![None] };
        let on_seat = self.state.labels.iter().filter(|label| label.is_on(Host::Character, seat.into()));
        let labels: Vec<(Word, SeatSet)> = on_seat.map(|label| (label.id, label.granted)).collect();
        let mut views = Vec::new();
        for (id, granted) in labels {
            let mut sees = |viewer: Option<SeatId>| {
                viewer.is_some_and(|viewer| granted.contains(viewer))
                    || self.label_holds(id, Hook::LabelView, viewer, false)
            };
            if viewers.iter().all(|&viewer| sees(viewer)) {
                let with_fields = !eyes.any()
                    || viewers
                        .iter()
                        .all(|&viewer| self.label_holds(id, Hook::LabelViewFields, viewer, viewer.is_none()));
                views.push(self.label_view(self.state.label(id), with_fields));
            }
        }
        views
    }

    fn label_holds(&mut self, id: Word, hook: Hook, viewer: Option<SeatId>, default: bool) -> bool {
        let (hooks, host) = (&self.program.labels[node_of(id)].hooks, self.state.label(id).host);
        let holds = self.attempt(|machine| {
            let viewer = machine.list_of(viewer.map(Word::from))?;
            machine.holds(hooks, hook, &[id, host, viewer.0], default)
        });
        holds == Some(true)
    }

    pub(super) fn label_view(&self, label: &Label, with_fields: bool) -> LabelView {
        let declared = &self.program.labels[node_of(label.id)];
        let fields = if with_fields { &label.fields[..] } else { &[] };
        LabelView { name: declared.name.clone(), fields: self.named_fields(fields, &declared.fields) }
    }
}
