//! The state of checking one template's code: its routines, and the variables in scope.

use std::collections::BTreeMap;

use duskwright_lang::syntax::ast::{Expr, Name};
use duskwright_lang::{Diagnostic, FileId, Span};

use super::report::{Meaning, Report};
use super::symbols::Symbols;
use crate::code::Entry;
use crate::syntax::Routine;
use crate::tree::{Draft, Local, Node};
use crate::{Place, Type, Vocabulary, Word, limits};

/// A function or behaviour of the template.
pub(super) struct Signature<'s> {
    pub file: FileId,
    pub routine: &'s Routine,
    pub parameters: Vec<Type>,
    pub result: Type,
    /// Its position among the template's functions. A behaviour has none.
    pub function: Option<usize>,
    pub meaning: Meaning,
}

/// What the code at hand may do, each including the one before.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Power {
    Ask,
    Change,
    Act,
}

pub(super) struct Variable {
    pub name: String,
    pub ty: Type,
    pub meaning: Option<Meaning>,
}

pub(super) struct Body<'b, 's> {
    pub vocabulary: &'static Vocabulary,
    pub symbols: &'b mut Symbols,
    pub report: &'b mut Report<'s>,
    pub routines: &'b BTreeMap<&'s str, Signature<'s>>,
    pub file: FileId,
    pub power: Power,
    /// By local.
    pub variables: Vec<Variable>,
    /// Variables before this one belong to the caller of a behaviour.
    pub visible_from: usize,
    pub most_variables: usize,
    pub depth: u32,
    pub reads_affinity: bool,
    pub draft: Draft,
}

pub(super) type Typed = (Node, Type);
pub(super) const WRONG: Typed = (Node::Constant(0), Type::Unknown);

impl Body<'_, '_> {
    /// Starts on another member.
    pub fn open(&mut self, file: FileId, power: Power, given: &[(&str, Type)]) {
        (self.file, self.power, self.reads_affinity) = (file, power, false);
        let variable =
            |(name, ty): &(&str, Type)| Variable { name: format!("${name}"), ty: *ty, meaning: None };
        self.variables = given.iter().map(variable).collect();
        self.most_variables = self.variables.len();
    }

    /// Keeps a tree that the evaluator will start at.
    pub fn root(&mut self, node: Node) -> Entry {
        self.draft.roots.push(node);
        self.draft.roots.len() - 1
    }

    pub fn error(&mut self, span: Span, message: impl Into<String>) -> &mut Diagnostic {
        self.report.error(self.file, span, message)
    }

    pub fn wrong(&mut self, span: Span, message: impl Into<String>) -> Typed {
        self.error(span, message);
        WRONG
    }

    pub fn place(&self, span: Span) -> Place {
        self.report.place(self.file, span)
    }

    pub fn quote(&mut self, span: Span) -> usize {
        self.symbols.library.quotes.push(self.report.quote(self.file, span));
        self.symbols.library.quotes.len() - 1
    }

    pub fn declare(&mut self, name: &Name, ty: Type) -> Local {
        if name.text == "$self" {
            self.error(name.span, "`$self` is taken. Give this variable another name.");
        }
        let signature = format!("{}: {}", name.text, self.vocabulary.type_name(ty));
        let meaning =
            Meaning { kind: "variable", signature, doc: None, definition: Some((self.file, name.span)) };
        self.report.mention(self.file, name, &meaning);
        self.allocate(Variable { name: name.text.clone(), ty, meaning: Some(meaning) }, name.span)
    }

    /// A variable that the source does not name.
    pub fn hidden(&mut self, span: Span) -> Local {
        self.allocate(Variable { name: String::new(), ty: Type::Int, meaning: None }, span)
    }

    fn allocate(&mut self, variable: Variable, span: Span) -> Local {
        if self.variables.len() == limits::LOCALS {
            self.error(span, format!("More than {} variables are in use here.", limits::LOCALS));
        }
        self.variables.push(variable);
        self.most_variables = self.most_variables.max(self.variables.len());
        self.variables.len() - 1
    }

    pub fn find_variable(&mut self, name: &Name) -> Option<Local> {
        let local =
            (self.visible_from..self.variables.len()).rfind(|at| self.variables[*at].name == name.text)?;
        if let Some(meaning) = &self.variables[local].meaning {
            self.report.mention(self.file, name, meaning);
        }
        Some(local)
    }

    /// Runs `check` in a scope of its own.
    pub fn scoped<T>(&mut self, check: impl FnOnce(&mut Self) -> T) -> T {
        let outer = self.variables.len();
        let result = check(self);
        self.variables.truncate(outer);
        result
    }

    /// Runs `check` one level deeper, unless that is too deep or the library too large.
    pub fn deeper<T>(&mut self, span: Span, check: impl FnOnce(&mut Self) -> T) -> Option<T> {
        self.symbols.expressions += 1;
        if self.symbols.expressions > limits::EXPRESSIONS {
            self.error(Span::default(), "With what they inherit, these templates are too large.");
            return None;
        }
        if self.depth >= limits::NESTING {
            self.error(
                span,
                format!("This is nested more than {} levels deep. Split it up.", limits::NESTING),
            );
            return None;
        }
        self.depth += 1;
        let result = check(self);
        self.depth -= 1;
        Some(result)
    }

    pub fn describe(&self, ty: Type) -> String {
        match ty {
            Type::Int => "a number".to_owned(),
            Type::Bool => "true or false".to_owned(),
            Type::Text => "a text".to_owned(),
            Type::Unit | Type::Unknown => "no value".to_owned(),
            _ => {
                let name = self.vocabulary.type_name(ty);
                format!("{} {name}", if name.starts_with(['a', 'e', 'i', 'o', 'u']) { "an" } else { "a" })
            }
        }
    }

    pub fn agree(&mut self, span: Span, wanted: Type, found: Type) {
        if wanted != found && wanted != Type::Unknown && found != Type::Unknown {
            let message =
                format!("Expected {}, but this is {}.", self.describe(wanted), self.describe(found));
            self.error(span, message);
        }
    }

    pub fn expect(&mut self, expr: &Expr, wanted: Type) -> Node {
        let (node, found) = self.expression(expr, wanted);
        self.agree(expr.span, wanted, found);
        node
    }

    pub fn require_change(&mut self, span: Span, what: &str) {
        if self.power < Power::Change {
            self.error(span, format!("`{what}` changes something, and here things may only be asked."))
                .with_help("Changes belong in `do`, `on`, `taken`, a behaviour, or a function without `->`.");
        }
    }

    pub fn require_body(&mut self, span: Span, what: &str) {
        if !self.vocabulary.embodied {
            self.error(
                span,
                format!("A {} cannot {what}: that is for objects in a world.", self.vocabulary.keyword),
            );
        }
    }

    /// Finds `name` in a table of the vocabulary.
    pub fn word(
        &mut self,
        table: &'static [Word],
        kind: &'static str,
        name: &Name,
    ) -> Option<(usize, &'static Word)> {
        let bare = name.text.trim_start_matches('@');
        let (at, word) = table.iter().enumerate().find(|(_, word)| word.name == bare)?;
        let signature = match kind {
            "list" => self.vocabulary.list_signature(word),
            "function" => self.vocabulary.signature(word),
            _ => self.vocabulary.call_form(word),
        };
        let meaning = Meaning { kind, signature, doc: Some(word.doc.to_owned()), definition: None };
        self.report.mention(self.file, name, &meaning);
        Some((at, word))
    }

    /// Like [`Self::word`], and reports a name that is not there.
    pub fn known_word(
        &mut self,
        table: &'static [Word],
        kind: &'static str,
        name: &Name,
    ) -> Option<(usize, &'static Word)> {
        let found = self.word(table, kind, name);
        if found.is_none() {
            let all: Vec<String> = table.iter().map(|word| format!("`{}`", word.name)).collect();
            self.error(name.span, format!("There is no {kind} `{}`.", name.text))
                .with_help(format!("There are {}.", all.join(", ")))
                .suggest(&name.text, table.iter().map(|word| word.name));
        }
        found
    }
}
