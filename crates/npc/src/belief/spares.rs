//! The large buffers of beliefs, which go from one game's NPCs to the next, since they are slow to get anew.

use std::cell::RefCell;
use std::mem::take;

use super::worlds::Lanes;
use super::{Beliefs, Cause, Test};

const MOST_KEPT: usize = 32;

thread_local! {
    static SPARES: RefCell<Vec<Buffers>> = const { RefCell::new(Vec::new()) };
}

#[derive(Default)]
pub(super) struct Buffers {
    pub evidence: Vec<(Test, Cause<usize>)>,
    pub costs: Vec<Lanes>,
    pub weights: Vec<Lanes>,
    pub counts: Vec<Lanes>,
}

impl Buffers {
    /// They are empty.
    pub fn take() -> Self {
        SPARES.with_borrow_mut(Vec::pop).unwrap_or_default()
    }
}

fn emptied<T>(buffer: &mut Vec<T>) -> Vec<T> {
    buffer.clear();
    take(buffer)
}

impl Drop for Beliefs {
    fn drop(&mut self) {
        // A thread that is ending keeps nothing.
        let _ = SPARES.try_with(|spares| {
            let mut spares = spares.borrow_mut();
            if spares.len() < MOST_KEPT {
                spares.push(Buffers {
                    evidence: emptied(&mut self.evidence),
                    costs: emptied(&mut self.costs),
                    weights: emptied(&mut self.weights),
                    counts: emptied(&mut self.counts),
                });
            }
        });
    }
}
