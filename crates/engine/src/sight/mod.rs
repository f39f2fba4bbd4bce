//! What each viewer may know. A hook that fails here hides its subject and is noted as a problem.

mod inspection;
mod seats;
mod things;
mod votings;

use duskwright_lang::NodeKind;
use duskwright_lang::ir::Host;
use duskwright_lang::reference::Hook;

use crate::machine::Machine;
use crate::seat_set::SeatSet;
use crate::state::instance;
use crate::{ActionView, PhaseView, QuestionView, View, Viewer};

impl Machine<'_> {
    /// The seats that must all see something for the viewer to see it; `None` if the viewer sees no secret.
    fn eyes(&mut self, viewer: Viewer) -> Option<SeatSet> {
        match viewer {
            Viewer::GameMaster => Some(SeatSet::NONE),
            Viewer::Seat(seat) => Some(SeatSet::only(seat)),
            Viewer::Guest => Some(self.state.seated).filter(|seated| seated.any() && self.open_to_guests()),
        }
    }

    pub fn view(&mut self, asking: Viewer, question: Option<&QuestionView>, manual_pacing: bool) -> View {
        // Whoever has no seat, or has left it, is a guest.
        let viewer = match asking {
            Viewer::Seat(seat) if !self.state.seated.contains(seat) => Viewer::Guest,
            viewer => viewer,
        };
        let takes_moves = question.is_none() && self.state.ending.is_none() && !self.is_paused();
        let (votings, views_a_voting) = self.voting_views(viewer, takes_moves);
        let knows_scene = viewer == Viewer::GameMaster || views_a_voting || self.scene_is_public();
        let settings = self.program.settings.iter().zip(&self.state.terms.settings);
        View {
            viewer: asking,
            mode: self.mode().name.clone(),
            settings: settings
                .map(|(setting, &value)| (setting.name.clone(), self.datum(value, setting.ty)))
                .collect(),
            phase: self.phase_view(),
            scene: self
                .state
                .progress
                .scene
                .filter(|_| knows_scene)
                .map(|scene| self.name(NodeKind::Scene, scene)),
            seats: self.seat_views(self.state.seated, viewer),
            slots: self.seat_views(self.state.slots, viewer),
            votings,
            question: question.and_then(|question| match viewer {
                Viewer::GameMaster => Some(question.clone()),
                Viewer::Seat(seat) if question.seat == Some(seat) => {
                    Some(QuestionView { truth: None, ..question.clone() })
                }
                _ => None,
            }),
            actions: if takes_moves { self.action_views(viewer) } else { Vec::new() },
            piles: self.pile_views(viewer),
            tracks: self.track_views(viewer),
            labels: (self.state.labels.iter())
                .filter(|label| viewer == Viewer::GameMaster && label.kind == Host::Mode && label.present)
                .map(|label| self.label_view(label, true))
                .collect(),
            can_chat: match viewer {
                Viewer::Seat(seat) => {
                    self.attempt(|machine| machine.chatters(SeatSet::only(seat))).is_some_and(SeatSet::any)
                }
                _ => viewer == Viewer::GameMaster,
            },
            claimable: (self.attempt(Self::claimable).into_iter().flatten())
                .map(|character| self.name(NodeKind::Character, character))
                .collect(),
            manual_pacing,
            attendance: self.attendance_view(),
            outcome: self.state.ending.as_ref().map(|ending| ending.outcome(self.program)),
        }
    }

    fn phase_view(&mut self) -> Option<PhaseView> {
        let number = self.state.progress.phase?;
        let phase = &self.program.phases[number as usize];
        let mut text = |hook| {
            let word =
                self.attempt(|machine| machine.value(&phase.hooks, hook, &[instance(number, 0)])).flatten();
            word.map(|word| self.text(word).to_owned()).unwrap_or_default()
        };
        let (theme, background) = (text(Hook::PhaseTheme), text(Hook::PhaseBackground));
        Some(PhaseView {
            name: phase.name.clone(),
            round: self.state.visits[number as usize].count,
            theme,
            background,
        })
    }

    fn action_views(&mut self, viewer: Viewer) -> Vec<ActionView> {
        let actors = match viewer {
            Viewer::GameMaster => {
                [None].into_iter().chain(self.state.order.iter().copied().map(Some)).collect()
            }
            Viewer::Seat(seat) => vec![Some(seat)],
            Viewer::Guest => Vec::new(),
        };
        let mut views = Vec::new();
        for actor in actors {
            for action in &self.program.actions {
                if let Some(options) = self.attempt(|machine| machine.offer(action, actor)).flatten() {
                    let options = self.data(self.elements(options), action.choice);
                    views.push(ActionView { name: action.name.clone(), actor, options });
                }
            }
        }
        views
    }
}
