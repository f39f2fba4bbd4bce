//! Reads a manifest, reporting every fault at its place.

use std::ops::{Range, RangeInclusive};

use duskwright_engine::MAX_SEATS;
use toml::Spanned;
use toml::de::{DeTable, DeValue};
use unic_langid::LanguageIdentifier;

use super::{FORMAT, Look, Manifest, Mention, PlayerRange};
use crate::report::Report;
use crate::{did_you_mean, pasted_character};

type Value<'a> = Spanned<DeValue<'a>>;
type Entry<'v, 'a> = (&'v str, Range<usize>, &'v Value<'a>);

const KEYS: &[&str] = &[
    "format", "name", "version", "author", "licence", "language", "players", "uses", "lineups", "table",
    "looks",
];
const TABLE_KEYS: &[&str] = &[
    "dead_can_see_all_roles",
    "all_can_see_role_of_dead",
    "game_master_plays",
    "auto_start_votings",
    "auto_finish_votings",
    "voting_timeout",
    "manual_pacing",
];
const SEATS: RangeInclusive<i64> = 1..=MAX_SEATS as i64;

pub(crate) fn parse(mut report: Report) -> Manifest {
    let (table, errors) = DeTable::parse_recoverable(report.text);
    // Later errors mostly follow from the first.
    if let Some(error) = errors.iter().min_by_key(|error| error.span().map(|span| span.start)) {
        let message = format!("This is not valid TOML: {}.", error.message().trim_end_matches('.'));
        let span = error.span().unwrap_or(0..0);
        report.error(span.clone(), message, pasted_character(report.text, span.start));
    }
    let root = Spanned::new(table.span(), DeValue::Table(table.into_inner()));
    // What can be recovered still counts, so that the rules do not lose their libraries over a slip.
    let mut consequences = Vec::new();
    let report = if errors.is_empty() { report } else { Report { found: &mut consequences, ..report } };
    let mut parser = Parser { report, manifest: Manifest::default() };
    for entry in parser.entries(&root, "the manifest") {
        parser.top_level(entry);
    }
    parser.manifest
}

struct Parser<'a> {
    report: Report<'a>,
    manifest: Manifest,
}

impl Parser<'_> {
    fn top_level(&mut self, (key, span, value): Entry) {
        match key {
            "format" => self.format(value),
            "name" => self.manifest.name = self.text(value, key).filter(|name| !name.is_empty()),
            "version" => self.manifest.version = self.version(value),
            "author" => self.manifest.author = self.text(value, key),
            "licence" | "license" => self.manifest.licence = self.text(value, key),
            "language" => self.manifest.language = self.language(value),
            "players" => self.manifest.players = self.players(value),
            "uses" => self.uses(value),
            "lineups" => self.entries(value, "`lineups`").into_iter().for_each(|entry| self.lineup(entry)),
            "table" => self.entries(value, "`table`").into_iter().for_each(|entry| self.table_setting(entry)),
            "looks" => self.entries(value, "`looks`").into_iter().for_each(|entry| self.look(entry)),
            _ => self.unknown(key, span, KEYS),
        }
    }

    fn format(&mut self, value: &Value) {
        if let Some(format) = self.number(value, "format", 1..=i64::from(u32::MAX))
            && format > FORMAT
        {
            let message = format!("This mode has format {format}, and this Duskwright reads up to {FORMAT}.");
            self.report.error(value.span(), message, Some("Update Duskwright to open it.".into()));
        }
    }

    fn version(&mut self, value: &Value) -> Option<String> {
        match value.get_ref() {
            DeValue::Integer(_) | DeValue::Float(_) => self.report.text.get(value.span()).map(str::to_owned),
            _ => self.text(value, "version"),
        }
    }

    fn language(&mut self, value: &Value) -> Option<String> {
        let language = self.text(value, "language")?;
        let tag = language.parse::<LanguageIdentifier>().ok().filter(|tag| tag.language.as_str().len() <= 3);
        if tag.is_none() {
            let help = "Write one such as `en` or `pt-BR`.";
            self.report.error(
                value.span(),
                format!("`{language}` is not a language code."),
                Some(help.into()),
            );
        }
        tag.map(|tag| tag.to_string())
    }

    fn players(&mut self, value: &Value) -> Option<PlayerRange> {
        if value.get_ref().is_integer() {
            let count = self.number(value, "players", SEATS)? as usize;
            return Some(PlayerRange { min: count, max: count });
        }
        let (mut min, mut max) = (None, None);
        if value.get_ref().is_table() {
            for (key, span, value) in self.entries(value, "`players`") {
                match key {
                    "min" => min = Some(self.number(value, key, SEATS)? as usize),
                    "max" => max = Some(self.number(value, key, SEATS)? as usize),
                    _ => self.unknown(key, span, &["min", "max"]),
                }
            }
        }
        let range = min.zip(max).filter(|(min, max)| min <= max).map(|(min, max)| PlayerRange { min, max });
        if range.is_none() {
            let message = "`players` needs a `min` and a `max` that is not smaller.";
            let help = "For instance: players = { min = 5, max = 12 }";
            self.report.error(value.span(), message.into(), Some(help.into()));
        }
        range
    }

    fn uses(&mut self, value: &Value) {
        for entry in value.get_ref().as_array().map_or(std::slice::from_ref(value), |list| list) {
            let library = self.mentioned(entry, "uses", Mention::Library);
            self.manifest.uses.extend(library);
        }
    }

    fn lineup(&mut self, (key, span, value): Entry) {
        let Some(players) = key.parse::<i64>().ok().filter(|players| SEATS.contains(players)) else {
            let message = format!("`{key}` is not a number of players from 1 to {MAX_SEATS}.");
            return self.report.error(
                span,
                message,
                Some("For instance: 5 = { Villager = 4, Wolf = 1 }".into()),
            );
        };
        let mut counted = Vec::new();
        if let Some(list) = value.get_ref().as_array() {
            counted.extend(list.iter().map(|name| (self.text(name, key), name.span(), Some(1))));
        } else {
            for (name, span, count) in self.entries(value, "a line-up") {
                counted.push((Some(name.to_owned()), span, self.number(count, name, 0..=*SEATS.end())));
            }
        }
        let mut lineup = Vec::new();
        for (name, span, count) in counted {
            let Some((name, count)) = name.zip(count) else { return };
            lineup.extend(std::iter::repeat_n(name.clone(), count as usize));
            self.manifest.mentions.push((Mention::Character(name), span));
        }
        self.manifest.mentions.push((Mention::Lineup(players as usize), span));
        self.manifest.lineups.insert(players as usize, lineup);
    }

    fn table_setting(&mut self, (key, span, value): Entry) {
        let mut table = self.manifest.table;
        match key {
            "dead_can_see_all_roles" => table.dead_can_see_all_roles = self.switch(value, key),
            "all_can_see_role_of_dead" => table.all_can_see_role_of_dead = self.switch(value, key),
            "game_master_plays" => table.game_master_plays = self.switch(value, key),
            "auto_start_votings" => table.auto_start_votings = self.switch(value, key),
            "auto_finish_votings" => table.auto_finish_votings = self.switch(value, key),
            "manual_pacing" => table.manual_pacing = self.switch(value, key),
            "voting_timeout" => table.voting_timeout = self.number(value, key, 1..=86_400).map(|n| n as u32),
            _ => self.unknown(key, span, TABLE_KEYS),
        }
        self.manifest.table = table;
    }

    fn look(&mut self, (id, span, value): Entry) {
        let mut look = Look::default();
        for (key, span, value) in self.entries(value, "a look") {
            match key {
                "icon" => look.icon = self.mentioned(value, key, Mention::Icon),
                "colour" | "color" => look.colour = self.colour(value),
                "mask" => look.mask = self.switch(value, key).unwrap_or_default(),
                "unlogged" => look.unlogged = self.switch(value, key).unwrap_or_default(),
                "image" => look.image = self.mentioned(value, key, Mention::Image),
                _ => self.unknown(key, span, &["icon", "colour", "image", "mask", "unlogged"]),
            }
        }
        self.manifest.mentions.push((Mention::Look(id.to_owned()), span));
        self.manifest.looks.insert(id.to_owned(), look);
    }

    /// Only hexadecimal colours pass, as they end up in style sheets.
    fn colour(&mut self, value: &Value) -> Option<String> {
        let colour = self.text(value, "colour")?;
        let digits = colour.strip_prefix('#').unwrap_or(&colour);
        if matches!(digits.len(), 3 | 6 | 8) && digits.bytes().all(|digit| digit.is_ascii_hexdigit()) {
            return Some(format!("#{digits}"));
        }
        let help = "Write one such as \"#8a3b2e\".";
        self.report.warning(value.span(), format!("`{colour}` is not a colour."), Some(help.into()));
        None
    }

    /// In the order of the file.
    fn entries<'v, 'a>(&mut self, value: &'v Value<'a>, what: &str) -> Vec<Entry<'v, 'a>> {
        let Some(table) = value.get_ref().as_table() else {
            self.report.error(value.span(), format!("Expected `{{ key = value }}` pairs for {what}."), None);
            return Vec::new();
        };
        let mut entries: Vec<Entry> =
            table.iter().map(|(key, value)| (&**key.get_ref(), key.span(), value)).collect();
        entries.sort_by_key(|(_, span, _)| span.start);
        entries
    }

    fn text(&mut self, value: &Value, key: &str) -> Option<String> {
        let text = value.get_ref().as_str().map(|text| text.trim().to_owned());
        self.require(text, value, key, "a text in quotes")
    }

    fn mentioned(&mut self, value: &Value, key: &str, mention: fn(String) -> Mention) -> Option<String> {
        self.text(value, key)
            .inspect(|name| self.manifest.mentions.push((mention(name.clone()), value.span())))
    }

    fn switch(&mut self, value: &Value, key: &str) -> Option<bool> {
        self.require(value.get_ref().as_bool(), value, key, "`true` or `false`")
    }

    fn number(&mut self, value: &Value, key: &str, range: RangeInclusive<i64>) -> Option<i64> {
        let number = match value.get_ref() {
            DeValue::Integer(number) => i64::from_str_radix(number.as_str(), number.radix()).ok(),
            DeValue::String(digits) => digits.trim().parse().ok(),
            _ => None,
        };
        let wanted = format!("a whole number from {} to {}", range.start(), range.end());
        self.require(number.filter(|number| range.contains(number)), value, key, &wanted)
    }

    fn require<T>(&mut self, found: Option<T>, value: &Value, key: &str, wanted: &str) -> Option<T> {
        if found.is_none() {
            self.report.error(value.span(), format!("`{key}` takes {wanted}."), None);
        }
        found
    }

    /// A warning, so that a mode written for a later release still plays.
    fn unknown(&mut self, key: &str, span: Range<usize>, known: &[&str]) {
        let help = did_you_mean(key, known.iter().copied()).unwrap_or_else(|| {
            if KEYS.contains(&key) {
                format!("Move `{key}` above the first [heading].")
            } else {
                format!("The keys here are {}.", known.join(", "))
            }
        });
        self.report.warning(span, format!("The key `{key}` means nothing here."), Some(help));
    }
}
