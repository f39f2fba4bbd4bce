//! The limit is only a limit if it plays the engine's games.

use duskwright_benches::direct::{self, Side};
use duskwright_benches::workloads::{BUNDLED, Workload, benchmark_rules, multiplied, roles};

#[test]
fn direct_rust_and_the_engine_agree_on_every_seed() {
    let Some(rules) = benchmark_rules() else { return };
    let (small, large) =
        (Workload::benchmark(&rules, &roles::<12>()), Workload::benchmark(&rules, &roles::<120>()));
    let wordy = Workload::benchmark(&multiplied(&rules, 10), &roles::<12>());
    let (mut small, mut large, mut wordy) = (small.player(), large.player(), wordy.player());
    for seed in 0..3_000 {
        let side = direct::play::<u32, 12>(&roles(), seed) as usize;
        assert_eq!((small(seed), wordy(seed)), (side, side), "seed {seed}");
    }
    for seed in 0..200 {
        assert_eq!(large(seed), direct::play::<u128, 120>(&roles(), seed) as usize, "seed {seed}");
    }
}

#[test]
fn direct_rust_gives_the_win_shares_of_the_original_engine() {
    let wolves = (0..50_000).filter(|&seed| direct::play::<u32, 12>(&roles(), seed) == Side::Wolves).count();
    // 79.58% of 100,000 games there; three standard errors of the difference are 0.66 points.
    assert!((wolves as f64 / 500.0 - 79.58).abs() < 0.66, "{wolves}");
}

#[test]
fn games_allocate_nothing_once_the_buffers_have_grown() {
    let benchmark = benchmark_rules().map(|rules| ("benchmark", Workload::benchmark(&rules, &roles::<12>())));
    let bundled = BUNDLED.map(|(mode, players)| (mode, Workload::bundled(mode, players)));
    for (mode, workload) in benchmark.into_iter().chain(bundled) {
        let mut player = workload.player();
        let mut allocations = |games: u64| {
            let counted = allocation_counter::measure(|| {
                for seed in 0..games {
                    player(seed);
                    direct::play::<u32, 12>(&roles(), seed);
                }
            });
            counted.count_total
        };
        assert!(allocations(200) > 0, "{mode}");
        // A buffer that is used again may still be the smaller of two, and grow.
        assert!(allocations(200) < 20, "{mode}");
    }
}
