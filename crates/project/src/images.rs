//! A mode's pictures.

use std::collections::BTreeSet;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use duskwright_lang::Diagnostic;

use crate::package::folded;
use crate::report::Report;
use crate::{FileKind, Mode, did_you_mean};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Image<'a> {
    pub mime: &'static str,
    pub bytes: &'a [u8],
}

impl Mode {
    /// Looks in the mode's folder, then in its `images/`, then likewise in each library.
    ///
    /// Letter case, how accents are encoded and the kind of slash do not matter, so that a mode looks
    /// the same on every system.
    pub fn image(&self, path: &str) -> Option<Image<'_>> {
        let path = path.replace('\\', "/");
        let path = path.trim_start_matches("./").trim_start_matches('/');
        let mime = mime_of(path)?;
        let places =
            self.layers().iter().rev().flat_map(|layer| {
                [format!("{}{path}", layer.prefix), format!("{}images/{path}", layer.prefix)]
            });
        let mut contents = places.filter_map(|place| {
            let in_any_case = || self.files().iter().find(|(path, _)| folded(path) == folded(&place));
            self.files().get(&place).or_else(|| in_any_case().map(|(_, bytes)| bytes))
        });
        contents.next().map(|bytes| Image { mime, bytes })
    }

    /// [`Self::image`] as a `data:` URL.
    pub fn image_url(&self, path: &str) -> Option<String> {
        self.image(path).map(|image| format!("data:{};base64,{}", image.mime, STANDARD.encode(image.bytes)))
    }
}

pub(crate) fn mime_of(path: &str) -> Option<&'static str> {
    Some(match &*path.rsplit_once('.')?.1.to_ascii_lowercase() {
        "svg" => "image/svg+xml",
        "png" => "image/png",
        "jpg" | "jpeg" => "image/jpeg",
        "webp" => "image/webp",
        "gif" => "image/gif",
        "avif" => "image/avif",
        _ => return None,
    })
}

pub(crate) fn check_backgrounds(mode: &Mode, found: &mut Vec<Diagnostic>) {
    // An inherited hook stands once for each phase that has it.
    let backgrounds: BTreeSet<_> = mode.analysis().index.backgrounds.iter().collect();
    for (file, span, path) in backgrounds {
        let source = &mode.sources()[*file];
        if source.library || path.is_empty() || mode.image(path).is_some() {
            continue;
        }
        let images = mode.files().paths().filter(|path| FileKind::of(path) == Some(FileKind::Image));
        let help = did_you_mean(path, images.map(|path| path.trim_start_matches("images/")))
            .unwrap_or_else(|| "Put it in `images/`, or write \"\" to show the theme's colour alone.".into());
        let mut report = Report { file: &source.path, text: &source.text, found };
        report.warning(span.range(), format!("There is no image `{path}` in the mode."), Some(help));
    }
}
