//! Groups of players as nouns.

use super::{Narrator, listed, with_article};
use crate::*;

pub(super) struct Noun {
    pub subject: String,
    pub object: String,
    pub is_plural: bool,
}

impl Noun {
    fn new(text: impl Into<String>, is_plural: bool) -> Self {
        let text = text.into();
        Self { object: text.clone(), subject: text, is_plural }
    }

    /// The subject with the form of a verb that agrees with it.
    pub fn does(&self, singular: &str, plural: &str) -> String {
        format!("{} {}", self.subject, if self.is_plural { plural } else { singular })
    }

    pub fn is(&self) -> String {
        self.does("is", "are")
    }

    /// "your vote", "the vote of a player"
    pub fn own(&self, thing: &str) -> String {
        match self.subject.as_str() {
            "you" => format!("your {thing}"),
            "they" => format!("their {thing}"),
            _ => format!("the {thing} of {}", self.object),
        }
    }
}

/// What the players of a source have done, where that makes them one.
pub(super) fn deed_of(source: Source) -> Option<&'static str> {
    match source {
        Source::ExecutedToday => Some("died by execution today"),
        Source::DiedToday => Some("died today"),
        Source::DiedTonight => Some("died tonight"),
        Source::NominatorsToday => Some("nominated today"),
        Source::VotersToday => Some("voted today"),
        _ => None,
    }
}

impl Narrator<'_> {
    pub(super) fn team(&self, team: &str) -> String {
        let name = |team: &Entry| {
            if self.uses_names || self.game.is_script() { team.name.clone() } else { team.rule.clone() }
        };
        self.game.team(team).map_or_else(|| "your side".to_owned(), name)
    }

    /// As it follows "is".
    pub(super) fn of_team(&self, team: &str) -> String {
        match self.team(team) {
            _ if team == MY_SIDE => "on your side".to_owned(),
            name if !self.game.is_script() => format!("in the team {name}"),
            side if self.game.sides.iter().any(|it| it == team) => side,
            kind => with_article(&kind),
        }
    }

    pub(super) fn character(&self, id: &str) -> String {
        let name = |it: &Entry| if self.uses_names { it.name.clone() } else { it.rule.clone() };
        self.game.character(id).map_or_else(|| "missing character".to_owned(), name)
    }

    pub(super) fn marked(&self, mark: u8) -> String {
        match self.ability.mark_name(mark) {
            name if self.uses_names && name != "Marked" => format!("marked “{name}”"),
            _ if self.uses_names || mark == 0 => "marked".to_owned(),
            _ => format!("marked ({})", u16::from(mark) + 1),
        }
    }

    pub(super) fn predicate(&self, Filter { test, not }: &Filter) -> String {
        let quality = match test {
            Test::Alive => return if *not { "dead" } else { "alive" }.to_owned(),
            Test::Me => "you".to_owned(),
            Test::Team { team } => self.of_team(team),
            Test::Character { character } => format!("the {}", self.character(character)),
            Test::Marked { mark } => self.marked(*mark),
            Test::Named => "the chosen character".to_owned(),
            Test::Claimed { character } => {
                format!("one who claimed to be the {} today", self.character(character))
            }
            Test::Impaired => "drunk or poisoned".to_owned(),
            Test::Ally => "your known ally".to_owned(),
        };
        if *not { format!("not {quality}") } else { quality }
    }

    fn adjective(&self, Filter { test, not }: &Filter) -> Option<String> {
        match (test, not) {
            (Test::Me, true) => Some("other".to_owned()),
            (Test::Alive, false) => Some("living".to_owned()),
            (Test::Alive, true) => Some("dead".to_owned()),
            (Test::Team { team }, false) if team != MY_SIDE => Some(self.team(team)),
            _ => None,
        }
    }

    /// "other living players", and what follows it, for a group that is drawn from a crowd.
    fn crowd(&self, group: &Group, is_plural: bool) -> Option<String> {
        let is_crowd = matches!(group.source, Source::Everyone | Source::Marked { .. })
            || deed_of(group.source).is_some();
        if !is_crowd || group.relation.is_some() {
            return None;
        }
        let mut words: Vec<String> = group.only.iter().filter_map(|filter| self.adjective(filter)).collect();
        words.sort_by_key(|word| word != "other");
        let is_kind = |team: &Entry| !self.game.sides.contains(&team.id) && words.last() == Some(&team.name);
        if is_plural || !self.game.teams.iter().any(is_kind) {
            words.push(if is_plural { "players" } else { "player" }.to_owned());
        }
        if let Source::Marked { mark } = group.source {
            words.push(self.marked(mark));
        }
        let rest = group.only.iter().filter(|filter| self.adjective(filter).is_none());
        let rest: Vec<String> = rest.map(|filter| self.predicate(filter)).collect();
        words.extend((!rest.is_empty()).then(|| format!("({})", rest.join(", "))));
        Some(words.join(" "))
    }

    fn crowd_who_did(&self, group: &Group, is_plural: bool) -> Option<String> {
        let deed = deed_of(group.source).map(|deed| format!(" who {deed}")).unwrap_or_default();
        Some(self.crowd(group, is_plural)? + &deed)
    }

    fn source(&self, source: Source) -> Noun {
        let they = || Noun { object: "them".to_owned(), ..Noun::new("they", true) };
        match source {
            Source::Me => Noun::new("you", true),
            Source::Chosen => they(),
            Source::Them if matches!(self.part.when, When::Nomination { .. }) => {
                Noun::new("the nominee", false)
            }
            Source::Them if self.part.picks() > 0 => Noun::new("that player", false),
            Source::Them => they(),
            Source::Nominator => Noun::new("the nominator", false),
            crowd => self.all_of(&Group::of(crowd)),
        }
    }

    fn members(&self, group: &Group) -> Noun {
        if let Some(crowd) = self.crowd_who_did(group, true) {
            return Noun::new(
                format!("{} {crowd}", if group.source == Source::Everyone { "all" } else { "the" }),
                true,
            );
        }
        let source = self.source(group.source);
        let noun = match &group.relation {
            None => source,
            Some(Relation::LivingNeighbours) => Noun::new(source.own("living neighbours"), true),
            Some(Relation::Nearest { team }) => {
                Noun::new(source.own(&format!("nearest {} neighbours", self.team(team))), true)
            }
            Some(Relation::LastNominee) => Noun::new(source.own("latest nominee"), false),
            Some(Relation::Nominators) => {
                Noun::new(format!("the players who have nominated {}", source.object), true)
            }
        };
        if group.only.is_empty() {
            return noun;
        }
        let tests = listed(group.only.iter().map(|filter| self.predicate(filter)).collect(), "and");
        Noun {
            subject: format!("{} (if {tests})", noun.subject),
            object: format!("{} (if {tests})", noun.object),
            ..noun
        }
    }

    pub(super) fn all_of(&self, group: &Group) -> Noun {
        if group.one {
            return Noun::new(self.some_of(group, 1), false);
        }
        let members = self.members(group);
        if group.with_me { Noun::new(format!("you and {}", members.object), true) } else { members }
    }

    pub(super) fn any_of(&self, group: &Group) -> Noun {
        let is_one = match group.source {
            Source::Me | Source::Them | Source::Nominator => true,
            Source::Chosen => self.part.picks() <= 1,
            _ => false,
        };
        if is_one && group.relation.is_none() && !group.with_me {
            self.members(group)
        } else {
            Noun::new(self.some_of(group, 1), false)
        }
    }

    pub(super) fn some_of(&self, group: &Group, count: u8) -> String {
        let others = match self.crowd_who_did(group, count > 1) {
            Some(crowd) if count > 1 => format!("{count} {crowd}"),
            Some(crowd) => with_article(&crowd).replacen("an other ", "another ", 1),
            None if count > 1 => format!("{count} of {}", self.members(group).object),
            None => format!("one of {}", self.members(group).object),
        };
        if group.with_me { format!("you or {others}") } else { others }
    }

    pub(super) fn count(&self, group: &Group, compare: Compare, number: u8) -> String {
        let amount = match (compare, number) {
            (Compare::AtLeast, 1) => "any".to_owned(),
            (Compare::Exactly | Compare::AtMost, 0) => "no".to_owned(),
            (Compare::AtLeast, _) => format!("{number} or more"),
            (Compare::Exactly, _) => format!("exactly {number}"),
            (Compare::AtMost, _) => format!("at most {number}"),
        };
        match (self.crowd(group, true).filter(|_| !group.with_me), deed_of(group.source)) {
            (Some(crowd), Some(deed)) => format!("{amount} {crowd} {deed}"),
            (Some(crowd), None) => format!("there are {amount} {crowd}"),
            (None, _) => format!("there are {amount} players among {}", self.all_of(group).object),
        }
    }
}
