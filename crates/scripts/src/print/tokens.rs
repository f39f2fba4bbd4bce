//! Round tokens to cut out. Each sheet holds what fits on both A4 and Letter.

use duskwright_clocktower::{Character, Feature, Night, SetupChange};

use super::{Page, escape, team_class};

const CHARACTERS_A_SHEET: usize = 20;
const REMINDERS_A_SHEET: usize = 63;

pub(super) fn characters(page: &mut Page) -> Vec<String> {
    let mut tokens = Vec::new();
    for character in page.script.characters() {
        let wakes = |night| page.script.night(night).steps.iter().any(|step| step.id == character.id);
        let marks =
            [("first", wakes(Night::First)), ("other", wakes(Night::Other)), ("setup", character.setup)];
        let marks = marks
            .map(|(name, holds)| if holds { format!("<i class=\"{name}\"></i>") } else { String::new() });
        // The text has a fixed area, so its size falls with the square root of its length.
        let points = (62.0 / width(&character.ability).sqrt()).clamp(3.0, 6.2);
        let ability = escape(&character.ability);
        let face =
            format!("{}<p dir=\"auto\" style=\"font-size:{points:.1}pt\">{ability}</p>", marks.concat());
        let token = token(character, &(face + &page.pictures.of(character)), &character.name, 10.0);
        tokens.extend(std::iter::repeat_n(token, copies(character)));
    }
    let key = "<p class=\"key\">A dot on the left: wakes on the first night. On the right: wakes on other nights. \
        At the top: changes the set-up. Print at 100% for 45 mm.</p>";
    tokens
        .chunks(CHARACTERS_A_SHEET)
        .map(|tokens| grid(page, "Character tokens", "large", tokens) + key)
        .collect()
}

pub(super) fn reminders(page: &mut Page) -> Vec<String> {
    let mut tokens = Vec::new();
    for character in page.script.characters() {
        for label in character.reminders.iter().chain(&character.reminders_global) {
            let face = page.pictures.own(character).unwrap_or_else(|| owner(&character.name));
            tokens.push(token(character, &face, label, 14.0));
        }
    }
    tokens.chunks(REMINDERS_A_SHEET).map(|tokens| grid(page, "Reminder tokens", "small", tokens)).collect()
}

/// Many characters have a reminder of the same label, and an initial would not tell them apart.
fn owner(name: &str) -> String {
    let longest_word = name.split_whitespace().map(width).fold(1.0, f64::max);
    let points = (66.0 / longest_word).min(30.0 / width(name).sqrt()).clamp(3.0, 11.0);
    format!("<b class=\"owner\" dir=\"auto\" style=\"font-size:{points:.1}pt\">{}</b>", escape(name))
}

/// As many as a bag can call for.
fn copies(character: &Character) -> usize {
    let stated = character.setup_changes.iter().find_map(|change| match change {
        SetupChange::Copies { most } => Some(usize::from(*most).clamp(1, 15)),
        SetupChange::Majority => Some(11),
        _ => None,
    });
    stated.unwrap_or(if character.has(Feature::BagDuplicate) { 3 } else { 1 })
}

/// The label runs along the rim, shrunk from `largest` until it fits.
fn token(character: &Character, face: &str, label: &str, largest: f64) -> String {
    let size = (190.0 / width(label)).min(largest);
    format!(
        "<li class=\"{}\">{face}<svg class=\"label\" viewBox=\"0 0 100 100\"><text font-size=\"{size:.1}\">\
         <textPath href=\"#rim\" startOffset=\"50%\">{}</textPath></text></svg></li>\n",
        team_class(character.team),
        escape(label)
    )
}

/// Roughly, in Latin letters: those of East Asia are twice as wide.
fn width(text: &str) -> f64 {
    text.chars().map(|letter| if letter >= '\u{2e80}' { 2.0 } else { 1.0 }).sum::<f64>().max(1.0)
}

fn grid(page: &Page, heading: &str, size: &str, tokens: &[String]) -> String {
    format!("{}<ul class=\"tokens {size}\">\n{}</ul>\n", page.header(heading), tokens.concat())
}
