use std::io::{Cursor, Write};
use std::path::Path;

use duskwright_engine::Rng;
use duskwright_project::{Files, Mode, Origin, limits, package};
use serde_json::{Map, json};
use sha2::{Digest, Sha256};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::{RULES, faults, mode_with};

type Zip = ZipWriter<Cursor<Vec<u8>>>;

/// A zip of `entries`, whose index lists `listed`.
fn zip_of(format: u32, listed: &[(&str, &[u8])], entries: &[(&str, &[u8])]) -> Zip {
    let checksum =
        |(path, bytes): &(&str, &[u8])| (path.to_string(), json!(format!("{:x}", Sha256::digest(bytes))));
    let index =
        json!({ "format": format, "files": listed.iter().map(checksum).collect::<Map<_, _>>() }).to_string();
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (path, bytes) in [("duskmode.json", index.as_bytes())].iter().chain(entries) {
        zip.start_file(*path, SimpleFileOptions::DEFAULT.compression_level(Some(1))).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip
}

fn refusal(zip: Zip) -> String {
    Files::from_bytes(&zip.finish().unwrap().into_inner()).unwrap_err().to_string()
}

#[test]
fn a_package_holds_every_kind_of_file() {
    let paths = ["mode.toml", "texts/en.ftl", "images/wölf.png", "npcs/shy.npc", "tests/a.jsonl", "LICENSE"];
    let mode = mode_with(&paths.map(|path| (path, "# é")));
    let files = Files::from_bytes(&package::pack(&mode).unwrap()).unwrap();
    assert_eq!((files.paths().count(), &files), (7, mode.files()));
}

#[test]
fn a_package_of_format_1_opens_and_packs_to_the_same_bytes() {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/format-1.duskmode");
    let mode = Mode::open(&Origin::locate(&path).unwrap()).unwrap();
    assert_eq!((mode.name(), faults(&mode)), ("Keepsake".into(), vec![]));
    assert_eq!(mode.cast(), ["Villager", "Seer", "Wolf"]);
    assert!(package::pack(&mode).unwrap() == std::fs::read(path).unwrap());
}

#[test]
fn unsafe_paths_are_refused() {
    for (path, reason) in [
        ("../a.txt", "leads out of the mode's folder"),
        ("x/../../a.txt", "leads out of the mode's folder"),
        ("..\\a.txt", "leads out of the mode's folder"),
        ("/a.txt", "leads out of the mode's folder"),
        ("C:a.txt", "leads out of the mode's folder"),
        (".git/a.txt", "is hidden"),
        ("aux.txt", "not a file name that every system accepts"),
        ("ab:c.txt", "not a file name that every system accepts"),
        ("RULES.w5logic", "would take the place of another file"),
        ("rules.w5logic/a.txt", "would take the place of another file"),
        ("setup.exe", "not a kind of file that a mode has"),
    ] {
        let entries = [("rules.w5logic", RULES.as_bytes()), (path, b"x")];
        let refusal = refusal(zip_of(1, &entries, &entries));
        assert!(refusal.contains(reason), "{path}: {refusal}");
    }
}

#[test]
fn contents_that_differ_from_the_index_are_refused() {
    let [one, changed, other] =
        [("a.txt", "1"), ("a.txt", "2"), ("b.txt", "")].map(|(path, text)| (path, text.as_bytes()));
    assert!(refusal(zip_of(1, &[one], &[changed])).contains("the checksum of `a.txt` is wrong"));
    assert!(refusal(zip_of(1, &[one, other], &[one])).contains("`b.txt` is listed but missing"));
    assert!(refusal(zip_of(1, &[one], &[one, other])).contains("`b.txt` has no checksum"));
}

#[test]
fn links_newer_formats_and_oversized_contents_are_refused() {
    let mut linked = zip_of(1, &[("a.txt", b"../diary.txt")], &[]);
    linked.add_symlink("a.txt", "../diary.txt", SimpleFileOptions::DEFAULT).unwrap();
    assert!(refusal(linked).contains("`a.txt` is a link"));
    assert!(refusal(zip_of(2, &[], &[("new.kind", b"")])).contains("it has format 2"));
    let blank = vec![b' '; limits::TEXT_BYTES as usize + 1];
    assert!(refusal(zip_of(1, &[], &[("a.txt", &blank)])).contains("`a.txt` is larger than 16 MB"));
    assert!(refusal(ZipWriter::new(Cursor::new(Vec::new()))).contains("it has no `duskmode.json`"));
}

#[test]
fn an_entry_larger_than_it_claims_is_refused() {
    let entries = [("a.txt", &[b' '; 5000][..])];
    let mut bytes = zip_of(1, &entries, &entries).finish().unwrap().into_inner();
    let last_header = bytes.windows(4).rposition(|magic| magic == b"PK\x01\x02").unwrap();
    bytes[last_header + 24..][..4].copy_from_slice(&10u32.to_le_bytes());
    assert!(Files::from_bytes(&bytes).unwrap_err().to_string().contains("`a.txt` is"));
}

#[test]
fn a_damaged_package_is_refused_or_gives_the_same_files() {
    let mode = mode_with(&[("texts/en.ftl", "phase-Day = Noon")]);
    let whole = package::pack(&mode).unwrap();
    let mut random = Rng::stream(1, 0);
    for place in 0..whole.len() {
        let mut bytes = whole.clone();
        bytes[place] ^= 1 << (random.next_u64() % 8);
        assert!(Files::from_bytes(&bytes).ok().is_none_or(|files| files == *mode.files()), "byte {place}");
        assert!(Files::from_bytes(&whole[..place]).is_err(), "cut at {place}");
    }
}

#[test]
fn what_could_not_be_unpacked_everywhere_is_not_packed() {
    let refusal = package::pack(&mode_with(&[("images/a.png", ""), ("images/A.png", "")])).unwrap_err();
    assert!(refusal.to_string().contains("would take the place of another file"));
}
