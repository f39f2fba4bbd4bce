use duskwright_village::{Beat, Director, Session};

use crate::{session, village};

/// Plays the beats, and gives what was said, by whom.
fn stage(director: &mut Director, session: &mut Session, beats: Vec<Beat>) -> Vec<String> {
    director.add(beats);
    let mut said = Vec::new();
    for _ in 0..120 {
        director.direct(session);
        session.run.step();
        let world = session.run.world();
        said.extend(world.frame().speech.iter().map(|(id, words)| format!("{}: {words}", world.name(*id))));
    }
    assert!(!director.is_behind(session.run.world()));
    said
}

#[test]
fn players_sleep_at_home_seek_each_other_out_and_gather_for_the_vote() {
    let (mut director, mut session) = (Director::default(), session(&village(), 2));
    let cast = |count| Beat::Cast((0..count).map(|seat| (seat, format!("P{seat}"))).collect());
    let phase = |id: &str| Beat::Phase { id: id.into(), title: id.into() };
    stage(&mut director, &mut session, vec![cast(8), phase("FirstNight")]);
    let players: Vec<_> = (0..8).filter_map(|seat| director.player(seat)).collect();
    let mut world = session.run.world().clone();
    assert_eq!((players.len(), world.population("Person"), world.population("Orc")), (8, Ok(0), Ok(0)));
    for id in &players {
        let home = world.value(*id, "home").unwrap();
        assert_eq!(world.position(*id), world.position(home));
    }

    let said = stage(&mut director, &mut session, vec![phase("Day"), Beat::Talk(1, 6)]);
    assert!(said.contains(&"P1: A word with you…".to_owned()), "{said:?}");

    director.add([Beat::OverheardTalk(3, 5, "I am the seer.".into())]);
    while session.run.world().frame().speech.iter().all(|(_, words)| &**words != "I am the seer.") {
        director.direct(&mut session);
        session.run.step();
        assert!(session.run.world().tick() < 400);
    }
    let [speaker, listener] = [3, 5].map(|seat| session.run.world().position(players[seat]).unwrap());
    assert!(speaker.steps_to(listener) <= 3);

    let said = stage(&mut director, &mut session, vec![cast(7), Beat::Speech(2, "I am the seer.".into())]);
    assert!(said.contains(&"P2: I am the seer.".to_owned()));
    let world = session.run.world();
    let well =
        world.ids().find(|id| world.is(*id, "Well") == Ok(true)).and_then(|id| world.position(id)).unwrap();
    let near = players.iter().filter_map(|id| world.position(*id)).filter(|at| at.steps_to(well) <= 4);
    assert_eq!(near.count(), 7);
}
