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
    /// The characters of which exactly one was dealt, or that are drawn from a pool.
    pub unique: BTreeSet<String>,
}

fn phrasebook() -> &'static Texts {
    static PHRASEBOOK: OnceLock<Texts> = OnceLock::new();
    let files = || Files::from_iter([("texts/en.ftl", include_str!("../../texts/talk.ftl"))]);
    PHRASEBOOK.get_or_init(|| Mode::from_files(files()).texts(None))
}

/// What a text calls the arguments of a question.
const ARGUMENTS: [&str; 6] = ["first", "second", "third", "fourth", "fifth", "sixth"];

/// What was said aloud in this phase before, the latest first.
type Earlier<'a> = [(SeatId, &'a Speech)];

/// The phrasebook's names for a speech, the most fitting first.
fn occasions(from: SeatId, speech: &Speech, earlier: &Earlier, is_unique: bool) -> [&'static str; 2] {
    let others_said = |fits: &dyn Fn(&Speech) -> bool| earlier.iter().any(|(by, it)| *by != from && fits(it));
    let answers = |question: Speech| earlier.first().is_some_and(|(_, latest)| **latest == question);
    let is_accused =
        |seat| others_said(&|it| matches!(*it, Speech::Accuse { seat: other, .. } if other == seat));
    let has_reported = |by, about| {
        earlier
            .iter()
            .any(|(who, it)| *who == by && matches!(**it, Speech::Report { seat, .. } if seat == about))
    };
    let plain = |name| [name, name];
    match *speech {
        Speech::Claim { .. } if earlier.contains(&(from, speech)) => ["claim-again", "claim"],
        Speech::Claim { .. } if is_unique && others_said(&|it| it == speech) => ["claim-counter", "claim"],
        Speech::Claim { .. } if answers(Speech::AskCharacter { seat: from }) => ["claim-asked", "claim"],
        Speech::Claim { .. } => plain("claim"),
        Speech::Learned { .. } => plain("learned"),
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
                Ground::Report if has_reported(from, seat) => "accuse-own-report",
                Ground::Report if has_reported(seat, from) => "accuse-false-report",
                Ground::Report => "accuse-report",
                Ground::Claim => "accuse-claim",
                Ground::Record => "accuse-record",
                Ground::Personal => "accuse-personal",
            };
            [name, "accuse"]
        }
        Speech::Defend { seat, .. } if seat == from => {
            let has_claimed =
                earlier.iter().any(|(by, it)| *by == from && matches!(it, Speech::Claim { .. }));
            [if has_claimed { "defend-story" } else { "defend-self" }, "defend-self"]
        }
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

/// Words for the table often address the seat that they are about, which is not there in a private talk.
fn private_occasions(from: SeatId, to: SeatId, speech: &Speech) -> Option<[&'static str; 2]> {
    match *speech {
        Speech::Claim { .. } => Some(["private-claim", "claim"]),
        Speech::Report { seat, hostile: false, .. } if seat == to => {
            Some(["private-cleared", "report-friendly"])
        }
        Speech::Accuse { seat, .. } if seat == to => Some(["private-accuse-you", "accuse"]),
        Speech::Accuse { .. } => Some(["private-accuse", "accuse"]),
        Speech::Defend { seat, .. } if seat == to => Some(["private-defend-you", "defend"]),
        Speech::Defend { seat, .. } if seat != from => Some(["private-defend", "defend"]),
        _ => None,
    }
}

fn is_alike(one: &Speech, other: &Speech) -> bool {
    match (one, other) {
        (Speech::Accuse { ground, .. }, Speech::Accuse { ground: other, .. })
        | (Speech::Defend { ground, .. }, Speech::Defend { ground: other, .. }) => ground == other,
        _ => std::mem::discriminant(one) == std::mem::discriminant(other),
    }
}

impl Wording<'_> {
    /// `before` are the viewer's earlier events.
    pub(crate) fn speech(
        &self,
        from: SeatId,
        to: Option<SeatId>,
        speech: &Speech,
        before: &[SeenEvent],
    ) -> String {
        let start = before.iter().rposition(|event| matches!(event.what, Happening::PhaseEntered { .. }));
        let phase = &before[start.unwrap_or(0)..];
        let aloud = phase.iter().rev().filter_map(|event| match &event.what {
            Happening::Said { from, to: None, speech } => Some((*from, speech)),
            _ => None,
        });
        let earlier: Vec<(SeatId, &Speech)> = aloud.collect();
        let is_unique = speech.character().is_some_and(|name| self.voices.unique.contains(name));
        let private = to.and_then(|to| private_occasions(from, to, speech));
        let occasions = private.unwrap_or_else(|| occasions(from, speech, &earlier, is_unique));
        let by_question = match speech {
            Speech::Learned { question, .. } => Some(format!("learned-{}", question.function)),
            _ => None,
        };
        let (own, common) =
            self.lines(from, speech, [by_question.as_deref().unwrap_or(occasions[0]), occasions[1]]);

        // Like speeches go through their lines in turn, from a start that each round moves on.
        let round = match phase.first().map(|event| &event.what) {
            Some(Happening::PhaseEntered { round, .. }) => round.saturating_sub(1) as usize,
            _ => 0,
        };
        let voice = |seat| self.voices.personalities.get(&seat);
        let alike = || earlier.iter().filter(|(_, other)| is_alike(other, speech));
        let own_turn = round + alike().filter(|(by, _)| voice(*by) == voice(from)).count();
        let opener = usize::from(earlier.last().filter(|_| to.is_none()).map_or(from, |(opener, _)| *opener));
        // After its own lines a personality takes a common one, so that it does not become a parrot.
        match own_turn % (own.len() + usize::from(!common.is_empty())).max(1) {
            turn if turn < own.len() => own[(turn + usize::from(from)) % own.len()].clone(),
            _ => {
                let turn = round + opener + alike().count();
                common.get(turn % common.len().max(1)).cloned().unwrap_or_default()
            }
        }
    }

    /// The personality's and everyone's, from the mode's texts if those have any.
    fn lines(&self, from: SeatId, speech: &Speech, occasions: [&str; 2]) -> (Vec<String>, Vec<String>) {
        let fields = self.speech_fields(from, speech);
        let voices = self.voices.personalities.get(&from).map_or(&[][..], Vec::as_slice);
        let find = |texts: &Texts, occasion: &str| {
            let lines = |name: &str| {
                let text = texts.format("talk", name, None, &fields, &|seat| self.seat(seat))?;
                Some(text.lines().map(str::trim).filter(|line| !line.is_empty()).map(str::to_owned).collect())
            };
            let own: Option<Vec<String>> =
                voices.iter().find_map(|voice| lines(&format!("{voice}-{occasion}")));
            let common = lines(occasion);
            (own.is_some() || common.is_some()).then(|| (own.unwrap_or_default(), common.unwrap_or_default()))
        };
        let in_texts = |texts| occasions.iter().find_map(|occasion| find(texts, occasion));
        in_texts(&self.rules.texts).or_else(|| in_texts(phrasebook())).unwrap_or_default()
    }

    fn speech_fields(&self, from: SeatId, speech: &Speech) -> Fields {
        if let Speech::Learned { question, answer } = speech {
            let whole = [
                ("question", Datum::Text(question.function.replace('_', " "))),
                ("arguments", Datum::List(question.arguments.clone())),
                ("answer", (**answer).clone()),
            ];
            let arguments = ARGUMENTS.into_iter().zip(question.arguments.iter().cloned());
            return arguments.chain(whole).map(|(name, value)| (name.to_owned(), value)).collect();
        }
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
        seats.chain(character).map(|(name, value)| (name.to_owned(), value)).collect()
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
            Speech::Learned { .. } => "tells what they learned".to_owned(),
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
