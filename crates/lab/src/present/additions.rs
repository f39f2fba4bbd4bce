//! What adding each character does to its side.

use super::voice::Voice;
use super::words::{distinct, list, points};
use super::{Bars, Figure, Page, Reading, Row, Tone, Verdict};
use crate::Addition;

/// Those of the leading bots, the most helpful first.
fn ranked<'a>(voice: &Voice<'a>) -> Vec<&'a Addition> {
    let is_lead = |it: &&Addition| voice.lead().is_some_and(|lead| lead.bots == it.bots);
    let mut ranked: Vec<&Addition> = voice.report.additions.iter().filter(is_lead).collect();
    ranked.sort_by(|a, b| b.change.value.total_cmp(&a.change.value));
    ranked
}

pub(super) fn verdict(voice: &Voice) -> Option<Verdict> {
    let ranked = ranked(voice);
    let (best, bots) = (ranked.first()?, voice.bots(&voice.lead()?.bots));
    let name = |addition: &Addition| voice.character(&addition.character).name;
    let group = |label: &str, holds: fn(&Addition) -> bool| {
        let names = list(ranked.iter().filter(|it| holds(it)).map(|it| name(it)));
        (!names.is_empty()).then(|| format!("{label}: {names}."))
    };
    let headline = if best.change.is_real && best.change.value > 0.0 {
        format!("{} helps its side most, by {} with {bots}", name(best), points(best.change.value))
    } else {
        format!("No character clearly helps its side with {bots}")
    };
    let details = [
        group("Helping their side", |it| it.change.is_real && it.change.value > 0.0),
        group("Hurting their own side", |it| it.change.is_real && it.change.value < 0.0),
        group("No clear effect", |it| !it.change.is_real),
    ];
    Some(Verdict { tone: Tone::Info, headline, details: details.into_iter().flatten().collect() })
}

pub(super) fn page(voice: &Voice) -> Page {
    let additions = &voice.report.additions;
    let order = distinct(ranked(voice).into_iter().chain(additions).map(|it| &it.character));
    let row = |id: &String| {
        let own = || additions.iter().filter(|it| it.character == *id);
        let readings = voice.series.iter().map(|figures| {
            let addition = own().find(|it| it.bots == figures.bots).filter(|_| figures.counts.games > 0)?;
            Some(Reading::difference(&addition.change, figures.counts.games))
        });
        let note = own().next().map(|it| format!("for {}", voice.side_name(&it.side)));
        Row { subject: voice.character(id), note, readings: readings.collect(), ..Row::default() }
    };
    let filler = additions.first().map(|it| voice.character(&it.replaces).name).unwrap_or_default();
    let about = format!(
        "How many more games in 100 its side wins when it takes the place of “{filler}”, on the same seeds. \
         A change is real when luck would hardly make it."
    );
    let chart = Bars::of_differences(voice.labels(), order.into_iter().map(row).collect());
    Page::new("Worth", [Figure::new("What each character does for its side", about, chart)])
}
