//! What each key of `expect` looks at.

use std::cell::OnceCell;

use duskwright_engine::{
    Event, Game, Inspection, LabelView, Outcome, PileView, SeatId, SeatView, View, Viewer, VotingView,
    Waiting,
};
use serde_json::Value;

use crate::Failure;
use crate::compare::{Comparer, Found};
use crate::happenings::happening;
use crate::json;
use crate::seats::Names;

pub(crate) const KEYS: &[&str] = &[
    "phase",
    "round",
    "scene",
    "votings",
    "question",
    "actions",
    "enabled",
    "disabled",
    "order",
    "characters",
    "dealt",
    "believed",
    "alignments",
    "slots",
    "labels",
    "label_fields",
    "game_labels",
    "sees",
    "sees_labels",
    "piles",
    "tracks",
    "notices",
    "notices_include",
    "shown",
    "results",
    "used",
    "chat",
    "can_chat",
    "away",
    "stand_ins",
    "paused",
    "outcome",
    "win",
    "views",
];

/// A game at one moment, as one viewer has it.
pub(crate) struct Observer<'a> {
    game: &'a Game,
    names: &'a Names,
    /// Since the previous `expect`.
    events: &'a [Event],
    view: View,
    inspection: OnceCell<Inspection>,
    seat_views: OnceCell<Vec<(SeatId, View)>>,
}

impl<'a> Observer<'a> {
    pub fn new(game: &'a Game, names: &'a Names, events: &'a [Event], viewer: Viewer) -> Self {
        Self {
            game,
            names,
            events,
            view: game.view(viewer),
            inspection: OnceCell::new(),
            seat_views: OnceCell::new(),
        }
    }

    /// `prefix` starts the path in each failure's message.
    pub fn check(&self, prefix: &str, expected: &Value) -> Result<Vec<Failure>, String> {
        let comparer = Comparer { names: self.names };
        let mut failures = Vec::new();
        for (key, value) in json::object(expected, "expect")? {
            let path = format!("{prefix}{key}");
            failures.extend(match (key.as_str(), self.find(key)) {
                ("views", _) if self.is_game_master() => self.check_views(value)?,
                ("notices_include", Some(found)) => comparer.include(&path, value, &found),
                (_, Some(found)) => comparer.compare(&path, value, &found),
                _ if KEYS.contains(&key.as_str()) => {
                    return Err(format!("`{key}` cannot stand inside `views`."));
                }
                _ => return Err(json::unknown_key(key, "expect", KEYS)),
            });
        }
        Ok(failures)
    }

    fn check_views(&self, views: &Value) -> Result<Vec<Failure>, String> {
        let mut failures = Vec::new();
        for (key, expected) in json::object(views, "views")? {
            let viewer =
                if key == "guest" { Viewer::Guest } else { Viewer::Seat(self.names.seat_by_key(key)?) };
            if matches!(viewer, Viewer::Seat(seat) if self.view.seats.iter().all(|seated| seated.id != seat))
            {
                return Err(format!("Nobody sits in the seat `{key}`."));
            }
            let observer = Observer::new(self.game, self.names, self.events, viewer);
            failures.extend(observer.check(&format!("views[{key}]."), expected)?);
        }
        Ok(failures)
    }

    pub fn find(&self, key: &str) -> Option<Found> {
        let view = &self.view;
        let seats_where =
            |enabled| view.seats.iter().filter(move |seat| seat.enabled == enabled).map(|seat| seat.id);
        Some(match key {
            "phase" => view.phase.as_ref().map(|phase| &phase.name).into(),
            "round" => view.phase.as_ref().map(|phase| phase.round).into(),
            "scene" => view.scene.as_ref().into(),
            "votings" => Found::list(view.votings.iter().map(|voting| self.voting(voting))),
            "question" => self.question(),
            "actions" => self.actions(),
            "enabled" => Found::seat_set(seats_where(true)),
            "disabled" => Found::seat_set(seats_where(false)),
            "order" => Found::list(view.seats.iter().map(|seat| seat.id)),
            "characters" => characters(view),
            "dealt" => per_seat(view, |seat| seat.dealt.as_ref().or(seat.character.as_ref()).into()),
            "believed" => per_seat(view, |seat| seat.believed.as_ref().or(seat.character.as_ref()).into()),
            "alignments" => per_seat(view, |seat| seat.alignment.as_ref().into()),
            "slots" => Found::list(view.slots.iter().map(|slot| slot.character.as_ref())),
            "labels" => per_seat(view, |seat| label_names(self.labels_on(seat))),
            "label_fields" => per_seat(view, |seat| {
                let labels = self.labels_on(seat).into_iter();
                Found::Record(labels.map(|label| (label.name.clone(), (&label.fields).into())).collect())
            }),
            "game_labels" if self.is_game_master() => label_names(self.hosted_labels("game", None)),
            "sees" if self.is_game_master() => self.per_viewer(characters),
            "sees_labels" if self.is_game_master() => {
                self.per_viewer(|view| per_seat(view, |seat| label_names(&seat.labels)))
            }
            "piles" => {
                self.things(|view| view.piles.iter().map(|it| (&it.name, it.seat, pile(it))).collect())
            }
            "tracks" => self
                .things(|view| view.tracks.iter().map(|it| (&it.name, it.seat, it.value.into())).collect()),
            "notices" | "notices_include" | "shown" | "results" | "used" | "chat" => {
                let events = self.events.iter().filter(|event| event.audience.includes(view.viewer));
                Found::list(events.filter_map(|event| happening(key, event)))
            }
            "can_chat" => view.can_chat.into(),
            "away" => Found::seat_set(view.attendance.away.iter().copied()),
            "stand_ins" => Found::seat_set(view.attendance.stand_ins.iter().copied()),
            "paused" => view.attendance.waiting.as_ref().map_or(false.into(), waiting),
            "outcome" => view.outcome.as_ref().map(outcome).into(),
            "win" => match &view.outcome {
                Some(Outcome::Won { win, .. }) => win.into(),
                Some(Outcome::LastStanding { .. }) => "(last standing)".into(),
                _ => Found::NOTHING,
            },
            _ => return None,
        })
    }

    fn is_game_master(&self) -> bool {
        self.view.viewer == Viewer::GameMaster
    }

    /// A label may hide even from the game master's view, but not from a scenario.
    fn labels_on<'s>(&'s self, seat: &'s SeatView) -> Vec<&'s LabelView> {
        if self.is_game_master() {
            self.hosted_labels("seat", Some(seat.id))
        } else {
            seat.labels.iter().collect()
        }
    }

    fn hosted_labels(&self, host: &str, seat: Option<SeatId>) -> Vec<&LabelView> {
        let labels = self.inspection.get_or_init(|| self.game.inspect()).labels.iter();
        labels.filter(|label| label.host == host && label.seat == seat).map(|hosted| &hosted.label).collect()
    }

    fn per_viewer(&self, find: impl Fn(&View) -> Found) -> Found {
        let views = self.seat_views.get_or_init(|| {
            by_id(&self.view.seats).map(|seat| (seat.id, self.game.view(Viewer::Seat(seat.id)))).collect()
        });
        Found::PerSeat {
            seats: views.iter().map(|(seat, view)| (*seat, find(view))).collect(),
            slots: Vec::new(),
        }
    }

    fn voting(&self, voting: &VotingView) -> Found {
        let viewers = self.is_game_master().then(|| self.game.viewers_of(&voting.voting));
        Found::record([
            ("voting", (&voting.voting.name).into()),
            ("target", voting.voting.target.into()),
            ("options", Found::list(voting.options.iter().map(|tally| &tally.option))),
            ("votes", Found::list(voting.options.iter().map(|tally| tally.votes))),
            ("voters", voting.voters.clone().map(Found::seat_set).into()),
            ("viewers", viewers.map(Found::seat_set).into()),
            ("waiting_for", voting.waiting_for.clone().map(Found::seat_set).into()),
            ("fields", (&voting.fields).into()),
            ("turn", voting.turn.into()),
            ("threshold", voting.threshold.into()),
            ("can_vote", voting.can_vote.into()),
            ("can_finish", voting.can_finish.into()),
        ])
    }

    fn question(&self) -> Found {
        let Some(question) = &self.view.question else { return Found::NOTHING };
        Found::record([
            ("name", (&question.name).into()),
            ("seat", question.seat.into()),
            ("options", Found::list(&question.options)),
            ("fields", (&question.fields).into()),
            ("truth", question.truth.as_ref().into()),
        ])
    }

    fn actions(&self) -> Found {
        Found::list(self.view.actions.iter().map(|action| {
            Found::record([
                ("name", (&action.name).into()),
                ("actor", action.actor.into()),
                ("options", Found::list(&action.options)),
            ])
        }))
    }

    /// Piles or tracks by name, and then by seat. One that the viewer cannot see is `null`.
    fn things(&self, of: impl Fn(&View) -> Vec<(&String, Option<SeatId>, Found)>) -> Found {
        let (seen, whole) = (of(&self.view), self.game.view(Viewer::GameMaster));
        let mut things: Vec<(String, Found)> = Vec::new();
        for (name, seat, _) in of(&whole) {
            let thing = seen.iter().find(|thing| (thing.0, thing.1) == (name, seat));
            let found = thing.map_or(Found::NOTHING, |thing| thing.2.clone());
            match (seat, things.iter_mut().find(|(known, _)| known == name)) {
                (Some(seat), Some((_, Found::PerSeat { seats, .. }))) => seats.push((seat, found)),
                (Some(seat), _) => {
                    things.push((
                        name.clone(),
                        Found::PerSeat { seats: vec![(seat, found)], slots: Vec::new() },
                    ));
                }
                (None, _) => things.push((name.clone(), found)),
            }
        }
        Found::Record(things)
    }
}

fn by_id(seats: &[SeatView]) -> impl Iterator<Item = &SeatView> {
    let mut seats: Vec<&SeatView> = seats.iter().collect();
    seats.sort_by_key(|seat| seat.id);
    seats.into_iter()
}

fn per_seat(view: &View, find: impl Fn(&SeatView) -> Found) -> Found {
    let each = |seats| by_id(seats).map(|seat| (seat.id, find(seat))).collect();
    Found::PerSeat { seats: each(&view.seats), slots: each(&view.slots) }
}

fn characters(view: &View) -> Found {
    per_seat(view, |seat| seat.character.as_ref().into())
}

fn label_names<'a>(labels: impl IntoIterator<Item = &'a LabelView>) -> Found {
    Found::name_set(labels.into_iter().map(|label| &label.name))
}

fn pile(pile: &PileView) -> Found {
    Found::Either([pile.size.into()].into_iter().chain(pile.cards.as_ref().map(Found::list)).collect())
}

fn waiting(waiting: &Waiting) -> Found {
    let seconds = waiting.milliseconds_left.div_ceil(1000);
    let details = Found::record([("seconds", seconds.into()), ("text", waiting.text.as_ref().into())]);
    Found::Either(vec![true.into(), details])
}

fn outcome(outcome: &Outcome) -> Found {
    match outcome.winners() {
        Some(winners) => Found::record([("winners", Found::seat_set(winners.iter().copied()))]),
        None => "aborted".into(),
    }
}
