//! Reads text however it was saved.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use crate::Error;
use crate::limits::{MEGABYTE, TEXT_BYTES};

/// Gives the same text for UTF-8, UTF-16, UTF-32 and legacy code pages, with any line ending.
pub fn decode(bytes: &[u8]) -> String {
    let text = to_unicode(bytes);
    // Tools that join or convert files leave a second byte-order mark; DOS ends a file with Ctrl-Z.
    let text = text.trim_start_matches('\u{feff}').trim_end_matches(['\u{1a}', '\0']);
    if !text.contains('\r') {
        return text.to_owned();
    }
    text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', "\n")
}

/// Reads a text file with [`decode`], refusing one beyond the size limit.
pub fn read_text(path: &Path) -> Result<String, Error> {
    read_within(path, TEXT_BYTES).map(|bytes| decode(&bytes))
}

/// Counts as it reads, because a pipe or a device claims to be empty and may never end.
pub fn read_within(path: &Path, most: u64) -> Result<Vec<u8>, Error> {
    let mut bytes = Vec::new();
    let read = File::open(path).and_then(|file| file.take(most + 1).read_to_end(&mut bytes));
    if read.map_err(Error::io("read", path))? as u64 > most {
        return Err(Error::Refused(format!("{} is larger than {} MB.", path.display(), most / MEGABYTE)));
    }
    Ok(bytes)
}

fn to_unicode(bytes: &[u8]) -> String {
    match bytes {
        [0xff, 0xfe, 0, 0, rest @ ..] => return from_utf32(rest, u32::from_le_bytes),
        [0, 0, 0xfe, 0xff, rest @ ..] => return from_utf32(rest, u32::from_be_bytes),
        _ => {}
    }
    let marked = Encoding::for_bom(bytes).map(|(encoding, _)| encoding);
    let encoding = marked.or_else(|| unmarked_utf16(bytes)).unwrap_or_else(|| byte_encoding(bytes));
    if encoding != UTF_8 {
        return encoding.decode_without_bom_handling(bytes).0.into_owned();
    }
    // Stray bytes in UTF-8 come from a line that was pasted in or appended by a Windows tool.
    let mut text = String::with_capacity(bytes.len());
    for chunk in bytes.utf8_chunks() {
        text.push_str(chunk.valid());
        text.push_str(&WINDOWS_1252.decode_without_bom_handling(chunk.invalid()).0);
    }
    text
}

fn from_utf32(bytes: &[u8], number: fn([u8; 4]) -> u32) -> String {
    let units = bytes.as_chunks().0.iter();
    units.map(|unit| char::from_u32(number(*unit)).unwrap_or(char::REPLACEMENT_CHARACTER)).collect()
}

/// Every format here has ASCII punctuation, which UTF-16 pads with a zero on one side.
fn unmarked_utf16(bytes: &[u8]) -> Option<&'static Encoding> {
    let units = bytes[..bytes.len().min(4096)].as_chunks::<2>().0;
    let little = units.iter().filter(|[low, high]| *low != 0 && *high == 0).count();
    let big = units.iter().filter(|[high, low]| *low != 0 && *high == 0).count();
    (little.max(big) * 8 > units.len()).then_some(if little >= big { UTF_16LE } else { UTF_16BE })
}

fn byte_encoding(bytes: &[u8]) -> &'static Encoding {
    if str::from_utf8(bytes).is_ok() {
        return UTF_8;
    }
    let (mut sound, mut broken) = (0, 0);
    for chunk in bytes.utf8_chunks() {
        sound += chunk.valid().chars().filter(|letter| !letter.is_ascii()).count();
        broken += chunk.invalid().len();
    }
    if sound >= broken {
        return UTF_8;
    }
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    detector.guess(None, Utf8Detection::Deny)
}
