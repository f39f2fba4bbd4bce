//! A finding as a regression test.

use duskwright_project::Mode;

use crate::{Error, Finding};

impl Finding {
    /// The text of a scenario that plays the replay. After a rule error it fails until that is mended;
    /// otherwise it expects what happens now. `mode` is the version that the finding is about.
    pub fn scenario(&self, mode: &Mode) -> Result<String, Error> {
        let program = mode.program().ok_or_else(|| Error("The mode has errors.".into()))?;
        let replay =
            self.replay.as_ref().ok_or_else(|| Error("This finding has no game to replay.".into()))?;
        let name = format!("{}: {}", self.title, self.cause);
        let failing = replay.failing.as_ref();
        Ok(duskwright_scenario::record_fault(program, &replay.setup, &replay.actions, failing, &name)?)
    }

    /// For its file, such as `dead-heat-rules-42`.
    pub fn scenario_name(&self) -> String {
        let stem = self.file.as_deref().and_then(|file| std::path::Path::new(file).file_stem()?.to_str());
        let line = self.line.map(|line| line.to_string());
        let words = [Some(&*self.title), stem, line.as_deref()].into_iter().flatten();
        let parts = words.flat_map(|word| word.split(|letter: char| !letter.is_ascii_alphanumeric()));
        parts.filter(|part| !part.is_empty()).collect::<Vec<_>>().join("-").to_ascii_lowercase()
    }
}
