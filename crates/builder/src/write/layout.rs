//! Lines of code: blocks, the hooks of a character, and indentation.

use std::cell::RefCell;

/// A block whose content is no longer than this stays on the line of its head.
const SHORT: usize = 90;

#[derive(Clone, Copy)]
enum Joint {
    Statements,
    AnyOf,
    Product,
    Union,
}

/// In the order in which they are written.
const HOOKS: [(&str, Joint); 24] = [
    ("works_when_dead", Joint::AnyOf),
    ("recalls_nominations", Joint::AnyOf),
    ("wakes", Joint::AnyOf),
    ("once_per_game", Joint::AnyOf),
    ("chooses", Joint::AnyOf),
    ("picks", Joint::Product),
    ("may_pass", Joint::AnyOf),
    ("may_pick", Joint::AnyOf),
    ("purpose", Joint::Statements),
    ("at_night", Joint::Statements),
    ("by_day", Joint::Statements),
    ("on_being_chosen", Joint::Statements),
    ("on_nomination", Joint::Statements),
    ("on_execution", Joint::Statements),
    ("on_death", Joint::Statements),
    ("at_day_end", Joint::Statements),
    ("always", Joint::Statements),
    ("poses_as", Joint::Union),
    ("wards_off_demon", Joint::AnyOf),
    ("protects", Joint::AnyOf),
    ("escapes", Joint::Statements),
    ("falsifies", Joint::AnyOf),
    ("weighs", Joint::Product),
    ("blocks_win", Joint::AnyOf),
];

/// What the parts of an ability add to each hook: statements, or the terms of its value.
#[derive(Default)]
pub(super) struct Hooks(RefCell<Vec<(&'static str, String)>>);

impl Hooks {
    pub fn add(&self, hook: &'static str, term: impl Into<String>) {
        self.0.borrow_mut().push((hook, term.into()));
    }

    pub fn extend(&self, hook: &'static str, lines: Vec<String>) {
        lines.into_iter().for_each(|line| self.add(hook, line));
    }

    pub fn prepend(&self, hook: &'static str, lines: Vec<String>) {
        self.0.borrow_mut().splice(0..0, lines.into_iter().map(|line| (hook, line)));
    }

    pub fn has(&self, hook: &str) -> bool {
        self.0.borrow().iter().any(|(name, _)| *name == hook)
    }

    pub fn members(&self) -> Vec<String> {
        let added = self.0.borrow();
        let member = |(hook, joint): (&str, Joint)| {
            let terms: Vec<String> = added.iter().filter(|it| it.0 == hook).map(|it| it.1.clone()).collect();
            let bracketed = || terms.iter().map(|term| format!("({term})")).collect::<Vec<_>>();
            let body = match joint {
                _ if terms.is_empty() => return Vec::new(),
                Joint::Product if terms.len() > 1 => vec![bracketed().join(" * ")],
                Joint::Union if terms.len() > 1 => vec![format!("flatten({{ {} }})", bracketed().join(", "))],
                Joint::AnyOf if terms.iter().any(|term| term == "true") => vec!["true".to_owned()],
                Joint::AnyOf => vec![terms.join(" || ")],
                _ => terms.clone(),
            };
            block(&format!("func {hook}"), body)
        };
        HOOKS.into_iter().flat_map(member).collect()
    }
}

pub(super) fn block(head: &str, body: Vec<String>) -> Vec<String> {
    match body.as_slice() {
        [line] if head.len() + line.len() <= SHORT => vec![format!("{head} {{ {line} }}")],
        _ => node(head, body),
    }
}

pub(super) fn node(head: &str, body: Vec<String>) -> Vec<String> {
    [format!("{head} {{")].into_iter().chain(body).chain(["}".to_owned()]).collect()
}

pub(super) fn all_of(tests: &[String]) -> String {
    if tests.is_empty() { "true".to_owned() } else { tests.join(" && ") }
}

pub(super) fn guarded(tests: &[String], body: Vec<String>) -> Vec<String> {
    if tests.is_empty() { body } else { block(&format!("if {}", all_of(tests)), body) }
}

pub(super) fn value_if(tests: &[String], value: &str, otherwise: &str) -> String {
    if tests.is_empty() {
        value.to_owned()
    } else {
        format!("if {} {{ {value} }} else {{ {otherwise} }}", all_of(tests))
    }
}

pub(super) fn indented(lines: &[String]) -> String {
    let (mut text, mut depth) = (String::new(), 0);
    for line in lines {
        depth -= usize::from(line == "}");
        text += &format!("{}{line}\n", "    ".repeat(depth));
        depth += usize::from(line.ends_with('{'));
    }
    text
}
