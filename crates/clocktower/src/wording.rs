//! Which words differ between two texts.

use serde::Serialize;
use similar::{Algorithm, DiffTag, capture_diff_slices};
use ts_rs::TS;

/// The comparison is quadratic at worst, so longer texts count as changed throughout.
const MOST_WORDS: usize = 2_000;
/// From here up come the scripts that put no spaces between words.
const FIRST_UNSPACED: char = '\u{2e80}';

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(rename = "ScriptTextRun")]
pub struct Run {
    pub text: String,
    /// The other text lacks it.
    pub changed: bool,
}

/// Both texts, in runs of shared and of changed words.
pub(crate) fn runs(before: &str, after: &str) -> [Vec<Run>; 2] {
    let (old, new) = (words(before), words(after));
    let mut sides = [Vec::new(), Vec::new()];
    let spans = if old.len().max(new.len()) > MOST_WORDS {
        vec![(DiffTag::Replace, 0..old.len(), 0..new.len())]
    } else {
        capture_diff_slices(Algorithm::Myers, &old, &new).iter().map(|op| op.as_tag_tuple()).collect()
    };
    for (tag, in_old, in_new) in spans {
        for (side, words) in sides.iter_mut().zip([&old[in_old], &new[in_new]]) {
            side.extend(
                (!words.is_empty()).then(|| Run { text: words.concat(), changed: tag != DiffTag::Equal }),
            );
        }
    }
    sides
}

/// Each word takes the space before it along, so that a shared space does not split a change.
fn words(text: &str) -> Vec<&str> {
    let is_letter = |letter: char| letter.is_alphanumeric() && letter < FIRST_UNSPACED;
    let mut words = Vec::new();
    let (mut start, mut previous) = (0, ' ');
    for (index, letter) in text.char_indices() {
        if !(previous == ' ' || is_letter(previous) && is_letter(letter)) {
            words.push(&text[start..index]);
            start = index;
        }
        previous = letter;
    }
    words.extend(Some(&text[start..]).filter(|rest| !rest.is_empty()));
    words
}
