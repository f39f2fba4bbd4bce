//! Bounds on what is compiled. Rules are untrusted, and must be safe to check on a 1 MB stack.

/// Bytes in one file.
pub const FILE_SIZE: usize = 8 << 20;
/// Brackets, branches and chained operators within each other.
pub const NESTING: u32 = 120;
/// Nodes, functions, constants and settings in one mode.
pub const DECLARATIONS: usize = 20_000;
/// The bases of one node, direct or not, counting a base once for each way to it.
pub const BASES: usize = 100;
/// Expressions after inheritance has copied the bodies.
pub const EXPRESSIONS: usize = 5_000_000;
/// Problems reported in one run.
pub const DIAGNOSTICS: usize = 500;
