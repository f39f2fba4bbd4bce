//! One template, from the members that it ends up with.

use std::collections::BTreeMap;

use duskwright_lang::FileId;
use duskwright_lang::syntax::ast::Name;

use super::body::{Body, Power, Signature};
use super::inherit::Outline;
use super::report::Report;
use super::symbols::{Symbols, meaning_of};
use crate::library::NeedRule;
use crate::syntax::{self, Member, MemberKind};
use crate::tree::{Draft, Node};
use crate::vocabulary::built_in::BUILT_INS;
use crate::*;

pub(super) fn build<'s>(
    outline: &Outline<'s>,
    symbols: &mut Symbols,
    report: &mut Report<'s>,
) -> (Template, Draft) {
    let (vocabulary, declaration) = (symbols.library.vocabulary, outline.declaration);
    let mut template = Template {
        name: declaration.name.text.clone(),
        doc: declaration.doc.clone(),
        is_abstract: declaration.is_abstract,
        place: report.place(outline.file, declaration.name.span),
        lineage: (0..symbols.templates.len()).map(|other| outline.lineage.contains(&other)).collect(),
        reactions: vocabulary.happenings.iter().map(|_| Vec::new()).collect(),
        agenda: vec![Vec::new(); vocabulary.occasions.len()],
        ..Template::default()
    };
    let routines = signatures(outline, vocabulary, report);
    let mut body = Body {
        vocabulary,
        symbols,
        report,
        routines: &routines,
        file: outline.file,
        power: Power::Ask,
        variables: Vec::new(),
        visible_from: 0,
        most_variables: 0,
        depth: 0,
        reads_affinity: false,
        draft: Draft::default(),
    };
    for &(file, member) in &outline.members {
        body.open(file, Power::Ask, &[]);
        body.member(member, &mut template);
    }
    for &(file, member) in &outline.decisions {
        if let MemberKind::Decision(written) = &member.kind
            && let Some(decision) = body.decision(file, member, written)
        {
            template.agenda[decision.occasion].push(template.decisions.len());
            template.decisions.push(decision);
        }
    }
    let draft = body.draft;
    complete_families(&mut template, symbols);
    if vocabulary.embodied && !template.is_abstract {
        warn_of_shadowed(outline, &template, report);
    }
    (template, draft)
}

fn signatures<'s>(
    outline: &Outline<'s>,
    vocabulary: &Vocabulary,
    report: &mut Report,
) -> BTreeMap<&'s str, Signature<'s>> {
    let (mut routines, mut functions, types) = (BTreeMap::new(), 0.., vocabulary.types());
    for &(file, member) in &outline.members {
        let (routine, kind, function) = match &member.kind {
            MemberKind::Function(routine) => (routine, "function", functions.next()),
            MemberKind::Behaviour(routine) => (routine, "behaviour", None),
            _ => continue,
        };
        let name = &member.name;
        let words = [vocabulary.functions, vocabulary.verbs, vocabulary.lists].into_iter().flatten();
        let built_in = BUILT_INS.iter().filter(|word| vocabulary.embodied || !word.embodied);
        if words.map(|word| word.name).chain(built_in.map(|word| word.name)).any(|word| word == name.text) {
            report.error(
                file,
                name.span,
                format!("`{}` is built in. Give this {kind} another name.", name.text),
            );
        }
        if routine.parameters.len() > limits::ARGUMENTS {
            report.error(file, name.span, format!("A {kind} takes at most {} values.", limits::ARGUMENTS));
        }
        let parameters = routine
            .parameters
            .iter()
            .map(|(_, ty)| resolve_type(file, ty, vocabulary, &types, report))
            .collect();
        let result = routine
            .result
            .as_ref()
            .map_or(Type::Unit, |ty| resolve_type(file, ty, vocabulary, &types, report));
        let meaning = meaning_of(file, member, kind, report);
        report.mention(file, name, &meaning);
        routines
            .insert(name.text.as_str(), Signature { file, routine, parameters, result, function, meaning });
    }
    routines
}

fn resolve_type(
    file: FileId,
    name: &Name,
    vocabulary: &Vocabulary,
    types: &[Type],
    report: &mut Report,
) -> Type {
    types.iter().copied().find(|ty| vocabulary.type_name(*ty) == name.text).unwrap_or_else(|| {
        let names: Vec<&str> = types.iter().map(|ty| vocabulary.type_name(*ty)).collect();
        (report.error(file, name.span, format!("There is no type `{}`.", name.text)))
            .with_help(format!("The types are {}.", names.join(", ")))
            .suggest(&name.text, names);
        Type::Unknown
    })
}

fn complete_families(template: &mut Template, symbols: &Symbols) {
    let declared: Vec<usize> = template.initial.iter().map(|initial| initial.slot).collect();
    for &family in &declared {
        let slot = &symbols.library.slots[family];
        let members = symbols
            .family(&slot.name)
            .filter(|(_, part)| slot.kind == SlotKind::Property && !declared.contains(part));
        template.initial.extend(members.map(|(_, slot)| Initial { slot, value: InitialValue::Like(family) }));
    }
}

fn warn_of_shadowed(outline: &Outline, template: &Template, report: &mut Report) {
    let unconditional = |member: &Member| matches!(&member.kind, MemberKind::Decision(d) if !d.damaged && d.clauses.len() == 1);
    let Some(at) = outline.decisions.iter().position(|(_, member)| unconditional(member)) else { return };
    let is_own = |member: &Member| outline.own.iter().any(|(_, own)| std::ptr::eq(*own, member));
    let (file, first) = outline.decisions[at];
    if let Some((_, next)) = outline.decisions.get(at + 1).filter(|_| is_own(first)) {
        let (first_name, next) = (&first.name.text, &next.name.text);
        let message = format!(
            "`{first_name}` always matches, so `{}` never tries `{next}`. Give it a `when`, or write `last` after its name.",
            template.name
        );
        report.warning(file, first.name.span, message);
    }
}

impl Body<'_, '_> {
    fn member(&mut self, member: &Member, template: &mut Template) {
        let name = &member.name;
        let mut starts = |table: &super::symbols::Table, low, high| {
            let slot = table.get(&name.text).map(|(slot, _)| *slot);
            template
                .initial
                .extend(slot.map(|slot| Initial { slot, value: InitialValue::Between(low, high) }));
        };
        match &member.kind {
            MemberKind::Property(range) => starts(&self.symbols.values, range.low, range.high),
            MemberKind::State(value) => starts(&self.symbols.values, (*value).into(), (*value).into()),
            MemberKind::Memory => starts(&self.symbols.values, NOBODY, NOBODY),
            MemberKind::Affinity(range) => starts(&self.symbols.affinities, range.low, range.high),
            MemberKind::Attribute(value) => {
                let digits = value.strip_prefix('#').filter(|digits| digits.len() == 6);
                if name.text == "colour"
                    && !digits.is_some_and(|digits| digits.bytes().all(|b| b.is_ascii_hexdigit()))
                {
                    self.error(member.span, "A colour is written as in \"#c9a227\".");
                }
                template.attributes.push((name.text.clone(), value.clone()));
            }
            MemberKind::Need(need) => template.needs.extend(self.need(name, need)),
            MemberKind::AffinityRule(variable, value) => {
                self.declare(variable, Type::Subject);
                let (value, place) = (self.expect(value, Type::Int), self.place(name.span));
                let value = self.root(value);
                template.affinity_rules.push(AffinityRule { name: name.text.clone(), place, value });
            }
            MemberKind::Provides(provision) => template.provisions.extend(self.provision(name, provision)),
            MemberKind::Function(_) | MemberKind::Behaviour(_) => {
                let entry = self.routine(name).map(|node| self.root(node));
                self.draft.functions.extend(entry);
            }
            MemberKind::Reaction(block) => {
                if let Some((happening, word)) =
                    self.known_word(self.vocabulary.happenings, "happening", name)
                {
                    self.open(self.file, Power::Change, word.parameters);
                    let (node, _) = self.block(block, Type::Unit);
                    template.reactions[happening].push(self.root(node));
                }
            }
            MemberKind::Decision(_) | MemberKind::Drop | MemberKind::Broken => {}
        }
    }

    /// Gives a function's code. A behaviour is only checked, as each use copies it.
    fn routine(&mut self, name: &Name) -> Option<Node> {
        let Signature { routine, parameters, result, function, .. } =
            self.routines.get(name.text.as_str())?;
        self.power = if *result == Type::Unit { Power::Change } else { Power::Ask };
        for ((parameter, _), ty) in routine.parameters.iter().zip(parameters) {
            self.declare(parameter, *ty);
        }
        if function.is_none() {
            self.require_body(name.span, "have behaviours");
            self.behaviour(&routine.body);
            return None;
        }
        let (node, ty) = self.block(&routine.body, *result);
        if *result != Type::Unit {
            self.agree(
                routine.body.statements.last().map_or(routine.body.span, |last| last.span),
                *result,
                ty,
            );
        }
        Some(node)
    }

    fn need(&mut self, name: &Name, need: &syntax::Need) -> Option<Need> {
        let unlimited = self.root(Node::Constant(i64::MAX));
        let mut number = |expr| {
            let node = self.expect(expr, Type::Int);
            self.root(node)
        };
        let (mut kind, rule) = match need {
            syntax::Need::Computed(value) => (NeedKind::StateBased, NeedRule::Computed(number(value))),
            syntax::Need::Grows { every, limit } => {
                let (every, limit) = (number(every), limit.as_ref().map_or(unlimited, number));
                (NeedKind::Incremental, NeedRule::Grows { every, limit })
            }
            syntax::Need::Comes { every, lasts, strength } => {
                let (every, lasts, strength) = (number(every), number(lasts), number(strength));
                (
                    NeedKind::Volatile,
                    NeedRule::Comes { every, lasts, strength, timer: *self.symbols.timers.get(&name.text)? },
                )
            }
        };
        if kind != NeedKind::StateBased {
            self.require_body(name.span, "have needs that change with time");
        }
        if self.reads_affinity {
            kind = NeedKind::AffinityBased;
        }
        let (slot, topic) = (self.symbols.values.get(&name.text)?.0, self.symbols.topics.get(&name.text)?.0);
        Some(Need { slot, topic, kind, place: self.place(name.span), rule })
    }

    fn provision(&mut self, name: &Name, written: &syntax::Provision) -> Option<Provision> {
        self.require_body(name.span, "provide things");
        self.open(self.file, Power::Ask, &[("taker", Type::Subject)]);
        let conditions = written.conditions.iter().map(|condition| self.expect(condition, Type::Bool));
        let condition =
            conditions.reduce(|left, right| Node::And(Box::new([left, right]))).unwrap_or(Node::Constant(1));
        let mut meets = Vec::new();
        for (need, amount) in &written.meets {
            let amount = self.expect(amount, Type::Int);
            let amount = self.root(amount);
            let is_need =
                |name: &str| self.symbols.values.get(name).filter(|(_, meaning)| meaning.kind == "need");
            if let (Some((slot, meaning)), Some((topic, _))) =
                (is_need(&need.text), self.symbols.topics.get(&need.text))
            {
                self.report.mention(self.file, need, meaning);
                meets.push(Relief { topic: *topic, slot: *slot, amount });
            } else if !self.symbols.broken.contains(&need.text) {
                let needs =
                    self.symbols.topics.keys().map(String::as_str).filter(|name| is_need(name).is_some());
                let message = format!("No template has a need `{}`.", need.text);
                self.report.error(self.file, need.span, message).suggest(&need.text, needs);
            }
        }
        self.power = Power::Change;
        let taken = written.taken.as_ref().map_or(Node::Constant(0), |block| self.block(block, Type::Unit).0);
        Some(Provision {
            topic: self.symbols.topics.get(&name.text)?.0,
            place: self.place(name.span),
            meets,
            condition: self.root(condition),
            taken: self.root(taken),
        })
    }
}
