//! Builds HTML in which a mode's text can only ever be text.

use std::collections::BTreeMap;

use duskwright_icons as icons;

use crate::html::{escape, initial};
use crate::{Paragraph, ParagraphKind, Term, paragraphs};

pub fn prose(text: &str) -> String {
    let element = |Paragraph { kind, text }: &Paragraph| {
        let tag = match kind {
            ParagraphKind::Plain => "p",
            ParagraphKind::Heading => "h3",
            ParagraphKind::Item => "li",
        };
        format!("<{tag}>{}</{tag}>", escape(text))
    };
    let run = |alike: &[Paragraph]| {
        let html: String = alike.iter().map(element).collect();
        if alike[0].kind == ParagraphKind::Item { format!("<ul>{html}</ul>") } else { html }
    };
    paragraphs(text).chunk_by(|one, next| one.kind == next.kind).map(run).collect()
}

/// A `style` attribute that tints an element. The manifest lets only hexadecimal colours through.
pub fn tint(term: &Term) -> String {
    term.look
        .colour
        .as_ref()
        .map(|colour| format!(" style=\"--tint:{}\"", escape(colour)))
        .unwrap_or_default()
}

/// Stores each picture once, however many cards show it.
#[derive(Default)]
pub struct Pictures {
    numbers: BTreeMap<String, usize>,
    has_icons: bool,
}

impl Pictures {
    /// A round token with the term's image, icon or initial.
    pub fn token(&mut self, term: &Term) -> String {
        let image = term
            .look
            .image
            .as_ref()
            .map(|url| format!("<image width=\"512\" height=\"512\" href=\"{}\"/>", escape(url)));
        let icon = term.look.icon.as_deref().and_then(icons::body).filter(|_| image.is_none());
        self.has_icons |= icon.is_some();
        let class = if image.is_some() { "token image" } else { "token" };
        let face = match image.or(icon.map(str::to_owned)) {
            Some(body) => {
                let next = self.numbers.len();
                format!("<svg><use href=\"#picture-{}\"/></svg>", self.numbers.entry(body).or_insert(next))
            }
            None => format!("<span>{}</span>", initial(&term.name)),
        };
        format!("<span class=\"{class}\" aria-hidden=\"true\"{}>{face}</span>", tint(term))
    }

    pub fn definitions(&self) -> String {
        let symbol = |(body, number)| {
            format!("<symbol id=\"picture-{number}\" viewBox=\"{}\">{body}</symbol>\n", icons::VIEW_BOX)
        };
        format!(
            "<svg class=\"pictures\" aria-hidden=\"true\">\n{}</svg>",
            self.numbers.iter().map(symbol).collect::<String>()
        )
    }

    pub fn credit(&self) -> Option<&'static str> {
        self.has_icons.then_some(icons::CREDIT)
    }
}
