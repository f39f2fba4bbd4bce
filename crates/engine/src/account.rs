//! What a game of bots came to, for those who count many. Nothing here runs unless it is asked for.

use duskwright_lang::ir::{Site, Word};

use crate::machine::{Machine, NO_SITE};
use crate::seat_set::SeatSet;
use crate::state::{Ending, node_of};
use crate::{Action, PlayoutEnd, Refusal, Runner, SeatId, limits};

/// A stalled game with this many votings and labels in its last scene is stuck in that scene.
const STUCK_IN_SCENE: u32 = limits::STALL_VOTINGS / 5;

/// Nodes are their numbers in the program. One account can be filled again for game after game.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Account {
    /// What each player was dealt, by seat.
    pub dealt: Vec<u32>,
    pub winners: SeatSet,
    pub living: SeatSet,
    /// The sides that a winner is on at the end, ascending.
    pub winning_sides: Vec<u32>,
    /// How often the most frequent phase came.
    pub rounds: u32,
    /// Each once, in the order they came about.
    pub faults: Vec<Fault>,
}

/// What a designer would want to mend, apart from rule errors. A site is that of the `spawn` or the `ask`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    NoOptions {
        voting: u32,
        site: Site,
    },
    /// It has options, but none or no set of them may be picked.
    NoPicks {
        voting: u32,
        site: Site,
    },
    NoVoters {
        voting: u32,
        site: Site,
    },
    EndlessRevote {
        voting: u32,
        site: Site,
    },
    NoEnd {
        site: Option<Site>,
    },
    /// Aborted, because phases followed each other without a scene, or scenes without a wait.
    EmptyPhase {
        phase: u32,
    },
    IdleScene {
        scene: u32,
    },
    /// The rules called `abort_game` here.
    CalledOff {
        site: Site,
    },
    /// `None` is the built-in ending, or `end_game`.
    NoWinner {
        win: Option<u32>,
    },
    /// The later win held too, with other winners.
    DeadHeat {
        win: u32,
        later: u32,
    },
}

fn is_called_off(fault: &Fault) -> bool {
    matches!(fault, Fault::CalledOff { .. })
}

impl PlayoutEnd {
    #[inline]
    pub(crate) fn of(ending: Option<&Ending>) -> Self {
        match ending {
            None => Self::Stalled,
            Some(Ending::Won(win, _)) => Self::Won(*win as usize),
            Some(Ending::LastStanding(_)) => Self::LastStanding,
            Some(Ending::Declared(_)) => Self::Declared,
            Some(Ending::Aborted(_)) => Self::Aborted,
        }
    }
}

impl Action {
    /// Whether it counts towards [`limits::STALL_VOTINGS`].
    pub fn ends_a_turn(&self) -> bool {
        use crate::Presence::{Connect, Disconnect};
        !matches!(
            self,
            Self::Vote { .. }
                | Self::Say { .. }
                | Self::Presence { change: Connect { .. } | Disconnect { .. } }
        )
    }
}

impl Machine<'_> {
    #[cold]
    pub fn note_fault(&mut self, fault: Fault) {
        if !self.memory.faults.contains(&fault) {
            self.memory.faults.push(fault);
        }
    }

    /// For a voting that is about to be closed with no votes, or cancelled.
    #[cold]
    #[inline(never)]
    pub fn note_hitch(&mut self, id: Word, is_cancelled: bool) {
        let open = self.state.voting(id);
        let (voting, site) = (node_of(id) as u32, open.spawned_at);
        if open.options.is_empty() {
            self.note_fault(Fault::NoOptions { voting, site });
        } else if open.votes.is_empty()
            && !self.declared(id).by_game_master
            && self.attempt(|machine| machine.voters(id, SeatSet::ALL)) == Some(SeatSet::NONE)
        {
            self.note_fault(Fault::NoVoters { voting, site });
        } else if is_cancelled {
            self.note_fault(Fault::NoPicks { voting, site });
        }
    }

    pub fn account(&mut self, end: &PlayoutEnd, account: &mut Account) {
        let (program, state) = (self.program, &self.state);
        let players = state.seats.len() - state.slots.len();
        account.dealt.clear();
        account.dealt.extend(state.seats[..players].iter().map(|seat| seat.dealt));
        account.living = state.enabled;
        account.rounds = state.visits.iter().map(|visits| visits.count).max().unwrap_or(0);
        account.winners = match state.ending {
            Some(Ending::Won(_, winners) | Ending::LastStanding(winners) | Ending::Declared(winners)) => {
                winners
            }
            _ => SeatSet::NONE,
        };
        let sides = (0..).zip(&program.teams).filter(|(_, team)| team.side.is_none());
        let winners = account.winners;
        account.winning_sides.clear();
        account
            .winning_sides
            .extend(sides.map(|(side, _)| side).filter(|&side| (state.of_team(side) & winners).any()));
        let last = self.fault_of_ending(end, winners);
        account.faults.clone_from(&self.memory.faults);
        // A win that holds goes before the call.
        account.faults.retain(|fault| *end == PlayoutEnd::Aborted || !is_called_off(fault));
        account.faults.extend(last);
    }

    fn fault_of_ending(&mut self, end: &PlayoutEnd, winners: SeatSet) -> Option<Fault> {
        let progress = &self.state.progress;
        match *end {
            PlayoutEnd::Won(win) if winners.is_empty() => Some(Fault::NoWinner { win: Some(win as u32) }),
            PlayoutEnd::Won(win) => {
                let mut later = self.mode().wins.iter().copied().skip_while(|&it| it != win as u32).skip(1);
                self.refuel();
                let later = later.find(|&later| {
                    let others = self.attempt(|machine| machine.winners(later)).flatten();
                    others.is_some_and(|others| others != winners)
                })?;
                Some(Fault::DeadHeat { win: win as u32, later })
            }
            PlayoutEnd::LastStanding | PlayoutEnd::Declared => {
                winners.is_empty().then_some(Fault::NoWinner { win: None })
            }
            PlayoutEnd::Aborted if self.memory.faults.iter().any(is_called_off) => None,
            PlayoutEnd::Aborted if progress.idle_scenes < limits::IDLE_SCENES => {
                Some(Fault::EmptyPhase { phase: progress.phase? })
            }
            PlayoutEnd::Aborted => {
                let scenes = &self.program.phases[progress.phase? as usize].scenes;
                Some(Fault::IdleScene { scene: *scenes.get(progress.next_scene.checked_sub(1)?)? })
            }
            PlayoutEnd::Stalled => {
                let is_noted = self.memory.faults.iter().any(|fault| matches!(fault, Fault::NoEnd { .. }));
                let is_stuck = self.state.serial.wrapping_sub(progress.scene_serial) >= STUCK_IN_SCENE;
                (!is_noted).then(|| match self.state.open_votings().next() {
                    Some(open) if is_stuck => {
                        Fault::EndlessRevote { voting: node_of(open.id) as u32, site: open.spawned_at }
                    }
                    open => {
                        Fault::NoEnd { site: open.map(|open| open.spawned_at).filter(|&it| it != NO_SITE) }
                    }
                })
            }
            PlayoutEnd::Failed(_) => None,
        }
    }
}

impl Runner<'_> {
    /// As [`Self::apply`], for the action of a bot, and notes what is wrong with a voting that it closes.
    pub fn retake(&mut self, action: &Action) -> Result<(), Refusal> {
        if let Action::Finish { voting } | Action::Cancel { voting } = action
            && let Ok(id) = self.machine.find_voting(voting)
        {
            let is_cancelled = matches!(action, Action::Cancel { .. });
            if is_cancelled || self.machine.state.voting(id).votes.is_empty() {
                self.machine.note_hitch(id, is_cancelled);
            }
        }
        self.apply(action)
    }

    /// Those that [`Self::retake`] has noted so far.
    pub fn faults(&self) -> &[Fault] {
        &self.machine.memory.faults
    }

    /// For a game that was played with [`Self::retake`], and ended so.
    pub fn account(&mut self, end: &PlayoutEnd, account: &mut Account) {
        self.machine.account(end, account);
    }

    /// Stalled, if the game is not over.
    pub fn end(&self) -> PlayoutEnd {
        PlayoutEnd::of(self.machine.state.ending.as_ref())
    }

    /// Away, with no NPC in their place.
    pub fn absent(&self) -> SeatSet {
        self.machine.absent()
    }

    pub fn is_paused(&self) -> bool {
        self.machine.is_paused()
    }

    pub fn living(&self) -> SeatSet {
        self.machine.state.enabled
    }

    /// The true character of a seat or slot.
    pub fn character(&self, seat: SeatId) -> u32 {
        self.machine.state.seat(seat).character
    }

    /// Whether the two games have the same players alive as the same characters, and the same ending.
    pub fn stands_like(&self, other: &Self) -> bool {
        let (own, other) = (&self.machine.state, &other.machine.state);
        (own.enabled, &own.ending, own.cast()) == (other.enabled, &other.ending, other.cast())
    }
}
