//! An event in the form that a player reasons with. It is made once and handed to all who hear it.

use duskwright_engine::{
    Audience, Datum, Fields, Happening, Inquiry, PromptKind, SeatId, SeatSet, Speech, seats_in,
};

/// Stands for a name or a value, the same on every platform and under every edit of the rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Key(u64);

impl Default for Key {
    fn default() -> Self {
        Self::NONE
    }
}

impl Key {
    pub const NONE: Self = Self(0xcbf2_9ce4_8422_2325);

    /// FNV-1a over words.
    pub const fn and(self, number: u64) -> Self {
        Self((self.0 ^ number).wrapping_mul(0x100_0000_01b3).rotate_left(23))
    }

    pub const fn word(self) -> i64 {
        self.0 as i64
    }

    pub fn with(self, other: Self) -> Self {
        self.and(other.0)
    }

    pub const fn of(text: &str) -> Self {
        let (mut key, mut bytes) = (Self::NONE, text.as_bytes());
        while let [byte, rest @ ..] = bytes {
            (key, bytes) = (key.and(*byte as u64), rest);
        }
        key
    }

    pub fn topic(kind: PromptKind, name: &str) -> Self {
        Self::of(name).and(kind as u64)
    }

    /// All of a value but the seats in it.
    pub fn value(self, datum: &Datum) -> Self {
        match datum {
            Datum::Seat(_) | Datum::Text(_) => self,
            Datum::Nothing => self.and(1),
            Datum::Bool(value) => self.and(2 + u64::from(*value)),
            Datum::Int(value) => self.and(4).and(*value as u64),
            Datum::Option(name)
            | Datum::Character(name)
            | Datum::Team(name)
            | Datum::Card(name)
            | Datum::Name(name) => self.with(Self::of(name)),
            Datum::List(data) => data.iter().fold(self, Self::value),
        }
    }

    /// Which of a prompt's yes-or-no fields hold.
    pub fn switches(fields: &Fields) -> Self {
        fields.values().filter(|value| matches!(value, Datum::Bool(_))).fold(Self::NONE, Self::value)
    }
}

pub(crate) fn hearers_of(audience: &Audience) -> SeatSet {
    match audience {
        Audience::Everyone | Audience::AllButGameMaster => SeatSet::ALL,
        Audience::Seats(seats) | Audience::OnlySeats(seats) => seats.iter().copied().collect(),
    }
}

/// What one player picked.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Choice {
    pub by: SeatId,
    pub seats: SeatSet,
    /// The last pick that is no seat.
    pub other: Option<Key>,
}

impl Choice {
    fn new(by: SeatId) -> Self {
        Self { by, seats: SeatSet::NONE, other: None }
    }

    fn add(&mut self, pick: &Datum) {
        match pick {
            Datum::Seat(seat) => self.seats.set(*seat, true),
            Datum::List(picks) => picks.iter().for_each(|pick| self.add(pick)),
            other => self.other = Some(Key::NONE.value(other)),
        }
    }
}

#[derive(Debug)]
pub(crate) struct Notice<'e> {
    pub name: &'e str,
    /// Its name and values, without the seats.
    pub variant: Key,
    pub about: SeatSet,
    pub private: bool,
    pub inquiry: Option<(&'e Inquiry, &'e Datum)>,
}

#[derive(Debug)]
pub(crate) enum Fact<'e> {
    PhaseEntered(Key),
    /// A voting of this topic has opened, or one was called off.
    Turned(Option<Key>),
    /// A vote that may still change.
    Voted {
        by: SeatId,
        seat: Option<SeatId>,
    },
    /// The final picks in a voting, of an answer or of an action.
    Chosen {
        topic: Key,
        /// The seats that the voting was about, such as a party.
        subjects: SeatSet,
        choices: Vec<Choice>,
        /// The seat that at least three voters and two thirds of all picked.
        landslide: Option<SeatId>,
    },
    Notice(Notice<'e>),
    Shown {
        seat: SeatId,
        character: &'e str,
    },
    Became {
        character: &'e str,
        team: Option<&'e str>,
    },
    Enabled {
        seat: SeatId,
        enabled: bool,
    },
    Said {
        from: SeatId,
        to: Option<SeatId>,
        speech: &'e Speech,
    },
}

impl<'e> Fact<'e> {
    /// `None` for what says nothing about anyone's side.
    pub fn of(what: &'e Happening) -> Option<Self> {
        let single = |kind, name: &str, by: &Option<SeatId>, pick: Option<&Datum>| {
            let mut choice = Choice::new((*by)?);
            pick.into_iter().for_each(|pick| choice.add(pick));
            Some(Self::Chosen {
                topic: Key::topic(kind, name),
                subjects: SeatSet::NONE,
                choices: vec![choice],
                landslide: None,
            })
        };
        Some(match what {
            Happening::PhaseEntered { phase, .. } => Self::PhaseEntered(Key::of(phase)),
            Happening::VotingOpened { voting, .. } => {
                Self::Turned(Some(Key::topic(PromptKind::Voting, voting)))
            }
            Happening::VotingCancelled { .. } => Self::Turned(None),
            Happening::VoteCast { voter, option, withdrawn, .. } => {
                let seat =
                    if let (Datum::Seat(seat), false) = (option, withdrawn) { Some(*seat) } else { None };
                Self::Voted { by: (*voter)?, seat }
            }
            Happening::VotingFinished { voting, tallies, fields, .. } => {
                let mut choices: Vec<Choice> =
                    Vec::with_capacity(tallies.iter().map(|tally| tally.voters.len()).sum());
                for (tally, &by) in
                    tallies.iter().flat_map(|tally| tally.voters.iter().map(move |by| (tally, by)))
                {
                    let at = choices.iter().position(|choice| choice.by == by).unwrap_or_else(|| {
                        choices.push(Choice::new(by));
                        choices.len() - 1
                    });
                    choices[at].add(&tally.option);
                }
                let landslide = tallies.iter().find_map(|tally| match tally.option {
                    Datum::Seat(seat) if 3 * tally.voters.len() >= 2 * choices.len().max(4) => Some(seat),
                    _ => None,
                });
                let (topic, subjects) = (Key::topic(PromptKind::Voting, voting), seats_in(fields.values()));
                Self::Chosen { topic, subjects, choices, landslide }
            }
            Happening::Answered { question, seat, answer, .. } => {
                single(PromptKind::Question, question, seat, Some(answer))?
            }
            Happening::ActionUsed { action, actor, option } => {
                single(PromptKind::Action, action, actor, option.as_ref())?
            }
            Happening::Notice { name, seats, fields, private, inquiry } => Self::Notice(Notice {
                name,
                variant: fields.values().fold(Key::of(name), Key::value),
                about: seats.iter().copied().collect::<SeatSet>() | seats_in(fields.values()),
                private: *private,
                inquiry: inquiry.as_ref().zip(fields.get("answer")),
            }),
            Happening::Shown { seat, character } => Self::Shown { seat: *seat, character },
            Happening::BeliefChanged { character, team, .. } => {
                Self::Became { character, team: team.as_deref() }
            }
            Happening::EnabledChanged { seat, enabled } => Self::Enabled { seat: *seat, enabled: *enabled },
            Happening::SeatJoined { seat } => Self::Enabled { seat: *seat, enabled: true },
            Happening::SeatLeft { seat } => Self::Enabled { seat: *seat, enabled: false },
            Happening::Said { from, to, speech } => Self::Said { from: *from, to: *to, speech },
            _ => return None,
        })
    }
}

/// What a player alone has learned and done in this phase, such as the cards drawn and the one discarded.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Secrets {
    pub told: Option<Key>,
    pub picked: Option<Key>,
}

impl Secrets {
    #[inline]
    pub fn hear(&mut self, me: SeatId, fact: &Fact) {
        match fact {
            Fact::PhaseEntered(_) => *self = Self::default(),
            Fact::Notice(notice) if notice.private => {
                *self = Self { told: Some(notice.variant), picked: None }
            }
            Fact::Chosen { choices, .. } => {
                self.picked =
                    choices.iter().find(|choice| choice.by == me).map_or(self.picked, |choice| choice.other);
            }
            _ => {}
        }
    }

    /// How this hearer tells the notice apart from those that everyone else heard, if they can.
    pub fn variant_of(self, notice: &Notice, me: SeatId, own_kind: usize) -> Option<Key> {
        if notice.private {
            return Some(notice.variant.and(own_kind as u64));
        }
        let told = self.told.filter(|_| notice.about.contains(me))?;
        Some(notice.variant.with(told).with(self.picked.unwrap_or(Key::NONE)))
    }
}
