//! Names, descriptions and looks of all that a mode defines, ready to be shown.

use std::collections::BTreeMap;

use duskwright_engine::{Fields, Lobby};
use serde::Serialize;
use ts_rs::TS;

use crate::{Look, Mode, Texts};

/// By text id, such as `character-Seer`.
pub type Glossary = BTreeMap<String, Term>;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[ts(rename = "GlossaryTerm")]
pub struct Term {
    pub name: String,
    pub about: Option<String>,
    /// Its image is a `data:` URL.
    pub look: Look,
    /// Every attribute of its text, such as `rules` or `place-3`.
    pub attributes: BTreeMap<String, String>,
}

impl Mode {
    pub fn glossary(&self, texts: &Texts) -> Glossary {
        self.vocabulary
            .iter()
            .map(|(kind, name)| (format!("{kind}-{name}"), self.term(texts, kind, name)))
            .collect()
    }

    pub fn term(&self, texts: &Texts, kind: &str, name: &str) -> Term {
        let id = format!("{kind}-{name}");
        let attribute =
            |attribute: String| texts.attribute(kind, name, &attribute).map(|text| (attribute, text));
        let attributes: BTreeMap<_, _> =
            texts.attribute_names(&id).into_iter().filter_map(attribute).collect();
        let mut look = self.look(&id);
        if kind == "mode" {
            look = look.over(&self.look("mode"));
        }
        look.image = look.image.and_then(|path| self.image_url(&path));
        Term { name: texts.name(kind, name), about: attributes.get("about").cloned(), look, attributes }
    }

    /// The characters that can be dealt, in the order of the rules.
    pub fn cast(&self) -> Vec<String> {
        let lobby = self.program().and_then(|program| Lobby::new(program, None, &Fields::new()).ok());
        lobby.map(|lobby| lobby.characters()).unwrap_or_else(|| {
            let is_mask = |name: &str| self.look(&format!("character-{name}")).mask;
            self.vocabulary.names("character").filter(|name| !is_mask(name)).map(str::to_owned).collect()
        })
    }

    /// The term for the mode as a whole, under the name of [`Self::name`].
    pub fn summary(&self, texts: &Texts) -> Term {
        let mode = self.vocabulary.names("mode").last().unwrap_or_default();
        Term { name: self.name(), ..self.term(texts, "mode", mode) }
    }
}
