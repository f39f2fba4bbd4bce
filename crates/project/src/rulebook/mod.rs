//! A mode as one web page for players: its rules, its characters, and cards to cut out.

mod contents;
mod deals;
mod html;

use std::collections::BTreeMap;

use contents::{Contents, Group};
use html::{Pictures, prose, tint};

use crate::html::escape;
use crate::{Error, Mode, Term, Texts};

const STYLE: &str = include_str!("style.css");
const CARDS_PER_SHEET: usize = 9;

/// A self-contained page. `name` picks a mode where the rules declare several.
pub fn rulebook(mode: &Mode, name: Option<&str>, language: Option<&str>) -> Result<String, Error> {
    language.map(|language| mode.require_language(language)).transpose()?;
    let texts = mode.texts(language);
    let contents = Contents::of(mode, name, &texts)?;
    let mut page = Page { texts: &texts, pictures: Pictures::default(), chapters: Vec::new() };

    page.chapter("rules", "How to play", contents.mode.attributes.get("rules").map(|rules| prose(rules)));
    page.list("winning", "Winning", &contents.wins);
    let teams = contents.teams.iter().map(|team| page.team(team)).collect();
    page.chapter("characters", "Characters", Some(teams));
    let phases = contents.phases.iter().map(|phase| page.phase(phase)).collect();
    page.chapter("order", "Order of play", Some(phases));
    page.chapter("lineups", "Line-ups", page.lineups(&contents));
    page.list("actions", "Actions", &contents.actions);
    page.list("things", "Cards and tracks", &contents.things);
    page.list("events", "Events", &contents.events);
    page.list("marks", "Marks", &contents.labels);
    page.list("settings", "Variants", &contents.settings);
    let sheets = page.sheets(&contents);
    page.chapter("cards", "Cards to print", Some(sheets));

    let cover = page.cover(mode, &contents);
    let language = language.map_or_else(|| mode.language(), str::to_owned);
    // The credits end the text, so that in print they do not take a page after the cards.
    let sections = |are_cards| {
        page.chapters.iter().filter(move |it| (it.id == "cards") == are_cards).map(Chapter::section)
    };
    let (body, cards): (String, String) = (sections(false).collect(), sections(true).collect());
    let licence = mode
        .manifest()
        .licence
        .as_ref()
        .map(|licence| format!("{}: {licence}.", page.word("licence", "Licence")));
    let credits = [licence.as_deref(), page.pictures.credit(), Some("Made with Duskwright.")];
    let credits = escape(&credits.into_iter().flatten().collect::<Vec<_>>().join(" "));
    let body = format!(
        "<body{}>\n{}\n{cover}\n<main>\n{body}<footer>{credits}</footer>\n{cards}</main>\n</body>",
        tint(&contents.mode),
        page.pictures.definitions(),
    );
    Ok(crate::html::page(&language, &contents.mode.name, STYLE, &body))
}

struct Chapter {
    id: &'static str,
    title: String,
    body: String,
}

impl Chapter {
    fn section(&self) -> String {
        format!("<section id=\"{}\">\n<h2>{}</h2>\n{}\n</section>\n", self.id, escape(&self.title), self.body)
    }
}

struct Page<'a> {
    texts: &'a Texts,
    pictures: Pictures,
    chapters: Vec<Chapter>,
}

impl Page<'_> {
    /// A mode translates the page's own words with messages such as `rulebook-winning`.
    fn word(&self, id: &str, english: &str) -> String {
        self.texts.plain(&format!("rulebook-{id}")).unwrap_or_else(|| english.to_owned())
    }

    fn chapter(&mut self, id: &'static str, title: &str, body: Option<String>) {
        if let Some(body) = body.filter(|body| !body.is_empty()) {
            self.chapters.push(Chapter { id, title: self.word(id, title), body });
        }
    }

    fn list(&mut self, id: &'static str, title: &str, terms: &[Term]) {
        let body = self.entries(terms);
        self.chapter(id, title, Some(body));
    }

    fn cover(&mut self, mode: &Mode, contents: &Contents) -> String {
        let players = match contents.player_counts[..] {
            [] => None,
            [only] => Some(only.to_string()),
            [first, .., last] => Some(format!("{first}–{last}")),
        };
        let facts = [
            players.map(|players| format!("{}: {players}", self.word("players", "Players"))),
            mode.manifest().author.clone(),
            mode.manifest()
                .version
                .as_ref()
                .map(|version| format!("{} {version}", self.word("version", "Version"))),
        ];
        let facts: String = facts.iter().flatten().map(|fact| format!("<li>{}</li>", escape(fact))).collect();
        let link = |chapter: &Chapter| format!("<a href=\"#{}\">{}</a>", chapter.id, escape(&chapter.title));
        format!(
            "<header>\n{}<h1>{}</h1>\n{}\n<ul>{facts}</ul>\n</header>\n<nav>{}</nav>",
            self.pictures.token(&contents.mode),
            escape(&contents.mode.name),
            about(&contents.mode),
            self.chapters.iter().map(link).collect::<Vec<_>>().join("\n"),
        )
    }

    fn entries(&mut self, terms: &[Term]) -> String {
        let entry = |term: &Term| {
            let (token, name) = (self.pictures.token(term), escape(&term.name));
            format!("<li{}>{token}<div><b>{name}</b>{}{}</div></li>\n", tint(term), about(term), places(term))
        };
        let entries: String = terms.iter().map(entry).collect();
        if entries.is_empty() { entries } else { format!("<ul class=\"entries\">\n{entries}</ul>") }
    }

    fn team(&mut self, team: &Group) -> String {
        let head = team
            .head
            .iter()
            .map(|head| format!("<h3{}>{}</h3>{}", tint(head), escape(&head.name), about(head)));
        format!("{}\n{}\n", head.collect::<String>(), self.entries(&team.members))
    }

    fn phase(&mut self, phase: &Group) -> String {
        let scene = |scene: &Term| format!("<li><b>{}</b>{}</li>\n", escape(&scene.name), about(scene));
        let head = phase.head.iter().map(|head| {
            format!("<h3>{}{}</h3>{}", self.pictures.token(head), escape(&head.name), about(head))
        });
        format!(
            "<div class=\"phase\">{}<ol>\n{}</ol></div>\n",
            head.collect::<String>(),
            phase.members.iter().map(scene).collect::<String>()
        )
    }

    fn lineups(&self, contents: &Contents) -> Option<String> {
        let counts: String =
            contents.lineups.keys().map(|players| format!("<th scope=\"col\">{players}</th>")).collect();
        let row = |(name, term): &(String, Term)| {
            let counts = || {
                contents.lineups.values().map(|lineup| lineup.iter().filter(|dealt| *dealt == name).count())
            };
            let cell = |count| if count == 0 { "<td></td>".to_owned() } else { format!("<td>{count}</td>") };
            let cells: String = counts().map(cell).collect();
            counts().any(|count| count > 0).then(|| {
                format!("<tr{}><th scope=\"row\">{}</th>{cells}</tr>\n", tint(term), escape(&term.name))
            })
        };
        let rows: String = contents.cast.iter().filter_map(row).collect();
        let players = escape(&self.word("players", "Players"));
        let slots = escape(&self.word("slots", "Characters in each line-up that no player is dealt"));
        let slots = if contents.slots == 0 {
            String::new()
        } else {
            format!("<p class=\"aside\">{slots}: {}</p>", contents.slots)
        };
        (!rows.is_empty()).then(|| {
            format!("<div class=\"scroll\"><table>\n<thead><tr><th scope=\"col\">{players}</th>{counts}</tr></thead>\n<tbody>\n{rows}</tbody></table></div>{slots}")
        })
    }

    fn sheets(&mut self, contents: &Contents) -> String {
        let mut cards = Vec::new();
        for card in &contents.deck {
            let text = card.term.about.as_deref().unwrap_or_default();
            let size = match text.chars().count() {
                0..=170 => "",
                171..=300 => " wordy",
                _ => " wordy dense",
            };
            let html = format!(
                "<article class=\"card{size}\"{}><div>{}<b>{}</b><div class=\"ability\">{}</div><small>{}</small></div></article>\n",
                tint(&card.term),
                self.pictures.token(&card.term),
                escape(&card.term.name),
                prose(text),
                escape(card.team.as_ref().unwrap_or(&contents.mode.name)),
            );
            cards.extend(std::iter::repeat_n(html, card.copies));
        }
        let hint = self.word(
            "printing",
            "Print at actual size and cut along the edges. The cards fit 63 × 88 mm sleeves.",
        );
        let sheet = |cards: &[String]| format!("<div class=\"sheet\">\n{}</div>\n", cards.concat());
        let sheets: String = cards.chunks(CARDS_PER_SHEET).map(sheet).collect();
        if sheets.is_empty() { sheets } else { format!("<p class=\"hint\">{}</p>\n{sheets}", escape(&hint)) }
    }
}

/// What the places of a track or a row of cards mean.
fn places(term: &Term) -> String {
    let numbered =
        |(attribute, text): (&String, _)| Some((attribute.strip_prefix("place-")?.parse().ok()?, text));
    let places: BTreeMap<u32, &String> = term.attributes.iter().filter_map(numbered).collect();
    let items: String =
        places.iter().map(|(place, text)| format!("<li value=\"{place}\">{}</li>", escape(text))).collect();
    if items.is_empty() { items } else { format!("<ol>{items}</ol>") }
}

fn about(term: &Term) -> String {
    prose(term.about.as_deref().unwrap_or_default())
}
