//! Where a cursor stands, read from the tokens before it, since half-typed code has no reliable tree.

use duskwright_lang::reference::HookInfo;
use duskwright_lang::syntax::{Token, TokenKind, lex, parse};
use duskwright_lang::{NodeKind, Span};

use crate::text::is_name_character;

#[derive(Clone, Copy)]
pub(crate) enum Scope<'a> {
    File,
    /// Between a node's members.
    Node(NodeKind),
    /// In the braces of a member such as `after { }`, with its key.
    List(NodeKind, &'a str),
    /// Between the steps of an event's `target`.
    Trigger,
    /// In the parameters or the result of a function.
    Signature,
    Code(Option<&'static HookInfo>),
}

pub(crate) struct Context<'a> {
    pub scope: Scope<'a>,
    /// The word at the cursor, with its `$` or `@`. It may be empty.
    pub word: Span,
    /// The tokens of this declaration before the word.
    pub before: Vec<&'a str>,
    /// Where in `before` the brackets stand that are still open, outermost first.
    pub open: Vec<usize>,
}

impl<'a> Context<'a> {
    /// `None` in a comment or a string.
    pub fn at(source: &'a str, offset: u32) -> Option<Self> {
        let tokens = lex(source);
        if tokens.iter().any(|&token| is_inside_text(source, token, offset)) {
            return None;
        }
        let word = word_at(source, offset as usize);
        // Starting at this declaration keeps an earlier one's missing brace from misleading.
        let items = parse(source).0.items;
        let start = items.iter().map(|item| item.span.start).take_while(|&start| start <= word.start).last();
        let earlier = tokens
            .iter()
            .filter(|token| token.span.start >= start.unwrap_or(0) && token.span.end <= word.start);

        let mut context = Self { scope: Scope::File, word, before: Vec::new(), open: Vec::new() };
        let mut outer = Vec::new();
        for token in earlier.filter(|token| !token.is_comment()) {
            context.read(&source[token.span.range()], &mut outer);
        }
        if matches!(context.scope, Scope::File) {
            context.scope = match context.before[..] {
                ["func", .., "->" | "maybe"] => Scope::Signature,
                ["const" | "setting", _, "=", ..] => Scope::Code(None),
                _ => Scope::File,
            };
        }
        Some(context)
    }

    fn read(&mut self, token: &'a str, outer: &mut Vec<Scope<'a>>) {
        let mut closed = None;
        match token {
            "{" | "(" => {
                outer.push(self.scope);
                self.scope = self.entered(token);
                self.open.push(self.before.len());
            }
            // A `}` also ends the calls that were left open inside it.
            "}" | ")" => {
                let partner = if token == "}" { "{" } else { "(" };
                if let Some(depth) = self.open.iter().rposition(|&at| self.before[at] == partner) {
                    closed = Some(self.scope);
                    self.scope = outer[depth];
                    self.open.truncate(depth);
                    outer.truncate(depth);
                }
            }
            _ => {}
        }
        self.before.push(token);
        let ends_declaration = token == ";" || token == "}" && !matches!(closed, Some(Scope::Signature));
        if self.open.is_empty() && ends_declaration {
            self.before.clear();
        }
    }

    fn entered(&self, bracket: &str) -> Scope<'a> {
        match (self.scope, &self.before[..]) {
            (Scope::File, ["func", _] | ["func", .., "->" | "maybe"]) => Scope::Signature,
            (Scope::File, _) => self.node_kind().map_or(Scope::Code(None), Scope::Node),
            (scope, _) if bracket == "(" => scope,
            (Scope::Node(kind), [.., "func", name]) => {
                Scope::Code(kind.hooks().find(|hook| hook.name == *name))
            }
            (Scope::Node(_) | Scope::Trigger, [.., "step", _]) => Scope::Code(None),
            (Scope::Node(NodeKind::Event), _) => Scope::Trigger,
            (Scope::Node(_), [.., "with" | "maybe"]) => Scope::Signature,
            (Scope::Node(kind), [.., key]) => Scope::List(kind, key),
            (scope, _) => scope,
        }
    }

    /// Of the declaration that the cursor is in.
    pub fn node_kind(&self) -> Option<NodeKind> {
        NodeKind::from_word(self.before.iter().find(|word| !matches!(**word, "abstract" | "extend"))?)
    }

    /// The tokens before the word, from the start of its statement or member.
    pub fn statement(&self) -> &[&'a str] {
        let start = self.before.iter().rposition(|word| matches!(*word, ";" | "func" | "step"));
        &self.before[start.map_or(0, |at| at + 1)..]
    }

    /// `spawn voting`, `notify` or `ask`: the statement that a `with` here belongs to.
    pub fn clause_owner(&self) -> Option<&'static str> {
        self.statement().iter().rev().find_map(|word| match *word {
            "spawn" => Some("spawn voting"),
            "notify" => Some("notify"),
            "ask" => Some("ask"),
            _ => None,
        })
    }

    /// The name and the arguments so far of each call that is still open, innermost first.
    pub fn calls(&self) -> impl Iterator<Item = (&'a str, &[&'a str])> {
        let opened = self.open.iter().rev().filter(|&&at| self.before[at] == "(" && at > 0);
        opened.map(|&at| (self.before[at - 1], &self.before[at + 1..]))
    }

    /// The kind of node that a name here must have.
    pub fn wanted_kind(&self) -> Option<NodeKind> {
        match (self.scope, &self.before[..]) {
            (Scope::File, ["extend", kind]) => NodeKind::from_word(kind),
            (Scope::File, [.., ":" | ","]) => self.node_kind(),
            (Scope::List(_, "after" | "before"), _) => Some(NodeKind::Scene),
            (Scope::List(_, key), _) => NodeKind::from_word(key),
            (Scope::Node(_), [.., "side"]) => Some(NodeKind::Team),
            (Scope::Node(_), [.., "with" | "choose" | "maybe", _])
            | (Scope::Code(_), [.., "notify", "character"]) => None,
            (Scope::Code(_), [.., "spawn", "event"] | [.., ".", _]) => None,
            (Scope::Node(_) | Scope::Code(_), [.., last]) => NodeKind::from_word(last),
            _ => None,
        }
    }
}

fn is_inside_text(source: &str, token: Token, offset: u32) -> bool {
    let text = &source[token.span.range()];
    let is_closed = match token.kind {
        TokenKind::Comment => false,
        TokenKind::BlockComment => text.ends_with("*/"),
        TokenKind::String => text.len() > 1 && text.ends_with('"'),
        _ => return false,
    };
    token.span.start < offset && offset < token.span.end + u32::from(!is_closed)
}

fn word_at(source: &str, offset: usize) -> Span {
    let stem = source[..offset].trim_end_matches(is_name_character);
    let start = stem.strip_suffix(['$', '@']).unwrap_or(stem).len();
    let rest =
        if start == offset { source[offset..].trim_start_matches(['$', '@']) } else { &source[offset..] };
    Span::new(start, source.len() - rest.trim_start_matches(is_name_character).len())
}
