//! Writes users' words as Fluent messages in which they stay plain text.

use std::fmt::Write;

pub(super) fn message(id: &str, name: &str, about: &str) -> String {
    let about = if about.is_empty() { String::new() } else { format!("    .about = {}\n", pattern(about)) };
    format!("{id} = {}\n{about}", pattern(name))
}

fn pattern(text: &str) -> String {
    let is_syntax = |letter: char| letter.is_control() || matches!(letter, '{' | '}');
    if !text.is_empty() && text.trim() == text && !text.contains(is_syntax) {
        return text.to_owned();
    }
    let mut literal = String::new();
    for letter in text.chars() {
        // A bracket would count towards the limit on calls in one message.
        if is_syntax(letter) || matches!(letter, '"' | '\\' | '(') {
            let _ = write!(literal, "\\u{:04X}", u32::from(letter));
        } else {
            literal.push(letter);
        }
    }
    format!("{{ \"{literal}\" }}")
}
