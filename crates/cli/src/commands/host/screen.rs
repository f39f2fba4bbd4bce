//! What the terminal shows. Its user may be playing too, so nothing here is a secret of the game.

use std::io::Write;

use duskwright_host::{HostStatus, HostedSeat};

const QUIET_ZONE: usize = 2;

/// Two rows of modules a line, black on white whatever the terminal's colours are.
pub fn qr_code(rows: &[String]) {
    let side = rows.len() + 2 * QUIET_ZONE;
    let is_dark = |x: usize, y: usize| {
        let row = y.checked_sub(QUIET_ZONE).and_then(|y| rows.get(y));
        row.and_then(|row| row.as_bytes().get(x.checked_sub(QUIET_ZONE)?)) == Some(&b'#')
    };
    for y in (0..side).step_by(2) {
        let block = |x| [' ', '▀', '▄', '█'][usize::from(is_dark(x, y)) + 2 * usize::from(is_dark(x, y + 1))];
        let _ =
            writeln!(std::io::stdout(), "\x1b[30;107m{}\x1b[0m", (0..side).map(block).collect::<String>());
    }
}

fn seat_line(place: usize, seat: &HostedSeat) -> String {
    let player = match &seat.phone {
        _ if seat.bot => "an NPC",
        Some(phone) if phone.connected => "connected",
        Some(_) if seat.stand_in => "not connected; an NPC stands in",
        Some(_) => "not connected",
        None => "vacant",
    };
    format!("Seat {}: {} ({player})", place + 1, seat.name)
}

fn lines(status: &HostStatus) -> Vec<String> {
    let seats = status.seats.iter().enumerate().map(|(place, seat)| seat_line(place, seat));
    let guests = status.guests.iter().filter(|it| it.connected).map(|it| format!("{} watches.", it.name));
    let asking = status.asking.iter().map(|visitor| {
        format!("{} asks {}.", visitor.name, if visitor.watch { "to watch" } else { "for a seat" })
    });
    let door = if status.door.locked { "The table is locked." } else { "The table is open." };
    let game = if status.paused { "The game is paused." } else { "The game is under way." };
    let problem = status.problem.iter().map(|problem| format!("! {problem}"));
    seats.chain(guests).chain(asking).chain([door, game].map(str::to_owned)).chain(problem).collect()
}

pub fn list(status: &HostStatus) {
    lines(status).iter().for_each(|line| say!("{line}"));
}

pub fn changes(before: &HostStatus, now: &HostStatus) {
    let known = lines(before);
    lines(now).iter().filter(|line| !known.contains(line)).for_each(|line| say!("{line}"));
}
