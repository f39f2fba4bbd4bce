//! Marks that tell which blocks of the rules ran. Only [`compile_probed`](crate::compile_probed) sets any.

use std::sync::atomic::{AtomicBool, Ordering};

use crate::{FileId, Span};

/// One for each block in the text, however many nodes inherit it.
#[derive(Debug)]
pub struct Probe {
    pub file: FileId,
    /// From its first statement to its last.
    pub span: Span,
    /// A position in [`Program::places`](crate::Program).
    pub place: u32,
    /// No rule can read it, so games stay the same whoever shares the program.
    ran: AtomicBool,
}

impl Probe {
    pub(crate) fn new(file: FileId, span: Span, place: u32) -> Self {
        Self { file, span, place, ran: AtomicBool::new(false) }
    }

    #[inline]
    pub fn hit(&self) {
        // Reading first keeps threads from taking the cache line from each other.
        if !self.has_run() {
            self.ran.store(true, Ordering::Relaxed);
        }
    }

    #[inline]
    pub fn has_run(&self) -> bool {
        self.ran.load(Ordering::Relaxed)
    }
}

impl Clone for Probe {
    fn clone(&self) -> Self {
        Self { ran: self.has_run().into(), ..*self }
    }
}

impl PartialEq for Probe {
    fn eq(&self, other: &Self) -> bool {
        (self.file, self.span) == (other.file, other.span)
    }
}
