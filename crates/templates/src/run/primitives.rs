//! The built-in functions.

use super::{Evaluator, Host};
use crate::limits::{ARGUMENTS, FEELING};
use crate::tree::Primitive;
use crate::{NoteKind, Place};

impl<H: Host> Evaluator<'_, H> {
    #[inline(always)]
    pub(super) fn primitive(
        &mut self,
        primitive: Primitive,
        [first, second, third, ..]: [i64; ARGUMENTS],
    ) -> i64 {
        match primitive {
            Primitive::Die(place) => return self.roll(place, first.clamp(0, 1), first),
            Primitive::Between(place) => return self.roll(place, first, second),
            Primitive::Chance(place) => {
                let hit = (self.host.random(100) as i64) < first;
                self.note(place, NoteKind::Chance { percent: first, hit });
                return hit.into();
            }
            Primitive::Min => return first.min(second),
            Primitive::Max => return first.max(second),
            Primitive::Abs => return first.saturating_abs(),
            Primitive::Clamp => return first.min(third).max(second),
            Primitive::Affinity => return self.affinity(first),
            Primitive::Provides => return self.offer(first, second as usize).is_some().into(),
            Primitive::CouldProvide => {
                let provisions = self.template_of(first).map_or(&[][..], |template| &template.provisions);
                return provisions.iter().any(|provision| provision.serves(second as usize)).into();
            }
            Primitive::Usefulness => return self.usefulness(first),
            Primitive::Resisted(pairing) => return self.resisted(pairing, first, second),
            Primitive::Feel => self.host.mind(self.me).feel(first, second),
            Primitive::FeelFor(slot) => {
                let feeling = &mut self.host.values(self.me)[slot];
                *feeling = feeling.saturating_add(first).clamp(-FEELING, FEELING);
            }
            Primitive::Forgive => self.host.mind(self.me).forgive(first),
        }
        0
    }

    #[inline(never)]
    fn roll(&mut self, place: Place, low: i64, high: i64) -> i64 {
        if high <= low {
            return low;
        }
        let result = low.wrapping_add(self.host.random(high.abs_diff(low).saturating_add(1)) as i64);
        self.note(place, NoteKind::Roll { low, high, result });
        result
    }

    #[inline(never)]
    fn resisted(&mut self, pairing: usize, source: i64, bearer: i64) -> i64 {
        let hundredths = self.library.pairings[pairing].iter().fold(0_i64, |total, &(force, guard)| {
            let passing = 100_i64.saturating_sub(self.host.values(bearer)[guard]).max(0);
            total.saturating_add(self.host.values(source)[force].saturating_mul(passing))
        });
        hundredths / 100
    }
}
