//! What the engine's benchmark plays: the modes, and the benchmark mode once more without an engine.

pub mod direct;
pub mod workloads;
