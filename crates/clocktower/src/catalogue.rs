//! The official characters: ours from `roles/`, and the publisher's files laid over them.

use std::collections::HashMap;
use std::sync::LazyLock;

use serde::{Deserialize, Serialize};
use serde_json::Value;
use ts_rs::TS;

use crate::read::{self, read_character, text_of};
use crate::text::{weave, without_html};
use crate::{Character, Jinx, JinxSource, Night, ReadError, key};

macro_rules! roles_file {
    ($($part:expr),+) => {
        include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/../../roles/", $($part),+, ".json"))
    };
}

const BUNDLED: [&str; 8] = [
    roles_file!("characters/trouble-brewing"),
    roles_file!("characters/bad-moon-rising"),
    roles_file!("characters/sects-and-violets"),
    roles_file!("characters/carousel"),
    roles_file!("characters/fabled"),
    roles_file!("characters/loric"),
    roles_file!("jinxes"),
    roles_file!("night-order"),
];

/// The three base scripts: each one's id and JSON.
pub fn base_scripts() -> [(&'static str, &'static str); 3] {
    [
        ("trouble-brewing", roles_file!("scripts/trouble-brewing")),
        ("bad-moon-rising", roles_file!("scripts/bad-moon-rising")),
        ("sects-and-violets", roles_file!("scripts/sects-and-violets")),
    ]
}

#[derive(Debug, Clone, Default)]
pub struct Catalogue {
    characters: Vec<Character>,
    by_key: HashMap<String, usize>,
    jinxes: Vec<Jinx>,
    /// The order of the first night and of the others.
    sheets: [Vec<String>; 2],
}

/// The three files that the publisher releases.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "OfficialDataKind")]
pub enum DataKind {
    Characters,
    Jinxes,
    NightSheet,
}

impl DataKind {
    fn of(file: &Value) -> Option<Self> {
        match file {
            Value::Array(items) if all_have(items, &["team"]) => Some(Self::Characters),
            Value::Array(items) if all_have(items, &["jinx", "characters"]) => Some(Self::Jinxes),
            sheet => {
                let is_script = ["characters", "roles", "id"].iter().any(|name| sheet.get(name).is_some());
                let has_orders = Night::BOTH.iter().all(|night| sheet[night.field()].is_array());
                (has_orders && !is_script).then_some(Self::NightSheet)
            }
        }
    }
}

/// Whether there are items, each with one of these keys.
pub(crate) fn all_have(items: &[Value], names: &[&str]) -> bool {
    !items.is_empty() && items.iter().all(|item| names.iter().any(|name| item.get(name).is_some()))
}

#[derive(Debug, thiserror::Error)]
pub enum CatalogueError {
    #[error(transparent)]
    Unreadable(#[from] ReadError),
    #[error("This is none of the publisher's data files (roles.json, jinxes.json and nightsheet.json).")]
    NotData,
}

impl Catalogue {
    /// The catalogue as it ships, in Duskwright's own words.
    pub fn bundled() -> &'static Self {
        static CATALOGUE: LazyLock<Catalogue> = LazyLock::new(|| {
            let mut catalogue = Catalogue::default();
            for file in BUNDLED {
                let (_, problems) = catalogue.load(file).expect("the files in roles/ are valid");
                debug_assert_eq!(problems, Vec::<String>::new());
            }
            catalogue
        });
        &CATALOGUE
    }

    /// Which of the data files the text has the shape of.
    pub fn kind_of(text: &str) -> Option<DataKind> {
        DataKind::of(&read::parse(text).ok()?.value)
    }

    /// Lays a data file over the catalogue. Returns which file it was, and what in it was passed over.
    pub fn load(&mut self, text: &str) -> Result<(DataKind, Vec<String>), CatalogueError> {
        let json = read::parse(text)?;
        let mut problems: Vec<String> = json.repairs.iter().map(ToString::to_string).collect();
        let kind = DataKind::of(&json.value).ok_or(CatalogueError::NotData)?;
        let items = json.value.as_array().map_or(&[][..], Vec::as_slice);
        match kind {
            DataKind::Characters => self.load_characters(items, &mut problems),
            DataKind::Jinxes => self.load_jinxes(items),
            DataKind::NightSheet => self.load_sheets(&json.value),
        }
        self.number_by_sheets();
        Ok((kind, problems))
    }

    pub fn characters(&self) -> &[Character] {
        &self.characters
    }

    /// The character with this id, however it is spelt.
    pub fn get(&self, id: &str) -> Option<&Character> {
        self.by_key.get(&key(id)).map(|index| &self.characters[*index])
    }

    pub fn jinxes(&self) -> &[Jinx] {
        &self.jinxes
    }

    /// The ids of the night's steps in order, the fixed ones included.
    pub fn sheet(&self, night: Night) -> &[String] {
        &self.sheets[night as usize]
    }

    /// The place of a step on the night sheet, from 1.
    pub(crate) fn rank(&self, night: Night, id_key: &str) -> Option<f64> {
        self.sheet(night).iter().position(|step| step == id_key).map(|index| (index + 1) as f64)
    }

    fn load_characters(&mut self, items: &[Value], problems: &mut Vec<String>) {
        for entry in items.iter().filter_map(Value::as_object) {
            let id = key(text_of(entry, "id"));
            if id.is_empty() {
                problems.push("Skipped a character without an id.".into());
                continue;
            }
            let index = *self.by_key.entry(id.clone()).or_insert_with(|| {
                let (name, official_id) = (id.clone(), Some(id.clone()));
                self.characters.push(Character { id: id.clone(), name, official_id, ..Character::default() });
                self.characters.len() - 1
            });
            let mut own = Vec::new();
            self.characters[index] =
                read_character(entry, std::mem::take(&mut self.characters[index]), &mut own);
            problems.extend(own.iter().map(|problem| format!("{id}: {problem}.")));
        }
    }

    /// A jinx file is the whole list, so jinxes that the publisher has withdrawn go.
    fn load_jinxes(&mut self, items: &[Value]) {
        let jinx = |first: &Value, second: &Value, reason: &Value| {
            Some(Jinx {
                characters: [key(first.as_str()?), key(second.as_str()?)],
                reason: without_html(reason.as_str()?),
                source: JinxSource::Official,
                dormant: false,
                off: false,
            })
        };
        self.jinxes.clear();
        for item in items {
            self.jinxes.extend(jinx(&item["characters"][0], &item["characters"][1], &item["reason"]));
            let partners = item["jinx"].as_array().into_iter().flatten();
            self.jinxes
                .extend(partners.filter_map(|other| jinx(&item["id"], &other["id"], &other["reason"])));
        }
    }

    /// Characters that an older sheet does not know yet keep their places.
    fn load_sheets(&mut self, file: &Value) {
        for night in Night::BOTH {
            let steps = file[night.field()].as_array().into_iter().flatten();
            let mut sheet = steps.filter_map(Value::as_str).map(key).collect();
            weave(&mut sheet, self.sheet(night));
            self.sheets[night as usize] = sheet;
        }
    }

    fn number_by_sheets(&mut self) {
        for index in 0..self.characters.len() {
            let ranks = Night::BOTH.map(|night| self.rank(night, &self.characters[index].id));
            let character = &mut self.characters[index];
            character.first_night = ranks[0].unwrap_or(character.first_night);
            character.other_night = ranks[1].unwrap_or(character.other_night);
        }
    }
}
