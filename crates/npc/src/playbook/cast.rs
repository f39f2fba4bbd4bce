//! The line-up, which is public: its characters, their sides, and how they look to each other.

use duskwright_engine::{Refusal, SeatSet, Setup};
use duskwright_lang::{Intent, NodeKind, Program};

use super::Topic;
use crate::fact::Key;

/// Positions in [`Cast::kinds`]. There are no more of them than seats.
pub(crate) type Kinds = SeatSet;

/// The largest side. Its members have no reason to lie.
pub(crate) const MAJORITY: u8 = 0;

/// One of the characters in the line-up.
#[derive(Clone, Debug)]
pub(crate) struct Kind {
    pub name: String,
    pub key: Key,
    /// In the program.
    pub number: u32,
    pub count: usize,
    pub side: u8,
    /// For each mask that this kind has seen, who was behind it.
    pub masks: Vec<(Key, Kinds)>,
    /// Whether a look at the living can tell it anything.
    pub sees_through: bool,
    /// Whether it has choices of its own, whether one of them reveals a seat or protects one, and whether its
    /// side loses if an enemy picks it out.
    pub acts: bool,
    pub inspects: bool,
    pub protects: bool,
    pub is_hunted: bool,
    /// Whether what it inspects is shown as a character, and not only as a side.
    pub sees_characters: bool,
}

impl Kind {
    /// Whether claiming it says something that can be contested.
    pub fn is_special(&self) -> bool {
        self.count == 1 || self.acts && self.count == 2
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Side {
    pub name: String,
    pub kinds: Kinds,
    pub size: usize,
    pub informed: bool,
}

#[derive(Clone, Debug)]
pub(crate) struct Cast {
    pub kinds: Vec<Kind>,
    pub sides: Vec<Side>,
    /// The sides but the largest whose members know each other.
    pub informed_minorities: Vec<u8>,
    /// A side that wins by coming to harm in the open.
    pub martyrs: Option<u8>,
    /// Whether everyone sees the characters of the dead, and whether a seat's character ever changes.
    pub shows_the_dead: bool,
    pub is_ever_recast: bool,
    pub players: usize,
    /// The players, and then the slots.
    pub positions: usize,
    /// For each character of the program, its name and the side that it would be on.
    characters: Vec<(Key, Option<u8>)>,
}

impl Cast {
    /// With everyone on one side, until the trials have shown better.
    pub fn new(program: &Program, setup: &Setup) -> Result<Self, Refusal> {
        let mut names: Vec<&String> = setup.seats.iter().chain(&setup.slots).collect();
        names.sort();
        let kind = |same: &[&String]| {
            let name = same[0].clone();
            let number = program.find(NodeKind::Character, &name);
            let number = number.ok_or_else(|| {
                Refusal::NotAllowed(format!("The rules have no character called `{name}`."))
            })?;
            let (count, masks) = (same.len(), Vec::new());
            Ok(Kind {
                key: Key::of(&name),
                name,
                number,
                count,
                side: MAJORITY,
                masks,
                sees_through: true,
                acts: false,
                inspects: false,
                protects: false,
                is_hunted: false,
                sees_characters: false,
            })
        };
        let kinds = names.chunk_by(|a, b| a == b).map(kind).collect::<Result<_, Refusal>>()?;
        Ok(Self {
            kinds,
            sides: Vec::new(),
            informed_minorities: Vec::new(),
            martyrs: None,
            shows_the_dead: false,
            is_ever_recast: false,
            players: setup.seats.len(),
            positions: names.len(),
            characters: Vec::new(),
        })
    }

    pub fn number_characters(&mut self, program: &Program) {
        let side = |number: u32| match self.kind_numbered(number) {
            Some(kind) => Some(self.kinds[kind].side),
            None => self.side_named(&program.teams[program.side_of(number)? as usize].name),
        };
        self.characters =
            (0..).zip(&program.characters).map(|(number, it)| (Key::of(&it.name), side(number))).collect();
    }

    pub fn renumbered(&self, program: &Program) -> Option<Self> {
        let mut cast = self.clone();
        for kind in &mut cast.kinds {
            kind.number = program.find(NodeKind::Character, &kind.name)?;
        }
        cast.number_characters(program);
        Some(cast)
    }

    pub fn learn_abilities(&mut self, topics: &[Topic]) {
        for (at, kind) in (0_u8..).zip(&mut self.kinds) {
            let own = || topics.iter().filter(|topic| topic.choosers.contains(at) && !topic.is_for_everyone);
            kind.acts = own().next().is_some();
            kind.inspects = own().any(|topic| topic.intent == Some(Intent::Inspect));
            kind.protects = own().any(|topic| topic.intent == Some(Intent::Protect));
            kind.sees_characters = own().any(|topic| topic.shows);
            kind.is_hunted = topics.iter().any(|topic| topic.quarry.contains(at));
        }
        let mut trials =
            topics.iter().filter(|it| it.intent == Some(Intent::Harm) && it.is_public && it.is_for_everyone);
        self.martyrs = trials.find_map(|topic| topic.favoured.iter().find(|&side| side != MAJORITY));
    }

    /// How many of the line-up are of these kinds.
    pub fn copies(&self, kinds: Kinds) -> usize {
        kinds.iter().map(|kind| self.kinds[usize::from(kind)].count).sum()
    }

    pub fn kind_named(&self, name: &str) -> Option<usize> {
        self.kinds.iter().position(|kind| kind.name == name)
    }

    pub fn kind_numbered(&self, number: u32) -> Option<usize> {
        self.kinds.iter().position(|kind| kind.number == number)
    }

    pub fn side_named(&self, team: &str) -> Option<u8> {
        self.sides.iter().position(|side| side.name == team).map(|side| side as u8)
    }

    /// For any character of the rules, dealt or not.
    pub fn side_of_character(&self, name: &str) -> Option<u8> {
        let key = Key::of(name);
        self.characters.iter().find(|character| character.0 == key)?.1
    }

    pub fn all_kinds(&self) -> Kinds {
        Kinds::below(self.kinds.len())
    }

    /// Who can be behind the character of this number when `viewer` sees it.
    pub fn behind_mask(&self, viewer: usize, number: u32) -> Kinds {
        let mask = self.characters.get(number as usize).map(|character| character.0);
        let seen = self.kinds[viewer].masks.iter().find(|seen| Some(seen.0) == mask);
        seen.map_or_else(|| self.all_kinds(), |seen| seen.1)
    }

    /// As a set of positions in `sides`.
    pub fn sides_of(&self, kinds: Kinds) -> SeatSet {
        (0_u8..).zip(&self.sides).filter(|(_, side)| (side.kinds & kinds).any()).map(|(at, _)| at).collect()
    }
}
