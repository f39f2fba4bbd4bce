//! A mode's words, from Fluent files.

mod check;
mod render;
mod source;

use std::collections::BTreeSet;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};
use unic_langid::LanguageIdentifier;

pub use check::MissingText;
pub(crate) use check::check;
pub use render::SeatNames;

use crate::libraries::Layer;
use crate::{Error, FileKind, Mode, readable};

const DEFAULT_LANGUAGE: &str = "en";

/// The texts of one language, with those of others behind them.
pub struct Texts {
    bundles: Vec<FluentBundle<FluentResource>>,
}

impl Mode {
    /// The language that the mode is written in.
    pub fn language(&self) -> String {
        if let Some(language) = &self.manifest().language {
            return language.clone();
        }
        let languages = self.languages();
        let only_other = languages.first().filter(|_| !languages.iter().any(|tag| tag == DEFAULT_LANGUAGE));
        only_other.map_or(DEFAULT_LANGUAGE, String::as_str).to_owned()
    }

    /// The languages that the mode has texts in, or else that its libraries have.
    pub fn languages(&self) -> Vec<String> {
        let of_layer =
            |layer| self.text_files(layer).map(|(_, tag)| tag.to_string()).collect::<BTreeSet<_>>();
        let languages = self.layers().iter().rev().map(of_layer).find(|languages| !languages.is_empty());
        languages.into_iter().flatten().collect()
    }

    /// Refuses a language in which [`Self::texts`] would only fall back.
    pub(crate) fn require_language(&self, language: &str) -> Result<(), Error> {
        if language == self.language() || !self.texts_in([language]).bundles.is_empty() {
            return Ok(());
        }
        let others = self.texts_in([]).list(self.languages());
        Err(Error::Refused(format!("The mode has no texts in `{language}`. It has texts in {others}.")))
    }

    /// Falls back from `pt-BR` to other Portuguese, then to the mode's language, then to English.
    pub fn texts(&self, language: Option<&str>) -> Texts {
        let own = self.language();
        self.texts_in(language.into_iter().chain([&*own, DEFAULT_LANGUAGE]))
    }

    fn texts_in<'a>(&self, wanted: impl IntoIterator<Item = &'a str>) -> Texts {
        // The mode's own files come last, and so replace the messages of its libraries.
        let files: Vec<_> = self.layers().iter().flat_map(|layer| self.text_files(layer)).collect();
        let mut tags: Vec<LanguageIdentifier> = Vec::new();
        for wanted in wanted.into_iter().filter_map(|tag| tag.parse::<LanguageIdentifier>().ok()) {
            let mut related: Vec<_> =
                files.iter().map(|(_, tag)| tag).filter(|tag| tag.language == wanted.language).collect();
            related.sort_by_key(|tag| (**tag != wanted, tag.region.is_some()));
            for tag in related {
                if !tags.contains(tag) {
                    tags.push(tag.clone());
                }
            }
        }
        let bundle = |tag: LanguageIdentifier| {
            let mut bundle = FluentBundle::new_concurrent(vec![tag.clone()]);
            // Isolation marks would show up in terminals and exported logs.
            bundle.set_use_isolating(false);
            let _ = bundle.add_builtins();
            for (path, _) in files.iter().filter(|(_, of_file)| *of_file == tag) {
                let text = source::Source::of(&self.files().text(path).unwrap_or_default()).text;
                bundle
                    .add_resource_overriding(FluentResource::try_new(text).unwrap_or_else(|(rest, _)| rest));
            }
            bundle
        };
        Texts { bundles: tags.into_iter().map(bundle).collect() }
    }

    fn text_files<'a>(&'a self, layer: &'a Layer) -> impl Iterator<Item = (&'a str, LanguageIdentifier)> {
        let paths = self.paths_of(layer, FileKind::Texts);
        paths.filter_map(|path| Some((path, language_of(&path[layer.prefix.len()..])?)))
    }
}

/// Of `texts/de.ftl`, or of `texts/de/anything.ftl`.
fn language_of(path: &str) -> Option<LanguageIdentifier> {
    let tag: LanguageIdentifier = path.strip_prefix("texts/")?.split(['/', '.']).next()?.parse().ok()?;
    (tag.language.as_str().len() <= 3).then_some(tag)
}

impl Texts {
    /// What to call the node `name` of this kind, such as `("character", "Seer")`.
    pub fn name(&self, kind: &str, name: &str) -> String {
        self.message(&format!("{kind}-{name}"), None, None).unwrap_or_else(|| readable(name))
    }

    pub fn attribute(&self, kind: &str, name: &str, attribute: &str) -> Option<String> {
        self.message(&format!("{kind}-{name}"), Some(attribute), None)
    }

    /// A message by its whole id, without arguments.
    pub fn plain(&self, id: &str) -> Option<String> {
        self.message(id, None, None)
    }

    pub(crate) fn attribute_names(&self, id: &str) -> BTreeSet<String> {
        let messages = self.bundles.iter().filter_map(|bundle| bundle.get_message(id));
        messages
            .flat_map(|message| message.attributes().map(|it| it.id().to_owned()).collect::<Vec<_>>())
            .collect()
    }

    fn message(&self, id: &str, attribute: Option<&str>, arguments: Option<&FluentArgs>) -> Option<String> {
        self.bundles.iter().find_map(|bundle| {
            let message = bundle.get_message(id)?;
            let pattern = match attribute {
                Some(attribute) => message.get_attribute(attribute)?.value(),
                None => message.value()?,
            };
            // An unknown argument shows as `{$name}`, which tells the designer what to mend.
            Some(bundle.format_pattern(pattern, arguments, &mut Vec::new()).into_owned())
        })
    }
}
