//! Changing what a seat may not know does not change what it receives.

use std::collections::BTreeMap;

use duskwright_engine::*;

use crate::support::*;

/// By the modes' written rules, a player of this character begins by knowing nobody else's.
fn plain_character(mode: &str) -> &'static str {
    match mode {
        "mafia" => "Citizen",
        "werewolf" => "Villager",
        "quests" => "Companion",
        "one-night" => "Lodger",
        "council" => "Reformer",
        other => panic!("name the plain character of {other}"),
    }
}

/// The guest and the seats that were dealt the plain character.
fn uninformed(played: &Played) -> Vec<Viewer> {
    let is_plain = |viewer: &Viewer| match viewer {
        Viewer::Seat(seat) => played.end.setup().seats[usize::from(*seat)] == plain_character(played.mode),
        _ => true,
    };
    viewers(&played.end).into_iter().filter(is_plain).collect()
}

fn received(game: &Game, events: &[Event], viewer: Viewer) -> (View, Vec<SeenEvent>) {
    (game.view(viewer), events_for(viewer, events))
}

/// Counts comparisons by mode, so that a test cannot pass by skipping them all.
#[derive(Default)]
struct Compared(BTreeMap<&'static str, usize>);

impl Compared {
    fn add(&mut self, played: &Played) {
        *self.0.entry(played.mode).or_default() += 1;
    }

    fn assert_each_mode_has(&self, least: usize) {
        for mode in duskwright_project::bundled::modes() {
            assert!(self.0.get(mode).is_some_and(|&count| count >= least), "{mode}: {:?}", self.0);
        }
    }
}

#[test]
fn the_deal_to_the_others_does_not_show() {
    let (mut compared, mut rng) = (Compared::default(), Rng::stream(2, 2));
    for played in bundled_games(12) {
        let setup = played.end.setup();
        for viewer in uninformed(&played) {
            let mut others = [&setup.seats[..], &setup.slots[..]].concat();
            let own = if let Viewer::Seat(seat) = viewer { Some(usize::from(seat)) } else { None };
            let kept = own.map(|seat| (seat, others.remove(seat)));
            rng.shuffle(&mut others);
            kept.into_iter().for_each(|(seat, character)| others.insert(seat, character));
            let slots = others.split_off(setup.seats.len());
            let twin = Setup { seats: others, slots, ..setup.clone() };
            let (twin, opening) = Game::start(played.end.program().clone(), &twin).unwrap();
            assert_eq!(
                received(&twin, &opening, viewer),
                received(&played.turns[0].before, &played.opening, viewer),
                "{}",
                played.mode
            );
            compared.add(&played);
        }
    }
    compared.assert_each_mode_has(12);
}

#[test]
fn characters_exchanged_in_secret_do_not_show() {
    let (mut compared, mut rng) = (Compared::default(), Rng::stream(3, 3));
    for played in bundled_games(6) {
        for (at, turn) in played
            .turns
            .iter()
            .enumerate()
            .filter(|(_, turn)| turn.before.view(Viewer::GameMaster).question.is_none())
        {
            let candidates = uninformed(&played);
            let (viewer, mut game) = (candidates[rng.index(candidates.len())], turn.before.clone());
            // By hand, so that the game stays where it is.
            game.apply(&Action::SetPacing { manual: true }).unwrap();
            let (before, truth) = (game.view(viewer), game.view(Viewer::GameMaster));
            let seen = before.seats.iter().chain(&before.slots).zip(truth.seats.iter().chain(&truth.slots));
            let unrevealed = seen.filter(|(seen, _)| !matches!(seen.sight, Sight::Own | Sight::Revealed));
            let mut hidden: Vec<&SeatView> = unrevealed.map(|(_, truth)| truth).collect();
            rng.shuffle(&mut hidden);
            let [a, b, ..] = hidden[..] else { continue };
            let recast = |(seat, like): (&SeatView, &SeatView)| {
                let change =
                    Override::SetCharacter { seat: seat.id, character: like.character.clone().unwrap() };
                game.apply(&Action::Override { change }).unwrap_or_default()
            };
            let events = [(a, b), (b, a)].map(recast).concat();
            // Half an exchange can win the game, and the end is no secret.
            if game.outcome().is_none() && a.character != b.character {
                assert_eq!(received(&game, &events, viewer), (before, Vec::new()), "{}", played.place(at));
                compared.add(&played);
            }
        }
    }
    compared.assert_each_mode_has(20);
}

#[test]
fn a_vote_that_a_seat_may_not_see_does_not_show() {
    let (mut compared, mut rng) = (Compared::default(), Rng::stream(4, 4));
    for played in bundled_games(6) {
        for (at, turn) in played.turns.iter().enumerate() {
            let Action::Vote { voting, voter, option } = &turn.action else { continue };
            let is_it = |open: &VotingRef| VotingRef { seen_by: voting.seen_by, ..open.clone() } == *voting;
            let seen_by =
                |viewer| turn.before.view(viewer).votings.into_iter().find(|open| is_it(&open.voting));
            let open = seen_by(Viewer::GameMaster).unwrap();
            let barred =
                voter.and_then(|seat| seen_by(Viewer::Seat(seat))).map(|own| own.barred).unwrap_or_default();
            let Some(other) = Some(&open.options[rng.index(open.options.len())].option)
                .filter(|other| *other != option && !barred.contains(other))
            else {
                continue;
            };
            let mut twin = turn.before.clone();
            let events = twin
                .apply(&Action::Vote { voting: voting.clone(), voter: *voter, option: other.clone() })
                .unwrap();
            let watching = turn.before.viewers_of(voting);
            let is_blind = |viewer: &Viewer| match viewer {
                Viewer::Seat(seat) if Some(*seat) == *voter => false,
                _ if open.ballot != BallotKind::Open => true,
                Viewer::Seat(seat) => !watching.contains(seat),
                _ => watching.len() < twin.setup().seats.len(),
            };
            for viewer in viewers(&twin).into_iter().filter(is_blind) {
                let real = received(played.after(at), &turn.events, viewer);
                assert_eq!(received(&twin, &events, viewer), real, "{viewer:?} in {}", played.place(at));
                assert_eq!(real.1, []);
                compared.add(&played);
            }
        }
    }
    compared.assert_each_mode_has(20);
}

#[test]
fn a_swapped_player_cannot_tell() {
    let mut swapped = 0;
    for played in games_of("one-night", 150) {
        let (setup, morning) = (played.end.setup(), played.turns.last().unwrap());
        let night: Vec<&Event> =
            played.turns.iter().rev().skip(1).rev().flat_map(|turn| &turn.events).collect();
        for truth in morning.before.view(Viewer::GameMaster).seats.iter().filter(|seat| seat.dealt.is_some())
        {
            let (dealt, viewer) = (&setup.seats[usize::from(truth.id)], Viewer::Seat(truth.id));
            // These two look at their own card again.
            if ["Pickpocket", "NightOwl"].contains(&dealt.as_str()) {
                continue;
            }
            swapped += 1;
            assert_eq!(
                morning.before.view(viewer).seats[usize::from(truth.id)],
                played.turns[0].before.view(viewer).seats[usize::from(truth.id)]
            );
            for seen in events_for(viewer, night.iter().copied()) {
                let about_own_card = match seen.what {
                    Happening::Shown { seat, .. } => seat == truth.id,
                    Happening::CharacterChanged { .. }
                    | Happening::BeliefChanged { .. }
                    | Happening::AlignmentChanged { .. } => true,
                    _ => false,
                };
                assert!(!about_own_card, "seed {}: {seen:?}", setup.seed);
            }
        }
    }
    assert!(swapped > 50);
}

#[test]
fn no_hand_shows_to_another_seat() {
    let mut hands = 0;
    for played in games_of("council", 12) {
        for (at, turn) in played.turns.iter().enumerate() {
            let holders = turn.before.view(Viewer::GameMaster).piles.into_iter().filter(|pile| pile.size > 0);
            for holder in holders.filter_map(|pile| pile.seat) {
                hands += 1;
                for viewer in
                    viewers(&turn.before).into_iter().filter(|&viewer| viewer != Viewer::Seat(holder))
                {
                    let mut view = turn.before.view(viewer);
                    view.piles.retain(|pile| pile.name != "LatestLaw");
                    assert!(view.piles.iter().all(|pile| pile.cards.as_ref().is_none_or(Vec::is_empty)));
                    assert!(
                        !serde_json::to_string(&view).unwrap().contains("\"card\""),
                        "{}",
                        played.place(at)
                    );
                }
            }
            // Apart from the laws that were passed, an event that names a card reaches one seat at most.
            for event in turn
                .events
                .iter()
                .filter(|event| serde_json::to_string(&event.what).unwrap().contains("\"card"))
            {
                let is_law =
                    matches!(&event.what, Happening::Notice { fields, .. } if fields.contains_key("law"));
                let reached = viewers(&turn.before)
                    .into_iter()
                    .filter(|&viewer| event.audience.includes(viewer))
                    .count();
                assert!(is_law || reached <= 1, "{event:?}");
            }
        }
    }
    assert!(hands > 100);
}
