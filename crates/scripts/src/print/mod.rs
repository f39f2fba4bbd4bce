//! Sheets and tokens to print, as one web page that needs no other file.

mod characters;
mod nights;
mod pictures;
mod tokens;

use duskwright_clocktower::{Script, Team};
use duskwright_project::{escape_html as escape, html_page};
use pictures::Pictures;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Images, TRADEMARK};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "PrintPart")]
pub enum Part {
    Characters,
    Nights,
    Tokens,
    Reminders,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "PrintPaper")]
pub enum Paper {
    #[default]
    A4,
    Letter,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(rename = "PrintOptions")]
pub struct Options {
    pub parts: Vec<Part>,
    pub paper: Paper,
}

impl Part {
    pub const ALL: [Self; 4] = [Self::Characters, Self::Nights, Self::Tokens, Self::Reminders];
}

/// What every part is written from.
struct Page<'a> {
    title: &'a str,
    script: &'a Script,
    pictures: Pictures<'a>,
}

pub fn page(title: &str, script: &Script, images: &Images, options: &Options) -> String {
    let mut page = Page { title, script, pictures: Pictures::new(images) };
    let parts = Part::ALL.iter().filter(|part| options.parts.contains(part));
    let sheets: Vec<String> = parts
        .flat_map(|part| match part {
            Part::Characters => characters::sheets(&mut page),
            Part::Nights => nights::sheets(&mut page),
            Part::Tokens => tokens::characters(&mut page),
            Part::Reminders => tokens::reminders(&mut page),
        })
        .collect();
    let credit = if page.pictures.has_icons() { duskwright_icons::CREDIT } else { "" };
    let sheets: String = (sheets.iter())
        .map(|sheet| {
            format!("<section class=\"sheet\">\n{sheet}<footer>{TRADEMARK} {credit}</footer></section>\n")
        })
        .collect();
    let paper = match options.paper {
        Paper::A4 => "a4",
        Paper::Letter => "letter",
    };
    let style = format!("@page {{ size: {paper}; margin: 10mm; }}\n{}", include_str!("style.css"));
    let pictures = page.pictures.definitions();
    html_page(
        "en",
        title,
        &style,
        &format!("<body><main class=\"sheets {paper}\">\n{pictures}{sheets}</main></body>"),
    )
}

impl Page<'_> {
    fn header(&self, subject: &str) -> String {
        format!("<header><h1>{subject}</h1><p dir=\"auto\">{}</p></header>\n", escape(self.title))
    }
}

/// The class that gives an element its team's colour.
fn team_class(team: Option<Team>) -> &'static str {
    team.map_or("card", Team::id)
}
