//! The sheet that every player holds: the dealt characters in front, and all else on the back.

use std::collections::HashMap;

use duskwright_clocktower::{Character, Team, standard_counts};

use super::{Page, escape, team_class};

pub(super) fn sheets(page: &mut Page) -> Vec<String> {
    let front = title(page) + &Team::DEALT.map(|team| group(page, Some(team))).concat();
    let others = [Some(Team::Traveller), Some(Team::Fabled), Some(Team::Loric), None];
    let others = others.map(|team| group(page, team)).concat();
    let back = [page.header("For reference"), jinxes(page), others, rules(page), counts()];
    vec![front, back.concat()]
}

fn title(page: &Page) -> String {
    let details = &page.script.details;
    let logo = page.pictures.image_url(&details.logo);
    let hidden = if details.hide_title && logo.is_some() { " hidden" } else { "" };
    let logo = logo.map(|url| format!("<img src=\"{url}\" alt=\"\">")).unwrap_or_default();
    let author = if details.author.is_empty() { String::new() } else { format!("by {}", details.author) };
    format!(
        "<header>{logo}<h1 dir=\"auto\"{hidden}>{}</h1><p dir=\"auto\">{}</p></header>\n",
        escape(page.title),
        escape(&author)
    )
}

fn group(page: &mut Page, team: Option<Team>) -> String {
    let members = page.script.characters().filter(|character| character.team == team);
    let mut partners: HashMap<&str, Vec<&str>> = HashMap::new();
    let script = page.script;
    let pairs = script.jinxes.iter().filter(|jinx| jinx.applies()).map(|jinx| &jinx.characters);
    for [one, other] in pairs.filter(|[one, other]| one != other) {
        partners.entry(one).or_default().push(other);
        partners.entry(other).or_default().push(one);
    }
    let entries: String = members
        .map(|character| entry(page, character, &partners.remove(&*character.id).unwrap_or_default()))
        .collect();
    section(team_class(team), team.map_or("Other cards", Team::plural), &entries)
}

fn entry<'a>(page: &mut Page<'a>, character: &'a Character, partners: &[&str]) -> String {
    let script = page.script;
    let marks: String = partners
        .iter()
        .filter_map(|id| script.member(id))
        .map(|other| tinted(page, &other.character))
        .collect();
    let name = format!("{}{marks}", escape(&character.name));
    item(&page.pictures.of(character), &name, &character.ability)
}

fn jinxes(page: &mut Page) -> String {
    let script = page.script;
    let mut entries = String::new();
    for jinx in script.jinxes.iter().filter(|jinx| jinx.applies()) {
        let pair =
            || jinx.characters.iter().filter_map(|id| script.member(id)).map(|member| &member.character);
        let names: Vec<String> = pair().map(|character| escape(&character.name)).collect();
        let pictures: String = pair().map(|character| tinted(page, character)).collect();
        entries += &item(&pictures, &names.join(" and "), &jinx.reason);
    }
    section("jinxes", "Jinxes", &entries)
}

fn rules(page: &Page) -> String {
    let own = page.script.details.bootlegger.iter().map(|rule| item("", "", rule));
    let noted = page.script.house_rules.iter().map(|rule| item("", &escape(&rule.title), &rule.text));
    section("rules", "House rules", &own.chain(noted).collect::<String>())
}

fn counts() -> String {
    let games = || (5..=15).filter_map(|players| Some((players, standard_counts(players)?)));
    let head: String = games().map(|(players, _)| format!("<th>{players}</th>")).collect();
    let rows = Team::DEALT.map(|team| {
        let cells: String = games().map(|(_, counts)| format!("<td>{}</td>", counts.of(team))).collect();
        format!("<tr class=\"{}\"><th>{}</th>{cells}</tr>", team.id(), team.plural())
    });
    format!("<h2>Set-up</h2><table><tr><th>Players</th>{head}</tr>{}</table>\n", rows.concat())
}

fn tinted<'a>(page: &mut Page<'a>, character: &'a Character) -> String {
    format!("<span class=\"mark {}\">{}</span>", team_class(character.team), page.pictures.of(character))
}

fn item(picture: &str, name_html: &str, text: &str) -> String {
    format!(
        "<li>{picture}<div><h3 dir=\"auto\">{name_html}</h3><p dir=\"auto\">{}</p></div></li>\n",
        escape(text)
    )
}

fn section(class: &str, heading: &str, items: &str) -> String {
    if items.is_empty() {
        return String::new();
    }
    format!("<div class=\"{class}\"><h2>{heading}</h2><ul class=\"entries\">\n{items}</ul></div>\n")
}
