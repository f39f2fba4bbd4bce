//! The images that scripts name, and folders that keep them by address.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use base64::Engine;
use base64::engine::general_purpose::{STANDARD, STANDARD_NO_PAD};
use duskwright_clocktower::Script;
use duskwright_project::{excess_of_pixels, write_atomic};
use percent_encoding::percent_decode_str;
use sha2::{Digest, Sha256};

use crate::file::read_within;
use crate::{Error, Result};

pub const MAX_IMAGE_BYTES: usize = 8 << 20;

/// By the address that the script gives.
pub type Images = BTreeMap<String, Image>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Address {
    Web,
    /// A `data:` address, which is the image itself.
    Embedded,
    /// A path, to be looked for beside the script's file.
    Local,
}

impl Address {
    pub fn of(address: &str) -> Self {
        match address.split_once(':').map(|(scheme, _)| scheme.to_ascii_lowercase()).as_deref() {
            Some("http" | "https") => Self::Web,
            Some("data") => Self::Embedded,
            _ => Self::Local,
        }
    }

    /// The paths that an address may mean, as written and unescaped; none that leave the folder.
    pub(crate) fn relative_paths(address: &str) -> Vec<String> {
        if address.contains(':') {
            return Vec::new();
        }
        let inside = |path: &str| {
            let names: Vec<&str> =
                path.split(['/', '\\']).filter(|name| !matches!(*name, "" | ".")).collect();
            (!names.contains(&"..") && !path.contains(':')).then(|| names.join("/"))
        };
        [address.into(), percent_decode_str(address).decode_utf8_lossy()]
            .iter()
            .filter_map(|path| inside(path))
            .collect()
    }
}

/// A file extension, its media type, and whether a file's first bytes are of that kind.
type Format = (&'static str, &'static str, fn(&[u8]) -> bool);

static FORMATS: [Format; 6] = [
    ("png", "image/png", |head| head.starts_with(b"\x89PNG\r\n\x1a\n")),
    ("jpg", "image/jpeg", |head| head.starts_with(b"\xff\xd8\xff")),
    ("gif", "image/gif", |head| head.starts_with(b"GIF8")),
    ("webp", "image/webp", |head| head.starts_with(b"RIFF") && head.get(8..12) == Some(b"WEBP")),
    ("avif", "image/avif", |head| head.get(4..11) == Some(b"ftypavi")),
    ("svg", "image/svg+xml", |head| {
        let text = String::from_utf8_lossy(head).to_lowercase();
        text.contains("<svg") && !text.contains("<html") && !text.contains("<!doctype html")
    }),
];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Image {
    pub bytes: Vec<u8>,
    extension: &'static str,
    media_type: &'static str,
}

impl Image {
    /// Goes by the contents: hosts answer with error pages under any name.
    pub fn new(bytes: Vec<u8>) -> Result<Self> {
        if bytes.len() > MAX_IMAGE_BYTES {
            return Err(Error::Refused(format!("The image is larger than {} MB.", MAX_IMAGE_BYTES >> 20)));
        }
        if let Some(excess) = excess_of_pixels(&bytes) {
            return Err(Error::Refused(excess));
        }
        match FORMATS.iter().find(|(.., fits)| fits(&bytes[..bytes.len().min(2048)])) {
            Some(&(extension, media_type, _)) => Ok(Self { bytes, extension, media_type }),
            None => Err(Error::Refused("It is not a PNG, JPEG, GIF, WebP, AVIF or SVG image.".into())),
        }
    }

    pub fn read(path: &Path) -> Result<Self> {
        Self::new(read_within(path, MAX_IMAGE_BYTES)?)
    }

    /// The image in a `data:` address.
    pub fn embedded(address: &str) -> Option<Self> {
        let (header, data) = address.split_once(',').filter(|_| Address::of(address) == Address::Embedded)?;
        let mut bytes: Vec<u8> = percent_decode_str(data).collect();
        if header.to_ascii_lowercase().ends_with(";base64") {
            bytes.retain(|byte| !byte.is_ascii_whitespace() && *byte != b'=');
            bytes = STANDARD_NO_PAD.decode(bytes).ok()?;
        }
        Self::new(bytes).ok()
    }

    pub fn data_url(&self) -> String {
        format!("data:{};base64,{}", self.media_type, STANDARD.encode(&self.bytes))
    }

    pub(crate) fn packaged_path(&self, address: &str) -> String {
        packaged_path(address, self.extension)
    }
}

/// The images of the script that are embedded in it or that `find` has.
pub(crate) fn gather(script: &Script, find: impl Fn(&str) -> Option<Image>) -> Images {
    let found =
        |address: &str| Some((address.to_owned(), Image::embedded(address).or_else(|| find(address))?));
    script.image_addresses().filter_map(found).collect()
}

/// Addresses make no file names, so an image is filed under a digest of its address.
fn file_stem(address: &str) -> String {
    format!("{:x}", Sha256::digest(address))[..32].to_owned()
}

fn packaged_path(address: &str, extension: &str) -> String {
    format!("images/{}.{extension}", file_stem(address))
}

pub(crate) fn packaged_paths(address: &str) -> impl Iterator<Item = String> {
    let formats = FORMATS.iter().filter(|_| Address::of(address) != Address::Embedded);
    formats.map(|(extension, ..)| packaged_path(address, extension))
}

#[derive(Clone, Debug)]
pub struct ImageFolder(pub(crate) PathBuf);

impl ImageFolder {
    pub fn has(&self, address: &str) -> bool {
        self.0.join(file_stem(address)).is_file()
    }

    pub fn get(&self, address: &str) -> Option<Image> {
        Image::read(&self.0.join(file_stem(address))).ok()
    }

    /// Those of the script's images that are here.
    pub fn all_of(&self, script: &Script) -> Images {
        gather(script, |address| self.get(address))
    }

    /// Embedded images need no file.
    pub fn put_all(&self, images: &Images) -> Result<()> {
        let mut separate = images.iter().filter(|(address, _)| Address::of(address) != Address::Embedded);
        separate.try_for_each(|(address, image)| self.put(address, image))
    }

    pub fn put(&self, address: &str, image: &Image) -> Result<()> {
        Ok(write_atomic(&self.0.join(file_stem(address)), &image.bytes)?)
    }
}
