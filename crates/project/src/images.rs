//! A mode's pictures.

use std::collections::{BTreeSet, HashMap};

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use duskwright_lang::{Diagnostic, Severity};

use crate::limits::IMAGE_PIXELS;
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
    /// the same on every system. An image with too many pixels counts as absent.
    pub fn image(&self, path: &str) -> Option<Image<'_>> {
        self.image_of_any_size(path).filter(|image| excess_of_pixels(image.bytes).is_none())
    }

    pub(crate) fn image_of_any_size(&self, path: &str) -> Option<Image<'_>> {
        let path = path.replace('\\', "/");
        let path = path.trim_start_matches("./").trim_start_matches('/');
        let mime = mime_of(path)?;
        let places =
            self.layers().iter().rev().flat_map(|layer| {
                [format!("{}{path}", layer.prefix), format!("{}images/{path}", layer.prefix)]
            });
        let by_folded_path = self.by_folded_path.get_or_init(|| {
            let mut paths = HashMap::new();
            for path in self.files().paths() {
                paths.entry(folded(path)).or_insert_with(|| path.to_owned());
            }
            paths
        });
        let mut contents = places.filter_map(|place| {
            self.files().get(&place).or_else(|| self.files().get(by_folded_path.get(&folded(&place))?))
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

/// Why the image is too large to draw, if its header says so.
pub fn excess_of_pixels(bytes: &[u8]) -> Option<String> {
    let imagesize::ImageSize { width, height } = imagesize::blob_size(bytes).ok()?;
    ((width as u64).saturating_mul(height as u64) > IMAGE_PIXELS).then(|| {
        format!("The image has {width} × {height} pixels; it may have {} million.", IMAGE_PIXELS / 1_000_000)
    })
}

pub(crate) fn check_sizes(mode: &Mode, found: &mut Vec<Diagnostic>) {
    for (file, bytes) in mode.files().iter().filter(|(path, _)| mime_of(path).is_some()) {
        if let Some(excess) = excess_of_pixels(bytes) {
            let help = "It is not shown until it is scaled down.";
            Report { file, text: "", found: &mut *found }.warning(0..0, excess, Some(help.into()));
        }
    }
}

pub(crate) fn check_backgrounds(mode: &Mode, found: &mut Vec<Diagnostic>) {
    // An inherited hook stands once for each phase that has it.
    let backgrounds: BTreeSet<_> = mode.analysis().index.backgrounds.iter().collect();
    for (file, span, path) in backgrounds {
        let source = &mode.sources()[*file];
        let mut report = Report { file: &source.path, text: &source.text, found };
        let is_known = path.is_empty() || mode.image_of_any_size(path).is_some();
        if source.library || is_known || report.is_full(Severity::Warning) {
            continue;
        }
        let images = mode.files().paths().filter(|path| FileKind::of(path) == Some(FileKind::Image));
        let help = did_you_mean(path, images.map(|path| path.trim_start_matches("images/")))
            .unwrap_or_else(|| "Put it in `images/`, or write \"\" to show the theme's colour alone.".into());
        report.warning(span.range(), format!("There is no image `{path}` in the mode."), Some(help));
    }
}
