//! The storyteller's sheets, one for each night.

use duskwright_clocktower::{FixedStep, Night, NightStep};

use super::{Page, escape, team_class};

/// With more, the rows shrink so that the night stays on one page.
const MOST_ROOMY_STEPS: usize = 18;

pub(super) fn sheets(page: &mut Page) -> Vec<String> {
    let nights = [(Night::First, "The first night"), (Night::Other, "Other nights")];
    let mut sheet = |(night, heading): (Night, &str)| {
        let steps: String = page.script.night(night).steps.iter().map(|step| row(page, step)).collect();
        let is_long = page.script.night(night).steps.len() > MOST_ROOMY_STEPS;
        let class = if is_long { "steps long" } else { "steps" };
        format!("{}<ol class=\"{class}\">\n{steps}</ol>\n", page.header(heading))
    };
    nights.map(&mut sheet).into()
}

fn row(page: &mut Page, step: &NightStep) -> String {
    let character = page.script.member(&step.id).map(|member| &member.character);
    let picture = match (character, step.fixed) {
        (Some(character), _) => page.pictures.of(character),
        (None, Some(FixedStep::MinionInfo)) => page.pictures.icon("minions"),
        (None, Some(FixedStep::DemonInfo)) => page.pictures.icon("daemon-skull"),
        (None, Some(FixedStep::Dawn)) => page.pictures.icon("sunrise"),
        (None, _) => page.pictures.icon("moon"),
    };
    format!(
        "<li class=\"{}\">{picture}<h3 dir=\"auto\">{}</h3><p dir=\"auto\">{}</p></li>\n",
        team_class(character.and_then(|character| character.team)),
        escape(&step.name),
        marked_up(&step.text)
    )
}

/// `*Word*` names a token, and `:reminder:` stands for placing one. "Night*" has a star of its own.
fn marked_up(text: &str) -> String {
    let text = escape(text)
        .replace(":reminder:", "<span class=\"dot\" role=\"img\" aria-label=\"reminder\"></span>");
    let mut html = String::new();
    let mut rest = text.as_str();
    while let Some((before, after)) = rest.split_once('*') {
        html += before;
        let opens = after.starts_with(|next: char| !next.is_whitespace() && !",.:;*".contains(next));
        let (marked, next) = match after.split_once('*').filter(|_| opens) {
            Some((word, next)) => (format!("<b>{word}</b>"), next),
            None => ("*".into(), after),
        };
        html += &marked;
        rest = next;
    }
    html + rest
}
