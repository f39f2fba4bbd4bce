use duskwright_project::decode;
use tempfile::TempDir;

use crate::{RULES, faults, open, write};

const TEXT: &str = "character-Farmer = Bäuerin\n    .about = Sie sät, mäht und grüßt – ohne Maß.\n";

fn savings(text: &str) -> Vec<(&'static str, Vec<u8>)> {
    let windows = text.replace('\n', "\r\n");
    let marked = format!("\u{feff}{windows}");
    let utf16 = |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect();
    vec![
        ("CRLF", windows.clone().into()),
        ("CR", text.replace('\n', "\r").into()),
        ("CRCRLF", text.replace('\n', "\r\r\n").into()),
        ("BOM", marked.clone().into()),
        ("two BOMs", format!("\u{feff}{marked}").into()),
        ("Ctrl-Z", format!("{windows}\u{1a}").into()),
        ("UTF-16LE", utf16(&marked, u16::to_le_bytes)),
        ("UTF-16BE", utf16(&marked, u16::to_be_bytes)),
        ("UTF-16LE unmarked", utf16(text, u16::to_le_bytes)),
        ("UTF-16BE unmarked", utf16(text, u16::to_be_bytes)),
        ("UTF-32LE", marked.chars().flat_map(|letter| u32::from(letter).to_le_bytes()).collect()),
        ("Windows-1252", encoding_rs::WINDOWS_1252.encode(&windows).0.into()),
    ]
}

#[test]
fn every_way_of_saving_gives_the_same_text() {
    for (way, bytes) in savings(TEXT) {
        assert_eq!(decode(&bytes), TEXT, "{way}");
    }
}

#[test]
fn legacy_code_pages_are_told_apart() {
    let russian = "character-Farmer = Крестьянин\n    .about = Днём голосует, а ночью спит.\n";
    assert_eq!(decode(&encoding_rs::WINDOWS_1251.encode(russian).0), russian);
}

#[test]
fn a_stray_byte_spoils_no_other_letter() {
    assert_eq!(decode(&["süß, ".as_bytes(), b"caf\xe9"].concat()), "süß, café");
}

#[test]
fn a_whole_mode_reads_the_same_however_it_was_saved() {
    let files =
        [("rules.w5logic", RULES), ("mode.toml", "name = \"Größe für Jäger\"\n"), ("texts/de.ftl", TEXT)];
    let clean: duskwright_project::Files = files.into_iter().collect();
    for way in 0..savings("").len() {
        let folder = TempDir::new().unwrap();
        files.iter().for_each(|(path, text)| write(folder.path(), path, &savings(text)[way].1));
        let mode = open(folder.path());
        assert_eq!(mode.files().differences(&clean), [""; 0], "{}", savings("")[way].0);
        assert_eq!(faults(&mode), [""; 0]);
    }
}
