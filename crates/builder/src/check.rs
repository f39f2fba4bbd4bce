//! Whether an ability makes sense in a game. Whatever passes here compiles.

use serde::Serialize;
use ts_rs::TS;

use crate::model::kind;
use crate::*;

const MOST_PARTS: usize = 12;
/// Of a part's effects, and of any list of conditions or filters.
const MOST_ITEMS: usize = 12;
const MOST_PICKS: u8 = 5;
const HEAVIEST_VOTE: u8 = 5;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[ts(rename = "BuilderProblem")]
pub struct Problem {
    /// From 0.
    pub part: usize,
    pub message: String,
}

type Checked = Result<(), String>;

/// The first problem of each part.
pub fn check(ability: &Ability, game: &Game) -> Vec<Problem> {
    let declaration = ability.parts.iter().position(|part| part.when == When::Declaration);
    let check_part = |(at, part): (usize, &Part)| {
        let checker = Checker {
            ability,
            game,
            part,
            has_chosen: false,
            has_named: false,
            has_subject: false,
            may_ask: false,
        };
        let checked = require(at < MOST_PARTS, format!("An ability can have {MOST_PARTS} parts."))
            .and(require(
                part.when != When::Declaration || declaration == Some(at),
                "Only one part can be a public declaration.",
            ))
            .and_then(|()| checker.part());
        checked.err().map(|message| Problem { part: at, message })
    };
    ability.parts.iter().enumerate().take(MOST_PARTS + 1).filter_map(check_part).collect()
}

fn require(holds: bool, message: impl Into<String>) -> Checked {
    if holds { Ok(()) } else { Err(message.into()) }
}

fn each<T>(items: &[T], check: impl FnMut(&T) -> Checked) -> Checked {
    require(items.len() <= MOST_ITEMS, format!("A list in the form can have {MOST_ITEMS} entries."))?;
    items.iter().try_for_each(check)
}

/// One place in a part, with what can be referred to there.
#[derive(Clone, Copy)]
struct Checker<'a> {
    ability: &'a Ability,
    game: &'a Game,
    part: &'a Part,
    has_chosen: bool,
    has_named: bool,
    has_subject: bool,
    /// False where the rules look again and again, so that nobody can be asked.
    may_ask: bool,
}

impl Checker<'_> {
    fn part(self) -> Checked {
        let Part { when, conditions, choice, effects, once, .. } = self.part;
        self.when()?;
        let is_standing = *when == When::Always;
        require(
            !is_standing || choice.is_none() && !once,
            "What always holds has no choice, and is not used up.",
        )?;
        require(!effects.is_empty() || matches!(when, When::Escape { .. }), "Add what happens.")?;
        let before =
            Self { has_subject: when.has_subject(), may_ask: !is_standing && !when.is_night(), ..self };
        each(conditions, |condition| before.condition(condition))?;
        choice.iter().try_for_each(|choice| Self { may_ask: false, ..before }.choice(choice))?;
        let after = Self {
            has_chosen: self.part.picks() > 0,
            has_named: self.part.names_character(),
            may_ask: !is_standing,
            ..before
        };
        each(effects, |effect| after.effect(effect))
    }

    fn offered(self, question: &str, answer: &impl Serialize) -> Checked {
        match self.game.unavailable.get(&format!("{question}.{}", kind(answer))) {
            Some(reason) => Err(format!("This cannot be had here: {reason}.")),
            None => Ok(()),
        }
    }

    fn when(self) -> Checked {
        self.offered("when", &self.part.when)?;
        match &self.part.when {
            When::Night { number } => require(*number > 0, "Nights are counted from 1."),
            When::Nomination { by, of } => self.group(by).and(self.group(of)),
            When::Execution { who } => self.group(who),
            When::Death { who, cause } => self.group(who).and(self.offered("cause", cause)),
            When::Escape { cause } => self.protection(cause),
            _ => Ok(()),
        }
    }

    fn protection(self, cause: &Cause) -> Checked {
        self.offered("cause", cause).and(self.offered("protection", cause))
    }

    fn choice(self, choice: &Choice) -> Checked {
        require(choice.count <= MOST_PICKS, format!("At most {MOST_PICKS} players can be chosen."))?;
        if self.part.when == When::Declaration {
            let is_plain = choice.count <= 1 && !choice.names_character && choice.by.is(Source::Me);
            require(is_plain, "In a public declaration, the player themself chooses one player or none.")?;
        }
        self.group(&choice.by)?;
        choice
            .character_team
            .iter()
            .filter(|_| choice.names_character)
            .try_for_each(|team| self.team(team))?;
        if choice.count > 0 { self.group(&choice.among) } else { Ok(()) }
    }

    fn group(self, group: &Group) -> Checked {
        self.offered("source", &group.source)?;
        match group.source {
            Source::Chosen => {
                require(self.has_chosen, "Nobody has been chosen at this point. Pick other players.")?
            }
            Source::Them => {
                require(self.has_subject, "Nothing has happened to a player here. Pick other players.")?
            }
            Source::Nominator => require(
                self.has_subject && matches!(self.part.when, When::Nomination { .. }),
                "There is no nominator here. Pick other players.",
            )?,
            Source::Marked { mark } => self.mark(mark)?,
            _ => {}
        }
        group.relation.iter().try_for_each(|relation| self.offered("relation", relation))?;
        if let Some(Relation::Nearest { team }) = &group.relation {
            self.team(team)?;
        }
        require(
            self.may_ask || !group.one,
            "“Just one of them” works only in an effect that happens at some moment.",
        )?;
        each(&group.only, |filter| self.filter(filter))
    }

    fn filter(self, filter: &Filter) -> Checked {
        self.offered("test", &filter.test)?;
        match &filter.test {
            Test::Team { team } => self.team(team),
            Test::Named => self.named(),
            Test::Character { character } | Test::Claimed { character } => self.character(character),
            Test::Marked { mark } => self.mark(*mark),
            _ => Ok(()),
        }
    }

    fn condition(self, condition: &Condition) -> Checked {
        match condition {
            Condition::Is { who, filter } => self.group(who).and(self.filter(filter)),
            Condition::Count { who, .. } => self.group(who),
            Condition::Might => {
                require(self.may_ask, "Put “it might happen” on an effect that happens at some moment.")
            }
            _ => Ok(()),
        }
    }

    fn effect(self, effect: &Effect) -> Checked {
        let Effect { deed, who, conditions, once, delay, .. } = effect;
        self.offered("deed", deed)?;
        let is_conditional = !conditions.is_empty() || !self.part.conditions.is_empty();
        if self.part.when == When::Always {
            let can_stand = deed.lasts()
                || matches!(deed, Deed::BarWin { .. })
                || deed.is_setup()
                || deed.ends_the_game();
            require(can_stand, "This happens at some moment. Choose another time than “Always”.")?;
            require(!once && delay.is_none(), "What always holds has no delay, and is not used up.")?;
            require(is_conditional || !deed.ends_the_game(), "Add a condition, or the game ends at once.")?;
        }
        if deed.is_setup() {
            let is_plain = self.part.when == When::Always && !is_conditional;
            require(
                is_plain,
                "A change to the set-up needs a part of its own: “Always”, with no condition.",
            )?;
        }
        if matches!(deed, Deed::BarWin { .. }) {
            require(
                self.part.when == When::Always,
                "A win is barred under “Always”, for as long as the conditions hold.",
            )?;
        }
        if *deed == Deed::Execute {
            let is_at_once = matches!(self.part.when, When::Nomination { .. }) && delay.is_none();
            require(is_at_once, "An execution on the spot can only follow a nomination, without delay.")?;
        }
        if deed.takes_players() {
            self.group(who)?;
        }
        each(conditions, |condition| self.condition(condition))?;
        // After a delay only the effect's own players are remembered.
        let is_now = delay.is_none();
        Self {
            has_chosen: self.has_chosen && is_now,
            has_named: self.has_named && is_now,
            has_subject: self.has_subject && is_now,
            ..self
        }
        .deed(deed)
    }

    fn deed(self, deed: &Deed) -> Checked {
        match deed {
            Deed::LearnCount { team } | Deed::LearnWhether { team } | Deed::LearnPairs { team } => {
                self.team(team)
            }
            Deed::LearnOneOfTwo { team } | Deed::SetupBelieves { team } => self.kind_of_character(team),
            Deed::LearnPlayers { mark } => mark.iter().try_for_each(|mark| self.mark(*mark)),
            Deed::LearnIf { condition } => {
                require(*condition != Condition::Might, "Choose something that can be true or false.")?;
                self.condition(condition)
            }
            Deed::Protect { cause } => self.protection(cause),
            Deed::Register { teams } => {
                require(!teams.is_empty(), "Tick what they register as.")?;
                require(teams.iter().all(|team| team != MY_SIDE), "Name the team that they register as.")?;
                each(teams, |team| self.team(team))
            }
            Deed::Votes { weight } => require(
                weight.unsigned_abs() <= HEAVIEST_VOTE,
                format!("A vote can count up to {HEAVIEST_VOTE}."),
            ),
            Deed::Mark { mark } | Deed::MarkOpenly { mark } | Deed::Unmark { mark } => self.mark(*mark),
            Deed::Become { role } | Deed::Gain { role } => self.role(role),
            Deed::Turn { team } | Deed::Win { team } | Deed::BarWin { team } => require(
                team == MY_SIDE || self.game.sides.contains(team),
                format!("“{team}” is no side of this game."),
            ),
            Deed::SetupCount { team, by } => {
                let is_counted = ["Outsider", "Minion", "Demon"].contains(&team.as_str());
                require(
                    is_counted && *by != 0,
                    "Add or remove Outsiders, Minions or Demons. Townsfolk make up the number.",
                )
            }
            Deed::SetupBrings { character } => self.character(character),
            _ => Ok(()),
        }
    }

    fn role(self, role: &Role) -> Checked {
        match role {
            Role::Named { character } => self.character(character),
            Role::NotInPlay { team } => self.kind_of_character(team),
            Role::Mine => Ok(()),
            Role::Chosen => self.named(),
            Role::Theirs => require(
                self.has_chosen || self.has_subject,
                "No other player is meant here. Pick another character.",
            ),
        }
    }

    fn named(self) -> Checked {
        require(
            self.has_named,
            "No character has been named at this point. Tick “Names a character” in the choice.",
        )
    }

    fn team(self, team: &str) -> Checked {
        require(team == MY_SIDE || self.game.team(team).is_some(), format!("This game has no team “{team}”."))
    }

    fn kind_of_character(self, team: &str) -> Checked {
        let is_side =
            team == MY_SIDE || self.game.is_script() && self.game.sides.iter().any(|side| side == team);
        self.team(team).and(require(!is_side, "Choose a type of character here, and not a side."))
    }

    fn character(self, id: &str) -> Checked {
        let message =
            format!("It refers to the character “{id}”, which this game lacks. Add it, or pick another.");
        require(self.game.character(id).is_some(), message)
    }

    fn mark(self, mark: u8) -> Checked {
        require(
            usize::from(mark) < self.ability.marks.len(),
            "It refers to a mark that the ability does not have.",
        )
    }
}
