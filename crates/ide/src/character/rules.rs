//! A design as rules over `modes/lib/abilities`, and back.

use duskwright_lang::NodeKind;
use duskwright_lang::syntax::ast::{ItemKind, Member};
use duskwright_lang::syntax::{lex, parse};

use super::design::{Ability, Effect, Picks, Wakes, describe};

const HEADER: &str = "// Written by the character form.";

/// All that one character's rule file says.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Rules {
    pub id: String,
    pub team: String,
    /// The modes that can deal it.
    pub modes: Vec<String>,
    pub ability: Option<Ability>,
}

impl Rules {
    pub fn scene(&self) -> String {
        format!("{}Wakes", self.id)
    }

    pub fn voting(&self) -> String {
        format!("{}Picks", self.id)
    }

    pub fn mark(&self) -> String {
        format!("{}Mark", self.id)
    }

    pub fn write(&self) -> String {
        let Self { id, team, .. } = self;
        let mut text = format!("{HEADER}\n\n");
        describe(self.ability.as_ref()).iter().for_each(|sentence| text += &format!("/// {sentence}\n"));
        text += &format!("character {id} : Role {{ team {team}; }}\n\n");
        self.modes
            .iter()
            .for_each(|mode| text += &format!("extend mode {mode} {{ character {{ {id} }} }}\n"));
        if let Some(ability) = &self.ability {
            text += &self.write_scene(ability);
            text += &self.write_voting(ability);
            text += &self.write_mark(ability.effect);
        }
        text
    }

    fn write_scene(&self, ability: &Ability) -> String {
        let base = if ability.effect == Effect::Block { "EarlyAbility" } else { "NightAbility" };
        let night = match ability.wakes {
            Wakes::FirstNight => "first_night() && ",
            Wakes::LaterNights => "!first_night() && ",
            Wakes::EveryNight | Wakes::Once => "",
        };
        let after = ability.after.iter().map(|scene| format!("after {{ {scene} }}"));
        let hooks = [
            format!("func run_on {{ {night}any({}) }}", self.wakers(ability)),
            format!("func start {{ spawn voting {}; }}", self.voting()),
        ];
        node(&format!("scene {} : {base}", self.scene()), after.chain(hooks))
    }

    fn write_voting(&self, ability: &Ability) -> String {
        let players = match ability.picks {
            Picks::Anyone => "@character",
            Picks::Another => "@character | without($target)",
            Picks::Stranger => "@character | filter($c, $c != $target && !recognises($target, $c))",
            Picks::Neighbour => "neighbours($target)",
        };
        let fresh = if ability.no_repeat { " | without(last_pick($target))" } else { "" };
        let mut members = vec![format!("func targets {{ {} }}", self.wakers(ability))];
        if ability.may_pass {
            members.push("func voting_option {".to_owned());
            members.push(format!("    let $players = {players}{fresh};"));
            members.extend(["    flatten({ $players, { option Pass } })", "}"].map(str::to_owned));
        } else {
            members.push(format!("func voting_option {{ {players}{fresh} }}"));
        }
        members.extend(["func choice {", "    if let $picked = $character {"].map(str::to_owned));
        members.extend(self.effects(ability).iter().map(|statement| format!("        {statement};")));
        members.extend(["    }", "}"].map(str::to_owned));
        node(&format!("voting {} : SecretChoice", self.voting()), members)
    }

    fn effects(&self, ability: &Ability) -> Vec<String> {
        let add_mark = format!("add($picked, label {})", self.mark());
        let mut statements = vec![match ability.effect {
            Effect::Kill => format!("attack($picked, \"{}\")", self.id.to_lowercase()),
            Effect::Protect => "protect($picked)".to_owned(),
            Effect::Inspect => "inspect($target, $picked)".to_owned(),
            Effect::InspectTeam => "inspect_team($target, $picked)".to_owned(),
            Effect::Block => "block($picked)".to_owned(),
            Effect::Mark => format!("set_visible({add_mark}, $target)"),
            Effect::MarkOpenly => add_mark,
        }];
        statements.extend(ability.no_repeat.then(|| "remember_pick($target, $picked)".to_owned()));
        statements.extend((ability.wakes == Wakes::Once).then(|| "add($target, label Spent)".to_owned()));
        statements
    }

    fn write_mark(&self, effect: Effect) -> String {
        match effect {
            Effect::Mark => format!("\nlabel {} : Reminder {{}}\n", self.mark()),
            Effect::MarkOpenly => node(
                &format!("label {}", self.mark()),
                ["target { character }", "func view { true }"].map(str::to_owned),
            ),
            _ => String::new(),
        }
    }

    fn wakers(&self, ability: &Ability) -> String {
        let unspent = if ability.wakes == Wakes::Once { " | has_not(label Spent)" } else { "" };
        format!("awake(character {}){unspent}", self.id)
    }

    /// The rules that would be written as this text, give or take white space. Nothing is stored beside the
    /// code, so the form can never show something else than what the file does.
    pub fn read(source: &str) -> Option<Self> {
        let written = tokens(source);
        let comments: String = written.iter().filter_map(|token| token.strip_prefix("///")).collect();
        written.first().filter(|first| **first == HEADER)?;
        let (rules, after) = Self::read_names(source)?;
        let described = |ability: &Option<Ability>| {
            describe(ability.as_ref()).iter().all(|sentence| comments.contains(sentence))
        };
        let abilities = every_ability(after).map(Some).chain([None]).filter(described);
        abilities
            .map(|ability| Self { ability, ..rules.clone() })
            .find(|rules| tokens(&rules.write()) == written)
    }

    /// The parts that are not among the form's fixed answers; the second is the scene that it follows.
    pub fn read_names(source: &str) -> Option<(Self, Option<String>)> {
        let (mut character, mut modes, mut after) = (None, Vec::new(), None);
        for item in parse(source).0.items {
            let ItemKind::Node(node) = item.kind else { return None };
            match (node.kind, node.members.first()) {
                (NodeKind::Character, Some(Member::Property { value, .. })) if !node.is_extension => {
                    character = Some((item.name.text, value.text.clone()));
                }
                (NodeKind::Mode, _) => modes.push(item.name.text),
                (NodeKind::Scene, Some(Member::List { names, .. })) => {
                    after = names.first().map(|it| it.text.clone())
                }
                _ => {}
            }
        }
        let (id, team) = character?;
        Some((Self { id, team, modes, ability: None }, after))
    }
}

pub(super) fn every_ability(after: Option<String>) -> impl Iterator<Item = Ability> {
    let mut abilities = Vec::new();
    for (wakes, picks) in Wakes::ALL.into_iter().flat_map(|wakes| Picks::ALL.map(|picks| (wakes, picks))) {
        for (may_pass, no_repeat) in [(false, false), (true, false), (false, true), (true, true)] {
            let ability = |effect| Ability {
                wakes,
                after: after.clone(),
                picks,
                may_pass,
                no_repeat,
                effect,
                mark: String::new(),
            };
            abilities.extend(Effect::ALL.map(ability));
        }
    }
    abilities.into_iter().map(Ability::settled)
}

fn node(head: &str, lines: impl IntoIterator<Item = String>) -> String {
    let body: String = lines.into_iter().map(|line| format!("    {line}\n")).collect();
    format!("\n{head} {{\n{body}}}\n")
}

pub(super) fn tokens(source: &str) -> Vec<&str> {
    lex(source).iter().map(|token| source[token.span.range()].trim_end()).collect()
}
