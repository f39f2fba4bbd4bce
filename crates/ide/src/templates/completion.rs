//! Completion in `.npc` files, from the tokens before the cursor, so that it works in broken text.

use duskwright_lang::Span;
use duskwright_lang::syntax::{TokenKind, lex};
use duskwright_project::Mode;
use duskwright_templates::syntax::{CLAUSES, KINDS, MEMBERS};
use duskwright_templates::vocabulary::built_in::BUILT_INS;
use duskwright_templates::vocabulary::keywords::KEYWORDS;
use duskwright_templates::{SEAT, Vocabulary, WORLD, Word};

use crate::text::is_name_character;
use crate::{Help, Suggestion, SuggestionKind as Kind, Suggestions, Text, TextPosition};

struct Context<'a> {
    mode: &'a Mode,
    vocabulary: &'static Vocabulary,
    /// The words of the member that the cursor is in, or at the top of the declaration.
    member: Vec<&'a str>,
    depth: usize,
    previous: &'a str,
}

pub(crate) fn complete(mode: &Mode, path: &str, at: TextPosition) -> Option<Suggestions> {
    let source = mode.files().text(path)?;
    let text = Text::new(&source);
    let offset = text.offset(at) as usize;
    let stem = source[..offset].trim_end_matches(is_name_character);
    let start = stem.strip_suffix(['$', '@']).unwrap_or(stem).len();
    let mut context = Context { mode, vocabulary: &WORLD, member: Vec::new(), depth: 0, previous: "" };
    for token in lex(&source).into_iter().take_while(|token| (token.span.start as usize) < start) {
        let is_text = token.is_comment() || token.kind == TokenKind::String;
        if is_text && token.span.end as usize >= offset {
            return None;
        }
        if !token.is_comment() {
            context.pass(&source[token.span.range()]);
        }
    }
    let (items, eager) = context.suggestions();
    Some(Suggestions { range: text.range(Span::new(start, offset)), items, eager })
}

fn keywords(names: &[&str]) -> Vec<Suggestion> {
    let suggest = |name: &&str| match KEYWORDS.iter().find(|keyword| keyword.name == *name) {
        Some(keyword) => Suggestion::keyword(name).with_help(Help::new(keyword.example, keyword.doc)),
        None => Suggestion::keyword(name),
    };
    names.iter().map(suggest).collect()
}

impl<'a> Context<'a> {
    fn pass(&mut self, word: &'a str) {
        match word {
            "{" => self.depth += 1,
            "}" => self.depth = self.depth.saturating_sub(1),
            _ if self.depth == 0 && KINDS.contains(&word) => {
                self.vocabulary = if word == SEAT.keyword { &SEAT } else { &WORLD }
            }
            _ => {}
        }
        self.member.push(word);
        let is_edge =
            word == "{" && self.depth == 1 && !self.member.contains(&"=") || word == ";" && self.depth <= 1;
        if is_edge
            || word == "}"
                && (self.depth == 0 || self.depth == 1 && !matches!(self.member[0], "need" | "affinity"))
        {
            self.member.clear();
        }
        self.previous = word;
    }

    /// The names of these kinds that the mode's templates declare.
    fn declared(&self, kinds: &[&str], kind: Kind) -> Vec<Suggestion> {
        let mut found: Vec<_> = self
            .mode
            .npcs()
            .mentions
            .iter()
            .filter(|it| kinds.contains(&it.kind) && it.definition.is_some())
            .collect();
        // Built-in personalities are of no use to a template.
        found.retain(|it| !self.vocabulary.embodied || self.mode.files().get(&it.file).is_some());
        found.sort_by_key(|mention| &mention.name);
        found.dedup_by_key(|mention| &mention.name);
        let suggest = |it: &duskwright_templates::Mention| {
            Suggestion::new(kind, &it.name, it.kind)
                .with_help(Help::new(&it.signature, it.doc.as_deref().unwrap_or_default()))
        };
        found.into_iter().map(suggest).collect()
    }

    fn words(&self, table: &[Word], kind: Kind, detail: &str) -> Vec<Suggestion> {
        let suggest = |word: &Word| {
            let is_global = detail == "list" && word.parameters.is_empty();
            let label = if is_global { format!("@{}", word.name) } else { word.name.to_owned() };
            let places: Vec<String> =
                word.parameters.iter().zip(1..).map(|((name, _), at)| format!("${{{at}:{name}}}")).collect();
            let item = Suggestion::new(kind, label, detail)
                .with_help(Help::new(self.vocabulary.signature(word), word.doc));
            if kind == Kind::Function && !is_global {
                item.inserting(format!("{}({})", word.name, places.join(", ")))
            } else {
                item
            }
        };
        table.iter().map(suggest).collect()
    }

    fn suggestions(&self) -> (Vec<Suggestion>, bool) {
        const VALUES: &[&str] = &["property", "state", "memory", "need"];
        let (head, vocabulary) = (self.member.first().copied().unwrap_or_default(), self.vocabulary);
        let starts_entry = matches!(self.previous, "{" | "}" | ";");
        let items = match (self.depth, head, self.previous) {
            (0, _, ":" | ",") => self.declared(&[vocabulary.keyword], Kind::Node),
            (0, _, "template" | "personality") => Vec::new(),
            (0, ..) => return (keywords(&["template", "personality", "abstract", "extend"]), false),
            (1, "", _) => return (keywords(MEMBERS), false),
            (1, "on", "on") => self.words(vocabulary.happenings, Kind::Hook, "happening"),
            (1, "decision", "on") => self.words(vocabulary.occasions, Kind::Hook, "occasion"),
            (1, "decision" | "drop", "before" | "after" | "drop") => self.declared(&["decision"], Kind::Node),
            (1, "decision", _) if self.member.len() > 1 => keywords(&["on", "before", "after", "last"]),
            (1, "need", _) if self.member.len() == 2 => keywords(&["grows", "comes"]),
            (1, _, ":" | "->") => vocabulary
                .types()
                .into_iter()
                .map(|ty| Suggestion::keyword(vocabulary.type_name(ty)))
                .collect(),
            (1, ..) if self.member.len() == 1 => return (self.declared(&[head], Kind::Field), false),
            (2, "decision", _) if starts_entry => return (keywords(CLAUSES), false),
            (2, "provides", _) if starts_entry => return (keywords(&["when", "meets", "taken"]), false),
            (_, _, "meets") => self.declared(&["need"], Kind::Field),
            (_, _, ".") => self.declared(VALUES, Kind::Field),
            _ => return (self.in_code(VALUES), false),
        };
        (items, true)
    }

    fn in_code(&self, values: &[&str]) -> Vec<Suggestion> {
        let vocabulary = self.vocabulary;
        let after_on = self.member.windows(2).find(|pair| pair[0] == "on").map(|pair| pair[1]);
        let given = vocabulary
            .happenings
            .iter()
            .chain(vocabulary.occasions)
            .filter(|word| Some(word.name) == after_on);
        let mut variables: Vec<String> =
            given.flat_map(|word| word.parameters).map(|(name, _)| format!("${name}")).collect();
        variables
            .extend(self.member.iter().filter(|word| word.starts_with('$')).map(|word| (*word).to_owned()));
        variables.extend(
            ["$self"]
                .into_iter()
                .chain((self.member.first() == Some(&"provides")).then_some("$taker"))
                .map(str::to_owned),
        );
        variables.sort();
        variables.dedup();
        let built_in = BUILT_INS.iter().filter(|word| vocabulary.embodied || !word.embodied);
        let built_in = built_in.map(|word| {
            Suggestion::new(Kind::Function, word.name, "built in")
                .with_help(Help::new(word.signature, word.doc))
        });
        [
            variables.into_iter().map(|name| Suggestion::new(Kind::Variable, name, "")).collect(),
            self.declared(values, Kind::Field),
            self.declared(&["function", "behaviour"], Kind::Function),
            self.declared(
                if vocabulary.embodied { &["template", "provision", "activity"] } else { &[] },
                Kind::Node,
            ),
            self.words(vocabulary.functions, Kind::Function, "function"),
            self.words(vocabulary.verbs, Kind::Function, "verb"),
            self.words(vocabulary.lists, Kind::Function, "list"),
            built_in.collect(),
            keywords(&["if", "else", "let", "for", "from", "true", "false", "nobody"]),
        ]
        .concat()
    }
}
