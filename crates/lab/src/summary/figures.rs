//! Shares and means from sums.

use std::collections::BTreeMap;

use crate::ledger::{AbilitySums, CharacterSums, Death, Heading, Ledger, Side, Sums};
use crate::share::Z_95;
use crate::{
    Ability, AbilityKind, CharacterFigures, DECLARED, Deaths, Figures, LAST_STANDING, Length, Rate, Share,
    Table, Version,
};

/// The declared wins too, so that one which never comes about shows.
pub(super) fn wins(version: &Version, sums: &Sums) -> Vec<Side> {
    let built_in = [LAST_STANDING, DECLARED]
        .map(str::to_owned)
        .into_iter()
        .filter(|it| sums.counts.wins.contains_key(it));
    version.wins.iter().cloned().chain(built_in).map(Side::Win).collect()
}

pub(super) fn teams(version: &Version) -> Vec<Side> {
    version.teams.iter().cloned().map(Side::Team).collect()
}

fn rates(sides: Vec<Side>, sums: &Sums) -> Vec<Rate> {
    let rate = |side: Side| {
        let count = sums.won_by(&side);
        Rate { name: side.name().to_owned(), count, share: Share::of(count, sums.counts.games) }
    };
    sides.into_iter().map(rate).collect()
}

pub(super) fn table(ledger: &Ledger, versions: &[Version], heading: &Heading, sums: &Sums) -> Table {
    let version = &versions[heading.version];
    Table {
        version: heading.version,
        bots: ledger.bots_of(heading),
        players: heading.players,
        lineup: heading.lineup.clone(),
        swept: heading.swept,
        counts: sums.counts.clone(),
        wins: rates(wins(version, sums), sums),
        teams: rates(teams(version), sums),
        mean_rounds: length(&sums.rounds).mean,
    }
}

pub(super) fn figures(
    ledger: &Ledger,
    versions: &[Version],
    position: usize,
    bots: usize,
    sums: &Sums,
) -> Figures {
    let version = &versions[position];
    let character = |(name, it): (&String, &CharacterSums)| CharacterFigures {
        name: name.clone(),
        side: version.sides.get(name).cloned(),
        games: it.games,
        seats: it.seats,
        won: Share::of_seats(it.won.values().sum(), it.seats, it.games),
        survived: Share::of_seats(it.survived, it.seats, it.games),
        effect: None,
    };
    let death = |(death, &count): (&Death, &u64)| {
        let Death { character, round, phase, cause } = death.clone();
        Deaths { character, phase, round, cause, count }
    };
    let ability = |((kind, name), it): (&(AbilityKind, String), &AbilitySums)| Ability {
        kind: *kind,
        name: name.clone(),
        characters: it.characters.iter().cloned().collect(),
        uses_per_game: it.uses as f64 / sums.watched.max(1) as f64,
        came_up: Share::of(it.came_up, sums.watched),
        informed: Share::of(it.informed, sums.watched),
        changed: (*kind != AbilityKind::Notice).then(|| Share::of(it.changed, sums.watched)),
    };
    Figures {
        version: position,
        bots: ledger.plan.bots[bots].to_string(),
        counts: sums.counts.clone(),
        wins: rates(wins(version, sums), sums),
        teams: rates(teams(version), sums),
        characters: sums.characters.iter().map(character).collect(),
        length: length(&sums.rounds),
        watched: sums.watched,
        deaths: sums.deaths.iter().map(death).collect(),
        abilities: sums.abilities.iter().map(ability).collect(),
    }
}

fn length(rounds: &BTreeMap<u32, u64>) -> Length {
    let total = |weight: &dyn Fn(f64) -> f64| -> f64 {
        rounds.iter().map(|(&rounds, &games)| weight(rounds.into()) * games as f64).sum()
    };
    let games = total(&|_| 1.0).max(1.0);
    let mean = total(&|rounds| rounds) / games;
    let variance = total(&|rounds| (rounds - mean) * (rounds - mean)) / (games - 1.0).max(1.0);
    let mut so_far = 0.0;
    let median = rounds.iter().find(|(_, count)| {
        so_far += **count as f64;
        2.0 * so_far >= games
    });
    Length {
        mean,
        margin: Z_95 * (variance / games).sqrt(),
        median: median.map_or(0, |(&rounds, _)| rounds),
        games: rounds.iter().map(|(&rounds, &games)| (rounds, games)).collect(),
    }
}
