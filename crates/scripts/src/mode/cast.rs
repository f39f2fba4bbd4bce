//! The characters of a script's mode, each with the name that it has in the rules.

use std::collections::{HashMap, HashSet};

use duskwright_clocktower::{Catalogue, Character, Script, Team, key};

/// The characters that the rules declare themselves, which one of the script must not replace.
const RESERVED: [&str; 11] = [
    "Unknown",
    "Seated",
    "Automated",
    "AnyTownsfolk",
    "AnyOutsider",
    "AnyMinion",
    "AnyDemon",
    "AnyTraveller",
    "AnyFabled",
    "AnyLoric",
    "AnyExtra",
];

pub(super) struct Role<'a> {
    pub name: String,
    pub character: &'a Character,
    pub on_script: bool,
}

impl Role<'_> {
    pub fn takes_a_seat(&self) -> bool {
        self.character.is_dealt() || self.character.team == Some(Team::Traveller)
    }
}

pub(super) struct Cast<'a> {
    roles: Vec<Role<'a>>,
    by_id: HashMap<String, usize>,
}

impl<'a> Cast<'a> {
    /// The script's members, and then the official travellers, fabled and loric that it lacks.
    pub fn of(script: &'a Script, catalogue: &'a Catalogue) -> Self {
        let mut cast = Self { roles: Vec::new(), by_id: HashMap::new() };
        let mut taken: HashSet<String> = RESERVED.map(str::to_owned).into();
        let fixed = script.first_night.steps.iter().chain(&script.other_night.steps);
        let fixed: HashSet<&str> = fixed.filter(|step| step.fixed.is_some()).map(|step| &*step.id).collect();
        for character in script.characters().filter(|it| it.team.is_some() || !fixed.contains(&*it.id)) {
            cast.add(character, true, &mut taken);
        }
        for (at, role) in cast.roles.iter().enumerate() {
            if let Some(official) = &role.character.official_id {
                cast.by_id.entry(key(official)).or_insert(at);
            }
        }
        for character in catalogue.characters().iter().filter(|it| it.team.is_some() && !it.is_dealt()) {
            if cast.find(&character.id).is_none() {
                cast.add(character, false, &mut taken);
            }
        }
        cast
    }

    fn add(&mut self, character: &'a Character, on_script: bool, taken: &mut HashSet<String>) {
        // An official character keeps its English name, so that a scenario fits every translation.
        let official = character.official_id.as_deref().and_then(|id| Catalogue::bundled().get(id));
        let wordings = official.map(|it| &it.name).into_iter().chain([&character.name, &character.id]);
        let stem =
            wordings.filter_map(|text| identifier(text)).next().unwrap_or_else(|| "Character".to_owned());
        let mut name = stem.clone();
        for number in 2.. {
            if taken.insert(name.clone()) {
                break;
            }
            name = format!("{stem}{number}");
        }
        self.by_id.insert(key(&character.id), self.roles.len());
        self.roles.push(Role { name, character, on_script });
    }

    pub fn roles(&self) -> impl Iterator<Item = &Role<'a>> {
        self.roles.iter()
    }

    /// By its own id, or by that of the official character that it translates.
    pub fn find(&self, id: &str) -> Option<&Role<'a>> {
        self.by_id.get(&key(id)).map(|at| &self.roles[*at])
    }
}

/// "Devil's Advocate" is `DevilsAdvocate`.
fn identifier(text: &str) -> Option<String> {
    let words = text.split(|letter: char| letter.is_whitespace() || matches!(letter, '-' | '_'));
    let capitalised = words.flat_map(|word| {
        let mut letters = word.chars().filter(char::is_ascii_alphanumeric);
        letters.next().map(|first| first.to_ascii_uppercase()).into_iter().chain(letters)
    });
    Some(capitalised.take(40).collect::<String>()).filter(|name| name.starts_with(char::is_alphabetic))
}
