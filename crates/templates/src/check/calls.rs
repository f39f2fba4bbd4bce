//! Calls of the template's functions, the vocabulary's words and the built-ins.

use duskwright_lang::Span;
use duskwright_lang::syntax::ast::{Call, Expr, ExprKind, Name};

use super::body::{Body, Power, Typed, WRONG};
use super::report::Meaning;
use crate::tree::{Node, Primitive};
use crate::vocabulary::built_in::BUILT_INS;
use crate::{Type, Word};

impl Body<'_, '_> {
    /// What is piped in, and then what stands in the brackets.
    pub fn operands<'e>(&mut self, call: &'e Call) -> Vec<&'e Expr> {
        for name in call.arguments.iter().filter_map(|argument| argument.name.as_ref()) {
            self.error(name.span, "Values are given in order, without names.");
        }
        call.piped.iter().chain(call.arguments.iter().map(|argument| &argument.value)).collect()
    }

    pub fn arity(&mut self, name: &Name, wanted: usize, given: usize) -> bool {
        if wanted != given {
            let values = if wanted == 1 { "value" } else { "values" };
            self.error(name.span, format!("`{}` takes {wanted} {values}, but is given {given}.", name.text));
        }
        wanted == given
    }

    pub fn arguments(&mut self, call: &Call, types: &[Type]) -> Box<[Node]> {
        let operands = self.operands(call);
        if !self.arity(&call.name, types.len(), operands.len()) {
            return Box::default();
        }
        operands.into_iter().zip(types).map(|(operand, ty)| self.expect(operand, *ty)).collect()
    }

    pub fn word_arguments(&mut self, call: &Call, word: &Word) -> Box<[Node]> {
        let types: Vec<Type> = word.parameters.iter().map(|(_, ty)| *ty).collect();
        let nodes = self.arguments(call, &types);
        // An effect that takes a template makes an object of it.
        for (node, ty) in nodes.iter().zip(types).filter(|_| word.result == Type::Unit) {
            if let (Node::Constant(template), Type::Template) = (node, ty)
                && self.symbols.abstract_templates.contains(&(*template as usize))
                && self
                    .operands(call)
                    .iter()
                    .any(|operand| self.template_named(operand) == Some(*template as usize))
            {
                self.error(call.name.span, "This template is abstract, so no object can be of it.");
            }
        }
        nodes
    }

    fn template_named(&self, expr: &Expr) -> Option<usize> {
        let ExprKind::Reference(None, name) = &expr.kind else { return None };
        self.symbols.templates.get(&name.text).map(|(template, _)| *template)
    }

    pub fn call(&mut self, span: Span, call: &Call) -> Typed {
        let name = &call.name;
        if let Some(signature) = self.routines.get(name.text.as_str()) {
            self.report.mention(self.file, name, &signature.meaning);
            let Some(function) = signature.function else { return self.misplaced_step(name) };
            if signature.result == Type::Unit {
                self.require_change(name.span, &name.text);
            }
            return (Node::Call(function, self.arguments(call, &signature.parameters)), signature.result);
        }
        if let Some((function, word)) = self.word(self.vocabulary.functions, "function", name) {
            if word.result == Type::Unit {
                self.require_change(name.span, word.name);
            }
            return (Node::Ask(function, self.word_arguments(call, word)), word.result);
        }
        if let Some((verb, word)) = self.word(self.vocabulary.verbs, "verb", name) {
            if self.vocabulary.embodied {
                return self.misplaced_step(name);
            }
            if self.power < Power::Act {
                self.error(name.span, format!("`{}` is a verb, and verbs stand only after `do`.", word.name));
            }
            return (Node::Act(verb, self.word_arguments(call, word)), Type::Bool);
        }
        if self.word(self.vocabulary.lists, "list", name).is_some() {
            return self.misplaced_list(span);
        }
        if self.mention_built_in(name) {
            return self.built_in(span, call);
        }
        if !self.symbols.broken.contains(&name.text) {
            let words = [self.vocabulary.functions, self.vocabulary.verbs, self.vocabulary.lists];
            let known = words
                .into_iter()
                .flatten()
                .map(|word| word.name)
                .chain(BUILT_INS.iter().map(|word| word.name));
            let known: Vec<&str> = known.chain(self.routines.keys().copied()).collect();
            self.error(name.span, format!("There is no function `{}` here.", name.text))
                .suggest(&name.text, known);
        }
        WRONG
    }

    fn misplaced_step(&mut self, name: &Name) -> Typed {
        self.error(name.span, format!("`{}` takes time, so it cannot stand here.", name.text))
            .with_help("It belongs after `do` or in a behaviour, on its own or as the condition of an `if`.");
        WRONG
    }

    /// Tells whether it is one.
    pub fn mention_built_in(&mut self, name: &Name) -> bool {
        let available = BUILT_INS.iter().filter(|word| self.vocabulary.embodied || !word.embodied);
        let Some(word) = available.into_iter().find(|word| word.name == name.text) else { return false };
        let (signature, doc) = (word.signature.to_owned(), Some(word.doc.to_owned()));
        self.report.mention(self.file, name, &Meaning { kind: "function", signature, doc, definition: None });
        true
    }

    fn built_in(&mut self, span: Span, call: &Call) -> Typed {
        use Type::*;
        let (name, place, operands) = (&call.name, self.place(span), self.operands(call));
        if matches!(name.text.as_str(), "feel" | "forgive" | "set" | "change") {
            self.require_change(name.span, &name.text);
        }
        let (primitive, parameters, result): (_, &[Type], _) = match name.text.as_str() {
            "roll" if operands.len() == 2 => (Primitive::Between(place), &[Int, Int], Int),
            "roll" => (Primitive::Die(place), &[Int], Int),
            "chance" => (Primitive::Chance(place), &[Int], Bool),
            "min" => (Primitive::Min, &[Int, Int], Int),
            "max" => (Primitive::Max, &[Int, Int], Int),
            "abs" => (Primitive::Abs, &[Int], Int),
            "clamp" => (Primitive::Clamp, &[Int, Int, Int], Int),
            "forgive" => (Primitive::Forgive, &[Int], Unit),
            "provides" => (Primitive::Provides, &[Subject, Topic], Bool),
            "could_provide" => (Primitive::CouldProvide, &[Subject, Topic], Bool),
            "usefulness" => (Primitive::Usefulness, &[Subject], Int),
            "affinity" | "feel" => return self.feeling(call, &operands),
            "set" | "change" | "resisted" if !self.arity(name, 2, operands.len()) => return WRONG,
            "set" | "change" => return self.store(operands[0], operands[1], name.text == "change"),
            "resisted" => return self.resisted(operands[0], operands[1]),
            "done" | "fail" => {
                return self
                    .wrong(name.span, format!("`{}` stands only on its own in a behaviour.", name.text));
            }
            "range" | "filter" => return self.misplaced_list(span),
            _ => return self.fold(name, &operands),
        };
        (Node::BuiltIn(primitive, self.arguments(call, parameters)), result)
    }

    /// `affinity` and `feel`, for an individual, a template or an activity.
    fn feeling(&mut self, call: &Call, operands: &[&Expr]) -> Typed {
        let reads = call.name.text == "affinity";
        self.reads_affinity |= reads;
        if !self.arity(&call.name, if reads { 1 } else { 2 }, operands.len()) {
            return WRONG;
        }
        let name = match &operands[0].kind {
            ExprKind::Reference(None, name)
                if name.text != "nobody"
                    && self.symbols.values.get(&name.text).is_none_or(|(_, m)| m.kind != "memory") =>
            {
                name
            }
            _ if reads => {
                return (
                    Node::BuiltIn(Primitive::Affinity, self.arguments(call, &[Type::Subject])),
                    Type::Int,
                );
            }
            _ => {
                return (
                    Node::BuiltIn(Primitive::Feel, self.arguments(call, &[Type::Subject, Type::Int])),
                    Type::Unit,
                );
            }
        };
        let known = self.symbols.templates.get(&name.text).or(self.symbols.affinities.get(&name.text));
        let Some((_, meaning)) = known.cloned() else {
            let names =
                self.symbols.affinities.keys().chain(self.symbols.templates.keys()).map(String::as_str);
            (self.report.error(
                self.file,
                name.span,
                format!("There is no template or activity `{}`.", name.text),
            ))
            .with_help(format!("An activity is declared as in `affinity {} = 10;`.", name.text))
            .suggest(&name.text, names);
            return WRONG;
        };
        self.report.mention(self.file, name, &meaning);
        let slot = self.symbols.affinity_slot(&name.text, meaning);
        if reads {
            return (Node::Field(Box::new(Node::Me), slot), Type::Int);
        }
        (Node::BuiltIn(Primitive::FeelFor(slot), Box::new([self.expect(operands[1], Type::Int)])), Type::Unit)
    }

    fn resisted(&mut self, force: &Expr, guard: &Expr) -> Typed {
        let (Some(source), Some(bearer)) = (self.access(force), self.access(guard)) else { return WRONG };
        let symbols = &*self.symbols;
        let (forces, guards) =
            (&symbols.library.slots[source.slot].name, &symbols.library.slots[bearer.slot].name);
        let against = |part| {
            symbols.family(guards).find(|(other, _)| *other == part).map_or(bearer.slot, |(_, slot)| slot)
        };
        let pairs: Vec<_> = symbols.family(forces).map(|(part, slot)| (slot, against(part))).collect();
        if pairs.is_empty() {
            let message =
                format!("`{forces}` is no family: no template has a property such as `{forces}.fire`.");
            return self.wrong(force.span, message);
        }
        self.symbols.library.pairings.push(pairs);
        let primitive = Primitive::Resisted(self.symbols.library.pairings.len() - 1);
        (Node::BuiltIn(primitive, Box::new([source.subject, bearer.subject])), Type::Int)
    }
}
