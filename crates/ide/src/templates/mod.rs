//! The editor's answers for `.npc` files.

mod completion;

pub(crate) use completion::complete;
use duskwright_lang::Span;
use duskwright_lang::syntax::{Token, TokenKind, lex};
use duskwright_project::{FileKind, Mode};
use duskwright_templates::Mention;
use duskwright_templates::syntax::{KINDS, MemberKind, parse};
use duskwright_templates::vocabulary::keywords::KEYWORDS;
use duskwright_world::KNOWN_PROPERTIES;

use crate::mentions::{Mentions, world};
use crate::rename::{edits_for, require_no_errors};
use crate::{Declined, FileEdit, Help, Hover, OutlineItem, Place, References, Text, TextPosition, TextRange};

pub(crate) fn is_template_file(path: &str) -> bool {
    FileKind::of(path) == Some(FileKind::NpcTemplate)
}

/// For a text that comes without its file's name.
pub(crate) fn holds_templates(text: &str) -> bool {
    let mut words =
        lex(text).into_iter().filter(|token| !token.is_comment()).map(|token| &text[token.span.range()]);
    words.find(|word| !matches!(*word, "abstract" | "extend")).is_some_and(|word| KINDS.contains(&word))
}

/// The tokens, with the words that lead a value marked as keywords, so that `best -1` is no subtraction.
pub(crate) fn tokens(text: &str) -> Vec<Token> {
    let mut tokens = lex(text);
    for token in &mut tokens {
        let leads = matches!(
            &text[token.span.range()],
            "when" | "where" | "best" | "from" | "every" | "to" | "at" | "by" | "do"
        );
        if leads && text[token.span.end as usize..].starts_with(char::is_whitespace) {
            token.kind = TokenKind::Keyword;
        }
    }
    tokens
}

fn mention_at<'a>(mode: &'a Mode, path: &str, at: TextPosition) -> Option<&'a Mention> {
    let offset = Text::new(&mode.files().text(path)?).offset(at);
    mode.npcs().mentions.iter().find(|mention| mention.file == path && mention.span.touches(offset))
}

/// A function and its overrides count as one thing.
fn uses<'a>(mode: &'a Mode, of: &'a Mention) -> impl Iterator<Item = &'a Mention> {
    let is_same = |other: &&Mention| {
        (other.kind, &other.name) == (of.kind, &of.name)
            && (of.kind != "variable" || other.definition == of.definition)
    };
    mode.npcs().mentions.iter().filter(is_same)
}

/// In the templates, the map and the scenarios.
fn everywhere(mode: &Mode, of: &Mention) -> Vec<Mentions> {
    let found = mode.files().paths().filter_map(|path| {
        let source = mode.files().text(path)?;
        let in_templates = uses(mode, of).filter(|found| found.file == path).map(|found| found.span);
        let spans: Vec<Span> = in_templates.chain(world::find(mode, path, &source, of)).collect();
        (!spans.is_empty()).then(|| Mentions { path: path.to_owned(), source, spans })
    });
    found.collect()
}

pub(crate) fn hover(mode: &Mode, path: &str, at: TextPosition) -> Option<Hover> {
    let source = mode.files().text(path)?;
    let text = Text::new(&source);
    if let Some(mention) = mention_at(mode, path, at) {
        let help = Help::new(&mention.signature, mention.doc.as_deref().unwrap_or_default());
        return Some(Hover { range: text.range(mention.span), help });
    }
    let token = lex(&source)
        .into_iter()
        .find(|token| !token.is_comment() && token.span.range().contains(&(text.offset(at) as usize)))?;
    let keyword = KEYWORDS.iter().find(|keyword| keyword.name == &source[token.span.range()])?;
    Some(Hover { range: text.range(token.span), help: Help::new(keyword.example, keyword.doc) })
}

pub(crate) fn definition(mode: &Mode, path: &str, at: TextPosition) -> Option<Place> {
    let (file, span) = mention_at(mode, path, at)?.definition.as_ref()?;
    Some(Text::new(&mode.files().text(file)?).place(file, *span))
}

pub(crate) fn references(mode: &Mode, path: &str, at: TextPosition) -> Option<References> {
    let mention = mention_at(mode, path, at)?;
    let mut places = Vec::new();
    for Mentions { path, source, spans } in everywhere(mode, mention) {
        let text = Text::new(&source);
        places.extend(spans.into_iter().map(|span| text.place(&path, span)));
    }
    Some(References { name: mention.name.clone(), places })
}

fn subject<'a>(mode: &'a Mode, path: &str, at: TextPosition) -> Result<&'a Mention, Declined> {
    require_no_errors(mode)?;
    let mention = mention_at(mode, path, at).filter(|mention| mention.definition.is_some());
    let mention =
        mention.ok_or_else(|| Declined("Put the cursor on a name that a template declares.".to_owned()))?;
    if uses(mode, mention)
        .any(|found| mode.is_library_file(&found.file) || mode.files().get(&found.file).is_none())
    {
        return Err(Declined(format!(
            "A library uses the name `{}`, so it cannot be renamed here.",
            mention.name
        )));
    }
    if mode.npcs().has_world
        && mention.kind == "property"
        && KNOWN_PROPERTIES.contains(&mention.name.as_str())
    {
        return Err(Declined(format!(
            "The world looks for the name `{}`, so it cannot be renamed.",
            mention.name
        )));
    }
    Ok(mention)
}

pub(crate) fn renameable(mode: &Mode, path: &str, at: TextPosition) -> Result<(String, TextRange), Declined> {
    let mention = subject(mode, path, at)?;
    Ok((mention.name.clone(), Text::new(&mode.files().text(path).unwrap_or_default()).range(mention.span)))
}

pub(crate) fn rename(
    mode: &Mode,
    path: &str,
    at: TextPosition,
    name: &str,
) -> Result<Vec<FileEdit>, Declined> {
    let mention = subject(mode, path, at)?;
    let sign = if mention.kind == "variable" { "$" } else { "" };
    let name = format!("{sign}{}", name.trim().trim_start_matches('$'));
    let is_taken = |other: &Mention| {
        (other.kind, &other.name) == (mention.kind, &name) && (sign.is_empty() || other.file == path)
    };
    if name != mention.name && mode.npcs().mentions.iter().any(is_taken) {
        return Err(Declined(format!("Another {} is called `{name}` already.", mention.kind)));
    }
    edits_for(mode, everywhere(mode, mention), &name)
}

fn member_word(kind: &MemberKind) -> Option<&'static str> {
    Some(match kind {
        MemberKind::Property(_) => "property",
        MemberKind::State(_) => "state",
        MemberKind::Memory => "memory",
        MemberKind::Need(_) => "need",
        MemberKind::Affinity(_) | MemberKind::AffinityRule(..) => "affinity",
        MemberKind::Provides(_) => "provides",
        MemberKind::Decision(_) => "decision",
        MemberKind::Behaviour(_) => "behaviour",
        MemberKind::Function(_) => "function",
        MemberKind::Reaction(_) => "on",
        MemberKind::Attribute(_) | MemberKind::Drop | MemberKind::Broken => return None,
    })
}

pub(crate) fn outline(source: &str) -> Vec<OutlineItem> {
    let (text, entry) = (Text::new(source), crate::outline::entry);
    let items = parse(source).0.into_iter().map(|declaration| {
        let members = declaration.members.iter();
        let children =
            members.filter_map(|it| Some(entry(&text, member_word(&it.kind)?, &it.name, it.span))).collect();
        OutlineItem { children, ..entry(&text, declaration.kind, &declaration.name, declaration.span) }
    });
    items.collect()
}
