//! Values between their three forms: a word in a hook, [`Stored`] in the game, a [`Datum`] outside.

use duskwright_lang::ir::{FIRST_OPTION, FieldOwner, FieldValues, Word};
use duskwright_lang::{Base, FieldDef, NodeKind, Program, Type, near_miss};

use super::{Eval, List, Machine, Operand, refuse};
use crate::state::{Stored, node_of};
use crate::{Datum, Fields, SeatId};

/// The number of a node that is named from outside the rules.
pub(crate) fn node_named(program: &Program, kind: NodeKind, name: &str) -> Eval<u32> {
    program.find(kind, name).ok_or_else(|| {
        let hint = near_miss(name, program.names(kind)).map(|near| format!(" Did you mean `{near}`?"));
        refuse(format!("The rules have no {kind} called `{name}`.{}", hint.unwrap_or_default()))
    })
}

impl Machine<'_> {
    #[inline]
    pub fn keep(&mut self, word: Word, ty: Type) -> Eval<Stored> {
        if ty.is_single() { Ok(Stored::Word(word)) } else { self.keep_list(List(word), ty.inner()) }
    }

    fn keep_list(&mut self, list: List, element: Type) -> Eval<Stored> {
        self.spend_on_keeping(list.len())?;
        let mut kept = self.memory.values();
        for at in list.range() {
            kept.push(self.keep(self.memory.arena[at], element)?);
        }
        Ok(Stored::List(kept))
    }

    /// Fields that have yet to get their values.
    #[inline]
    pub(super) fn blank_fields(&mut self, count: usize) -> Vec<Stored> {
        let mut fields = self.memory.values();
        fields.resize_with(count, || Stored::Word(0));
        fields
    }

    pub fn load(&mut self, stored: &Stored) -> Eval<Word> {
        let elements = match stored {
            Stored::Word(word) => return Ok(*word),
            Stored::List(elements) => elements,
        };
        let mark = self.memory.stack.len();
        for element in elements {
            let word = self.load(element)?;
            self.memory.stack.push(word);
        }
        self.gather(mark).map(|list| list.0)
    }

    #[inline]
    pub fn field_values(
        &mut self,
        values: &FieldValues<Operand>,
        declared: &[FieldDef],
    ) -> Eval<Vec<Stored>> {
        if values.is_empty() {
            return Ok(Vec::new());
        }
        let mut fields = self.blank_fields(declared.len());
        for (field, value) in values {
            let value = self.operand(value)?;
            fields[*field as usize] = self.keep(value, declared[*field as usize].ty)?;
        }
        Ok(fields)
    }

    #[inline(never)]
    pub(super) fn field(&mut self, owner: FieldOwner, id: Word, field: u32) -> Eval<Word> {
        let fields = match owner {
            FieldOwner::Label => &self.state.label(id).fields,
            FieldOwner::Voting => &self.state.voting(id).fields,
            FieldOwner::Notice => &self.state.history[id as u32 as usize].fields,
        };
        let mut copy = match &fields[field as usize] {
            Stored::Word(word) => return Ok(*word),
            list => self.memory.copy_values(std::slice::from_ref(list)),
        };
        let loaded = self.load(&copy[0]);
        self.memory.give_back_values(&mut copy);
        loaded
    }

    pub fn text(&self, word: Word) -> &str {
        let (at, fixed) = (word as usize, &self.program.strings);
        fixed.get(at).unwrap_or_else(|| &self.state.terms.texts[at - fixed.len()])
    }

    /// Equal texts get equal words.
    pub fn intern(&mut self, text: &str) -> Word {
        let (fixed, given) = (&self.program.strings, &mut self.state.terms.texts);
        let known = fixed.iter().chain(given.iter()).position(|other| other == text);
        known.unwrap_or_else(|| {
            given.push(text.to_owned());
            fixed.len() + given.len() - 1
        }) as Word
    }

    pub fn name(&self, kind: NodeKind, number: u32) -> String {
        self.program.name(kind, number).unwrap_or_default().to_owned()
    }

    /// For a value that is neither a collection nor a Maybe.
    pub fn datum(&self, word: Word, ty: Type) -> Datum {
        match ty.base {
            Base::Bool => Datum::Bool(word != 0),
            Base::String => Datum::Text(self.text(word).to_owned()),
            Base::Choice if word >= FIRST_OPTION => {
                Datum::Option(self.name(NodeKind::Option, (word - FIRST_OPTION) as u32))
            }
            Base::Seat | Base::Choice => Datum::Seat(word as SeatId),
            Base::Node(kind @ NodeKind::Character) => Datum::Character(self.name(kind, word as u32)),
            Base::Node(kind @ NodeKind::Team) => Datum::Team(self.name(kind, word as u32)),
            Base::Node(kind @ NodeKind::Card) => Datum::Card(self.name(kind, word as u32)),
            Base::Node(kind) => Datum::Name(self.name(kind, word as u32)),
            Base::Instance(kind, _) => Datum::Name(self.name(kind, node_of(word) as u32)),
            Base::Pile => Datum::Name(self.name(NodeKind::Pile, word as u32)),
            Base::Counter => Datum::Name(self.name(NodeKind::Counter, word as u32)),
            _ => Datum::Int(word),
        }
    }

    pub fn data(&self, words: &[Word], ty: Type) -> Vec<Datum> {
        words.iter().map(|&word| self.datum(word, ty)).collect()
    }

    fn stored_datum(&self, stored: &Stored, ty: Type) -> Datum {
        match stored {
            Stored::Word(word) => self.datum(*word, ty),
            Stored::List(elements) => {
                let mut data = elements.iter().map(|element| self.stored_datum(element, ty.inner()));
                if ty.is_maybe() {
                    data.next().unwrap_or(Datum::Nothing)
                } else {
                    Datum::List(data.collect())
                }
            }
        }
    }

    /// For a value of any type.
    pub fn export(&mut self, word: Word, ty: Type) -> Eval<Datum> {
        self.keep(word, ty).map(|stored| self.stored_datum(&stored, ty))
    }

    pub fn named_fields(&self, fields: &[Stored], declared: &[FieldDef]) -> Fields {
        let named = declared.iter().zip(fields);
        named.map(|(field, value)| (field.name.clone(), self.stored_datum(value, field.ty))).collect()
    }

    /// `None` if the datum is no value of this type.
    pub fn import(&mut self, datum: &Datum, ty: Type) -> Option<Stored> {
        let node = |kind, name: &str| self.program.find(kind, name).map(Word::from);
        Some(Stored::Word(match (datum, ty.base) {
            (Datum::Nothing, _) if ty.is_maybe() => return Some(Stored::List(Vec::new())),
            (Datum::List(data), _) if ty.is_list() => {
                return data
                    .iter()
                    .map(|datum| self.import(datum, ty.inner()))
                    .collect::<Option<_>>()
                    .map(Stored::List);
            }
            _ if !ty.is_single() => return Some(Stored::List(vec![self.import(datum, ty.inner())?])),
            (Datum::Bool(value), Base::Bool) => (*value).into(),
            (Datum::Int(value), Base::Int) => *value,
            (Datum::Text(text), Base::String) => self.intern(text),
            (Datum::Seat(seat), Base::Seat | Base::Choice) if usize::from(*seat) < self.state.seats.len() => {
                (*seat).into()
            }
            (Datum::Option(name), Base::Choice) => FIRST_OPTION + node(NodeKind::Option, name)?,
            (
                Datum::Character(name) | Datum::Team(name) | Datum::Card(name) | Datum::Name(name),
                Base::Node(kind),
            ) => node(kind, name)?,
            _ => return None,
        }))
    }
}
