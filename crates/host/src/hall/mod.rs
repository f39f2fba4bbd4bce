//! The host's one deciding thread. Each round takes the mail that has come, then tells everyone what is new.

mod company;
mod door;
mod moves;
mod presence;
mod showing;

use std::collections::{BTreeMap, HashMap, VecDeque};
use std::net::SocketAddr;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::mpsc::Receiver;
use std::time::{Duration, Instant};

use axum::extract::ws::Utf8Bytes;
use duskwright_engine::{AttendanceView, SeatId};
use duskwright_store::{SessionId, Store};
use duskwright_table::{Player, Session, panic_cause};
use tokio::sync::mpsc::Sender;

use crate::feed::{Feed, text};
use crate::net::{Limits, SharedRules};
use crate::protocol::{Message, Request};
use crate::roster::Roster;
use crate::{Door, HostError, HostStatus, PersonId, Table, address};

/// How often absences are looked at and countdowns set right.
const TICK: Duration = Duration::from_secs(1);
/// So that a crowd that arrives at once does not keep a move from being shown.
const MOST_MAIL_A_ROUND: usize = 64;

pub(crate) type LinkId = u64;
type Reply = Box<dyn FnOnce(&HostStatus) + Send>;
type Errand = Box<dyn FnOnce(&mut Hall, &mut Option<Session>) -> Reply + Send>;

pub(crate) enum Mail {
    Opened(LinkId, Sender<Utf8Bytes>),
    Heard(LinkId, Request),
    Closed(LinkId),
    TableChanged,
    Errand(Errand),
    Stop,
}

/// One connection.
struct Link {
    outbox: Sender<Utf8Bytes>,
    role: Role,
    /// The feed whose every update it has had; that of the guests has no seat.
    follows: Option<Option<SeatId>>,
    is_overrun: bool,
}

#[derive(Clone, PartialEq)]
enum Role {
    Unannounced,
    Stranger,
    Asking { person: PersonId, name: String, watch: bool },
    Member(PersonId),
}

impl Link {
    /// Never waits. A client that falls this far behind is dropped, and catches up when it comes back.
    fn send(&mut self, text: &Utf8Bytes) {
        self.is_overrun = self.is_overrun || self.outbox.try_send(text.clone()).is_err();
    }

    fn tell(&mut self, message: &Message) {
        self.send(&text(message));
    }
}

pub(crate) struct Hall {
    store: Store,
    limits: Limits,
    rules: SharedRules,
    status: HostStatus,
    /// The session that the roster belongs to. It stays while the table is empty.
    session: Option<SessionId>,
    roster: Roster,
    last_person: PersonId,
    links: BTreeMap<LinkId, Link>,
    run: String,
    book: Option<showing::SentBook>,
    feeds: BTreeMap<Option<SeatId>, Feed>,
    seating: Vec<(SeatId, Player)>,
    attendance: AttendanceView,
    /// Since when each seat's phone has been missing from a running game.
    missing: BTreeMap<SeatId, Instant>,
    receipts: HashMap<PersonId, VecDeque<moves::Receipt>>,
    /// Held back until the update that a move caused is out.
    due_receipts: Vec<(LinkId, Utf8Bytes)>,
    problem: Option<String>,
    /// The hall has changed the session in this round.
    has_changed: bool,
    /// The feeds may be behind the session.
    is_stale: bool,
}

pub(crate) fn run(mut hall: Hall, mut table: impl Table, inbox: &Receiver<Mail>) {
    let (mut next_tick, mut reported) = (Instant::now(), 0);
    loop {
        let until_tick = next_tick.saturating_duration_since(Instant::now());
        let first = inbox.recv_timeout(table.wake_in().map_or(until_tick, |due| due.min(until_tick))).ok();
        let mut mail: Vec<Mail> = first.into_iter().chain(inbox.try_iter()).take(MOST_MAIL_A_ROUND).collect();
        if mail.iter().any(|mail| matches!(mail, Mail::Stop)) {
            return table.visit(&mut |session| session.as_mut().is_some_and(|it| hall.close(it)));
        }
        let is_tick = Instant::now() >= next_tick;
        if is_tick {
            next_tick = Instant::now() + TICK;
        }
        let mut replies = Vec::new();
        let round = catch_unwind(AssertUnwindSafe(|| {
            // With mail waiting, the table's own moves come after it.
            hall.is_stale |= (mail.is_empty() || is_tick) && table.run_due();
            table.visit(&mut |session| {
                replies = hall.round(session, std::mem::take(&mut mail), is_tick);
                std::mem::take(&mut hall.has_changed)
            });
        }));
        if let Err(panic) = round {
            let fault = panic_cause(&*panic);
            hall.problem = Some(format!("Duskwright ran into a fault of its own: {fault}. Nothing is lost."));
            // The phones stay connected even if the table cannot recover.
            let _ = catch_unwind(AssertUnwindSafe(|| {
                table.visit(&mut |session| session.as_mut().map(|it| it.recover_from(fault)).is_some());
            }));
        }
        if std::mem::replace(&mut reported, hall.status.revision) != hall.status.revision {
            table.report(&hall.status);
        }
        replies.into_iter().for_each(|reply| reply(&hall.status));
    }
}

impl Hall {
    pub fn new(store: Store, address: SocketAddr, limits: Limits, rules: SharedRules) -> Self {
        let link = address::link(address);
        let status = HostStatus {
            revision: 0,
            address,
            qr_code: address::qr_code(&link),
            link,
            door: Door::default(),
            paused: false,
            seats: Vec::new(),
            asking: Vec::new(),
            guests: Vec::new(),
            problem: None,
        };
        Self {
            store,
            limits,
            rules,
            status,
            session: None,
            roster: Roster::default(),
            last_person: 0,
            links: BTreeMap::new(),
            run: String::new(),
            book: None,
            feeds: BTreeMap::new(),
            seating: Vec::new(),
            attendance: AttendanceView::default(),
            missing: BTreeMap::new(),
            receipts: HashMap::new(),
            due_receipts: Vec::new(),
            problem: None,
            has_changed: false,
            is_stale: true,
        }
    }

    pub fn note_change(&mut self) {
        (self.has_changed, self.is_stale) = (true, true);
    }

    fn round(&mut self, session: &mut Option<Session>, mail: Vec<Mail>, is_tick: bool) -> Vec<Reply> {
        let mut replies = Vec::new();
        self.is_stale |= mail.iter().any(|mail| matches!(mail, Mail::TableChanged));
        for mail in mail {
            // The window may have put another game on the table, whose seats are other people's.
            self.follow_session(session.as_mut());
            match mail {
                Mail::Opened(id, outbox) => {
                    self.links.insert(
                        id,
                        Link { outbox, role: Role::Unannounced, follows: None, is_overrun: false },
                    );
                }
                Mail::Heard(id, request) => self.hear(session.as_mut(), id, request),
                Mail::Closed(id) => drop(self.links.remove(&id)),
                Mail::Errand(errand) => replies.push(errand(self, session)),
                Mail::TableChanged | Mail::Stop => {}
            }
        }
        self.follow_session(session.as_mut());
        if let Some(session) = session {
            let reported = self.report_presence(session);
            self.note_failure(reported);
        }
        self.show(session.as_ref(), is_tick);
        for (id, receipt) in std::mem::take(&mut self.due_receipts) {
            self.links.get_mut(&id).into_iter().for_each(|link| link.send(&receipt));
        }
        self.links.retain(|_, link| !link.is_overrun);
        self.update_status(session.as_ref());
        replies
    }

    fn hear(&mut self, session: Option<&mut Session>, id: LinkId, request: Request) {
        let Some(role) = self.links.get(&id).map(|link| link.role.clone()) else { return };
        match (role, request) {
            (Role::Unannounced, Request::Hello { token }) => self.greet(id, token.as_deref()),
            (Role::Stranger, Request::Ask { name, watch }) => self.take_request(id, &name, watch),
            (Role::Member(person), Request::Act { id: move_id, run, seen, action }) => {
                self.take_move(session, id, person, moves::Move { id: move_id, run, seen, action });
            }
            (Role::Member(person), Request::LeaveFloor) => self.leave_floor(session, person),
            (_, Request::Act { id: move_id, .. }) => {
                let refusal = Some("You have no seat at this table.");
                self.due_receipts.push((id, text(&Message::Receipt { id: &move_id, refusal })));
            }
            _ => {}
        }
    }

    fn note_failure(&mut self, outcome: Result<(), HostError>) {
        if let Err(error) = outcome {
            self.problem = Some(error.to_string());
        }
    }

    fn is_connected(&self, person: PersonId) -> bool {
        self.links.values().any(|link| link.role == Role::Member(person))
    }

    fn next_person(&mut self) -> PersonId {
        self.last_person += 1;
        self.last_person
    }
}
