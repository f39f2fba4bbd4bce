//! Findings in the making, and their wording.

use std::collections::{BTreeMap, BTreeSet};

use duskwright_engine::{Fault, Refusal, SeatId};
use duskwright_lang::NodeKind;
use serde::{Deserialize, Serialize};

use crate::edition::{Edition, Place};
use crate::ledger::Sum;
use crate::unheld::Outlasting;
use crate::{FindingKind, Replay};

pub(crate) type Leads = BTreeMap<Cause, Lead>;

/// What games must share to count as one finding.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Cause {
    pub kind: FindingKind,
    pub version: usize,
    pub title: String,
    pub place: Option<Place>,
    pub subject: String,
}

/// What one game showed.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Sign {
    pub kind: FindingKind,
    pub title: String,
    pub place: Option<Place>,
    /// Tells apart the causes at one place.
    pub subject: String,
    pub text: String,
    pub help: Option<String>,
    pub cut: Cut,
    /// For a secret, a seat that sees it.
    pub witness: Option<SeatId>,
}

/// Where a replay stops.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Cut {
    /// After so many actions.
    At(usize),
    /// With the voting open that cannot go on.
    Hitch,
    Revote,
    NoEnd,
    End,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct GameRef {
    /// Its place in the run.
    pub game: u64,
    pub cell: usize,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Lead {
    /// By cell.
    pub games: BTreeMap<usize, u64>,
    pub is_sampled: bool,
    /// For what betrays a secret only if it always concerns the same few characters: those that it did.
    pub betrayed: Option<BTreeSet<String>>,
    /// For games that the built-in ending decided, which matter only if a win never holds.
    pub outlasting: Option<Outlasting>,
    pub first: GameRef,
    /// With its rounds and players. The sign and the replay are this game's.
    pub shortest: (u32, usize, GameRef),
    pub sign: Sign,
    pub replay: Option<Replay>,
}

impl Sum for Lead {
    fn add(&mut self, other: &Self) {
        self.games.add(&other.games);
        self.is_sampled &= other.is_sampled;
        self.betrayed.iter_mut().zip(&other.betrayed).for_each(|(own, other)| own.add(other));
        self.first = self.first.min(other.first);
        if other.shortest < self.shortest {
            (self.shortest, self.sign, self.replay) =
                (other.shortest, other.sign.clone(), other.replay.clone());
        }
    }
}

impl Sign {
    pub fn new(kind: FindingKind, title: &str, place: Option<Place>, text: String) -> Self {
        Self {
            kind,
            title: title.into(),
            place,
            subject: text.clone(),
            text,
            help: None,
            cut: Cut::End,
            witness: None,
        }
    }

    pub fn help(self, help: &str) -> Self {
        Self { help: Some(help.into()), ..self }
    }

    pub fn cut(self, cut: Cut) -> Self {
        Self { cut, ..self }
    }

    pub fn seen_by(self, witness: Option<SeatId>) -> Self {
        Self { witness, ..self }
    }

    pub fn about(self, subject: &str) -> Self {
        Self { subject: subject.into(), ..self }
    }

    pub fn cause(&self, version: usize) -> Cause {
        // Which voting is open when a game is given up is chance.
        let place = self.place.clone().filter(|_| self.cut != Cut::NoEnd);
        Cause { kind: self.kind, version, title: self.title.clone(), place, subject: self.subject.clone() }
    }

    /// Errors go by their line alone, since a message may hold a value that differs in every game.
    pub fn of_refusal(refusal: &Refusal) -> Self {
        match refusal {
            Refusal::NotAllowed(reason) => Self::new(FindingKind::Error, "Refused", None, reason.clone()),
            Refusal::Rule(error) => {
                let place = Place { file: error.file.clone(), line: error.line };
                Self::new(FindingKind::Error, "Rule error", Some(place), error.message.clone()).about("")
            }
        }
    }

    pub fn of_fault(edition: &Edition, fault: Fault) -> Self {
        let program = &edition.program;
        let name = |kind, number| program.name(kind, number).unwrap_or_default();
        let of_voting = |kind, title, voting, site, what: &str| {
            let text = format!("The voting `{}` {what}.", name(NodeKind::Voting, voting));
            Self::new(kind, title, edition.place_of_site(site), text).cut(Cut::Hitch)
        };
        let of_node = |kind, title, node, number, text| {
            Self::new(kind, title, edition.place_of_node(node, name(node, number)), text)
        };
        let mode = || edition.place_of_node(NodeKind::Mode, edition.lobby.mode());
        match fault {
            Fault::NoOptions { voting, site } => {
                of_voting(FindingKind::NoOptions, "No options", voting, site, "opens with nothing to choose")
                    .help("Spawn it only when it has options, or give it one to pass.")
            }
            Fault::NoPicks { voting, site } => of_voting(
                FindingKind::NoOptions,
                "No options",
                voting,
                site,
                "allows no picks to be submitted",
            )
            .help("See that `can_finish` and `can_pick` always leave a way."),
            Fault::NoVoters { voting, site } => {
                of_voting(FindingKind::NoVoters, "No voters", voting, site, "opens with nobody who may vote")
                    .help("Spawn it only when someone can vote, for instance with the scene's `run_on`.")
            }
            Fault::EndlessRevote { voting, site } => {
                of_voting(FindingKind::Stalled, "Endless revote", voting, site, "is held again without end")
                    .help("Settle a repeated tie another way, or let the scene end without a result.")
                    .cut(Cut::Revote)
            }
            Fault::NoEnd { site } => {
                let place = site.and_then(|site| edition.place_of_site(site)).or_else(mode);
                Self::new(
                    FindingKind::Stalled,
                    "No end in sight",
                    place,
                    "No end after 5,000 votings.".into(),
                )
                .help("The game keeps coming back here, and no win ever holds.")
                .cut(Cut::NoEnd)
            }
            Fault::EmptyPhase { phase } => {
                let text = format!(
                    "After the phase `{}`, the phases go round without a scene.",
                    name(NodeKind::Phase, phase)
                );
                of_node(FindingKind::Aborted, "Aborted", NodeKind::Phase, phase, text)
                    .help("A win should hold once no scene can run.")
            }
            Fault::IdleScene { scene } => {
                let text =
                    format!("Scenes such as `{}` go round without a voting.", name(NodeKind::Scene, scene));
                of_node(FindingKind::Aborted, "Aborted", NodeKind::Scene, scene, text)
                    .help("A win should hold once nobody has anything to decide.")
            }
            Fault::CalledOff { site } => {
                let text = "The rules call `abort_game`.".into();
                Self::new(FindingKind::Aborted, "Aborted", edition.place_of_site(site), text)
            }
            Fault::NoWinner { win: Some(win) } => {
                let text = format!("The win `{}` holds, but names no winner.", name(NodeKind::Win, win));
                of_node(FindingKind::NoWinner, "No winner", NodeKind::Win, win, text)
                    .help("Give it a `team`, or a `winner` that counts the dead with `@all_character`.")
            }
            Fault::NoWinner { win: None } => Self::new(
                FindingKind::NoWinner,
                "No winner",
                mode(),
                "The game ends without a win, and without winners.".into(),
            )
            .help("Let one of the wins hold when the last players go together, or give `end_game` a winner."),
            Fault::DeadHeat { win, later } => {
                let [first, second] = [win, later].map(|win| name(NodeKind::Win, win));
                let text = format!(
                    "`{first}` and `{second}` hold at once, and only their order decides for `{first}`."
                );
                of_node(FindingKind::DeadHeat, "Dead heat", NodeKind::Win, later, text)
                    .help("Say in the `check` of one of them that it gives way to the other.")
            }
        }
    }
}
