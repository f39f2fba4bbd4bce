//! Prepares a file for Fluent's parser. Offsets stay the same.

/// Fluent parses and formats by recursion without a limit. These bound how deep one message can nest.
const MAX_PLACEABLES: usize = 100;
const MAX_CALLS: usize = 24;

pub(super) struct Source {
    pub text: String,
    /// Where each message starts that was blanked for being beyond the limits.
    pub too_complex: Vec<usize>,
}

impl Source {
    pub fn of(file: &str) -> Self {
        let mut source = Self { text: String::with_capacity(file.len()), too_complex: Vec::new() };
        let mut entry_start = 0;
        for line in file.split_inclusive('\n') {
            if starts_entry(line) {
                source.vet_entry(entry_start);
                entry_start = source.text.len();
            }
            // Fluent takes only spaces for indentation, where editors and web pages also give these.
            let rest = line.trim_start_matches([' ', '\t', '\u{a0}']);
            source.text.extend(std::iter::repeat_n(' ', line.len() - rest.len()));
            source.text.push_str(rest);
        }
        source.vet_entry(entry_start);
        source
    }

    fn vet_entry(&mut self, start: usize) {
        let entry = &self.text[start..];
        let Some(code) = entry.find('{').map(|first| &entry[first..]) else { return };
        let calls = code.match_indices('(').filter(|(at, _)| ends_in_callee(&code[..*at])).count();
        // Fluent's own limit on placeables, which stops long chains of messages, does not count these.
        let wrapped = code.split('{').skip(1).filter(|between| between.trim().is_empty()).count();
        if calls + wrapped > MAX_CALLS || code.matches('{').count() > MAX_PLACEABLES {
            let blank = "\n".repeat(entry.len());
            self.text.replace_range(start.., &blank);
            self.too_complex.push(start);
        }
    }
}

fn is_in_identifier(letter: char) -> bool {
    letter.is_ascii_alphanumeric() || matches!(letter, '_' | '-' | '.')
}

/// No expression goes on over a line such as `id =`.
fn starts_entry(line: &str) -> bool {
    let rest = line.trim_start_matches(is_in_identifier);
    rest.len() < line.len() && rest.trim_start().starts_with('=')
}

/// A function's name is in capitals, and a term's starts with a dash.
fn ends_in_callee(code: &str) -> bool {
    let word = code.trim_end().rsplit(|letter| !is_in_identifier(letter)).next().unwrap_or_default();
    word.starts_with('-') || (!word.is_empty() && !word.contains(char::is_lowercase))
}
