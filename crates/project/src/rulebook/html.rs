//! Builds HTML in which a mode's text can only ever be text.

use std::collections::BTreeMap;

use duskwright_icons as icons;

use crate::Term;

pub fn escape(text: &str) -> String {
    text.replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
        .replace('"', "&quot;")
        .replace('\'', "&#39;")
}

/// Paragraphs between blank lines. A line that starts with `# ` is a heading, and with `- ` an item.
pub fn prose(text: &str) -> String {
    let mut blocks: Vec<(&str, String)> = Vec::new();
    let mut is_open = false;
    for line in text.lines().map(str::trim) {
        let heading = line.strip_prefix('#').map(|rest| ("h3", rest.trim_start_matches('#')));
        let marked = heading.or(line.strip_prefix(['-', '•']).map(|rest| ("li", rest)));
        match (marked.filter(|(_, rest)| rest.starts_with(' ')), blocks.last_mut()) {
            (Some((tag, rest)), _) => blocks.push((tag, rest.trim().to_owned())),
            (None, _) if line.is_empty() => {}
            (None, Some((tag, text))) if is_open && *tag != "h3" => *text += &format!(" {line}"),
            (None, _) => blocks.push(("p", line.to_owned())),
        }
        is_open = !line.is_empty();
    }
    let run = |blocks: &[(&str, String)]| {
        let html: String =
            blocks.iter().map(|(tag, text)| format!("<{tag}>{}</{tag}>", escape(text))).collect();
        if blocks[0].0 == "li" { format!("<ul>{html}</ul>") } else { html }
    };
    blocks.chunk_by(|one, next| one.0 == next.0).map(run).collect()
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
            None => format!("<span>{}</span>", escape(&term.name.chars().take(1).collect::<String>())),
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
