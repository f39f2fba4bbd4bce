//! Jinxes, from the catalogue and from the three places where files keep their own.

use std::collections::{HashMap, HashSet};

use serde_json::Value;

use super::Report;
use crate::read::Fields;
use crate::text::without_html;
use crate::{Catalogue, Document, HouseRule, Jinx, JinxSource, Member, key};

const PAIR_SEPARATORS: [&str; 9] = ["&", "＆", "+", "/", "×", " and ", " x ", "与", "和"];

/// Whether the entry is a jinx dressed up as a character, with a team such as `a jinxed`.
pub(crate) fn is_jinx_card(entry: &Value) -> bool {
    entry["team"].as_str().is_some_and(|team| team.to_lowercase().contains("jinx"))
}

/// The characters that a jinx card can name.
pub(crate) struct Names<'a> {
    /// Members' ids by the keys of their display names.
    ids: HashMap<String, &'a String>,
    catalogue: &'a Catalogue,
}

impl<'a> Names<'a> {
    pub fn new(members: &'a [Member], catalogue: &'a Catalogue) -> Self {
        let characters = members.iter().rev().map(|member| &member.character);
        Self { ids: characters.map(|character| (key(&character.name), &character.id)).collect(), catalogue }
    }

    /// The ids of the pair that a jinx card names by display name, as in `Spy & Ogre`.
    pub fn pair(&self, card: &Value) -> Option<[String; 2]> {
        let title = card["name"].as_str()?;
        let find = |name: &str| {
            let name = key(name);
            let official = || self.catalogue.get(&name).map(|character| &character.id);
            self.ids.get(&name).copied().or_else(official).filter(|_| !name.is_empty()).cloned()
        };
        let mut splits = PAIR_SEPARATORS.iter().flat_map(|separator| title.match_indices(separator).take(4));
        splits.find_map(|(at, separator)| Some([find(&title[..at])?, find(&title[at + separator.len()..])?]))
    }
}

/// The pair of an item in `_meta.jinxes`: its `characters`, or an id like `spy::ogre`.
pub(crate) fn meta_jinx_pair(item: &Value) -> Option<(&str, &str)> {
    let listed = item["characters"][0].as_str().zip(item["characters"][1].as_str());
    listed.or_else(|| item["id"].as_str()?.split_once("::"))
}

/// The script's jinxes, and as house rules the jinx cards whose pair cannot be read.
pub(super) fn jinxes(
    document: &Document,
    members: &[Member],
    catalogue: &Catalogue,
    report: &mut Report<'_>,
) -> (Vec<Jinx>, Vec<HouseRule>) {
    let mut set = JinxSet::new(members);
    for jinx in catalogue.jinxes() {
        let [first, second] = &jinx.characters;
        if let (Some(first), Some(second)) = (set.linked.get(first.as_str()), set.linked.get(second.as_str()))
        {
            let (first, second) = (*first, *second);
            set.put(first, second, &jinx.reason, JinxSource::Official);
        }
    }
    let rules = from_cards(document, members, catalogue, &mut set, report);
    for member in members {
        let Some(object) = document.entries[member.entry].as_object() else { continue };
        for item in Fields::new(object, &mut Vec::new()).items("jinxes").unwrap_or_default() {
            match (item["id"].as_str(), item["reason"].as_str()) {
                (Some(other), Some(reason)) => {
                    set.put(&member.character.id, other, reason, JinxSource::Script)
                }
                _ => report.about(
                    member.entry,
                    &member.character.name,
                    "a jinx lacks its \"id\" or \"reason\", and has no effect",
                ),
            }
        }
    }
    from_meta(document, &mut set, report);
    (set.jinxes, rules)
}

fn from_cards(
    document: &Document,
    members: &[Member],
    catalogue: &Catalogue,
    set: &mut JinxSet<'_>,
    report: &mut Report<'_>,
) -> Vec<HouseRule> {
    let mut rules = Vec::new();
    let names = Names::new(members, catalogue);
    let of_members: HashSet<usize> = members.iter().map(|member| member.entry).collect();
    for (index, card) in document.entries.iter().enumerate().filter(|(_, entry)| is_jinx_card(entry)) {
        let [title, text] =
            ["name", "ability"].map(|field| without_html(card[field].as_str().unwrap_or_default()));
        if let Some([first, second]) = names.pair(card) {
            set.put(&first, &second, &text, JinxSource::Script);
            report.about(index, &title, "written as a character, and read as a jinx");
        } else if !of_members.contains(&index) {
            report.about(
                index,
                &title,
                "filed as a jinx but names no pair on the script, so it is kept as a rule",
            );
            rules.push(HouseRule { title, text });
        }
    }
    rules
}

fn from_meta(document: &Document, set: &mut JinxSet<'_>, report: &mut Report<'_>) {
    for item in document.meta().and_then(|meta| meta.get("jinxes")?.as_array()).into_iter().flatten() {
        let Some((first, second)) = meta_jinx_pair(item) else {
            report.say(
                document.meta_index(),
                "A jinx in _meta names no pair of characters, and has no effect.",
            );
            continue;
        };
        if let Some(reason) = item["reason"].as_str().filter(|reason| !reason.trim().is_empty()) {
            set.put(first, second, reason, JinxSource::Script);
        }
        let off = matches!(item["status"].as_str(), Some("inactive" | "off" | "disabled"));
        if let Some(index) = set.by_pair.get(&Jinx::pair_key(set.spelt(first), set.spelt(second))) {
            set.jinxes[*index].off = off;
        }
    }
}

/// At most one jinx for each pair; a later one replaces an earlier.
struct JinxSet<'a> {
    /// Members' ids by their keys.
    ids: HashMap<String, &'a str>,
    /// Members' ids by the official character whose behaviour they have.
    linked: HashMap<&'a str, &'a str>,
    by_pair: HashMap<[String; 2], usize>,
    jinxes: Vec<Jinx>,
}

impl<'a> JinxSet<'a> {
    fn new(members: &'a [Member]) -> Self {
        let characters = || members.iter().rev().map(|member| &member.character);
        Self {
            ids: characters().map(|character| (key(&character.id), character.id.as_str())).collect(),
            linked: characters()
                .filter_map(|character| Some((character.official_id.as_deref()?, character.id.as_str())))
                .collect(),
            by_pair: HashMap::new(),
            jinxes: Vec::new(),
        }
    }

    fn member_id(&self, id: &str) -> Option<&'a str> {
        let id_key = key(id);
        self.ids.get(&id_key).or_else(|| self.linked.get(id_key.as_str())).copied()
    }

    /// The id as the script spells it.
    fn spelt<'b>(&'b self, id: &'b str) -> &'b str {
        self.member_id(id).unwrap_or(id)
    }

    fn put(&mut self, first: &str, second: &str, reason: &str, source: JinxSource) {
        let jinx = Jinx {
            characters: [first, second].map(|id| self.spelt(id).to_owned()),
            reason: without_html(reason),
            source,
            dormant: self.member_id(first).and(self.member_id(second)).is_none(),
            off: false,
        };
        let index = *self.by_pair.entry(jinx.pair()).or_insert(self.jinxes.len());
        match self.jinxes.get_mut(index) {
            Some(earlier) => *earlier = jinx,
            None => self.jinxes.push(jinx),
        }
    }
}
