//! Damage by whole words and lines, which gets past a parser far more often than damage by bytes.

use duskwright_engine::Rng;

const NUMBERS: &[&str] = &[
    "0",
    "1",
    "-1",
    "2",
    "127",
    "128",
    "255",
    "256",
    "65536",
    "2147483647",
    "4294967295",
    "4294967296",
    "9223372036854775807",
    "-9223372036854775808",
    "18446744073709551615",
    "1e999",
    "0.5",
];
const ODDITIES: &[&str] = &[
    "",
    "é",
    "İ",
    "ß",
    "🐺",
    "\u{202e}",
    "\u{1b}[2J",
    "\\u0000",
    "\\n",
    "\\ud800",
    "\"",
    "\\",
    "{",
    "}",
    "[",
    "]",
    "(",
    ")",
    "null",
    "[]",
    "{}",
    "\"\"",
    "../",
    "<img src=x>",
    "{ $x }",
    "#",
    "\t",
    " ",
    "\n",
];

pub fn mutate(input: &[u8], rng: &mut Rng) -> Vec<u8> {
    let is_word = |byte: &u8| byte.is_ascii_alphanumeric() || *byte == b'_' || !byte.is_ascii();
    let by_lines = rng.index(3) == 0;
    let mut pieces: Vec<&[u8]> = if by_lines {
        input.split_inclusive(|byte| *byte == b'\n').collect()
    } else {
        input.chunk_by(|one, next| is_word(one) && is_word(next)).collect()
    };
    let pick = |rng: &mut Rng, pieces: &[&[u8]], fits: fn(&u8) -> bool| {
        let places = (0..pieces.len()).filter(|at| pieces[*at].first().is_some_and(fits));
        let places: Vec<usize> = places.collect();
        places.get(rng.index(places.len())).copied()
    };
    let mut any = || pick(rng, &pieces, |_| true);
    let (Some(at), Some(other)) = (any(), any()) else { return ODDITIES[rng.index(ODDITIES.len())].into() };
    let stretch = |from: usize, length: usize| from..(from + 1 + length).min(pieces.len());
    let (here, there) = (stretch(at, rng.index(4)), stretch(other, rng.index(8)));
    match rng.index(if by_lines { 3 } else { 10 }) {
        0 => drop(pieces.drain(here)),
        1 => {
            let copy = pieces[there].to_vec();
            pieces.splice(at..at, copy);
        }
        2 => pieces.swap(at, other),
        3 => pieces[at] = ODDITIES[rng.index(ODDITIES.len())].as_bytes(),
        4 | 5 => {
            let number = pick(rng, &pieces, u8::is_ascii_digit).unwrap_or(at);
            pieces[number] = NUMBERS[rng.index(NUMBERS.len())].as_bytes();
        }
        choice => {
            let fits = if choice == 6 { u8::is_ascii_uppercase } else { u8::is_ascii_lowercase };
            let name = pick(rng, &pieces, fits).unwrap_or(at);
            pieces[name] = pieces[pick(rng, &pieces, fits).unwrap_or(other)];
        }
    }
    pieces.concat()
}
