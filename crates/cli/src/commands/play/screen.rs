//! The table as lines of text.

use duskwright_engine::{Datum, Picks, SeatId, Viewer};
use duskwright_store::BranchId;
use duskwright_table::present::{LogEntry, LogKind, Pile, Prompt, SeatCard, TableView, Track};
use duskwright_table::{Activity, Explanation, NoteTone, TableNote, TableState, Talk};

use super::input::{is_action, open_prompt};

/// Remembers what has been printed, to print only what is new.
#[derive(Default)]
pub struct Screen {
    reading: Option<(Viewer, BranchId)>,
    latest: Option<u32>,
    note: Option<TableNote>,
}

impl Screen {
    pub fn latest_entry(&self) -> Option<u32> {
        self.latest
    }

    pub fn show(&mut self, state: &TableState) {
        let view = &state.view;
        let reading = Some((view.viewer, state.timeline.branch));
        if self.reading != reading {
            // Another pair of eyes catches up from the phase before this one.
            let phase = view.log.iter().rev().filter(|entry| entry.kind == LogKind::Phase).nth(1);
            self.latest = self.reading.and(phase).and_then(|entry| entry.number.checked_sub(1));
            self.reading = reading;
            introduce(view);
        }
        let seen = self.latest;
        for entry in
            view.log.iter().filter(|entry| Some(entry.number) > seen && entry.kind != LogKind::Detail)
        {
            say!("{}", sentence(entry));
            self.latest = Some(entry.number);
        }
        if let Some(note) = state.note.as_ref().filter(|_| state.note != self.note) {
            say!("! {}. {}", note.title, note.text);
            note.trace.iter().for_each(|frame| say!("    {}:{}  {}", frame.file, frame.line, frame.hook));
        }
        self.note.clone_from(&state.note);
        match &view.ending {
            Some(ending) => {
                say!("Winners: {}", ending.winner_names);
                table(view);
            }
            None => offer(state),
        }
    }
}

pub fn has_failed(state: &TableState) -> bool {
    state.note.as_ref().is_some_and(|note| note.tone == NoteTone::Bad)
}

fn introduce(view: &TableView) {
    match view.seats.iter().find(|seat| Viewer::Seat(seat.id) == view.viewer) {
        Some(SeatCard { name, character: Some(character), .. }) => {
            say!("\n{name}, you are {}. {}", character.name, character.about.as_deref().unwrap_or_default());
        }
        Some(seat) => say!("\nYou are {}.", seat.name),
        None if view.viewer == Viewer::Guest => say!("\nYou are a guest."),
        None => say!("\nYou see what the game master sees."),
    }
    if view.ending.is_none() {
        table(view);
    }
}

pub fn sentence(entry: &LogEntry) -> String {
    match (entry.kind, &entry.speaker) {
        (LogKind::Phase | LogKind::Ending, _) => format!("\n== {} ==", entry.text),
        (LogKind::Secret, _) => match &entry.listeners {
            Some(listeners) => format!("(to {listeners}) {}", entry.text),
            None => format!("(in secret) {}", entry.text),
        },
        (_, Some(speaker)) => match &entry.listeners {
            Some(listener) => format!("{speaker}, to {listener}: {}", entry.text),
            None => format!("{speaker}: {}", entry.text),
        },
        _ => entry.full_text.as_ref().unwrap_or(&entry.text).clone(),
    }
}

fn name_of(seat: Option<SeatId>, view: &TableView) -> &str {
    view.seats.iter().find(|card| Some(card.id) == seat).map_or("the game master", |card| &card.name)
}

fn offer(state: &TableState) {
    let view = &state.view;
    for (number, action) in (1..).zip(view.prompts.iter().filter(is_action)) {
        say!("use {number}: {} ({}) {}", action.title, name_of(action.owner, view), choices(action));
    }
    if let Some(prompt) = open_prompt(view) {
        say!("\n{} · for {}", prompt.title, name_of(prompt.answer_as[0], view));
        prompt.text.iter().for_each(|text| say!("{text}"));
        prompt.picks.iter().for_each(|&picks| say!("Pick {}.", range(picks, prompt)));
        say!("  {}", if prompt.choices.is_empty() { "Type your answer.".into() } else { choices(prompt) });
    }
    match state.controls {
        _ if state.paused => say!("The table is paused. Type `play` to go on."),
        Some(controls) if controls.can_start => say!("Type `start` to start the voting."),
        Some(controls) if controls.ripe => say!("Type `count` to count the votes."),
        Some(controls) if controls.can_step => say!("Type `step` to go on."),
        _ if state.talk == Talk::FloorIsOpen => {
            say!("You have the word: claim, accuse, defend, ask, or `done`.")
        }
        _ if state.activity == Activity::Stalled => {
            say!("Nobody has a move. Try `view master`, then `skip`.")
        }
        _ => {}
    }
}

pub fn range(picks: Picks, prompt: &Prompt) -> String {
    match picks.max.min(prompt.choices.len() as u32) {
        most if most <= picks.min => picks.min.to_string(),
        most => format!("{} to {most}", picks.min),
    }
}

fn choices(prompt: &Prompt) -> String {
    let listed = (1..).zip(&prompt.choices).map(|(number, choice)| {
        let number =
            if matches!(choice.value, Datum::Int(_)) { String::new() } else { format!("{number}) ") };
        let votes =
            choice.votes.filter(|&votes| votes != 0).map(|votes| format!(" [{votes}]")).unwrap_or_default();
        format!("{number}{}{votes}{}", choice.label, if choice.truth { " (true)" } else { "" })
    });
    listed.collect::<Vec<_>>().join("  ")
}

fn things(piles: &[Pile], tracks: &[Track]) -> Vec<String> {
    let piles = piles.iter().map(|pile| match &pile.cards {
        Some(cards) if !cards.is_empty() => {
            let names: Vec<&str> = cards.iter().map(|card| card.name.as_str()).collect();
            format!("{}: {}", pile.pile.name, names.join(", "))
        }
        _ => format!("{}: {}", pile.pile.name, crate::output::counted(pile.size, "card")),
    });
    piles.chain(tracks.iter().map(|track| format!("{}: {}", track.track.name, track.value))).collect()
}

pub fn table(view: &TableView) {
    for seat in view.seats.iter().chain(&view.slots) {
        let held: Vec<Pile> = seat.piles.iter().filter(|pile| pile.size > 0).cloned().collect();
        let facts: Vec<String> = (seat.character.iter().map(|character| character.name.clone()))
            .chain((!seat.enabled).then(|| "out of play".to_owned()))
            .chain(seat.reminders.iter().map(|reminder| reminder.label.name.clone()))
            .chain(things(&held, &seat.tracks))
            .collect();
        say!("{}", format!("  {:<10} {}", seat.name, facts.join(" · ")).trim_end());
    }
    things(&view.piles, &view.tracks).iter().for_each(|thing| say!("  {thing}"));
}

pub fn explanation(explanation: &Explanation) {
    say!("{}.", explanation.action.as_deref().unwrap_or("The game starts"));
    explanation.trace.iter().for_each(|frame| say!("  {}:{}  {}", frame.file, frame.line, frame.hook));
    if let Some(reason) = &explanation.reason {
        let about = reason.about.as_deref().unwrap_or_default();
        say!("  {}:{}  {}, {}. {about}", reason.file, reason.line, reason.personality, reason.decision);
    }
}
