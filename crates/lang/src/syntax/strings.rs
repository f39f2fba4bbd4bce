//! The value of a string literal.

use std::iter::Peekable;
use std::str::Chars;

/// `literal` starts with its opening quote.
pub(super) fn unescape(literal: &str) -> Result<String, String> {
    // UTF-16, because two `\u` escapes may spell one character.
    let mut units = Vec::with_capacity(literal.len());
    let mut rest = literal[1..].chars().peekable();
    while let Some(character) = rest.next() {
        let code = match character {
            '"' => {
                return String::from_utf16(&units)
                    .map_err(|_| "An escape in this text is only half of a character.".to_owned());
            }
            '\\' if rest.peek().is_some() => escape(&mut rest)?,
            _ => character.into(),
        };
        match (u16::try_from(code), char::from_u32(code)) {
            (Ok(unit), _) => units.push(unit),
            (_, Some(character)) => units.extend_from_slice(character.encode_utf16(&mut [0; 2])),
            _ => return Err(format!("There is no character with the number {code:X}.")),
        }
    }
    Err("This text has no closing `\"` on its line.".to_owned())
}

fn escape(rest: &mut Peekable<Chars>) -> Result<u32, String> {
    let letter = rest.next().unwrap_or('\\');
    let (fewest, most) = match letter {
        '\'' | '"' | '\\' => return Ok(letter.into()),
        '0' => return Ok(0),
        'a' => return Ok(7),
        'b' => return Ok(8),
        't' => return Ok(9),
        'n' => return Ok(10),
        'v' => return Ok(11),
        'f' => return Ok(12),
        'r' => return Ok(13),
        'e' => return Ok(27),
        'x' => (1, 4),
        'u' => (4, 4),
        'U' => (8, 8),
        _ => return Err(format!("`\\{letter}` is not an escape. Write `\\\\` for a backslash.")),
    };
    let digits: String = std::iter::from_fn(|| rest.next_if(char::is_ascii_hexdigit)).take(most).collect();
    let code = u32::from_str_radix(&digits, 16).ok().filter(|_| digits.len() >= fewest);
    let count = if fewest == most { fewest.to_string() } else { format!("{fewest} to {most}") };
    code.ok_or_else(|| format!("`\\{letter}` needs {count} hexadecimal digits."))
}
