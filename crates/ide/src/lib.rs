//! What an editor asks about a mode. The window and the language server share these answers.
//!
//! Every function reads a [`Mode`](duskwright_project::Mode) in memory, broken or not, and none touches a
//! file: changes come back as edits.

mod cast;
pub mod character;
mod completion;
mod details;
mod fixes;
mod fluent;
mod format;
mod graph;
mod help;
mod lineups;
mod manifest;
mod mentions;
mod navigation;
mod outline;
mod reference_page;
mod rename;
mod search;
mod snippets;
mod symbol;
mod templates;
mod text;
mod trees;

pub use cast::{DealtCharacter, cast};
pub use completion::{Suggestion, SuggestionKind, Suggestions, complete};
pub use details::{Details, details, write_details};
pub use fixes::{Problem, QuickFix, problems};
pub use fluent::{TextGap, add_texts, text_gaps};
pub use format::{Unformattable, format};
pub use graph::{GraphNode, GraphPhase, phase_graph};
pub use help::{Help, Hover, hover};
pub use lineups::{Lineup, lineups, write_lineups};
pub use navigation::{References, definition, references};
pub use outline::{OutlineItem, outline};
pub use reference_page::reference_page;
pub use rename::{rename, renameable};
pub use search::{SearchResult, search};
pub use text::{FileEdit, FileText, Place, Text, TextEdit, TextPosition, TextRange};

/// Why a change cannot be made, in a sentence for the user.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Declined(pub String);
