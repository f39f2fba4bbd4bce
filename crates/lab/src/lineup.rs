//! Making one line-up from another.

use crate::edition::Edition;
use crate::{Error, Lineup, Seating, span};

pub(crate) fn count_of(lineup: &[String], character: &str) -> usize {
    lineup.iter().filter(|name| *name == character).count()
}

/// With `to` in the places of so many of `from`, if there are enough.
pub(crate) fn exchanged(lineup: &[String], from: &str, to: &str, count: usize) -> Option<Vec<String>> {
    let mut changed = lineup.to_vec();
    changed.iter_mut().filter(|name| *name == from).take(count).for_each(|name| to.clone_into(name));
    (count_of(lineup, from) >= count).then_some(changed)
}

impl Edition<'_> {
    pub fn counted(&self, lineup: &[String]) -> Lineup {
        let with_count = |name: String| Some(count_of(lineup, &name)).filter(|&n| n > 0).map(|n| (name, n));
        self.lobby.characters().into_iter().filter_map(with_count).collect()
    }

    pub fn players_in(&self, lineup: &[String]) -> usize {
        lineup.len().saturating_sub(self.lobby.slots())
    }

    /// The wanted numbers of players, or with none all that the mode takes.
    pub fn player_counts(&self, wanted: &[usize]) -> Result<Vec<usize>, Error> {
        let allowed = self.mode.player_counts(Some(&self.lobby));
        match wanted.iter().find(|count| !allowed.contains(count)) {
            Some(count) if !allowed.is_empty() => {
                Err(Error(format!("The mode is for {} players, not {count}.", span(&allowed))))
            }
            _ if !wanted.is_empty() => Ok(wanted.to_vec()),
            _ if allowed.is_empty() => Err(Error(
                "The mode does not say how many play. Give a line-up, or a number of players.".into(),
            )),
            _ => Ok(allowed),
        }
    }

    /// For a study that starts from one line-up.
    pub fn one_lineup(&self, seating: &Seating) -> Result<Vec<String>, Error> {
        let lineup = match seating {
            Seating::Fixed(lineup) => lineup.clone(),
            Seating::Dealt(wanted) => match self.player_counts(wanted)?[..] {
                [players] => self.deal(players, 0)?,
                _ => return Err(Error("This study needs one number of players, or a line-up.".into())),
            },
        };
        self.admit(&lineup).map(|()| lineup)
    }

    /// The chosen one, else the most frequent in these and the mode's own line-ups, else the mode's first.
    pub fn filler(&self, chosen: Option<&String>, given: &[String], but: &str) -> Result<String, Error> {
        if let Some(chosen) = chosen {
            self.check_character(chosen)?;
            let twice = || Error(format!("`{chosen}` cannot make room for itself. Choose another filler."));
            return if chosen == but { Err(twice()) } else { Ok(chosen.clone()) };
        }
        let counts = self.mode.player_counts(Some(&self.lobby));
        let dealt = counts.into_iter().filter_map(|players| self.deal(players, 0).ok()).flatten();
        let all: Vec<String> = dealt.chain(given.iter().cloned()).collect();
        let others = self.lobby.characters().into_iter().rev().filter(|name| name != but);
        others
            .max_by_key(|name| count_of(&all, name))
            .ok_or_else(|| Error("The mode has only one character.".into()))
    }

    /// The smallest exchange that the rules allow; some characters come only in pairs.
    pub fn smallest_exchange(&self, lineup: &[String], from: &str, to: &str) -> Option<Vec<String>> {
        (1..=3).filter_map(|count| exchanged(lineup, from, to, count)).find(|it| self.admit(it).is_ok())
    }
}
