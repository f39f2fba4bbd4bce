//! Which objects stand on each tile, by their places in the table and in that order.

use std::collections::BTreeMap;

/// What fits beside the count in half a cache line. Looking around is most of a tick's work.
const INLINE: usize = 7;

#[derive(Clone, Copy, Debug, Default)]
#[repr(align(32))]
struct Cell {
    count: u32,
    places: [u32; INLINE],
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

    /// Copies the whole cell and cuts it to length, which is quicker than a loop of unforeseeable length.
    #[inline]
    pub fn append(&self, tile: usize, out: &mut Vec<i64>) {
        let (cell, start) = (&self.cells[tile], out.len());
        if cell.count as usize > INLINE {
            return out.extend(self.on(tile).iter().map(|place| i64::from(*place)));
        }
        out.extend_from_slice(&cell.places.map(i64::from));
        out.truncate(start + cell.count as usize);
    }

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
