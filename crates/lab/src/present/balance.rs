//! Who wins, and whether that is fair.

use super::heat::{self, TOLERANCE};
use super::voice::{Rivals, Voice, sides};
use super::words::{amount, capital, distinct, list, percent, ranges};
use super::{Bars, Figure, Page, Reading, Row, Subject, Tone, Verdict};
use crate::{CharacterFigures, Figures, Rate, Share, Study, Table};

/// Beyond this distance from an even chance, one side wins about two games in three.
const HEAVY_TILT: f64 = 0.15;

pub(super) fn verdict(voice: &Voice) -> Option<Verdict> {
    let mut details: Vec<String> =
        voice.series.iter().filter_map(|figures| outcome(voice, figures)).collect();
    let rivals = voice.rivals();
    let judged = rivals.as_ref().and_then(|rivals| {
        voice.side_by_side(|figures| match &heat::squares(voice, rivals, figures)[..] {
            [] | [_] => Some(judge(rivals, rivals.contest(&figures.teams, &figures.wins)?.0)),
            squares => Some(judge_counts(squares)),
        })
    });
    let Some((rivals, (tone, headline))) = rivals.zip(judged) else {
        let headline = "No two sides to weigh against each other".into();
        return (!details.is_empty()).then_some(Verdict { tone: Tone::Info, headline, details });
    };
    let squares = heat::squares(voice, &rivals, voice.lead()?);
    if squares.len() > 1 {
        details
            .extend(heat::most_uneven(voice, &rivals, &squares).into_iter().chain(heat::roughness(&squares)));
    }
    details.extend(super::effects::sentences(voice));
    Some(Verdict { tone, headline, details })
}

fn judge(rivals: &Rivals, share: Share) -> (Tone, String) {
    let (tilt, favourite) = ((share.value - 0.5).abs(), rivals.favourite(share.value));
    let may_be_fair = share.low <= 0.5 + TOLERANCE && share.high >= 0.5 - TOLERANCE;
    if may_be_fair && share.margin() > TOLERANCE {
        (Tone::Info, "too few games to tell".into())
    } else if heat::is_fair(share) {
        (Tone::Good, "fair".into())
    } else if tilt < HEAVY_TILT {
        (Tone::Warn, format!("tilted towards {favourite}"))
    } else {
        (Tone::Bad, format!("heavily tilted towards {favourite}"))
    }
}

fn judge_counts(squares: &[(&Table, Share)]) -> (Tone, String) {
    let fair: Vec<usize> = squares.iter().filter(|it| heat::is_fair(it.1)).map(|it| it.0.players).collect();
    match fair.len() {
        0 => (Tone::Bad, "fair at no player count".into()),
        all if all == squares.len() => (Tone::Good, "fair at every player count".into()),
        _ => (Tone::Warn, format!("fair only at {} players", ranges(&fair))),
    }
}

/// "Village 57% and Wolves 43%", the most frequent first.
pub(super) fn shares(voice: &Voice, teams: &[Rate], wins: &[Rate]) -> String {
    let mut won: Vec<&Rate> = sides(teams, wins).iter().filter(|rate| rate.count > 0).collect();
    won.sort_by_key(|rate| std::cmp::Reverse(rate.count));
    list(won.iter().map(|rate| format!("{} {}", voice.side_name(&rate.name), percent(rate.share.value))))
}

fn outcome(voice: &Voice, figures: &Figures) -> Option<String> {
    let shares = Some(shares(voice, &figures.teams, &figures.wins)).filter(|shares| !shares.is_empty())?;
    Some(format!(
        "{}, in {}: {shares}.",
        capital(&voice.bots(&figures.bots)),
        amount(figures.counts.games, "game")
    ))
}

pub(super) fn page(voice: &Voice) -> Page {
    let scope = match voice.report.plan.study {
        Study::Additions { .. } => " This is the line-up before any change.",
        Study::Fair { .. } => " This is the best line-up found.",
        Study::Sweep { .. } => " All squares of the sweep count together.",
        Study::Balance { .. } | Study::Compare { .. } => "",
    };
    let rates = |kind: &str, pick: fn(&Figures) -> &[Rate]| {
        let mut ids = distinct(voice.series.iter().flat_map(|figures| pick(figures)).map(|it| &it.name));
        let total = |id: &String| -> f64 {
            let rates = voice.series.iter().flat_map(|figures| pick(figures));
            rates.filter(|rate| rate.name == *id).map(|rate| rate.share.value).sum()
        };
        ids.sort_by(|a, b| total(b).total_cmp(&total(a)));
        let row = |id: &String| {
            row(voice, voice.subject(kind, id), |figures| {
                let count = pick(figures).iter().find(|rate| rate.name == *id).map_or(0, |rate| rate.count);
                Some(Reading::share(Share::of(count, figures.counts.games), figures.counts.games))
            })
        };
        Bars::of_shares(voice.labels(), Some(0.5), ids.into_iter().map(row).collect())
    };
    let whiskers = "The whisker on a bar is its 95% interval: more games would very likely land inside it.";
    Page::new(
        "Wins",
        [
            heat::by_players(voice),
            Figure::new("Wins by team", format!("{whiskers}{scope}"), rates("team", |it| &it.teams)),
            Figure::new(
                "Wins by win condition",
                format!("How the games ended, with every win of the mode.{scope}"),
                rates("win", |it| &it.wins),
            ),
            Figure::new(
                "Wins by character",
                "How often a player who was dealt this character was among the winners.",
                Bars::of_shares(voice.labels(), Some(0.5), character_rows(voice, |it| it.won)),
            ),
        ],
    )
}

fn row(voice: &Voice, subject: Subject, read: impl Fn(&Figures) -> Option<Reading>) -> Row {
    let readings = voice.series.iter().map(|figures| read(figures).filter(|it| it.sample > 0)).collect();
    Row { subject, readings, ..Row::default() }
}

pub(super) fn character_rows(voice: &Voice, pick: fn(&CharacterFigures) -> Share) -> Vec<Row> {
    let character = |id: &String| {
        row(voice, voice.character(id), |figures| {
            figures.characters.iter().find(|it| it.name == *id).map(|it| Reading::share(pick(it), it.games))
        })
    };
    voice.cast().into_iter().map(character).collect()
}
