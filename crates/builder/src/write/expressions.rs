//! Groups of players and conditions as expressions.

use super::Writer;
use super::layout::all_of;
use crate::*;

/// The variables at one place in a hook.
#[derive(Clone, Copy, Default)]
pub(super) struct Scope {
    pub chosen: Option<&'static str>,
    pub subject: Option<&'static str>,
    /// Whether the storyteller can be asked how a player registers.
    pub may_ask: bool,
}

/// The variables that hold one seat, and not a collection.
pub(super) fn is_single(seats: &str) -> bool {
    ["$me", "$c", "$by", "$caller", "$nominee"].contains(&seats)
}

impl Writer<'_> {
    pub(super) fn team(&self, team: &str) -> String {
        self.game.team(team).map_or_else(|| "side($me)".to_owned(), |team| format!("team {}", team.rule))
    }

    pub(super) fn character(&self, id: &str) -> String {
        format!("character {}", self.game.character(id).map_or("Unknown", |it| &it.rule))
    }

    fn source(&self, source: Source, scope: Scope) -> String {
        match source {
            Source::Me => "$me",
            Source::Chosen => scope.chosen.unwrap_or_default(),
            Source::Them => scope.subject.unwrap_or_default(),
            Source::Nominator => "$caller",
            Source::Everyone => "@all_character",
            Source::Marked { mark } => return format!("marked($me, {})", self.mark(mark)),
            Source::ExecutedToday => "died_by_execution_today()",
            Source::DiedToday => "died_today()",
            Source::DiedTonight => "dead_tonight()",
            Source::NominatorsToday => return self.recalled("nominators_today()".to_owned()),
            Source::VotersToday => "voters_today()",
        }
        .to_owned()
    }

    fn recalled(&self, nominations: String) -> String {
        self.hooks.add("recalls_nominations", "true");
        nominations
    }

    pub(super) fn seats(&self, group: &Group, scope: Scope) -> String {
        let source = self.source(group.source, scope);
        let mut seats = match &group.relation {
            None => source,
            Some(Relation::LivingNeighbours) => format!("living_neighbours({source})"),
            Some(Relation::Nearest { team }) => {
                format!("nearest_among({source}, members_of({}))", self.team(team))
            }
            Some(Relation::LastNominee) => self.recalled(format!("last_nominees({source})")),
            Some(Relation::Nominators) => self.recalled(format!("nominators_of({source})")),
        };
        if !group.only.is_empty() {
            seats += &format!(" | filter($it, {})", all_of(&self.tests(&group.only, "$it", scope)));
        }
        if group.with_me {
            seats += " | plus($me) | distinct()";
        }
        if group.one {
            seats += " | one_of($me)";
        }
        seats
    }

    /// The tests that together say whether `seat` is in the group.
    pub(super) fn membership(&self, group: &Group, seat: &str, scope: Scope) -> Vec<String> {
        if group.relation.is_some() || group.with_me {
            return vec![format!("contains({}, {seat})", self.seats(group, scope))];
        }
        let source = match self.source(group.source, scope) {
            _ if group.source == Source::Everyone => None,
            one if is_single(&one) => Some(format!("{seat} == {one}")),
            many => Some(format!("contains({many}, {seat})")),
        };
        source.into_iter().chain(self.tests(&group.only, seat, scope)).collect()
    }

    fn tests(&self, filters: &[Filter], seat: &str, scope: Scope) -> Vec<String> {
        // The storyteller is asked about a team only for those who pass the rest.
        let (teams, rest): (Vec<_>, Vec<_>) =
            filters.iter().partition(|it| matches!(it.test, Test::Team { .. }));
        rest.into_iter().chain(teams).map(|filter| self.test(filter, seat, scope)).collect()
    }

    fn test(&self, Filter { test, not }: &Filter, seat: &str, scope: Scope) -> String {
        let (bang, equals) = if *not { ("!", "!=") } else { ("", "==") };
        match test {
            Test::Alive => format!("{bang}is_alive({seat})"),
            Test::Me => format!("{seat} {equals} $me"),
            Test::Team { team } if scope.may_ask => format!("{bang}seems($me, {seat}, {})", self.team(team)),
            Test::Team { team } => format!("{bang}belongs_to({seat}, {})", self.team(team)),
            Test::Character { character } => format!("{seat} {equals} {}", self.character(character)),
            Test::Marked { mark } => format!("{bang}contains(marked($me, {}), {seat})", self.mark(*mark)),
            Test::Named => format!("type_of({seat}) {equals} $named"),
            Test::Claimed { character } => {
                format!("{bang}claimed_today({seat}, {})", self.character(character))
            }
            Test::Impaired => format!("{bang}is_impaired({seat})"),
            Test::Ally => format!("{bang}recognises($me, {seat})"),
        }
    }

    pub(super) fn conditions(&self, conditions: &[Condition], scope: Scope) -> Vec<String> {
        conditions.iter().map(|condition| self.condition(condition, scope)).collect()
    }

    pub(super) fn condition(&self, condition: &Condition, scope: Scope) -> String {
        match condition {
            Condition::Is { who, filter } => match self.seats(who, scope) {
                one if is_single(&one) => self.test(filter, &one, scope),
                many => format!("any({many}, $it, {})", self.test(filter, "$it", scope)),
            },
            Condition::Count { who, compare, number } => {
                let seats = self.seats(who, scope);
                match (compare, number) {
                    (Compare::AtLeast, 1) => format!("any({seats})"),
                    (Compare::Exactly | Compare::AtMost, 0) => format!("empty({seats})"),
                    (Compare::AtLeast, _) => format!("length({seats}) >= {number}"),
                    (Compare::Exactly, _) => format!("length({seats}) == {number}"),
                    (Compare::AtMost, _) => format!("length({seats}) <= {number}"),
                }
            }
            Condition::NoExecution => "nobody_was_executed()".to_owned(),
            Condition::OddNight => "!is_even_night()".to_owned(),
            Condition::EvenNight => "is_even_night()".to_owned(),
            Condition::Might => "might($me)".to_owned(),
        }
    }
}

pub(super) fn cause_test(cause: Cause) -> Option<String> {
    let function = match cause {
        Cause::Any => return None,
        Cause::Night => "is_by_night",
        Cause::Demon => "is_demons",
        Cause::Execution => "is_execution",
    };
    Some(format!("{function}($cause)"))
}
