//! Packages, and the manifests and texts in them. An input is a zip file or, so that damage also gets
//! past the checksums, the files to make one from.

use std::io::{Cursor, Write};
use std::path::{Component, Path};

use duskwright_project::{Files, Mode, package, rulebook};
use serde_json::{Map, Value, json};
use sha2::{Digest, Sha256};
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

use crate::{Seed, bundle, seeds};

pub(super) fn seeds() -> Vec<Seed> {
    let manifest = ("mode.toml", &include_bytes!("../../../project/template/mode.toml")[..]);
    let rules = ("rules.w5logic", &include_bytes!("../../../project/template/rules.w5logic")[..]);
    let texts = ("texts/en.ftl", &include_bytes!("../../../project/template/texts/en.ftl")[..]);
    let lineups = ("mode.toml", &include_bytes!("../../../../modes/mafia/mode.toml")[..]);
    let mafia = ("mafia.w5logic", &include_bytes!("../../../../modes/mafia/mafia.w5logic")[..]);
    let words = ("texts/en.ftl", &include_bytes!("../../../../modes/mafia/texts/en.ftl")[..]);
    let made = [bundle::join([manifest, rules, texts]), bundle::join([lineups, mafia, words])];
    let folders = ["crates/project/tests", "crates/studio/tests/fixtures"];
    made.map(Seed::Made).into_iter().chain(seeds::files(&folders, "duskmode")).collect()
}

pub(super) fn run(input: &[u8]) -> bool {
    let zipped = if input.starts_with(b"PK") { Some(input.to_vec()) } else { zip(input) };
    let Some(files) = zipped.and_then(|bytes| Files::from_bytes(&bytes).ok()) else { return false };
    for path in files.paths() {
        let stays_inside = Path::new(path).components().all(|part| matches!(part, Component::Normal(_)));
        assert!(stays_inside && !path.contains('\\'), "`{path}` was let in");
    }
    let mode = Mode::from_files(files);
    mode.render_diagnostics(false);
    super::modes::play(&mode);
    if let Ok(page) = rulebook(&mode, None, None) {
        assert!(!page.contains("<img src=x"), "a mode's text stays text in its rulebook");
    }
    if let Ok(packed) = package::pack(&mode) {
        Files::from_bytes(&packed).expect("what was packed can be read");
    }
    true
}

fn zip(input: &[u8]) -> Option<Vec<u8>> {
    let files = bundle::split(input, "mode.toml");
    let checksum = |bytes: &[u8]| Value::from(format!("{:x}", Sha256::digest(bytes)));
    let checksums: Map<String, Value> =
        files.iter().map(|(path, bytes)| (path.clone(), checksum(bytes))).collect();
    let index =
        ("duskmode.json".to_owned(), json!({ "format": 1, "files": checksums }).to_string().into_bytes());
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (path, bytes) in files.into_iter().chain([index]) {
        zip.start_file(path, SimpleFileOptions::DEFAULT.compression_method(CompressionMethod::Stored))
            .ok()?;
        zip.write_all(&bytes).ok()?;
    }
    Some(zip.finish().ok()?.into_inner())
}
