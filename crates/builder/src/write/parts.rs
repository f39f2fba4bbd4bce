//! When each part runs, and who chooses what.

use super::expressions::{Scope, cause_test};
use super::layout::{all_of, block, guarded, node};
use super::{Purpose, Writer};
use crate::*;

/// Whether what a part leaves on players must go on after its own player's death.
fn outlasts_death(part: &Part) -> bool {
    let is_own_end = match &part.when {
        When::Death { who, .. } | When::Execution { who } => who.source == Source::Me || who.with_me,
        _ => false,
    };
    part.even_if_dead || is_own_end && part.effects.iter().any(|it| it.deed.lasts() || it.delay.is_some())
}

/// What the choice does to a player: as a card for `purpose`, and as an intent.
fn aim(part: &Part) -> (&'static str, &'static str) {
    let of_effect = |effect: &Effect| match &effect.deed {
        _ if effect.who.source != Source::Chosen || !effect.deed.takes_players() => None,
        Deed::Kill
        | Deed::KillSurely
        | Deed::Poison
        | Deed::Drunk
        | Deed::Block
        | Deed::Falsify
        | Deed::Lose => Some(("Harming", "harm")),
        Deed::Votes { weight } if *weight < 1 => Some(("Harming", "harm")),
        Deed::Protect { .. } | Deed::Revive | Deed::Cure => Some(("Protecting", "protect")),
        deed if deed.informs() => Some(("Inspecting", "inspect")),
        _ => None,
    };
    part.effects.iter().find_map(of_effect).unwrap_or(("Trusting", "trust"))
}

impl Writer<'_> {
    pub(super) fn write_parts(&self) {
        for (at, part) in self.ability.parts.iter().enumerate() {
            match &part.when {
                When::Always => self.write_standing(at, part),
                when if when.is_night() => self.write_night(at, part),
                _ => self.write_event(at, part),
            }
        }
        if self.hooks.has("escapes") {
            self.hooks.prepend("escapes", vec!["let $escapes = false;".to_owned()]);
            self.hooks.add("escapes", "$escapes");
        }
        self.write_holds();
        if self.works_when_dead() {
            self.hooks.add("works_when_dead", "true");
            self.end_mortal_marks();
        }
    }

    fn works_when_dead(&self) -> bool {
        self.ability.parts.iter().any(outlasts_death)
    }

    /// The base no longer ends the marks of a character that works when dead.
    fn end_mortal_marks(&self) {
        let (mut lasting, mut mortal) = (Vec::new(), Vec::new());
        for (at, part) in self.ability.parts.iter().enumerate().filter(|(_, it)| it.when != When::Always) {
            for (position, effect) in part.effects.iter().enumerate() {
                let kinds = if outlasts_death(part) { &mut lasting } else { &mut mortal };
                kinds.extend(self.kinds_placed(effect, (at, position)));
            }
        }
        mortal.retain(|kind| !lasting.contains(kind));
        mortal.dedup();
        let lines: Vec<String> =
            mortal.iter().map(|kind| format!("forget($me, @all_character, {kind});")).collect();
        if !lines.is_empty() {
            self.hooks.extend("on_death", guarded(&["$c == $me".to_owned()], lines));
        }
    }

    /// Whether the base's own `once_per_game` does the job, which ends the whole ability.
    fn is_once_as_a_whole(&self) -> bool {
        let [part] = self.ability.parts.as_slice() else { return false };
        let may_wait = self.turn() == Some(0) && part.choice.as_ref().is_some_and(|choice| choice.may_pass);
        part.once
            && (may_wait || part.when == When::Declaration)
            && part.effects.iter().all(|it| it.delay.is_none())
    }

    /// The part whose choice is the character's turn at night. Other choices are asked on the spot.
    fn turn(&self) -> Option<usize> {
        let is_own = |choice: &Choice| choice.count > 0 && choice.by.is(Source::Me);
        self.ability
            .parts
            .iter()
            .position(|part| part.when.is_night() && part.choice.as_ref().is_some_and(is_own))
    }

    fn use_of(&self, at: usize, part: &Part) -> Option<String> {
        (part.once && !self.is_once_as_a_whole())
            .then(|| self.card(Purpose::Used(at, None), "Used", "Used", None))
    }

    /// All that must hold beside the moment itself.
    pub(super) fn requirements(&self, at: usize, part: &Part, scope: Scope) -> Vec<String> {
        let alive = (self.works_when_dead() && !part.even_if_dead).then(|| "lives($me)".to_owned());
        let unused = self.use_of(at, part).map(|card| format!("!has_used($me, {card})"));
        alive.into_iter().chain(unused).chain(self.conditions(&part.conditions, scope)).collect()
    }

    fn write_night(&self, at: usize, part: &Part) {
        let night = match part.when {
            When::FirstNight if self.game.is_script() => Some("is_first_night_with($me, $role)".to_owned()),
            When::FirstNight => Some("is_first_night()".to_owned()),
            When::LaterNights => Some("!is_first_night()".to_owned()),
            When::Night { number } => Some(format!("round(phase Night) == {number}")),
            _ => None,
        };
        let due: Vec<String> =
            night.into_iter().chain(self.requirements(at, part, Scope::default())).collect();
        self.hooks.add("wakes", all_of(&due));
        let is_sole_reason = self.ability.parts.iter().filter(|it| it.when.is_night()).count() == 1
            && self
                .ability
                .effects()
                .all(|(_, effect)| effect.delay.is_none_or(|delay| delay == Delay::Dusk));
        let scope = Scope { may_ask: true, ..Scope::default() };
        let Some(choice) = part.choice.as_ref().filter(|_| self.turn() == Some(at)) else {
            let due = if is_sole_reason { &[] } else { due.as_slice() };
            return self.hooks.extend("at_night", guarded(due, self.choice_and_effects(at, part, scope)));
        };
        let may_pass = choice.may_pass && !self.is_once_as_a_whole();
        self.hooks.add("picks", choice.count.to_string());
        let value_hooks = [
            ("once_per_game", self.is_once_as_a_whole().then(Vec::new)),
            ("chooses", Some(due).filter(|due| !is_sole_reason && !due.is_empty())),
            ("may_pass", may_pass.then(Vec::new)),
            ("may_pick", Some(self.pickable(choice)).filter(|tests| !tests.is_empty())),
        ];
        for (hook, tests) in value_hooks {
            tests.iter().for_each(|tests| self.hooks.add(hook, all_of(tests)));
        }
        self.hooks.add("purpose", format!("card {}", aim(part).0));
        let has_chosen: Vec<String> =
            (may_pass || !is_sole_reason).then(|| "any($chosen)".to_owned()).into_iter().collect();
        let effects = self.used_effects(at, part, Scope { chosen: Some("$chosen"), ..scope });
        self.hooks.extend("at_night", guarded(&has_chosen, effects));
    }

    fn pickable(&self, choice: &Choice) -> Vec<String> {
        let fresh = choice.no_repeat.then(|| "!contains(chosen_last_night($me, $role), $c)".to_owned());
        self.membership(&choice.among, "$c", Scope::default()).into_iter().chain(fresh).collect()
    }

    fn write_event(&self, at: usize, part: &Part) {
        let scope = Scope { may_ask: true, ..Scope::default() };
        let is = |group: &Group, seat: &str| self.membership(group, seat, scope);
        let (hook, subject, mut tests) = match &part.when {
            When::Nomination { by, of } => {
                let mut tests = [is(by, "$caller"), is(of, "$nominee")].concat();
                tests.sort_by_key(|test| test.contains("seems("));
                ("on_nomination", Some("$nominee"), tests)
            }
            When::Execution { who } => ("on_execution", Some("$c"), is(who, "$c")),
            When::Death { who, cause } => {
                ("on_death", Some("$c"), cause_test(*cause).into_iter().chain(is(who, "$c")).collect())
            }
            When::Escape { cause } => ("escapes", None, cause_test(*cause).into_iter().collect()),
            When::Chosen => ("on_being_chosen", Some("$by"), Vec::new()),
            When::Declaration => ("by_day", None, Vec::new()),
            _ => ("at_day_end", None, Vec::new()),
        };
        let scope = Scope { subject, ..scope };
        tests.extend(self.requirements(at, part, scope));
        let mut body = match part.when {
            When::Declaration => self.used_effects(at, part, Scope { chosen: Some("$c"), ..scope }),
            _ => self.choice_and_effects(at, part, scope),
        };
        if hook == "escapes" {
            body.insert(0, "let $escapes = true;".to_owned());
        }
        if part.when == When::Declaration && self.is_once_as_a_whole() {
            self.hooks.add("once_per_game", "true");
        }
        self.hooks.extend(hook, guarded(&tests, body));
    }

    fn choice_and_effects(&self, at: usize, part: &Part, scope: Scope) -> Vec<String> {
        let Some(choice) = &part.choice else { return self.used_effects(at, part, scope) };
        let choosers = self.seats(&choice.by, scope);
        if choice.count == 0 && choice.names_character && !choice.may_pass {
            return self.used_effects(at, part, scope);
        }
        if choice.count == 0 {
            return guarded(&[format!("agrees({choosers}, $role)")], self.used_effects(at, part, scope));
        }
        let fresh = if choice.no_repeat { " | without(chosen_last_night($me, $role))" } else { "" };
        let among = self.seats(&choice.among, Scope { may_ask: false, ..scope });
        let Choice { count, may_pass, .. } = choice;
        let effects = self.used_effects(at, part, Scope { chosen: Some("$picked"), ..scope });
        let asking =
            format!("let $picked = choose_players({choosers}, $role, {among}{fresh}, {count}, {may_pass});");
        [vec![asking], guarded(&["any($picked)".to_owned()], effects)].concat()
    }

    fn used_effects(&self, at: usize, part: &Part, scope: Scope) -> Vec<String> {
        let effects: Vec<String> = part
            .effects
            .iter()
            .enumerate()
            .flat_map(|(position, it)| self.effect(it, (at, position), scope))
            .collect();
        let binding = if effects.iter().any(|line| line.contains("$named")) { "let $named = " } else { "" };
        let naming = part.choice.as_ref().filter(|choice| choice.names_character).map(|choice| {
            let team =
                choice.character_team.as_ref().map(|team| format!("characters_of({})", self.team(team)));
            let among = team.unwrap_or_else(|| "script_cast()".to_owned());
            format!("{binding}choose_character({}, $role, {among});", self.seats(&choice.by, scope))
        });
        let using = self.use_of(at, part).map(|card| format!("use_up($me, {card});"));
        naming.into_iter().chain(using).chain(effects).collect()
    }

    /// The action with which anybody claims the ability in public.
    pub(super) fn declaration(&self) -> Vec<String> {
        let Some(part) = self.ability.parts.iter().find(|part| part.when == When::Declaration) else {
            return Vec::new();
        };
        let role = format!("character {}", self.id);
        let mut members = vec![format!("func can_use {{ may_declare($actor, {role}) }}")];
        if part.even_if_dead {
            members.push("func dead_can_use { true }".to_owned());
        }
        let mut target = "nothing()";
        if let Some(choice) = part.choice.as_ref().filter(|choice| choice.count > 0) {
            members.insert(0, format!("intent {};", aim(part).1));
            let among = self.seats(&choice.among, Scope::default()).replace("$me", "$actor");
            members.extend(block("func voting_option", vec![among]));
            target = "$character";
        }
        members.push(format!(
            "func bot_chance {{ if thinks_they_can_use($actor, {role}) {{ 15 }} else {{ 1 }} }}"
        ));
        members.push(format!("func choice {{ use_by_day($actor, {role}, {target}); }}"));
        node(&format!("action {}Declares : Declaration", self.id), members)
    }
}
