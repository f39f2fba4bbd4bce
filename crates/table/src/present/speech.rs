//! Typed speech as sentences, in the speaker's own manner. The same event reads the same for every viewer.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::OnceLock;

use duskwright_engine::{Datum, Fields, Ground, Happening, SeatId, SeenEvent, Speech, View};
use duskwright_project::{Files, Mode, Texts};
use serde::Serialize;
use ts_rs::TS;

use super::{Emblem, Wording};

/// Who spoke, for showing it at the seats.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Spoken {
    pub from: SeatId,
    /// The one listener of a private word.
    pub to: Option<SeatId>,
    /// The seat that is asked a question.
    pub asks: Option<SeatId>,
}

/// What a seat last said that it is, in the viewer's hearing.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct SeatClaim {
    pub seat: SeatId,
    pub character: String,
}

/// What is public of the players' manner and of the line-up.
#[derive(Default)]
pub(crate) struct Voices {
    /// For each NPC: its personality, then that one's ancestors.
    pub personalities: BTreeMap<SeatId, Vec<String>>,
    /// The characters of which exactly one was dealt.
    pub unique: BTreeSet<String>,
}

fn phrasebook() -> &'static Texts {
    static PHRASEBOOK: OnceLock<Texts> = OnceLock::new();
    let files = || Files::from_iter([("texts/en.ftl", include_str!("../../texts/talk.ftl"))]);
    PHRASEBOOK.get_or_init(|| Mode::from_files(files()).texts(None))
}

/// What was said aloud in this phase before, the latest first.
type Earlier<'a> = [(SeatId, &'a Speech)];

/// The phrasebook's names for a speech, the most fitting first.
fn occasions(from: SeatId, speech: &Speech, earlier: &Earlier, is_unique: bool) -> [&'static str; 2] {
    let others_said = |fits: &dyn Fn(&Speech) -> bool| earlier.iter().any(|(by, it)| *by != from && fits(it));
    let answers = |question: Speech| earlier.first().is_some_and(|(_, latest)| **latest == question);
    let is_accused =
        |seat| others_said(&|it| matches!(*it, Speech::Accuse { seat: other, .. } if other == seat));
    let plain = |name| [name, name];
    match *speech {
        Speech::Claim { .. } if earlier.contains(&(from, speech)) => ["claim-again", "claim"],
        Speech::Claim { .. } if is_unique && others_said(&|it| it == speech) => ["claim-counter", "claim"],
        Speech::Claim { .. } if answers(Speech::AskCharacter { seat: from }) => ["claim-asked", "claim"],
        Speech::Claim { .. } => plain("claim"),
        Speech::Report { character: Some(_), .. } => plain("report-character"),
        Speech::Report { hostile: true, .. } => plain("report-hostile"),
        Speech::Report { .. } => plain("report-friendly"),
        Speech::Swapped { one, other } if one == from || other == from => ["swapped-own", "swapped"],
        Speech::Swapped { .. } => plain("swapped"),
        Speech::Accuse { seat, ground } => {
            let hits_back = earlier.iter().any(|(by, it)| {
                *by == seat && matches!(**it, Speech::Accuse { seat: other, .. } if other == from)
            });
            let name = match ground {
                Ground::Hunch if answers(Speech::AskSuspect { seat: from }) => "accuse-asked",
                Ground::Hunch | Ground::Personal if hits_back => "accuse-back",
                Ground::Hunch if is_accused(seat) => "accuse-too",
                Ground::Hunch => "accuse",
                Ground::Conduct => "accuse-conduct",
                Ground::Report => "accuse-report",
                Ground::Claim => "accuse-claim",
                Ground::Record => "accuse-record",
                Ground::Personal => "accuse-personal",
            };
            [name, "accuse"]
        }
        Speech::Defend { seat, .. } if seat == from => plain("defend-self"),
        Speech::Defend { ground, .. } => {
            let name = match ground {
                Ground::Hunch => "defend",
                Ground::Conduct => "defend-conduct",
                Ground::Report => "defend-report",
                Ground::Claim => "defend-claim",
                Ground::Record => "defend-record",
                Ground::Personal => "defend-personal",
            };
            [name, "defend"]
        }
        Speech::AskCharacter { .. } => plain("ask-character"),
        Speech::AskSuspect { .. } => plain("ask-suspect"),
        Speech::Announce { .. } => plain("announce"),
    }
}

impl Wording<'_> {
    /// `before` are the viewer's earlier events.
    pub(super) fn speech(&self, from: SeatId, speech: &Speech, before: &[SeenEvent]) -> String {
        let start = before.iter().rposition(|event| matches!(event.what, Happening::PhaseEntered { .. }));
        let phase = &before[start.unwrap_or(0)..];
        let aloud = phase.iter().rev().filter_map(|event| match &event.what {
            Happening::Said { from, to: None, speech } => Some((*from, speech)),
            _ => None,
        });
        let earlier: Vec<(SeatId, &Speech)> = aloud.collect();
        let is_unique = speech.character().is_some_and(|name| self.voices.unique.contains(name));
        let lines = self.lines(from, speech, occasions(from, speech, &earlier, is_unique));

        // Speeches of one kind go through their lines in turn, from a start that each phase moves on.
        let round = match phase.first().map(|event| &event.what) {
            Some(Happening::PhaseEntered { round, .. }) => *round as usize,
            _ => 0,
        };
        let is_alike = |(_, other): &&(SeatId, &Speech)| {
            std::mem::discriminant(*other) == std::mem::discriminant(speech)
        };
        let opener = earlier.last().map_or(from, |(opener, _)| *opener);
        let turn = round + usize::from(opener) + earlier.iter().filter(is_alike).count();
        let lines: Vec<&str> = lines.lines().filter(|line| !line.trim().is_empty()).collect();
        lines.get(turn % lines.len().max(1)).map_or_else(String::new, |line| line.trim().to_owned())
    }

    /// One to a line: the mode's own if it has any, and the personality's before everyone's.
    fn lines(&self, from: SeatId, speech: &Speech, occasions: [&str; 2]) -> String {
        let mut seats: Vec<SeatId> = speech.seats().collect();
        // One who swapped with themselves names only the other.
        seats.sort_by_key(|seat| *seat == from);
        let seats = ["seat", "other"].into_iter().zip(seats.into_iter().map(Datum::Seat));
        let character = speech.character().into_iter().flat_map(|name| {
            [
                ("character", Datum::Character(name.to_owned())),
                ("a_character", Datum::Text(self.with_article(name))),
            ]
        });
        let fields: Fields = seats.chain(character).map(|(name, value)| (name.to_owned(), value)).collect();
        let voices = self.voices.personalities.get(&from).map_or(&[][..], Vec::as_slice);
        let names: Vec<String> = (occasions.iter())
            .flat_map(|occasion| {
                let own = voices.iter().map(move |voice| format!("{voice}-{occasion}"));
                own.chain([(*occasion).to_owned()])
            })
            .collect();
        let find = |texts: &Texts| {
            names.iter().find_map(|name| texts.format("talk", name, None, &fields, &|seat| self.seat(seat)))
        };
        find(&self.rules.texts).or_else(|| find(phrasebook())).unwrap_or_default()
    }

    /// "the Seer", or "a Villager" where there are several.
    pub(super) fn with_article(&self, character: &str) -> String {
        let name = self.name("character", character);
        let article = match () {
            () if ["The ", "A ", "An "].iter().any(|article| name.starts_with(article)) => return name,
            () if self.voices.unique.contains(character) => "the",
            () if name.starts_with(['A', 'E', 'I', 'O', 'U', 'a', 'e', 'i', 'o', 'u']) => "an",
            () => "a",
        };
        format!("{article} {name}")
    }

    /// A speech as a clause about its speaker, such as "Ada accuses Bram".
    pub(super) fn speech_act(&self, from: SeatId, to: Option<SeatId>, speech: &Speech) -> String {
        let name = |seat| if seat == from { "themselves".to_owned() } else { self.seat(seat) };
        let act = match *speech {
            Speech::Claim { ref character } => format!("claims to be {}", self.with_article(character)),
            Speech::Report { seat, character: Some(ref character), .. } => {
                format!("reports {} as {}", name(seat), self.with_article(character))
            }
            Speech::Report { seat, hostile: true, .. } => format!("reports {} as an enemy", name(seat)),
            Speech::Report { seat, .. } => format!("clears {}", name(seat)),
            Speech::Swapped { one, other } => format!("tells of swapping {} and {}", name(one), name(other)),
            Speech::Accuse { seat, .. } => format!("accuses {}", name(seat)),
            Speech::Defend { seat, .. } => format!("defends {}", name(seat)),
            Speech::AskCharacter { seat } => format!("asks {} for a claim", name(seat)),
            Speech::AskSuspect { seat } => format!("asks {} for a suspect", name(seat)),
            Speech::Announce { seat } => format!("announces a vote for {}", name(seat)),
        };
        let aside = to.map(|to| format!(", in private to {}", self.seat(to))).unwrap_or_default();
        format!("{} {act}{aside}", self.seat(from))
    }

    pub(super) fn claims(&self, events: &[SeenEvent]) -> Vec<SeatClaim> {
        let claims = events.iter().filter_map(|event| match &event.what {
            Happening::Said { from, speech: Speech::Claim { character }, .. } => Some((*from, character)),
            _ => None,
        });
        let latest: BTreeMap<SeatId, &String> = claims.collect();
        let claim =
            |(seat, name): (SeatId, &String)| SeatClaim { seat, character: self.name("character", name) };
        latest.into_iter().map(claim).collect()
    }

    pub(super) fn claimable(&self, view: &View) -> Vec<Emblem> {
        view.claimable.iter().filter(|name| !self.is_mask(name)).map(|name| self.character(name)).collect()
    }
}

impl Spoken {
    pub(super) fn of(from: SeatId, to: Option<SeatId>, speech: &Speech) -> Self {
        let is_question = matches!(speech, Speech::AskCharacter { .. } | Speech::AskSuspect { .. });
        Self { from, to, asks: speech.seats().next().filter(|_| is_question) }
    }
}
