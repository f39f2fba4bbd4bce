//! Calls a named function of the rules from outside them.

use duskwright_lang::Type;

use crate::Datum;
use crate::machine::{Eval, Machine, refuse};

impl Machine<'_> {
    pub fn evaluate(&mut self, name: &str, arguments: &[Datum]) -> Eval<Datum> {
        let program = self.program;
        let Some(function) = program.functions.iter().find(|function| function.name == name) else {
            return Err(refuse(format!("The rules have no function called `{name}`.")));
        };
        if function.result == Type::VOID {
            return Err(refuse(format!("`{name}` gives no value.")));
        }
        if function.parameters.len() != arguments.len() {
            let (wanted, given) = (function.parameters.len(), arguments.len());
            return Err(refuse(format!("The number of values for `{name}` is {wanted}, not {given}.")));
        }
        let mut words = Vec::new();
        for (datum, &ty) in arguments.iter().zip(&function.parameters) {
            let misfit = || refuse(format!("`{name}` takes {}, not {datum}.", ty.describe()));
            let stored = self.import(datum, ty).ok_or_else(misfit)?;
            words.push(self.load(&stored)?);
        }
        let value = self.run(function.body, &words)?;
        self.export(value, function.result)
    }
}
