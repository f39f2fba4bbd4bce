//! An ability in its player's words.

mod deeds;
mod players;

use crate::*;

/// A sentence for each part, and then the changes to the set-up in the usual bracket.
pub fn describe(ability: &Ability, game: &Game) -> String {
    sentences(ability, game, true).join(" ")
}

/// The same for the rules' comments, which hold none of the user's words.
pub(crate) fn comments(ability: &Ability, game: &Game) -> Vec<String> {
    sentences(ability, game, false)
}

pub(crate) fn describe_part(ability: &Ability, game: &Game, part: &Part) -> String {
    Narrator { ability, game, part, uses_names: true }.sentence()
}

fn sentences(ability: &Ability, game: &Game, uses_names: bool) -> Vec<String> {
    let narrator = |part| Narrator { ability, game, part, uses_names };
    let mut sentences: Vec<String> = ability.parts.iter().map(|part| narrator(part).sentence()).collect();
    let changes: Vec<String> =
        ability.effects().filter_map(|(part, it)| narrator(part).bracketed(&it.deed)).collect();
    sentences.extend((!changes.is_empty()).then(|| format!("[{}]", changes.join(", "))));
    sentences.retain(|sentence| !sentence.is_empty());
    sentences
}

struct Narrator<'a> {
    ability: &'a Ability,
    game: &'a Game,
    part: &'a Part,
    uses_names: bool,
}

fn listed(mut items: Vec<String>, conjunction: &str) -> String {
    let last = items.pop().unwrap_or_default();
    if items.is_empty() { last } else { format!("{} {conjunction} {last}", items.join(", ")) }
}

fn with_article(noun: &str) -> String {
    let article = if noun.to_lowercase().starts_with(['a', 'e', 'i', 'o', 'u']) { "an" } else { "a" };
    format!("{article} {noun}")
}

impl Narrator<'_> {
    fn sentence(&self) -> String {
        let part = self.part;
        let mut effects: Vec<String> = part.effects.iter().filter_map(|effect| self.effect(effect)).collect();
        if matches!(part.when, When::Escape { .. }) {
            effects.insert(0, "you live".to_owned());
        }
        if effects.is_empty() {
            return String::new();
        }
        let is_simple =
            part.effects.iter().all(|it| it.conditions.is_empty() && !it.once && it.delay.is_none());
        let effects =
            if is_simple && effects.len() == 2 { effects.join(", and ") } else { effects.join("; ") };
        let choice = part.choice.as_ref().map(|choice| self.choice(choice));
        let main = match choice {
            Some(choice) => format!("{choice}: {effects}"),
            None if part.when == When::Declaration => format!("you may declare it in public: {effects}"),
            None => effects,
        };
        let dead = part.even_if_dead.then(|| "even if you are dead".to_owned());
        let clauses =
            self.moment().into_iter().chain(self.conditions(&part.conditions)).chain([main]).chain(dead);
        let sentence = clauses.collect::<Vec<_>>().join(", ");
        let mut letters = sentence.chars();
        letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).chain(['.']).collect()
    }

    fn moment(&self) -> Option<String> {
        let event =
            |what: String| format!("{} {what}", if self.part.once { "the first time" } else { "when" });
        let recurring = |always: &str, once: &str| {
            if self.part.once { format!("once per game, {once}") } else { always.to_owned() }
        };
        Some(match &self.part.when {
            When::FirstNight => "on your first night".to_owned(),
            When::EachNight => recurring("each night", "at night"),
            When::LaterNights if self.game.is_script() => recurring("each night*", "at night*"),
            When::LaterNights => recurring("each night but the first", "on any night but the first"),
            When::Night { number } => format!("on night {number}"),
            When::Declaration => recurring("each day", "by day"),
            When::Nomination { by, of } => {
                event(format!("{} {}", self.any_of(by).does("nominates", "nominate"), self.any_of(of).object))
            }
            When::Execution { who } => event(format!("{} executed", self.any_of(who).is())),
            When::Death { who, cause } => event(self.any_of(who).does("dies", "die") + self.cause(*cause)),
            When::Escape { cause } => event(format!("you would die{}", self.cause(*cause))),
            When::Chosen => event("a player chooses you at night".to_owned()),
            When::DayEnd => recurring("at the end of each day", "at the end of a day"),
            When::Always => return None,
        })
    }

    fn cause(&self, cause: Cause) -> &'static str {
        match cause {
            Cause::Any => "",
            Cause::Night => " at night",
            Cause::Demon => " to the Demon",
            Cause::Execution => " by execution",
        }
    }

    fn choice(&self, choice: &Choice) -> String {
        let chooser = self.any_of(&choice.by);
        let is_public = self.part.when == When::Declaration;
        let verb = match (choice.count, is_public) {
            (0, true) => return "you may declare it in public".to_owned(),
            (0, false) if !choice.names_character => {
                return format!("{} may use this ability", chooser.subject);
            }
            (_, true) => "you may publicly choose".to_owned(),
            _ if choice.may_pass => format!("{} may choose", chooser.subject),
            _ if choice.by.is(Source::Me) => "choose".to_owned(),
            _ => chooser.does("chooses", "choose"),
        };
        let fresh = if choice.no_repeat && !is_public { " (not the same as last night)" } else { "" };
        let players = (choice.count > 0).then(|| self.some_of(&choice.among, choice.count) + fresh);
        let character = choice.names_character.then(|| match &choice.character_team {
            Some(team) if team == MY_SIDE => "a character of your side".to_owned(),
            Some(team) => with_article(&format!("{} character", self.team(team))),
            None => "a character".to_owned(),
        });
        format!("{verb} {}", listed(players.into_iter().chain(character).collect(), "and"))
    }

    fn conditions(&self, conditions: &[Condition]) -> Option<String> {
        let clauses: Vec<String> = conditions.iter().map(|condition| self.condition(condition)).collect();
        (!clauses.is_empty()).then(|| format!("if {}", listed(clauses, "and")))
    }

    fn condition(&self, condition: &Condition) -> String {
        match condition {
            Condition::Is { who, filter: Filter { test: Test::Me, not: false } }
                if who.is(who.source) && players::deed_of(who.source).is_some() =>
            {
                format!("you {}", players::deed_of(who.source).unwrap_or_default())
            }
            Condition::Is { who, filter } => format!("{} {}", self.any_of(who).is(), self.predicate(filter)),
            Condition::Count { who, compare, number } => self.count(who, *compare, *number),
            Condition::NoExecution => "nobody was executed today".to_owned(),
            Condition::OddNight => "it is night 1, 3, 5 and so on".to_owned(),
            Condition::EvenNight => "it is night 2, 4, 6 and so on".to_owned(),
            Condition::Might if self.game.is_script() => "the storyteller wishes".to_owned(),
            Condition::Might => "a coin says so".to_owned(),
        }
    }
}
