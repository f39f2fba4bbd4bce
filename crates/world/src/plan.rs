//! `world.toml`: the map, and what stands on it at the start.

use std::collections::BTreeMap;
use std::ops::Range;

use duskwright_lang::{Diagnostic, Severity, Span};
use duskwright_templates::Library;
use serde::Deserialize;
use toml::Spanned;

use crate::grid::{Point, tile};
use crate::{LONGEST_SIDE, MOST_OBJECTS};

pub const PLAN_FILE: &str = "world.toml";
/// More would help nobody, and each costs a pass over the file.
const MOST_ERRORS: usize = 100;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Written {
    width: Option<Spanned<i64>>,
    height: Option<Spanned<i64>>,
    map: Option<Spanned<String>>,
    day: Option<Spanned<i64>>,
    trees: Option<Spanned<i64>>,
    water: Option<Spanned<i64>>,
    player: Option<Spanned<String>>,
    #[serde(default)]
    night_phases: Vec<String>,
    #[serde(default)]
    legend: BTreeMap<String, Spanned<String>>,
    #[serde(default)]
    names: BTreeMap<Spanned<String>, Vec<String>>,
    #[serde(default)]
    place: Vec<WrittenPlacement>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct WrittenPlacement {
    template: Spanned<String>,
    count: Option<Spanned<i64>>,
    from: Option<Spanned<(i32, i32)>>,
    to: Option<Spanned<(i32, i32)>>,
    at: Option<Spanned<(i32, i32)>>,
}

/// Each name of a template in the file, in order, with where it is written. None if the file cannot be read.
pub fn templates_in_plan(text: &str) -> Vec<(String, Range<usize>)> {
    let Ok(written) = toml::from_str::<Written>(text) else { return Vec::new() };
    let mut names: Vec<Spanned<String>> = (written.player.into_iter())
        .chain(written.legend.into_values())
        .chain(written.names.into_keys())
        .chain(written.place.into_iter().map(|placement| placement.template))
        .collect();
    names.sort_by_key(|name| name.span().start);
    names.into_iter().map(|name| (name.get_ref().clone(), name.span())).collect()
}

#[derive(Debug)]
pub(crate) struct Plan {
    pub width: i32,
    pub height: i32,
    pub tiles: Vec<u8>,
    /// Ticks from dawn to dawn; with 0 it is never night.
    pub day: u32,
    /// Percentages of the wild tiles.
    pub trees: u32,
    pub water: u32,
    pub placements: Vec<Placement>,
    /// For objects of a template and its heirs.
    pub names: Vec<(usize, Vec<String>)>,
    /// The template of those who play a game on this map.
    pub player: Option<usize>,
    /// Parts of the names of a game's phases, in which it is night here.
    pub night_phases: Vec<String>,
}

#[derive(Debug)]
pub(crate) struct Placement {
    pub template: usize,
    pub count: usize,
    /// Opposite corners, both included.
    pub area: (Point, Point),
}

struct Reader<'a> {
    text: &'a str,
    library: Option<&'a Library>,
    found: &'a mut Vec<Diagnostic>,
    errors: usize,
    /// The latest error beyond [`MOST_ERRORS`].
    unreported: Option<Diagnostic>,
}

impl Plan {
    /// Without a library, the names of templates are not checked.
    pub fn read(text: &str, library: Option<&Library>, found: &mut Vec<Diagnostic>) -> Option<Self> {
        let mut reader = Reader { text, library, found, errors: 0, unreported: None };
        match toml::from_str(text) {
            Ok(written) => Some(reader.plan(written)),
            Err(error) => {
                let message =
                    format!("This cannot be read: {}.", error.message().trim_end().replace('\n', ", "));
                reader.error(error.span().unwrap_or_default(), message);
                None
            }
        }
    }
}

impl Reader<'_> {
    fn error(&mut self, at: Range<usize>, message: String) -> &mut Diagnostic {
        self.errors += 1;
        if self.errors > MOST_ERRORS {
            return self.unreported.insert(Diagnostic::at(
                Severity::Error,
                PLAN_FILE,
                "",
                Span::new(0, 0),
                message,
            ));
        }
        self.found.push(Diagnostic::at(
            Severity::Error,
            PLAN_FILE,
            self.text,
            Span::new(at.start, at.end),
            message,
        ));
        let last = self.found.len() - 1;
        &mut self.found[last]
    }

    fn number(&mut self, value: Option<&Spanned<i64>>, name: &str, default: i64, low: i64, high: i64) -> i64 {
        let Some(value) = value else { return default };
        if !(low..=high).contains(value.get_ref()) {
            self.error(value.span(), format!("`{name}` must be from {low} to {high}."));
        }
        *value.get_ref().clamp(&low, &high)
    }

    fn template(&mut self, name: &Spanned<String>, may_be_abstract: bool) -> Option<usize> {
        let (library, mut span) = (self.library?, name.span());
        if self
            .text
            .get(span.clone())
            .is_some_and(|written| written.len() > 1 && written.starts_with(['"', '\'']))
        {
            span = span.start + 1..span.end - 1;
        }
        let found = library.find(name.get_ref());
        match found {
            None => {
                let names = library.templates().iter().map(|template| template.name.as_str());
                self.error(span, format!("There is no template `{name}`.")).suggest(name.get_ref(), names);
            }
            Some(template) if library.templates()[template].is_abstract && !may_be_abstract => {
                self.error(span, format!("`{name}` is abstract, so no object can be of it."));
            }
            Some(_) => {}
        }
        found
    }

    fn plan(&mut self, written: Written) -> Plan {
        let side = i64::from(LONGEST_SIDE);
        let mut plan = Plan {
            width: self.number(written.width.as_ref(), "width", 40, 1, side) as i32,
            height: self.number(written.height.as_ref(), "height", 28, 1, side) as i32,
            tiles: Vec::new(),
            day: self.number(written.day.as_ref(), "day", 600, 0, 1_000_000) as u32,
            trees: self.number(written.trees.as_ref(), "trees", 0, 0, 40) as u32,
            water: self.number(written.water.as_ref(), "water", 0, 0, 40) as u32,
            placements: Vec::new(),
            night_phases: written.night_phases.iter().map(|name| name.to_lowercase()).collect(),
            names: (written.names.iter())
                .filter_map(|(name, names)| Some((self.template(name, true)?, names.clone())))
                .collect(),
            player: written.player.as_ref().and_then(|name| self.template(name, false)),
        };
        match &written.map {
            Some(map) => self.draw(map, &written, &mut plan),
            None => plan.tiles = vec![tile::WILD; (plan.width * plan.height) as usize],
        }
        let mut total = 0;
        for placement in &written.place {
            let count =
                self.number(placement.count.as_ref(), "count", 1, 0, (MOST_OBJECTS - total) as i64) as usize;
            total += count;
            let from =
                self.point(placement.at.as_ref().or(placement.from.as_ref()), &plan).unwrap_or(Point(0, 0));
            let to = self.point(placement.at.as_ref().or(placement.to.as_ref()), &plan);
            let to = to.unwrap_or(Point(plan.width - 1, plan.height - 1));
            let area = (Point(from.0.min(to.0), from.1.min(to.1)), Point(from.0.max(to.0), from.1.max(to.1)));
            let template = self.template(&placement.template, false);
            plan.placements.extend(template.map(|template| Placement { template, count, area }));
        }
        self.found.dedup();
        plan
    }

    fn point(&mut self, written: Option<&Spanned<(i32, i32)>>, plan: &Plan) -> Option<Point> {
        let (&(x, y), span) = (written?.get_ref(), written?.span());
        let is_inside = (0..plan.width).contains(&x) && (0..plan.height).contains(&y);
        if !is_inside {
            self.error(
                span,
                format!(
                    "This is off the map, which runs from [0, 0] to [{}, {}].",
                    plan.width - 1,
                    plan.height - 1
                ),
            );
        }
        is_inside.then_some(Point(x, y))
    }

    fn draw(&mut self, map: &Spanned<String>, written: &Written, plan: &mut Plan) {
        let mut legend = BTreeMap::new();
        for (key, name) in &written.legend {
            match key.parse::<char>() {
                Ok(letter) if !tile::ALL.contains(letter) => {
                    _ = legend.insert(letter, self.template(name, false))
                }
                _ => {
                    _ = self.error(
                        name.span(),
                        format!("A key of the legend is one letter, and none of `{}`.", tile::ALL),
                    )
                }
            }
        }
        let rows: Vec<&str> = map.get_ref().lines().map(str::trim).filter(|row| !row.is_empty()).collect();
        let (width, height) = (rows.iter().map(|row| row.chars().count()).max().unwrap_or(0), rows.len());
        if !(1..=LONGEST_SIDE as usize).contains(&width.max(height)) {
            self.error(map.span(), format!("A map has from 1 to {LONGEST_SIDE} tiles along each side."));
            return;
        }
        // `width` and `height` can add wild land to the right of the drawing and below it.
        plan.width = written.width.as_ref().map_or(0, |_| plan.width).max(width as i32);
        plan.height = written.height.as_ref().map_or(0, |_| plan.height).max(height as i32);
        plan.tiles = vec![tile::WILD; (plan.width * plan.height) as usize];
        for (y, row) in rows.iter().enumerate() {
            for (x, (offset, letter)) in row.char_indices().enumerate() {
                let (at, index) = (Point(x as i32, y as i32), y * plan.width as usize + x);
                if tile::ALL.contains(letter) {
                    plan.tiles[index] = letter as u8;
                    continue;
                }
                let Some(template) = legend.get(&letter) else {
                    let start = self
                        .text
                        .get(map.span())
                        .and_then(|source| source.find(row))
                        .map(|row| map.span().start + row + offset);
                    let span = start.map_or(map.span(), |start| start..start + letter.len_utf8());
                    self.error(span, format!("`{letter}` is neither a tile nor in the legend."))
                        .with_help("The tiles are . grass, = road, _ floor, , field, # wall, ~ water, T tree and ? wild.");
                    legend.insert(letter, None);
                    continue;
                };
                // An object stands on the kind of ground that lies beside it.
                let is_ground = |letter: &char| ".=_,".contains(*letter);
                let beside = row[..offset]
                    .chars()
                    .next_back()
                    .filter(is_ground)
                    .or(row[offset..].chars().nth(1).filter(is_ground));
                plan.tiles[index] = beside.map_or(tile::GRASS, |letter| letter as u8);
                plan.placements.extend(template.map(|template| Placement {
                    template,
                    count: 1,
                    area: (at, at),
                }));
            }
        }
    }
}
