//! What happens: at once, after a delay, for a time, or always.

use super::expressions::{Scope, cause_test, is_single};
use super::layout::{all_of, block, guarded, value_if};
use super::{Purpose, Writer};
use crate::*;

/// The position of a part, and of an effect in it.
type Place = (usize, usize);
const EVERYBODY: &str = "100";

fn for_each(variable: &str, values: &str, statement: impl Fn(&str) -> String) -> Vec<String> {
    match is_single(values) {
        true => vec![statement(values)],
        false => block(&format!("for let {variable} = {values}"), vec![statement(variable)]),
    }
}

fn duration(until: Until) -> &'static str {
    match until {
        Until::Dawn => "until_dawn()",
        Until::Dusk => "until_dusk()",
        Until::DuskTomorrow => "until_dusk_tomorrow()",
        Until::WhileAble => "WhileAble",
        Until::ForGood => "ForGood",
    }
}

impl Writer<'_> {
    pub(super) fn effect(&self, effect: &Effect, place: Place, scope: Scope) -> Vec<String> {
        let mut tests = self.conditions(&effect.conditions, scope);
        if effect.once {
            let used = self.card(Purpose::Used(place.0, Some(place.1)), "Used", "Used", None);
            tests.push(format!("first_time($me, {used})"));
        }
        let seats = match &effect.deed {
            deed if !deed.takes_players() => "$me".to_owned(),
            // Which one is shown is part of the information.
            Deed::LearnPlayers { .. } => self.seats(&Group { one: false, ..effect.who.clone() }, scope),
            _ => self.seats(&effect.who, scope),
        };
        let body = match effect.delay {
            None => self.deed(effect, place, &seats, scope),
            Some(delay) => vec![self.postpone(effect, place, &seats, delay)],
        };
        guarded(&tests, body)
    }

    fn due_card(&self, (part, effect): Place) -> String {
        self.card(Purpose::Due(part, effect), "Due", "Delayed effect", None)
    }

    fn postpone(&self, effect: &Effect, place: Place, seats: &str, delay: Delay) -> String {
        let card = self.due_card(place);
        let deed = self.deed(effect, place, "$due", Scope { may_ask: true, ..Scope::default() });
        let lines =
            [vec![format!("let $due = take_due($me, {card});")], guarded(&["any($due)".to_owned()], deed)];
        if delay == Delay::Dusk {
            self.hooks.prepend("at_day_end", lines.concat());
        } else {
            self.hooks.add("wakes", format!("any(due($me, {card}))"));
            self.hooks.prepend("at_night", lines.concat());
        }
        let time = match delay {
            Delay::Dusk => "until_dusk()",
            Delay::NextTurn => "NextTurn",
            Delay::TomorrowNight => "nights_ahead(1)",
            Delay::TwoNights => "nights_ahead(2)",
            Delay::ThreeNights => "nights_ahead(3)",
        };
        // The drunk and the poisoned must still be told something.
        let place_it = if effect.deed.informs() { "remember" } else { "mark" };
        format!("{place_it}($me, {seats}, {card}, {time});")
    }

    fn deed(&self, effect: &Effect, place: Place, seats: &str, scope: Scope) -> Vec<String> {
        let each = |function: &str| for_each("$seat", seats, |seat| format!("{function}($me, {seat});"));
        let until = duration(effect.until);
        let statement = match &effect.deed {
            Deed::LearnCharacter => return each("learn_character"),
            Deed::LearnSide => return each("learn_side"),
            Deed::LearnCount { team } if effect.who.is_secret() => {
                format!("learn_number($me, {seats} | filter($it, seems($me, $it, {})))", self.team(team))
            }
            Deed::LearnWhether { team } if effect.who.is_secret() => {
                format!("learn_whether($me, any({seats}, $it, seems($me, $it, {})))", self.team(team))
            }
            Deed::LearnCount { team } => format!("learn_how_many($me, {seats}, {})", self.team(team)),
            Deed::LearnWhether { team } => {
                format!("learn_whether_among($me, {seats}, {}, {{}})", self.team(team))
            }
            Deed::LearnPairs { team } => format!("learn_pairs($me, {})", self.team(team)),
            Deed::LearnOneOfTwo { team } => format!("learn_one_of_two($me, {})", self.team(team)),
            Deed::LearnPlayers { mark } => {
                let shown =
                    format!("learn_players($me, {seats}, {})", if effect.who.one { "1" } else { EVERYBODY });
                mark.map_or(shown.clone(), |mark| {
                    format!("remember($me, {shown}, {}, WhileAble)", self.mark(mark))
                })
            }
            Deed::LearnCharacters => format!("learn_characters($me, {seats})"),
            Deed::LearnNumber => format!("learn_number($me, {seats})"),
            Deed::LearnIf { condition } => {
                format!("learn_whether($me, {})", self.condition(condition, scope))
            }
            Deed::LearnGrimoire => "learn_grimoire($me)".to_owned(),
            Deed::Tell => format!("tell_chosen($me, $role, {seats})"),
            Deed::Kill if self.game.is_script() => format!("attack($me, {seats})"),
            Deed::Kill => format!("slay($me, {seats})"),
            Deed::KillSurely => format!("attack_surely($me, {seats})"),
            Deed::Execute if is_single(seats) => return each("execute_at_once"),
            Deed::Execute => {
                return for_each("$seat", &format!("take(1, {seats})"), |seat| {
                    format!("execute_at_once($me, {seat});")
                });
            }
            Deed::Revive => format!("resurrect($me, {seats})"),
            Deed::Poison => format!("poison($me, {seats}, {until})"),
            Deed::Drunk => format!("make_drunk($me, {seats}, {until})"),
            Deed::Unmark { mark } => format!("forget($me, {seats}, {})", self.mark(*mark)),
            Deed::Become { role } => {
                return self.with_role(role, scope, |role| format!("turn_into($me, {seats}, {role});"));
            }
            Deed::Gain { role } => {
                return self.with_role(role, scope, |role| format!("gain_ability($me, {role});"));
            }
            Deed::Swap => format!("swap_characters($me, {seats})"),
            Deed::Turn { team } => format!("turn_side($me, {seats}, {})", self.team(team)),
            Deed::Win { team } => format!("win_for($me, {})", self.team(team)),
            Deed::Lose => return for_each("$seat", seats, |seat| format!("lose_for($me, side({seat}));")),
            Deed::WinAlone => "win_alone($me)".to_owned(),
            deed => return self.lasting(deed, place, seats, until),
        };
        vec![statement + ";"]
    }

    fn with_role(&self, role: &Role, scope: Scope, statement: impl Fn(&str) -> String) -> Vec<String> {
        let roles = match role {
            Role::Named { character } => return vec![statement(&self.character(character))],
            Role::Chosen => return vec![statement("$named")],
            Role::Mine => return vec![statement("$role")],
            Role::NotInPlay { team } => format!("not_in_play($me, {})", self.team(team)),
            Role::Theirs => match scope.chosen.or(scope.subject).unwrap_or("$me") {
                one if is_single(one) => return vec![statement(&format!("type_of({one})"))],
                many => format!("take(1, {many}) | map($it, type_of($it))"),
            },
        };
        for_each("$new", &roles, statement)
    }

    /// A mark, and the standing rule that heeds it.
    fn lasting(&self, deed: &Deed, place: Place, seats: &str, until: &str) -> Vec<String> {
        let Some(kind) = self.kind_of(deed, place) else { return Vec::new() };
        self.add_rule(deed, vec![format!("contains(marked($me, {kind}), $c)")]);
        let mut lines = vec![format!("mark($me, {seats}, {kind}, {until});")];
        if matches!(deed, Deed::Protect { .. }) && !self.game.is_script() {
            lines.push(format!("shelter(marked($me, {kind}));"));
        }
        lines
    }

    /// The kind of mark that a lasting deed leaves.
    fn kind_of(&self, deed: &Deed, (part, effect): Place) -> Option<String> {
        let own =
            |stem: &str, name: &str, member| self.card(Purpose::Lasting(part, effect), stem, name, member);
        Some(match deed {
            Deed::Poison => "card Poisoned".to_owned(),
            Deed::Drunk => "card Drunk".to_owned(),
            Deed::Block => "card KeptAsleep".to_owned(),
            Deed::Cure => "card Cured".to_owned(),
            Deed::Mark { mark } | Deed::MarkOpenly { mark } => self.mark(*mark),
            Deed::Protect { .. } => own("Safe", "Safe", None),
            Deed::Falsify => own("Misled", "Misled", None),
            Deed::Votes { weight } => own("Votes", &format!("Vote counts {weight}"), None),
            Deed::Register { teams } => {
                own("Disguise", "Disguised", Some(format!("func lets_pose_as {{ {} }}", self.teams(teams))))
            }
            _ => return None,
        })
    }

    /// The marks of an effect that are to end with the ability.
    pub(super) fn kinds_placed(&self, effect: &Effect, place: Place) -> Vec<String> {
        let lasting = self.kind_of(&effect.deed, place).filter(|_| effect.until != Until::ForGood);
        lasting.into_iter().chain(effect.delay.map(|_| self.due_card(place))).collect()
    }

    fn teams(&self, teams: &[String]) -> String {
        format!("{{ {} }}", teams.iter().map(|team| self.team(team)).collect::<Vec<_>>().join(", "))
    }

    /// Adds the deed's standing rule, if it is one, for the players `$c` that pass the tests.
    fn add_rule(&self, deed: &Deed, mut tests: Vec<String>) {
        match deed {
            Deed::Protect { cause: Cause::Demon } => self.hooks.add("wards_off_demon", all_of(&tests)),
            Deed::Protect { cause } => {
                tests.extend(cause_test(*cause));
                self.hooks.add("protects", all_of(&tests));
            }
            Deed::Falsify => self.hooks.add("falsifies", all_of(&tests)),
            Deed::Votes { weight } => self.hooks.add("weighs", value_if(&tests, &weight.to_string(), "1")),
            _ => {}
        }
    }

    fn standing_tests(&self, at: usize, part: &Part, effect: &Effect) -> Vec<String> {
        [self.requirements(at, part, Scope::default()), self.conditions(&effect.conditions, Scope::default())]
            .concat()
    }

    pub(super) fn write_standing(&self, at: usize, part: &Part) {
        let scope = Scope::default();
        for (position, effect) in part.effects.iter().enumerate() {
            let tests = self.standing_tests(at, part, effect);
            match &effect.deed {
                Deed::Register { teams } if effect.who.is(Source::Me) => {
                    self.hooks.add("poses_as", value_if(&tests, &self.teams(teams), "{}"));
                }
                Deed::BarWin { team } => {
                    self.hooks.add(
                        "blocks_win",
                        all_of(&[vec![format!("$side == {}", self.team(team))], tests].concat()),
                    );
                }
                deed if deed.ends_the_game() => {
                    let seats =
                        if deed.takes_players() { self.seats(&effect.who, scope) } else { String::new() };
                    self.hooks
                        .extend("always", guarded(&tests, self.deed(effect, (at, position), &seats, scope)));
                }
                deed if is_rule(deed) => {
                    self.add_rule(deed, [tests, self.membership(&effect.who, "$c", scope)].concat())
                }
                _ => {}
            }
        }
    }

    /// Marks that follow the game. All of one kind are held by one call, as each call replaces the last.
    pub(super) fn write_holds(&self) {
        let mut holds: Vec<(String, Vec<String>)> = Vec::new();
        for (at, part) in self.ability.parts.iter().enumerate().filter(|(_, part)| part.when == When::Always)
        {
            for (position, effect) in part.effects.iter().enumerate().filter(|(_, effect)| is_held(effect)) {
                let Some(kind) = self.kind_of(&effect.deed, (at, position)) else { continue };
                let seats = self.seats(&effect.who, Scope::default());
                let seats = match self.standing_tests(at, part, effect) {
                    tests if tests.is_empty() => seats,
                    tests => format!("{seats} | filter($_, {})", all_of(&tests)),
                };
                match holds.iter_mut().find(|(held, _)| *held == kind) {
                    Some((_, groups)) => groups.push(format!("plus({seats})")),
                    None => holds.push((kind, vec![seats])),
                }
            }
        }
        for (kind, groups) in holds {
            self.hooks.prepend("always", vec![format!("hold_marks($me, {}, {kind});", groups.join(" | "))]);
        }
    }
}

fn is_rule(deed: &Deed) -> bool {
    matches!(deed, Deed::Protect { .. } | Deed::Falsify | Deed::Votes { .. })
}

fn is_held(effect: &Effect) -> bool {
    let is_own_pose = matches!(effect.deed, Deed::Register { .. }) && effect.who.is(Source::Me);
    effect.deed.lasts() && !is_rule(&effect.deed) && !is_own_pose
}
