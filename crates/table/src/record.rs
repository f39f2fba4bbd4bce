//! A view pieced together from stored events, for a branch that this engine cannot play again.

use duskwright_engine::{Happening, PhaseView, SeatId, SeatView, SeenEvent, Setup, Sight, View, Viewer};

fn unknown_seat(id: SeatId) -> SeatView {
    SeatView {
        id,
        enabled: true,
        character: None,
        sight: Sight::Hidden,
        alignment: None,
        dealt: None,
        believed: None,
        labels: Vec::new(),
    }
}

/// The seats, the phase and the ending, as far as `events` told them to the viewer. Of the deal only
/// the game master learns, because a seat may have believed itself to be another character.
pub(crate) fn recorded_view(setup: &Setup, viewer: Viewer, events: &[SeenEvent]) -> View {
    let dealt = |(id, character): (SeatId, &String)| match viewer {
        Viewer::GameMaster => {
            SeatView { character: Some(character.clone()), sight: Sight::Revealed, ..unknown_seat(id) }
        }
        _ => unknown_seat(id),
    };
    let mut seats: Vec<SeatView> = (0..).zip(setup.seats.iter().chain(&setup.slots)).map(dealt).collect();
    let mut view = View {
        viewer,
        mode: setup.mode.clone().unwrap_or_default(),
        phase: None,
        scene: None,
        slots: seats.split_off(setup.seats.len()),
        seats,
        votings: Vec::new(),
        question: None,
        actions: Vec::new(),
        piles: Vec::new(),
        tracks: Vec::new(),
        labels: Vec::new(),
        settings: setup.settings.clone(),
        can_chat: false,
        claimable: Vec::new(),
        manual_pacing: setup.manual_pacing,
        attendance: Default::default(),
        outcome: None,
    };
    for event in events {
        follow(&mut view, &event.what);
    }
    view
}

fn follow(view: &mut View, what: &Happening) {
    let mut change = |id: SeatId, edit: &dyn Fn(&mut SeatView)| {
        view.seats.iter_mut().chain(&mut view.slots).filter(|seat| seat.id == id).for_each(edit);
    };
    match what {
        Happening::EnabledChanged { seat, enabled } => change(*seat, &|seat| seat.enabled = *enabled),
        Happening::CharacterChanged { seat, character } => {
            change(*seat, &|seat| seat.character = Some(character.clone()));
        }
        Happening::Shown { seat, character } => change(*seat, &|seat| {
            if seat.sight != Sight::Revealed {
                (seat.character, seat.sight) = (Some(character.clone()), Sight::Snapshot);
            }
        }),
        Happening::PhaseEntered { phase, round } => {
            let (theme, background) = Default::default();
            view.phase = Some(PhaseView { name: phase.clone(), round: *round, theme, background });
            view.scene = None;
        }
        Happening::SceneEntered { scene } => view.scene = Some(scene.clone()),
        Happening::SeatJoined { seat } => view.seats.push(unknown_seat(*seat)),
        Happening::SeatLeft { seat } => view.seats.retain(|other| other.id != *seat),
        Happening::Ended { outcome } => view.outcome = Some(outcome.clone()),
        _ => {}
    }
}
