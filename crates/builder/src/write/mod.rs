//! An ability as rules.

mod effects;
mod expressions;
mod layout;
mod parts;

use std::cell::RefCell;

use self::layout::{Hooks, block, indented};
use crate::{Ability, Deed, Game, Problem, check};

/// An ability's rules, and the texts of what they declare.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Written {
    pub code: String,
    /// Plain words by message id.
    pub texts: Vec<(String, String)>,
    /// The names of the marks that it places.
    pub reminders: Vec<String>,
}

/// The rules of the character that is called `id` in the rules and `name` by people.
///
/// The character must be declared elsewhere: by a script's data, or by a line before these.
pub fn write(ability: &Ability, game: &Game, id: &str, name: &str) -> Result<Written, Vec<Problem>> {
    let problems = check(ability, game);
    if !problems.is_empty() {
        return Err(problems);
    }
    let writer = Writer { ability, game, id, hooks: Hooks::default(), cards: RefCell::default() };
    writer.write_parts();
    let action = writer.declaration();
    let scene = writer.scene();

    let cards = writer.cards.take();
    let mut sections = vec![cards.iter().map(Card::declaration).collect::<Vec<_>>()];
    let base = if game.is_script() { " : Automated" } else { "" };
    let comments = crate::words::comments(ability, game).into_iter().map(|line| format!("/// {line}"));
    let character = format!("extend character {id}{base}");
    let members = writer.hooks.members();
    let character = if members.is_empty() {
        vec![format!("{character} {{}}")]
    } else {
        layout::node(&character, members)
    };
    sections.extend([comments.chain(character).collect(), scene.clone(), action.clone()]);
    let code: Vec<String> = sections.iter().filter(|it| !it.is_empty()).map(|it| indented(it)).collect();

    let mut texts: Vec<_> =
        cards.iter().map(|card| (format!("card-{}", card.id), card.name.clone())).collect();
    texts.extend(scene.first().map(|_| (format!("scene-{id}Wakes"), format!("{name} wakes"))));
    texts.extend(action.first().map(|_| (format!("action-{id}Declares"), format!("Declare as the {name}"))));
    Ok(Written { code: code.join("\n"), texts, reminders: cards.into_iter().map(|card| card.name).collect() })
}

struct Writer<'a> {
    ability: &'a Ability,
    game: &'a Game,
    id: &'a str,
    hooks: Hooks,
    cards: RefCell<Vec<Card>>,
}

/// A kind of mark.
struct Card {
    /// What it is for, so that asking twice gives the same card.
    purpose: Purpose,
    id: String,
    name: String,
    member: Option<String>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Purpose {
    Mark(u8),
    /// By the position of the part, and of the effect in it.
    Used(usize, Option<usize>),
    Lasting(usize, usize),
    Due(usize, usize),
}

impl Card {
    fn declaration(&self) -> String {
        match &self.member {
            Some(member) => format!("card {} {{ {member} }}", self.id),
            None => format!("card {};", self.id),
        }
    }
}

impl Writer<'_> {
    /// Declares the card if it is new, and gives the expression for it.
    fn card(&self, purpose: Purpose, stem: &str, name: &str, member: Option<String>) -> String {
        let mut cards = self.cards.borrow_mut();
        let at = cards.iter().position(|card| card.purpose == purpose).unwrap_or_else(|| {
            let stem = format!("{}{stem}", self.id);
            let earlier =
                cards.iter().filter(|card| card.id.trim_end_matches(char::is_numeric) == stem).count();
            let id = if earlier == 0 { stem } else { format!("{stem}{}", earlier + 1) };
            cards.push(Card { purpose, id, name: name.to_owned(), member });
            cards.len() - 1
        });
        format!("card {}", cards[at].id)
    }

    fn mark(&self, mark: u8) -> String {
        let is_open = self.ability.effects().any(|(_, effect)| effect.deed == Deed::MarkOpenly { mark });
        let member = is_open.then(|| "func is_open { true }".to_owned());
        self.card(Purpose::Mark(mark), "Mark", self.ability.mark_name(mark), member)
    }

    /// In a mode each character that wakes has a scene; a script's night order does that job.
    fn scene(&self) -> Vec<String> {
        if self.game.is_script() || !self.hooks.has("wakes") {
            return Vec::new();
        }
        let blocks =
            self.ability.effects().any(|(part, effect)| part.when.is_night() && effect.deed == Deed::Block);
        let after = self.ability.after.as_ref().filter(|_| !blocks);
        let mut members: Vec<String> = after.iter().map(|scene| format!("after {{ {scene} }}")).collect();
        members.extend(block("func run_on", vec![format!("any(wakers(character {}))", self.id)]));
        members.extend(block("func start", vec![format!("wake(character {});", self.id)]));
        let base = if blocks { "EarlyAbility" } else { "NightAbility" };
        layout::node(&format!("scene {}Wakes : {base}", self.id), members)
    }
}
