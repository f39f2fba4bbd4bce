//! The order of one night: the list in `_meta`, else the file's numbers, else the official sheet,
//! with whatever the chosen source lacks fitted in.

use std::collections::HashMap;

use super::Report;
use crate::read::Fields;
use crate::text::listed;
use crate::{Catalogue, Document, FixedStep, Member, Night, NightOrder, NightStep, OrderSource, Origin, key};

/// Something that may have a turn, and the clues to where.
struct Slot<'a> {
    step: NightStep,
    member: Option<&'a Member>,
    /// The number that the file gives it, on the file's own scale.
    number: Option<f64>,
    /// Where it, or the official character that it seems to be, is on the official sheet.
    rank: Option<f64>,
    wakes: bool,
}

pub(super) fn order(
    night: Night,
    document: &Document,
    members: &[Member],
    catalogue: &Catalogue,
    report: &mut Report<'_>,
) -> NightOrder {
    let mut slots = slots(night, document, members, catalogue);
    estimate_ranks(&mut slots, night, catalogue);
    let list = written_list(night, document, &slots, report);
    let mut order = list.clone().unwrap_or_else(|| by_number(&slots, night, report));
    let mut placed = vec![false; slots.len()];
    order.iter().for_each(|index| placed[*index] = true);
    let (mut missing, asleep): (Vec<usize>, Vec<usize>) =
        (0..slots.len()).filter(|index| !placed[*index]).partition(|index| slots[*index].wakes);
    missing.sort_by(|a, b| slots[*a].rank.unwrap_or(0.0).total_cmp(&slots[*b].rank.unwrap_or(0.0)));

    let fitted: Vec<&Member> = missing.iter().filter_map(|index| slots[*index].member).collect();
    let source = match (&list, order.is_empty(), fitted.is_empty()) {
        (None, true, _) => OrderSource::Official,
        (Some(_), _, true) => OrderSource::Listed,
        (None, false, true) => OrderSource::Numbered,
        (_, _, false) => OrderSource::Guessed,
    };
    fit_in(&mut order, &missing, &slots);

    if list.is_some() {
        for member in fitted {
            let clause =
                format!("missing from _meta's order of {}, and fitted in by a guess", night.phrase());
            report.about(member.entry, &member.character.name, clause);
        }
    } else if source == OrderSource::Guessed {
        let message = format!(
            "The order of {} is a guess: the file numbers only some of those who wake. Please confirm it.",
            night.phrase()
        );
        report.say(None, message);
    }
    for member in asleep.iter().filter_map(|index| slots[*index].member) {
        let has_own_text = document.entries[member.entry].get(format!("{}Reminder", night.field())).is_some();
        if (has_own_text || member.origin == Origin::Official)
            && !member.character.night_reminder(night).is_empty()
        {
            let clause = format!("there is a text for {} but no place in its order", night.phrase());
            report.about(member.entry, &member.character.name, clause);
        }
    }
    NightOrder { steps: order.iter().map(|index| slots[*index].step.clone()).collect(), source }
}

fn slots<'a>(
    night: Night,
    document: &Document,
    members: &'a [Member],
    catalogue: &Catalogue,
) -> Vec<Slot<'a>> {
    let mut slots: Vec<Slot<'a>> =
        members.iter().map(|member| member_slot(night, document, member, catalogue)).collect();
    for step in night.fixed_steps().iter().map(|fixed| fixed.step()) {
        let rank = catalogue.rank(night, &step.id);
        // A file may bring its own card for a fixed step, which then takes its place.
        let is_card =
            |slot: &Slot<'_>| slot.wakes && slot.member.is_some_and(|member| !member.character.is_dealt());
        let stands_in = |slot: &&mut Slot<'_>| {
            key(&slot.step.id) == step.id || is_card(slot) && key(&slot.step.name) == step.id
        };
        match slots.iter_mut().find(stands_in) {
            Some(card) => (card.step.fixed, card.rank, card.wakes) = (step.fixed, rank, true),
            None => slots.push(Slot { step, member: None, number: None, rank, wakes: true }),
        }
    }
    slots
}

fn member_slot<'a>(night: Night, document: &Document, member: &'a Member, catalogue: &Catalogue) -> Slot<'a> {
    let character = &member.character;
    let number = character.night_number(night);
    let object = document.entries[member.entry].as_object();
    let is_own =
        object.is_some_and(|object| Fields::new(object, &mut Vec::new()).number(night.field()).is_some());
    let likeness = character.official_id.as_ref().or(member.offers.first().map(|offer| &offer.official));
    let text =
        Some(character.night_reminder(night)).filter(|text| !text.is_empty()).unwrap_or(&character.ability);
    Slot {
        step: NightStep {
            id: character.id.clone(),
            name: character.name.clone(),
            text: text.into(),
            fixed: None,
        },
        member: Some(member),
        number: Some(number).filter(|number| is_own && *number > 0.0),
        rank: if is_own { likeness.and_then(|id| catalogue.rank(night, id)) } else { Some(number) }
            .filter(|rank| *rank > 0.0),
        wakes: number > 0.0,
    }
}

/// Numbered official characters show how the file's scale maps to the sheet. Where there are too few
/// and official characters must be fitted in, the numbers are taken for places on the sheet.
fn estimate_ranks(slots: &mut [Slot<'_>], night: Night, catalogue: &Catalogue) {
    let anchors = slots.iter().filter(|slot| slot.number.is_some() && slot.rank.is_some()).count();
    let is_mixed = slots.iter().any(|slot| slot.member.is_some() && slot.wakes && slot.number.is_none());
    if anchors >= 3 || !is_mixed {
        return;
    }
    let before_dawn = catalogue.rank(night, "dawn").unwrap_or(f64::MAX) - 0.5;
    let highest = slots.iter().filter_map(|slot| slot.number).fold(before_dawn, f64::max);
    for slot in slots {
        if let Some(number) = slot.number {
            slot.rank = Some((number * before_dawn / highest).max(1.5));
        }
    }
}

fn written_list(
    night: Night,
    document: &Document,
    slots: &[Slot<'_>],
    report: &mut Report<'_>,
) -> Option<Vec<usize>> {
    let ids = document.meta()?.get(night.field())?.as_array().filter(|ids| !ids.is_empty())?;
    // A step answers to its own id, and failing that to the id of what it stands for.
    let mut by_key = HashMap::new();
    for (index, slot) in slots.iter().enumerate().rev() {
        let official = slot.member.and_then(|member| member.character.official_id.clone());
        by_key.extend(slot.step.fixed.map(|fixed| fixed.step().id).or(official).map(|id| (id, index)));
    }
    by_key.extend(slots.iter().enumerate().map(|(index, slot)| (key(&slot.step.id), index)));
    let mut order = Vec::new();
    let mut placed = vec![false; slots.len()];
    let mut strangers = Vec::new();
    for item in ids {
        let id = item.as_str().map_or_else(|| item.to_string(), str::to_owned);
        match by_key.get(&key(&id)) {
            Some(index) if !std::mem::replace(&mut placed[*index], true) => order.push(*index),
            _ => strangers.push(format!("\"{id}\"")),
        }
    }
    if !strangers.is_empty() {
        let message = format!(
            "Skipped {} in _meta's order of {}: not on the script, or named twice.",
            listed(&strangers),
            night.phrase()
        );
        report.say(document.meta_index(), message);
    }
    Some(order)
}

fn by_number(slots: &[Slot<'_>], night: Night, report: &mut Report<'_>) -> Vec<usize> {
    let mut numbered: Vec<(f64, usize)> =
        slots.iter().enumerate().filter_map(|(index, slot)| Some((slot.number?, index))).collect();
    numbered.sort_by(|a, b| a.0.total_cmp(&b.0));
    let tied = numbered.chunk_by(|a, b| a.0 == b.0).filter(|group| group.len() > 1).flatten();
    for member in tied.filter_map(|(_, index)| slots[*index].member) {
        let clause =
            format!("the same number as another on {}, so the order in the file decides", night.phrase());
        report.about(member.entry, &member.character.name, clause);
    }
    numbered.into_iter().map(|(_, index)| index).collect()
}

/// Inserts `missing`, which is sorted by rank. Official steps keep that order among themselves.
fn fit_in(order: &mut Vec<usize>, missing: &[usize], slots: &[Slot<'_>]) {
    let mut after_official = 0;
    for &index in missing {
        let slot = &slots[index];
        let among_numbered =
            slot.number.is_some() && order.iter().any(|other| slots[*other].number.is_some());
        let clue = |slot: &Slot<'_>| if among_numbered { slot.number } else { slot.rank };
        let clues: Vec<Option<f64>> = order.iter().map(|other| clue(&slots[*other])).collect();
        let at = match (slot.step.fixed, clue(slot)) {
            (Some(FixedStep::Dusk), _) => 0,
            (fixed, Some(own)) => best_place(own, &clues, fixed == Some(FixedStep::Dawn)),
            (_, None) => {
                let dawn = order.iter().position(|other| slots[*other].step.fixed == Some(FixedStep::Dawn));
                dawn.unwrap_or(order.len())
            }
        };
        let at = if slot.number.is_none() { at.max(after_official) } else { at };
        order.insert(at, index);
        if slot.number.is_none() {
            after_official = at + 1;
        } else if at < after_official {
            after_official += 1;
        }
    }
}

/// The place that leaves the fewest `clues` on the wrong side of `own`: the earliest such, or the latest.
fn best_place(own: f64, clues: &[Option<f64>], latest: bool) -> usize {
    let (mut best, mut lowest, mut cost) = (0, 0, 0);
    for (index, clue) in clues.iter().enumerate() {
        cost += clue.map_or(0, |clue| if clue > own { 1 } else { -1 });
        if cost < lowest || (latest && cost == lowest) {
            (best, lowest) = (index + 1, cost);
        }
    }
    best
}
