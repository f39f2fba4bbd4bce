//! What the things in a report are called, and which two sides it is about.

use std::cmp::Reverse;

use duskwright_engine::Datum;
use duskwright_project::{Mode, Texts, readable};

use super::words::{capital, distinct, list};
use super::{Part, Subject, Tone};
use crate::{DECLARED, Figures, LAST_STANDING, Lineup, Rate, Report, Share, Study};

pub(super) struct Voice<'a> {
    pub report: &'a Report,
    /// Never empty.
    modes: Vec<&'a Mode>,
    texts: Vec<Texts>,
    /// Each version with each set of bots, in the order of the charts' series.
    pub series: Vec<&'a Figures>,
}

/// The two largest teams; without teams, the two wins that come about most often.
pub(super) struct Rivals {
    ids: [String; 2],
    pub first: Subject,
    pub second: Subject,
}

/// The teams' rates, or the wins' where the rules declare no teams.
pub(super) fn sides<'a, T>(teams: &'a [T], wins: &'a [T]) -> &'a [T] {
    if teams.is_empty() { wins } else { teams }
}

impl<'a> Voice<'a> {
    pub fn new(report: &'a Report, modes: Vec<&'a Mode>) -> Self {
        let order = distinct(report.overall.iter().map(|figures| &figures.bots));
        let mut series: Vec<&Figures> = report.overall.iter().collect();
        series.sort_by_key(|figures| (order.iter().position(|bots| **bots == figures.bots), figures.version));
        Self { report, texts: modes.iter().map(|mode| mode.texts(None)).collect(), modes, series }
    }

    pub fn mode(&self, version: usize) -> &'a Mode {
        self.modes[version.min(self.modes.len() - 1)]
    }

    pub fn compares(&self) -> bool {
        matches!(self.report.plan.study, Study::Compare { .. })
    }

    /// The figures that the verdict goes by: those of the first bots that have played.
    pub fn lead(&self) -> Option<&'a Figures> {
        self.series.iter().copied().find(|figures| figures.counts.games > 0)
    }

    /// `None` if the mode's texts have no such name, or one that needs a game to be filled in.
    pub fn text(&self, kind: &str, id: &str) -> Option<String> {
        let text = self.texts.iter().rev().find_map(|texts| texts.plain(&format!("{kind}-{id}")));
        text.filter(|text| !text.contains("{$"))
    }

    pub fn subject(&self, kind: &str, id: &str) -> Subject {
        if id == LAST_STANDING {
            return Subject::plain("Last one standing");
        }
        if id == DECLARED {
            return Subject::plain("Ended by the rules");
        }
        let look = self.mode(usize::MAX).look(&format!("{kind}-{id}"));
        Subject {
            name: self.text(kind, id).unwrap_or_else(|| readable(id)),
            icon: look.icon,
            colour: look.colour,
        }
    }

    /// A setting's value.
    pub fn datum(&self, value: &Datum) -> String {
        match value {
            Datum::Bool(is_on) => if *is_on { "on" } else { "off" }.into(),
            other => self.texts[self.texts.len() - 1].datum(other, &|seat| seat.to_string()),
        }
    }

    /// A team, or else a win.
    pub fn side(&self, id: &str) -> Subject {
        let is_team = self.report.versions.iter().any(|version| version.teams.iter().any(|team| team == id));
        self.subject(if is_team { "team" } else { "win" }, id)
    }

    /// A side within a sentence, where a win's name, being a sentence itself, is quoted.
    pub fn side_name(&self, id: &str) -> String {
        let name = self.side(id).name;
        let is_win = self.report.versions.iter().all(|version| version.teams.iter().all(|team| team != id));
        if is_win { format!("“{name}”") } else { name }
    }

    /// In its side's colour, unless it has its own.
    pub fn character(&self, id: &str) -> Subject {
        let own = self.subject("character", id);
        let side = self.report.versions.iter().rev().find_map(|version| version.sides.get(id));
        Subject { colour: own.colour.or_else(|| self.side(side?).colour), ..own }
    }

    /// The characters that were dealt, side by side.
    pub fn cast(&self) -> Vec<&'a String> {
        let dealt = self.series.iter().flat_map(|figures| &figures.characters).filter(|it| it.games > 0);
        let mut cast = distinct(dealt.map(|it| (&it.name, it.side.as_ref())));
        let teams = || self.report.versions.iter().flat_map(|version| &version.teams);
        cast.sort_by_key(|(_, side)| teams().position(|team| Some(team) == *side));
        distinct(cast.into_iter().map(|(id, _)| id))
    }

    pub fn lineup(&self, lineup: &Lineup) -> Vec<Part> {
        let part = |(id, count): &(String, usize)| Part {
            character: id.clone(),
            subject: self.character(id),
            count: *count,
        };
        lineup.iter().filter(|(_, count)| *count > 0).map(part).collect()
    }

    /// `bots` is as `--bots` takes them. The result fits within a sentence.
    pub fn bots(&self, bots: &str) -> String {
        let kind = |word: &str| match word {
            "random" => "random bots".to_owned(),
            "npc" => "NPCs".to_owned(),
            "frozen" => "NPCs who learn nothing".to_owned(),
            other => format!("{} NPCs", readable(other.trim_start_matches("npc:"))),
        };
        let (named, rest) = bots.rsplit_once(',').unwrap_or(("", bots));
        let named = named.split(',').filter_map(|entry| entry.split_once('=')).map(|(id, bot)| {
            format!("{} as {}", kind(bot), self.text("team", id).unwrap_or_else(|| self.character(id).name))
        });
        match list(named) {
            named if named.is_empty() => kind(rest),
            named => format!("{named} among {}", kind(rest)),
        }
    }

    /// A series' name, which always has its bots in it.
    pub fn label(&self, figures: &Figures) -> String {
        let bots = capital(&self.bots(&figures.bots));
        match (self.compares(), figures.version) {
            (false, _) => bots,
            (true, 0) => format!("{bots}, before"),
            (true, _) => format!("{bots}, after"),
        }
    }

    /// One headline from a judgement of each set of bots: "Fair with NPCs; tilted with random bots".
    pub fn side_by_side(&self, judge: impl Fn(&Figures) -> Option<(Tone, String)>) -> Option<(Tone, String)> {
        let judged: Vec<_> =
            self.series.iter().filter_map(|it| Some((judge(it)?, self.bots(&it.bots)))).collect();
        let clauses = judged
            .chunk_by(|one, next| one.0 == next.0)
            .map(|alike| format!("{} with {}", alike[0].0.1, list(alike.iter().map(|it| it.1.clone()))));
        let tone = match distinct(judged.iter().map(|it| it.0.0).filter(|tone| *tone != Tone::Info))[..] {
            [] => Tone::Info,
            [only] => only,
            _ => Tone::Warn,
        };
        (!judged.is_empty()).then(|| (tone, capital(&clauses.collect::<Vec<_>>().join("; "))))
    }

    pub fn labels(&self) -> Vec<String> {
        self.series.iter().map(|figures| self.label(figures)).collect()
    }

    /// `None` until a game has been played, and in a mode with a single side.
    pub fn rivals(&self) -> Option<Rivals> {
        let lead = self.lead()?;
        let seats = |side: &str| -> u64 {
            lead.characters.iter().filter(|it| it.side.as_deref() == Some(side)).map(|it| it.seats).sum()
        };
        let won = |side: &str| -> f64 {
            let rates = self.series.iter().flat_map(|it| sides(&it.teams, &it.wins));
            rates.filter(|rate| rate.name == side).map(|rate| rate.share.value).sum()
        };
        // A side that hardly ever wins is the very thing to report, so size goes before success.
        let mut ranked: Vec<(usize, &String)> =
            sides(&lead.teams, &lead.wins).iter().map(|rate| &rate.name).enumerate().collect();
        ranked.sort_by(|(_, a), (_, b)| seats(b).cmp(&seats(a)).then(won(b).total_cmp(&won(a))));
        let mut best = *ranked.first_chunk::<2>()?;
        best.sort_by_key(|(place, side)| (Reverse(seats(side)), *place));
        let ids = best.map(|(_, side)| side.clone());
        let subject = |id: &str| Subject { name: self.side_name(id), ..self.side(id) };
        Some(Rivals { first: subject(&ids[0]), second: subject(&ids[1]), ids })
    }
}

impl Rivals {
    /// The first side's share of the games that one of the two won, and how many those are.
    pub fn contest(&self, teams: &[Rate], wins: &[Rate]) -> Option<(Share, u64)> {
        let count = |id: &String| {
            sides(teams, wins).iter().find(|rate| rate.name == *id).map_or(0, |rate| rate.count)
        };
        let [first, second] = self.ids.each_ref().map(count);
        (first + second > 0).then(|| (Share::of(first, first + second), first + second))
    }

    pub fn favourite(&self, share: f64) -> &str {
        if share >= 0.5 { &self.first.name } else { &self.second.name }
    }
}
