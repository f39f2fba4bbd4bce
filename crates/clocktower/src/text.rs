//! Comparing ids, and cleaning the text that script files carry.

use std::collections::{HashMap, HashSet};
use std::fmt::Write;

/// The form in which ids are compared, everywhere: lower case, letters and digits of any script.
pub fn key(id: &str) -> String {
    id.to_lowercase().chars().filter(|c| c.is_alphanumeric()).collect()
}

const BREAKING_TAGS: &[&str] = &["br", "p", "div", "li", "hr", "tr", "h1", "h2", "h3", "h4"];
const INLINE_TAGS: &[&str] = &[
    "a", "b", "big", "center", "del", "em", "font", "i", "img", "ol", "s", "small", "span", "strong", "sub",
    "sup", "table", "td", "th", "u", "ul",
];
const ENTITIES: &[(&str, &str)] =
    &[("&nbsp;", " "), ("&lt;", "<"), ("&gt;", ">"), ("&quot;", "\""), ("&#39;", "'"), ("&amp;", "&")];

/// Drops HTML formatting. Whatever is not a formatting tag, such as `<>` or `a < b`, stays as text.
pub(crate) fn without_html(text: &str) -> String {
    let mut pieces = text.split('<');
    let mut plain = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let (tag, rest) = piece.split_once('>').unwrap_or_default();
        let name = tag.trim_start_matches('/').split([' ', '/']).next().unwrap_or_default().to_lowercase();
        let is_markup = !tag.trim_end_matches([' ', '/']).contains(' ') || tag.contains('=');
        if is_markup && BREAKING_TAGS.contains(&name.as_str()) {
            plain.push('\n');
            plain.push_str(rest);
        } else if is_markup && INLINE_TAGS.contains(&name.as_str()) {
            plain.push_str(rest);
        } else {
            plain.push('<');
            plain.push_str(piece);
        }
    }
    ENTITIES.iter().fold(plain, |text, (entity, sign)| text.replace(entity, sign)).trim().to_owned()
}

/// "A", "A and B", "A, B and C".
pub(crate) fn listed<S: AsRef<str>>(items: &[S]) -> String {
    let items: Vec<&str> = items.iter().map(AsRef::as_ref).collect();
    match items.split_last() {
        Some((last, rest)) if !rest.is_empty() => format!("{} and {last}", rest.join(", ")),
        _ => items.concat(),
    }
}

/// `id`, or the first of `id_2`, `id_3`… whose key is free.
pub(crate) fn free_id(id: &str, taken: impl Fn(&str) -> bool) -> String {
    FreeIds::default().find(id, taken)
}

/// [`free_id`] for many ids, while none that was taken comes free: each search goes on from the last.
#[derive(Default)]
pub(crate) struct FreeIds(HashMap<String, usize>);

impl FreeIds {
    pub fn find(&mut self, id: &str, taken: impl Fn(&str) -> bool) -> String {
        let number = self.0.entry(key(id)).or_insert(1);
        loop {
            let candidate = if *number == 1 { id.to_owned() } else { format!("{id}_{number}") };
            if !taken(&key(&candidate)) {
                return candidate;
            }
            *number += 1;
        }
    }
}

/// Adds the ids of `extra` that `ids` lacks, each behind the one that it follows in `extra`.
pub(crate) fn weave(ids: &mut Vec<String>, extra: &[String]) {
    let mut keys: Vec<String> = ids.iter().map(|id| key(id)).collect();
    let mut present: HashSet<String> = keys.iter().cloned().collect();
    let mut next = 0;
    for id in extra {
        let id_key = key(id);
        let is_new = present.insert(id_key.clone());
        match if is_new { None } else { keys.iter().position(|known| *known == id_key) } {
            Some(found) => next = found + 1,
            None => {
                ids.insert(next, id.clone());
                keys.insert(next, id_key);
                next += 1;
            }
        }
    }
}

/// An absolute address with everything escaped that a URI may not hold.
pub fn as_uri(address: &str) -> Option<String> {
    let (scheme, _) = address.split_once(':')?;
    if !["http", "https", "data"].contains(&scheme.to_lowercase().as_str()) {
        return None;
    }
    let bytes = address.as_bytes();
    let fragment = address.find('#');
    let mut uri = String::new();
    for (index, &byte) in bytes.iter().enumerate() {
        let is_escape = byte == b'%'
            && bytes.get(index + 1..index + 3).is_some_and(|digits| digits.iter().all(u8::is_ascii_hexdigit));
        if byte.is_ascii_alphanumeric()
            || b"-._~:/?@!$&'()*+,;=".contains(&byte)
            || is_escape
            || fragment == Some(index)
        {
            uri.push(char::from(byte));
        } else {
            let _ = write!(uri, "%{byte:02X}");
        }
    }
    Some(uri)
}
