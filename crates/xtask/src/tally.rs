//! Adds up the summaries that cargo and vitest print.

#[derive(Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub passed: u32,
    pub failed: u32,
}

impl Tally {
    pub fn read(&mut self, line: &str) {
        let line = line.trim_start();
        if !line.starts_with("test result:") && !line.starts_with("Tests ") {
            return;
        }
        let words: Vec<_> = line.split([' ', ';']).collect();
        for pair in words.windows(2) {
            match (pair[0].parse::<u32>(), pair[1]) {
                (Ok(count), "passed") => self.passed += count,
                (Ok(count), "failed") => self.failed += count,
                _ => {}
            }
        }
    }
}

#[test]
fn counts_summaries_and_nothing_else() {
    let mut tally = Tally::default();
    for line in [
        "test result: FAILED. 12 passed; 1 failed; 0 ignored; 0 measured; 0 filtered out; finished in 0.1s",
        " Test Files  1 failed | 3 passed (4)",
        "      Tests  2 failed | 30 passed (32)",
        "7 passed, 7 failed",
    ] {
        tally.read(line);
    }
    assert_eq!(tally, Tally { passed: 42, failed: 3 });
}
