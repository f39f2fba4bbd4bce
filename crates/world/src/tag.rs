//! What looking around reads of an object, in one word so that large worlds stay in the processor's cache.

use duskwright_templates::{NOBODY, limits};

use crate::ObjectId;

const TEMPLATE_BITS: u32 = limits::TEMPLATES.next_power_of_two().ilog2();

/// An object's id and template.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Tag(i64);

impl Tag {
    /// For a place without an object. No place is that of `nobody`, so it matches no id.
    pub const FREE: Self = Self(NOBODY);

    pub fn new(id: ObjectId, template: usize) -> Self {
        Self(id << TEMPLATE_BITS | template as i64)
    }

    #[inline(always)]
    pub fn id(self) -> ObjectId {
        self.0 >> TEMPLATE_BITS
    }

    #[inline(always)]
    pub fn template(self) -> usize {
        self.0 as usize % (1 << TEMPLATE_BITS)
    }
}

/// Appends the ids of those but `me` whose template `fits`. It has no branch to mispredict.
#[inline(always)]
pub(crate) fn sift(
    tags: impl ExactSizeIterator<Item = Tag>,
    me: ObjectId,
    fits: impl Fn(usize) -> bool,
    out: &mut Vec<ObjectId>,
) {
    let start = out.len();
    out.resize(start + tags.len(), NOBODY);
    let (room, mut kept) = (&mut out[start..], 0);
    for tag in tags {
        room[kept] = tag.id();
        kept += usize::from(fits(tag.template()) & (tag.id() != me));
    }
    out.truncate(start + kept);
}
