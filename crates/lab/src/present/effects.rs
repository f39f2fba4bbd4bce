//! What each character does for its side, where the mode deals at random.

use super::voice::Voice;
use super::words::{distinct, list, signed};
use super::{Bars, Figure, Page, Reading, Row};
use crate::{CharacterFigures, Difference, Figures};

/// Of each kind, in a verdict.
const MOST_NAMED: usize = 3;

pub(super) fn sentences(voice: &Voice) -> Vec<String> {
    let Some(lead) = voice.lead() else { return Vec::new() };
    let mut real = lead.effects();
    real.retain(|(_, effect)| effect.is_real);
    let (helping, mut hurting): (Vec<_>, Vec<_>) = real.into_iter().partition(|(_, it)| it.value > 0.0);
    hurting.reverse();
    let sentence = |(label, group): (&str, Vec<(&CharacterFigures, Difference)>)| {
        let names =
            list(group.iter().take(MOST_NAMED).map(|(it, effect)| {
                format!("{} ({})", voice.character(&it.name).name, signed(effect.value, 0))
            }));
        (!names.is_empty()).then(|| format!("{label}, in points with {}: {names}.", voice.bots(&lead.bots)))
    };
    let groups = [("Helping their side most", helping), ("Costing their side most", hurting)];
    groups.into_iter().filter_map(sentence).collect()
}

pub(super) fn page(voice: &Voice) -> Page {
    let all = voice.lead().into_iter().chain(voice.series.iter().copied()).flat_map(Figures::effects);
    let order = distinct(all.map(|(it, _)| (&it.name, &it.side)));
    let row = |(id, side): (&String, &Option<String>)| {
        let readings = voice.series.iter().map(|figures| {
            let own = figures.characters.iter().find(|it| it.name == *id)?;
            Some(Reading::difference(own.effect.as_ref()?, own.games))
        });
        let note = side.as_ref().map(|side| format!("for {}", voice.side_name(side)));
        Row { subject: voice.character(id), note, readings: readings.collect(), ..Row::default() }
    };
    let about = "How many more games in 100 its side wins when it is dealt than when another is, at the same \
        number of players. A change is real when luck would hardly make it.";
    let chart = Bars::of_differences(voice.labels(), order.into_iter().map(row).collect());
    Page::new("Worth", [Figure::new("What each character does for its side", about, chart)])
}
