//! Modes at a glance, for choosing one.

use std::path::Path;
use std::sync::OnceLock;

use duskwright_engine::{Fields, Lobby};
use duskwright_project::{self as project, Look, Mode, Origin, PlayerRange, Term};
use serde::Serialize;
use ts_rs::TS;

use crate::{Result, Studio};

const CHARACTERS_SHOWN: usize = 6;

#[derive(Clone, Debug, Serialize, TS)]
pub struct ModeCard {
    pub origin: Origin,
    pub name: String,
    pub about: Option<String>,
    pub author: Option<String>,
    pub version: Option<String>,
    pub players: Option<PlayerRange>,
    /// Its image is a `data:` URL.
    pub look: Look,
    /// The first few, and how many there are.
    pub characters: Vec<Term>,
    pub character_count: usize,
    /// It has templates for the Village.
    pub has_world: bool,
    /// It is a world alone, with no game to play.
    pub is_world: bool,
    /// A recent mode that has been moved or cannot be read.
    pub missing: bool,
}

impl ModeCard {
    pub(crate) fn of(mode: &Mode) -> Self {
        let texts = mode.texts(None);
        let lobby = mode.program().and_then(|program| Lobby::new(program, None, &Fields::new()).ok());
        let counts = mode.player_counts(lobby.as_ref());
        let (summary, characters) = (mode.summary(&texts), mode.cast());
        Self {
            origin: mode.origin().clone(),
            name: summary.name,
            about: summary.about,
            author: mode.manifest().author.clone(),
            version: mode.manifest().version.clone(),
            players: counts
                .iter()
                .min()
                .zip(counts.iter().max())
                .map(|(&min, &max)| PlayerRange { min, max }),
            look: summary.look,
            characters: characters
                .iter()
                .take(CHARACTERS_SHOWN)
                .map(|name| mode.term(&texts, "character", name))
                .collect(),
            character_count: characters.len(),
            has_world: mode.npcs().has_world,
            is_world: !mode.has_game(),
            missing: false,
        }
    }

    fn missing(origin: Origin, name: String) -> Self {
        let (about, author, version, players) = Default::default();
        let (look, characters, character_count) = Default::default();
        Self {
            origin,
            name,
            about,
            author,
            version,
            players,
            look,
            characters,
            character_count,
            has_world: false,
            is_world: false,
            missing: true,
        }
    }
}

pub fn bundled(_: &Studio) -> Result<Vec<ModeCard>> {
    static CARDS: OnceLock<Vec<ModeCard>> = OnceLock::new();
    let card =
        |name: &str| Mode::open(&Origin::Bundled { name: name.into() }).ok().map(|mode| ModeCard::of(&mode));
    Ok(CARDS.get_or_init(|| project::bundled::modes().into_iter().filter_map(card).collect()).clone())
}

/// The latest first, bundled ones included.
pub fn recent(studio: &Studio) -> Result<Vec<ModeCard>> {
    let cards = studio.store()?.recent()?.into_iter().map(|recent| {
        let path = Path::new(&recent.origin);
        let origin = Origin::locate(path).unwrap_or_else(|_| Origin::Folder { path: path.to_owned() });
        Mode::open(&origin)
            .map_or_else(|_| ModeCard::missing(origin, recent.name), |mode| ModeCard::of(&mode))
    });
    Ok(cards.collect())
}
