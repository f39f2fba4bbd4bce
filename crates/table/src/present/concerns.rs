//! Which seats an event is about, for filtering a log.

use duskwright_engine::{Datum, Fields, Happening, SeatId, Speech};

fn in_datum(datum: &Datum) -> Vec<SeatId> {
    match datum {
        Datum::Seat(seat) => vec![*seat],
        Datum::List(items) => items.iter().flat_map(in_datum).collect(),
        _ => Vec::new(),
    }
}

fn in_fields(fields: &Fields) -> Vec<SeatId> {
    fields.values().flat_map(in_datum).collect()
}

fn in_speech(speech: &Speech) -> Vec<SeatId> {
    match speech {
        Speech::Learned { .. } => speech.seats().collect(),
        Speech::Swapped { one, other } => vec![*one, *other],
        Speech::Report { seat, .. }
        | Speech::Accuse { seat, .. }
        | Speech::Defend { seat, .. }
        | Speech::AskCharacter { seat }
        | Speech::AskSuspect { seat }
        | Speech::Announce { seat } => vec![*seat],
        _ => Vec::new(),
    }
}

/// In rising order, each once.
pub(super) fn concerned(what: &Happening) -> Vec<SeatId> {
    use Happening::*;
    let (subject, mut seats) = match what {
        VotingOpened { target: seat, fields, .. }
        | Asked { seat, fields, .. }
        | LabelAdded { seat, fields, .. }
        | LabelRemoved { seat, fields, .. } => (*seat, in_fields(fields)),
        VoteCast { voter, option, .. } => (*voter, in_datum(option)),
        VotingFinished { target, fields, tallies, .. } => {
            let named = tallies.iter().flat_map(|tally| [in_datum(&tally.option), tally.voters.clone()]);
            (*target, named.chain([in_fields(fields)]).flatten().collect())
        }
        Notice { seats, fields, .. } => (None, [seats.clone(), in_fields(fields)].concat()),
        Answered { seat, fields, answer, .. } => (*seat, [in_fields(fields), in_datum(answer)].concat()),
        ActionUsed { actor, option, .. } => (*actor, option.iter().flat_map(in_datum).collect()),
        Said { from, to, speech, .. } => (*to, [vec![*from], in_speech(speech)].concat()),
        VotingCancelled { target: seat, .. }
        | Chat { from: seat, .. }
        | CounterChanged { seat, .. }
        | PileChanged { seat, .. } => (*seat, Vec::new()),
        Shown { seat, .. }
        | EnabledChanged { seat, .. }
        | CharacterChanged { seat, .. }
        | BeliefChanged { seat, .. }
        | AlignmentChanged { seat, .. }
        | SeatJoined { seat }
        | SeatLeft { seat }
        | SeatMoved { seat, .. } => (Some(*seat), Vec::new()),
        _ => (None, Vec::new()),
    };
    seats.extend(subject);
    seats.sort_unstable();
    seats.dedup();
    seats
}
