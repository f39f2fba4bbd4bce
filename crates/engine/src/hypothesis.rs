//! An imagined game, in which a computer player tests a guess against what it was told.

use duskwright_lang::ir::Word;

use crate::machine::{Machine, Memory};
use crate::state::{State, Terms};
use crate::{Datum, Inquiry, SeatId};

/// It has the real game's settings, seats and deaths, and no labels, cards or counters.
pub struct Hypothesis<'p> {
    machine: Machine<'p>,
}

impl<'p> Hypothesis<'p> {
    pub(crate) fn like(real: &Machine<'p>) -> Self {
        let (program, known) = (real.program, &real.state);
        let mut state = State::new(program, Terms::clone(&known.terms), 0);
        for _ in &known.seats {
            state.add_seat(program, 0);
        }
        state.order.clone_from(&known.order);
        (state.seated, state.enabled, state.slots) = (known.seated, known.enabled, known.slots);
        (state.reordered, state.progress.phase) = (known.reordered, known.progress.phase);
        Self { machine: Machine::new(program, state, Memory::default()) }
    }

    /// The same before the first phase, with everyone in play.
    pub fn at_the_start(mut self) -> Self {
        let state = &mut self.machine.state;
        (state.enabled, state.progress.phase) = (state.seated, None);
        self
    }

    /// Supposes that each seat and slot, by id, was dealt and still has the character of this number.
    pub fn suppose(&mut self, characters: impl IntoIterator<Item = u32>) {
        let Machine { program, state, .. } = &mut self.machine;
        let known = characters.into_iter().take(state.seats.len()).enumerate();
        for (seat, character) in
            known.filter(|&(_, character)| (character as usize) < program.characters.len())
        {
            state.recast(program, seat as SeatId, |seat| {
                (seat.character, seat.dealt, seat.believed) = (character, character, character)
            });
        }
    }

    /// What the rules' function gives here; `None` if it fails.
    pub fn answer(&mut self, inquiry: &Inquiry) -> Option<Datum> {
        let machine = &mut self.machine;
        let is_meant = |function: &&duskwright_lang::FunctionDef| {
            function.name == inquiry.function && function.parameters.len() == inquiry.arguments.len()
        };
        let function = machine.program.functions.iter().find(is_meant)?;
        machine.refuel();
        machine.tidy();
        let typed = inquiry.arguments.iter().zip(&function.parameters);
        let arguments: Vec<Word> = typed
            .map(|(datum, &ty)| machine.import(datum, ty).and_then(|stored| machine.load(&stored).ok()))
            .collect::<Option<_>>()?;
        machine.attempt(|machine| {
            machine.run(function.body, &arguments).and_then(|answer| machine.export(answer, function.result))
        })
    }
}
