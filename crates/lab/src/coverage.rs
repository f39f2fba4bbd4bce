//! Which blocks of the rules ran. Every game counts, at no cost: after a few games the rules are compiled
//! again, with probes only in the blocks that have yet to run.

use duskwright_lang::{Probe, compile_probed};
use serde::{Deserialize, Serialize};

use crate::edition::Edition;
use crate::ledger::Sum;
use crate::{Coverage, Error, Gap};

/// The blocks of the mode's own files, by file and position, each with whether it ran.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Blocks(Vec<(Gap, bool)>);

impl Blocks {
    /// Sets a probe in every block.
    pub fn probe_all(edition: &mut Edition) -> Result<Self, Error> {
        let mode = edition.mode;
        let is_own: Vec<bool> = mode.sources().iter().map(|it| !mode.is_library_file(&it.path)).collect();
        if let Some(program) = compile_probed(mode.sources(), &|file, _| is_own[file]) {
            edition.play_on(program)?;
        }
        let gap = |probe: &Probe| Gap {
            file: mode.sources()[probe.file].path.clone(),
            start: probe.span.start,
            end: probe.span.end,
            line: edition.line(probe.file, probe.span.start),
            last_line: edition.line(probe.file, probe.span.end.saturating_sub(1)),
            hook: edition.program.places[probe.place as usize].clone(),
        };
        let mut blocks: Vec<_> = edition.program.probes.iter().map(|probe| (gap(probe), false)).collect();
        blocks.sort_by(|(a, _), (b, _)| (&a.file, a.start).cmp(&(&b.file, b.start)));
        Ok(Self(blocks))
    }

    /// Takes the probes out of the blocks that have run.
    pub fn narrow(&mut self, edition: &mut Edition) -> Result<(), Error> {
        self.read_probes(edition);
        let sources = edition.mode.sources();
        let is_due =
            |file: usize, start| self.find(&sources[file].path, start).is_some_and(|at| !self.0[at].1);
        compile_probed(sources, &|file, span| is_due(file, span.start))
            .map_or(Ok(()), |program| edition.play_on(program))
    }

    pub fn read_probes(&mut self, edition: &Edition) {
        for probe in edition.program.probes.iter().filter(|probe| probe.has_run()) {
            if let Some(at) = self.find(&edition.program.files[probe.file], probe.span.start) {
                self.0[at].1 = true;
            }
        }
    }

    fn find(&self, file: &str, start: u32) -> Option<usize> {
        self.0.binary_search_by(|(gap, _)| (&*gap.file, gap.start).cmp(&(file, start))).ok()
    }

    pub fn coverage(&self) -> Coverage {
        let mut gaps: Vec<Gap> = Vec::new();
        for (gap, _) in self.0.iter().filter(|(_, ran)| !ran) {
            if gaps.last().is_none_or(|outer| outer.file != gap.file || outer.end <= gap.start) {
                gaps.push(gap.clone());
            }
        }
        Coverage { blocks: self.0.len(), ran: self.0.iter().filter(|(_, ran)| *ran).count(), gaps }
    }
}

impl Sum for Blocks {
    fn add(&mut self, other: &Self) {
        self.0.iter_mut().zip(&other.0).for_each(|(own, other)| own.1 |= other.1);
    }
}
