//! Which objects stand on each tile, by their places in the table and in that order.

use std::collections::BTreeMap;
use std::ops::Range;

/// What fits beside the count in a quarter of a cache line. Looking around is most of a tick's work.
const INLINE: usize = 3;

#[derive(Clone, Copy, Debug, Default)]
#[repr(align(16))]
struct Cell {
    count: u32,
    places: [u32; INLINE],
}

const MOST_GATHERED: usize = 21;
type Room = [u32; MOST_GATHERED + INLINE];

/// Places on their way out of the cells. Their room is apart, so that the count can stay in a register.
pub(crate) struct Gathering<'r> {
    places: &'r mut Room,
    count: usize,
}

impl<'r> Gathering<'r> {
    pub const ROOM: Room = [0; _];

    #[inline(always)]
    pub fn new(places: &'r mut Room) -> Self {
        Self { places, count: 0 }
    }

    #[inline(always)]
    pub fn take(&mut self) -> &[u32] {
        &self.places[..std::mem::take(&mut self.count)]
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Occupancy {
    cells: Vec<Cell>,
    /// The whole list of each tile that has more than fit inline.
    crowds: BTreeMap<usize, Vec<u32>>,
}

impl Occupancy {
    pub fn new(tiles: usize) -> Self {
        Self { cells: vec![Cell::default(); tiles], crowds: BTreeMap::new() }
    }

    #[inline]
    pub fn on(&self, tile: usize) -> &[u32] {
        let cell = &self.cells[tile];
        cell.places.get(..cell.count as usize).unwrap_or_else(|| &self.crowds[&tile])
    }

    /// Adds those on a row of tiles, and hands on what has gathered whenever there is no room. `is_wanted` gets a
    /// tile's position in the row and whether it is empty.
    #[inline(always)]
    pub fn gather(
        &self,
        row: Range<usize>,
        is_wanted: impl Fn(usize, bool) -> bool,
        gathered: &mut Gathering,
        hand_on: &mut impl FnMut(&[u32]),
    ) {
        for (offset, cell) in self.cells[row.clone()].iter().enumerate() {
            if !is_wanted(offset, cell.count == 0) {
                continue;
            }
            if gathered.count > MOST_GATHERED || cell.count as usize > INLINE {
                self.overflow(row.start + offset, gathered.take(), hand_on);
                continue;
            }
            // The whole cell is copied, which is quicker than a loop of unforeseeable length.
            gathered.places[gathered.count..][..INLINE].copy_from_slice(&cell.places);
            gathered.count += cell.count as usize;
        }
    }

    #[inline(never)]
    fn overflow(&self, tile: usize, gathered: &[u32], hand_on: &mut dyn FnMut(&[u32])) {
        hand_on(gathered);
        hand_on(self.on(tile));
    }

    #[inline]
    pub fn add(&mut self, tile: usize, place: u32) {
        let cell = &mut self.cells[tile];
        let mut at = cell.count as usize;
        cell.count += 1;
        if at >= INLINE {
            let crowd = self.crowds.entry(tile).or_insert_with(|| cell.places.to_vec());
            return crowd.insert(crowd.partition_point(|other| *other < place), place);
        }
        while at > 0 && cell.places[at - 1] > place {
            cell.places[at] = cell.places[at - 1];
            at -= 1;
        }
        cell.places[at] = place;
    }

    #[inline]
    pub fn remove(&mut self, tile: usize, place: u32) {
        let Some(at) = self.on(tile).iter().position(|other| *other == place) else { return };
        let cell = &mut self.cells[tile];
        cell.count -= 1;
        if (cell.count as usize) < INLINE {
            (at..cell.count as usize).for_each(|at| cell.places[at] = cell.places[at + 1]);
        } else if let Some(crowd) = self.crowds.get_mut(&tile) {
            crowd.remove(at);
            if crowd.len() == INLINE {
                cell.places.copy_from_slice(crowd);
                self.crowds.remove(&tile);
            }
        }
    }
}
