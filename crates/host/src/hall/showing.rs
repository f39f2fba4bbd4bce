//! Brings every admitted connection up to date with its own view.

use std::collections::{BTreeMap, BTreeSet};

use axum::extract::ws::Utf8Bytes;
use duskwright_engine::SeatId;
use duskwright_table::Session;

use super::{Hall, Link, Role};
use crate::feed::{Common, Feed, text};
use crate::protocol::{Book, Message};
use crate::{HostError, PersonId};

pub(super) struct SentBook {
    digest: String,
    text: Utf8Bytes,
    pub is_script: bool,
}

impl Hall {
    pub(super) fn show(&mut self, session: Option<&Session>, is_tick: bool) {
        let session = session.filter(|session| session.game().is_some());
        let opened = self.open_book(session);
        self.note_failure(opened);
        let (Some(session), Some(book)) = (session, &self.book) else { return };

        let seats: BTreeMap<PersonId, Option<SeatId>> =
            self.roster.members.iter().map(|member| (member.id, member.seat)).collect();
        let place = |link: &Link| match link.role {
            Role::Member(person) => seats.get(&person).copied(),
            _ => None,
        };
        let has_newcomer = self.links.values().any(|link| place(link) != link.follows);
        let corrects_clocks = is_tick && self.feeds.values_mut().any(Feed::has_clocks);
        if !(std::mem::take(&mut self.is_stale) || has_newcomer || corrects_clocks) {
            return;
        }
        let wanted: BTreeSet<Option<SeatId>> = seats.values().copied().chain([None]).collect();
        self.feeds.retain(|seat, _| wanted.contains(seat));
        let bots = self.seating.iter().filter(|(_, player)| player.bot);
        let mut common = Common {
            session,
            stage: session.stage(),
            is_script: book.is_script,
            npcs: bots.map(|(seat, _)| *seat).collect(),
            public_seats: Vec::new(),
            vote: None,
            corrects_clocks,
        };
        for seat in wanted {
            let feed = self.feeds.entry(seat).or_insert_with(|| Feed::new(seat));
            let (update, mut whole) = (feed.advance(&mut common), None);
            for link in self.links.values_mut().filter(|link| place(link) == Some(seat)) {
                if link.follows.replace(seat) == Some(seat) {
                    update.iter().for_each(|update| link.send(update));
                } else {
                    link.send(&book.text);
                    whole.get_or_insert_with(|| feed.since(0)).iter().for_each(|whole| link.send(whole));
                }
            }
        }
    }

    /// With other rules or none, everyone starts afresh.
    fn open_book(&mut self, session: Option<&Session>) -> Result<(), HostError> {
        let digest = session.map(|session| &session.rules().digest);
        if digest == self.book.as_ref().map(|book| &book.digest) {
            return Ok(());
        }
        self.book = None;
        self.feeds.clear();
        self.rules.set(session.map(|session| session.rules().clone()));
        for link in self.links.values_mut().filter(|link| matches!(link.role, Role::Member(_))) {
            link.follows = None;
            if session.is_none() {
                link.tell(&Message::Book { book: None });
            }
        }
        let Some(session) = session else { return Ok(()) };
        let (rules, wording) = (session.rules(), session.wording());
        let rulebook = wording.rulebook(session.setup().mode.as_deref())?;
        let is_script = duskwright_grimoire::is_script(session);
        let book = Book {
            game: self.roster.game.clone(),
            run: self.run.clone(),
            digest: rules.digest.clone(),
            title: rules.mode.name(),
            about: rulebook.mode.about,
            rules: rulebook.rules,
            characters: rulebook.characters,
            wins: rulebook.wins,
            script: is_script.then(|| duskwright_grimoire::cast(rules, &wording)).transpose()?,
        };
        let text = text(&Message::Book { book: Some(&book) });
        self.book = Some(SentBook { digest: book.digest, text, is_script });
        Ok(())
    }
}
