//! Each picture is stored once, however many tokens show it.

use std::collections::BTreeMap;

use duskwright_clocktower::Character;
use duskwright_icons as icons;
use duskwright_project::html_initial;

use crate::Images;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Picture<'a> {
    /// By its address.
    Image(&'a str),
    /// By its markup.
    Icon(&'static str),
}

pub(super) struct Pictures<'a> {
    images: &'a Images,
    numbers: BTreeMap<Picture<'a>, usize>,
}

impl<'a> Pictures<'a> {
    pub fn new(images: &'a Images) -> Self {
        Self { images, numbers: BTreeMap::new() }
    }

    /// The character's image, or else its icon, or else its initial.
    pub fn of(&mut self, character: &'a Character) -> String {
        self.own(character).unwrap_or_else(|| {
            let letter = html_initial(&character.name);
            svg("icon", &format!("<text x=\"256\" y=\"380\" class=\"initial\">{letter}</text>"))
        })
    }

    pub fn own(&mut self, character: &'a Character) -> Option<String> {
        let address = character.image_for(None).filter(|address| self.images.contains_key(*address));
        let picture =
            address.map(Picture::Image).or_else(|| icons::body(&character.glyph).map(Picture::Icon));
        picture.map(|picture| self.show(picture))
    }

    pub fn icon(&mut self, name: &str) -> String {
        icons::body(name).map_or_else(|| svg("icon", ""), |body| self.show(Picture::Icon(body)))
    }

    pub fn image_url(&self, address: &str) -> Option<String> {
        self.images.get(address).map(|image| image.data_url())
    }

    pub fn has_icons(&self) -> bool {
        self.numbers.keys().any(|picture| matches!(picture, Picture::Icon(_)))
    }

    pub fn definitions(&self) -> String {
        let mut symbols = String::new();
        for (picture, number) in &self.numbers {
            let body = match picture {
                Picture::Icon(body) => (*body).to_owned(),
                Picture::Image(address) => {
                    format!(
                        "<image width=\"512\" height=\"512\" href=\"{}\"/>",
                        self.images[*address].data_url()
                    )
                }
            };
            symbols += &format!("<symbol id=\"p{number}\" viewBox=\"{}\">{body}</symbol>\n", icons::VIEW_BOX);
        }
        let rim = "<path id=\"rim\" d=\"M 5.5 50 A 44.5 44.5 0 0 0 94.5 50\"/>";
        format!("<svg class=\"definitions\" aria-hidden=\"true\"><defs>{rim}\n{symbols}</defs></svg>\n")
    }

    fn show(&mut self, picture: Picture<'a>) -> String {
        let next = self.numbers.len();
        let class = if matches!(picture, Picture::Image(_)) { "image" } else { "icon" };
        svg(class, &format!("<use href=\"#p{}\"/>", self.numbers.entry(picture).or_insert(next)))
    }
}

fn svg(class: &str, body: &str) -> String {
    format!(
        "<svg class=\"picture {class}\" viewBox=\"{}\" aria-hidden=\"true\">{body}</svg>",
        icons::VIEW_BOX
    )
}
