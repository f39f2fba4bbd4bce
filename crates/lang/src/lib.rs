//! The rule language: text to syntax tree to checked program.

mod attachment;
mod check;
mod diagnostic;
pub mod index;
pub mod ir;
pub mod limits;
mod probe;
mod program;
pub mod reference;
mod size;
mod source;
pub mod syntax;
mod types;

pub use attachment::Attachment;
pub use check::{Analysis, Options, compile, compile_probed};
pub use diagnostic::{Diagnostic, Fix, Severity, near_miss, render_diagnostics};
pub use index::Index;
pub use probe::Probe;
pub use program::*;
pub use reference::NodeKind;
pub use size::{Bound, SizeDef, SizeScope, Threshold};
pub use source::{FileId, Lines, SourceFile, Span};
pub use types::{Base, Type};
