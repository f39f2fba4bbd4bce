use duskwright_ide::{Lineup, lineups, write_lineups};

use crate::{assert_sound, bundled_mode, template, text, written};

fn lineup(players: usize, counts: &[(&str, u32)]) -> Lineup {
    Lineup {
        players,
        size: players,
        counts: counts.iter().map(|&(name, count)| (name.into(), count)).collect(),
    }
}

#[test]
fn a_changed_line_up_replaces_the_deal_until_it_is_emptied() {
    let mode = template();
    let dealt = lineups(&mode).unwrap();
    assert_eq!(dealt[0], lineup(5, &[("Wolf", 1), ("Seer", 1), ("Villager", 3)]));

    let two_wolves = [lineup(6, &[("Villager", 4), ("Wolf", 2)])];
    let changed = written(&mode, &[write_lineups(&mode, &two_wolves).unwrap()]);
    assert_sound(&changed);
    assert_eq!(lineups(&changed).unwrap(), [&dealt[..1], &two_wolves, &dealt[2..]].concat());
    assert!(text(&changed, "mode.toml").starts_with(&text(&mode, "mode.toml")));

    let emptied = written(&changed, &[write_lineups(&changed, &[lineup(6, &[("Wolf", 0)])]).unwrap()]);
    assert_eq!(lineups(&emptied).unwrap(), dealt);
}

#[test]
fn a_line_up_that_the_rules_forbid_is_refused() {
    let two_cupids = lineup(5, &[("Werewolf", 1), ("Cupid", 2), ("Villager", 2)]);
    let refusal = write_lineups(&bundled_mode("werewolf"), &[two_cupids]).unwrap_err().0;
    assert!(refusal.starts_with("For 5 players: ") && refusal.contains("`Cupid`"), "{refusal}");
}
