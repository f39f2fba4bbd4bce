//! Effects as clauses.

use super::{Narrator, listed, with_article};
use crate::*;

impl Narrator<'_> {
    /// `None` for a change to the set-up, which stands in the bracket.
    pub(super) fn effect(&self, effect: &Effect) -> Option<String> {
        let until = match effect.until {
            _ if !effect.deed.lasts() || self.part.when == When::Always => "",
            Until::Dawn if self.part.when.is_night() => " tonight",
            Until::Dawn => " until dawn",
            Until::Dusk => " until dusk",
            Until::DuskTomorrow => " until dusk tomorrow",
            Until::WhileAble => " from now on",
            Until::ForGood => " for good",
        };
        let delay = effect.delay.map(|delay| match delay {
            Delay::Dusk => "at dusk",
            Delay::NextTurn if self.part.when.is_night() => "the next night",
            Delay::NextTurn => "that night",
            Delay::TomorrowNight => "tomorrow night",
            Delay::TwoNights => "two nights later",
            Delay::ThreeNights => "three nights later",
        });
        let deed = self.deed(effect)? + until;
        let deed = delay.map_or(deed.clone(), |delay| format!("{delay} {deed}"));
        Some(match (self.conditions(&effect.conditions), effect.once) {
            (Some(conditions), true) => format!("{}, {deed}", conditions.replacen("if", "the first time", 1)),
            (Some(conditions), false) => format!("{conditions}, {deed}"),
            (None, true) => format!("the first time, {deed}"),
            (None, false) => deed,
        })
    }

    pub(super) fn bracketed(&self, deed: &Deed) -> Option<String> {
        match deed {
            Deed::SetupCount { team, by } => {
                Some(format!("{by:+} {}{}", self.team(team), if by.unsigned_abs() == 1 { "" } else { "s" }))
            }
            Deed::SetupBrings { character } => Some(format!("+the {}", self.character(character))),
            _ => None,
        }
    }

    fn deed(&self, Effect { deed, who: group, .. }: &Effect) -> Option<String> {
        let who = self.all_of(group);
        let (is, whom) = (who.is(), &who.object);
        Some(match deed {
            Deed::LearnCharacter if group.one => format!("you learn {whom} and their character"),
            Deed::LearnCharacter => format!("you learn {}", who.own("character")),
            Deed::LearnSide => format!("you learn {}", who.own("side")),
            Deed::LearnCount { team } => format!("you learn how many of {whom} are {}", self.of_team(team)),
            Deed::LearnWhether { team } => {
                format!("you learn whether {} {}", self.any_of(group).is(), self.of_team(team))
            }
            Deed::LearnPairs { team } => {
                format!("you learn how many pairs of neighbours are both {}", self.of_team(team))
            }
            Deed::LearnOneOfTwo { team } => {
                format!(
                    "you learn {} character, and two players of whom one is it",
                    with_article(&self.team(team))
                )
            }
            Deed::LearnPlayers { mark: None } => format!("you are shown {whom}"),
            Deed::LearnPlayers { mark: Some(mark) } => {
                format!("you are shown {whom}, who is then {}", self.marked(*mark))
            }
            Deed::LearnCharacters => format!("you learn which characters are among {whom}"),
            Deed::LearnNumber => format!("you learn the number of {whom}"),
            Deed::LearnIf { condition } => format!("you learn whether {}", self.condition(condition)),
            Deed::LearnGrimoire => "you see the grimoire".to_owned(),
            Deed::Tell => format!("{} that your character chose them", who.does("learns", "learn")),
            Deed::Kill => who.does("dies", "die"),
            Deed::KillSurely => format!("{} through any protection", who.does("dies", "die")),
            Deed::Execute => format!("{is} executed on the spot"),
            Deed::Revive => format!("{} to life", who.does("returns", "return")),
            Deed::Protect { .. } if !self.game.is_script() => format!("{is} safe from the night's attacks"),
            Deed::Protect { cause: Cause::Demon } => format!("{is} safe from the Demon"),
            Deed::Protect { cause } => format!("{} cannot die{}", who.subject, self.cause(*cause)),
            Deed::Poison => format!("{is} poisoned"),
            Deed::Cure => format!("{is} sober and healthy"),
            Deed::BarWin { team } => format!("{} cannot win", self.side(team)),
            Deed::Drunk => format!("{is} drunk"),
            Deed::Block => format!("{} not wake", who.does("does", "do")),
            Deed::Falsify => format!("{} only false information", who.does("gets", "get")),
            Deed::Register { teams } => {
                let teams = listed(teams.iter().map(|team| self.of_team(team)).collect(), "or");
                match self.game.is_script() {
                    true => format!("{} might register as {teams}", who.subject),
                    false => format!("inspections find {whom} {teams}"),
                }
            }
            Deed::Votes { weight } => format!("{} counts {weight}", who.own("vote")),
            Deed::Mark { mark } => format!("{is} {}", self.marked(*mark)),
            Deed::MarkOpenly { mark } => format!("{is} publicly {}", self.marked(*mark)),
            Deed::Unmark { mark } => format!("{is} no longer {}", self.marked(*mark)),
            Deed::Become { role } => format!("{} {}", who.does("becomes", "become"), self.role(role)),
            Deed::Gain { role } => format!("you gain the ability of {}", self.role(role)),
            Deed::Swap if group.source == Source::Chosen && self.part.picks() > 1 => {
                "they swap characters".to_owned()
            }
            Deed::Swap => format!("you swap characters with {whom}"),
            Deed::Turn { team } if team != MY_SIDE && self.game.is_script() => {
                format!("{} {}", who.does("turns", "turn"), self.team(team))
            }
            Deed::Turn { team } => format!("{} {}", who.does("joins", "join"), self.side(team)),
            Deed::Win { team } => format!("{} wins", self.side(team)),
            Deed::Lose => format!("{} loses", who.own("side")),
            Deed::WinAlone => "you win alone".to_owned(),
            Deed::SetupBelieves { team } => {
                format!("you think that you are {}, but you are not", self.of_team(team))
            }
            Deed::SetupCount { .. } | Deed::SetupBrings { .. } => return None,
        })
    }

    fn side(&self, team: &str) -> String {
        if team == MY_SIDE || self.game.is_script() {
            self.team(team)
        } else {
            format!("the team {}", self.team(team))
        }
    }

    fn role(&self, role: &Role) -> String {
        match role {
            Role::Named { character } => format!("the {}", self.character(character)),
            Role::NotInPlay { team } => {
                format!("{} character that is not in play", with_article(&self.team(team)))
            }
            Role::Chosen => "the chosen character".to_owned(),
            Role::Mine => "your character".to_owned(),
            Role::Theirs => "their character".to_owned(),
        }
    }
}
