//! Players' moves: each is taken at most once, and only for the prompt that it was chosen at.

use duskwright_engine::Action;
use duskwright_table::Session;

use super::{Hall, LinkId};
use crate::PersonId;
use crate::feed::text;
use crate::protocol::Message;

/// A page sends one move at a time, so only the latest few can come again.
const RECEIPTS_KEPT: usize = 64;
const LONGEST_ID: usize = 64;
const TOO_LATE: &str = "The game has moved on. Have another look.";

pub(super) struct Move {
    pub id: String,
    pub run: String,
    pub seen: usize,
    pub action: Action,
}

pub(super) struct Receipt {
    id: String,
    refusal: Option<String>,
}

impl Hall {
    pub(super) fn take_move(
        &mut self,
        session: Option<&mut Session>,
        link: LinkId,
        person: PersonId,
        sent: Move,
    ) {
        let id: String = sent.id.chars().take(LONGEST_ID).collect();
        let earlier =
            self.receipts.get(&person).and_then(|kept| kept.iter().find(|receipt| receipt.id == id));
        let refusal = match earlier.map(|receipt| receipt.refusal.clone()) {
            Some(refusal) => refusal,
            None => {
                let refusal = self.try_move(session, person, sent).err();
                let kept = self.receipts.entry(person).or_default();
                kept.push_front(Receipt { id: id.clone(), refusal: refusal.clone() });
                kept.truncate(RECEIPTS_KEPT);
                refusal
            }
        };
        self.due_receipts.push((link, text(&Message::Receipt { id: &id, refusal: refusal.as_deref() })));
    }

    fn try_move(
        &mut self,
        session: Option<&mut Session>,
        person: PersonId,
        sent: Move,
    ) -> Result<(), String> {
        let seat =
            self.roster.member(person).and_then(|member| member.seat).ok_or("A guest only watches.")?;
        let session = session.filter(|_| sent.run == self.run).ok_or(TOO_LATE)?;
        // An earlier move of this round may have opened the prompt anew.
        self.show(Some(session), false);
        if self.feeds.get(&Some(seat)).is_none_or(|feed| feed.follower.has_outlived(&sent.action, sent.seen))
        {
            return Err(TOO_LATE.to_owned());
        }
        let is_vote = matches!(sent.action, Action::Vote { .. });
        let taken = session.act_from_afar(seat, sent.action);
        // A failure of the rules leaves a note for the host's user.
        self.has_changed = true;
        taken.map_err(|refusal| refusal.to_string())?;
        self.note_change();
        if is_vote && self.book.as_ref().is_some_and(|book| book.is_script) {
            let closed = duskwright_grimoire::close_answered_prompt(session, seat);
            self.note_failure(closed.map_err(Into::into));
        }
        Ok(())
    }

    pub(super) fn leave_floor(&mut self, session: Option<&mut Session>, person: PersonId) {
        if let Some((seat, session)) = self.roster.member(person).and_then(|member| member.seat).zip(session)
            && session.leave_floor_from_afar(seat).is_ok()
        {
            self.note_change();
        }
    }
}
