//! Turns a program's bodies into closures, once for all its games.
//!
//! A body becomes a [`tree`], in which [`simplify`] inlines small functions and [`fold`]s what is known.
//! [`emit`] then makes closures of it, and [`sieve`] makes set algebra of whatever is about seats.

mod builtins;
mod effects;
mod emit;
mod facts;
mod fold;
mod loops;
mod sieve;
mod simplify;
mod tree;

pub(crate) use emit::{Code, Operand};
pub(crate) use facts::Aspects;
pub(crate) use sieve::Sieve;

use duskwright_lang::ir::{BodyId, Host, Site, Slot, Word};
use duskwright_lang::reference::Hook;
use duskwright_lang::{Base, Hooks, ModeDef, Program, Targeting, VotingDef};

use emit::{Closure, Emitter};
use facts::Traits;
use simplify::{Simplified, Simplifier};
use tree::{Kind, Node, Plain};

/// What the engine's own functions between two bodies add to the depth.
const CALL_DEPTH: u32 = 5;
/// The places of `$character` and `$choice` among the variables of `can_pick`.
const PICKED_CHARACTER: Slot = 3;
const PICKED_OPTION: Slot = 4;

#[derive(Default)]
pub(crate) struct Compiled {
    /// By body.
    pub routines: Vec<Routine>,
    pub votings: Vec<VotingPlan>,
    /// For each mode: its wins with what their checks read, and all of that together.
    pub checks: Vec<Vec<(u32, Aspects)>>,
    pub judged: Vec<Aspects>,
    /// Whether a label can be on a phase, a scene or a voting, and go with it.
    pub has_passing_hosts: bool,
}

pub(crate) struct Routine {
    pub run: Closure,
    pub constant: Option<Word>,
    /// The same as `run`, if that gives a set of seats.
    pub set: Option<Sieve>,
    /// For a test of its last argument: the seats that pass it.
    pub passing: Option<Sieve>,
    /// With a last slot for the way back to its caller.
    pub frame: usize,
    pub depth: u32,
    pub site: Site,
    pub reads: Aspects,
    /// It only reads, and has neither loops nor calls, so it needs no guarding.
    pub is_simple: bool,
}

#[derive(Clone, Copy)]
pub(crate) struct VotingPlan {
    pub voters: Voters,
    /// A vote may change who else votes, or what they may pick.
    pub follows_votes: bool,
    /// Each player casts one vote, and no vote runs a hook or bears on the next.
    pub is_plain: bool,
    /// It has an order, or limits the picks.
    pub has_terms: bool,
    pub is_weighed: bool,
    /// Bots need only count their votes, since no rule would read them.
    pub needs_no_votes: bool,
}

/// Who may vote, unless the `spawn` says.
#[derive(Clone, Copy)]
pub(crate) enum Voters {
    Living,
    Target,
    ByRules,
}

impl Compiled {
    #[inline]
    pub fn of(program: &Program) -> &Self {
        program.compiled.get_or_init(|| Self::new(program))
    }

    #[inline(never)]
    fn new(program: &Program) -> Self {
        let plain: Vec<Plain> = program.bodies.iter().map(|body| Plain::of(&body.expr)).collect();
        let mut simplifier = Simplifier::new(program, &plain);
        callees_first(&plain).into_iter().for_each(|body| simplifier.learn(body));

        let mut tests: Vec<Option<(Simplified, Slot)>> = vec![None; plain.len()];
        for (body, subject) in seat_tests(program) {
            tests[body as usize] = Some((simplifier.body(body).clone(), subject));
        }
        let of_seats = |voting: &&VotingDef| matches!(voting.choice.base, Base::Seat | Base::Choice);
        let picks =
            program.votings.iter().filter(of_seats).filter_map(|it| it.hooks.get(Hook::VotingCanPick));
        for body in picks {
            let option = simplifier.make(Kind::Local(PICKED_OPTION), Vec::new());
            let character = simplifier.make(Kind::List, vec![option]);
            tests[body as usize] = Some((simplifier.given(body, PICKED_CHARACTER, character), PICKED_OPTION));
        }

        let emitter = Emitter::new(&simplifier);
        let routine = |(body, test): (BodyId, Option<(Simplified, Slot)>)| {
            let (declared, Simplified { tree, frame }) =
                (&program.bodies[body as usize], simplifier.body(body));
            let test = test.filter(|(test, _)| test.tree.is_pure());
            Routine {
                run: emitter.closure(tree),
                constant: tree.constant(),
                set: tree.facts.is_set.then(|| emitter.members(tree)),
                passing: test.as_ref().map(|(test, subject)| emitter.test(&test.tree, *subject)),
                frame: test.map_or(*frame, |(test, _)| test.frame.max(*frame)) as usize + 1,
                depth: declared.depth + CALL_DEPTH,
                site: declared.site,
                reads: tree.facts.reads,
                is_simple: is_simple(tree),
            }
        };
        let mut compiled = Self { routines: (0..).zip(tests).map(routine).collect(), ..Self::default() };
        compiled.votings = program.votings.iter().map(|voting| compiled.plan(program, voting)).collect();
        compiled.checks = program.modes.iter().map(|mode| compiled.checks_in(program, mode)).collect();
        let judged = |(mode, checks): (&ModeDef, &Vec<(u32, Aspects)>)| {
            let last_standing = Aspects::LIFE | compiled.reads(&mode.hooks, Hook::ModeLastStanding);
            checks.iter().fold(last_standing, |all, check| all | check.1)
        };
        compiled.judged = program.modes.iter().zip(&compiled.checks).map(judged).collect();
        let mut hosts = program.labels.iter().flat_map(|label| &label.hosts);
        compiled.has_passing_hosts = hosts.any(|host| !matches!(host, Host::Character | Host::Mode));
        compiled
    }

    fn reads(&self, hooks: &Hooks, hook: Hook) -> Aspects {
        hooks.get(hook).map_or(Aspects::NONE, |body| self.routines[body as usize].reads)
    }

    fn plan(&self, program: &Program, voting: &VotingDef) -> VotingPlan {
        let has = |hook| voting.hooks.get(hook).is_some();
        let reads_votes = |hook| program.reads_votes && self.reads(&voting.hooks, hook).meets(Aspects::VOTES);
        let follows_votes =
            [Hook::VotingCanVote, Hook::VotingDeadCanVote, Hook::VotingCanPick].into_iter().any(reads_votes);
        let takes_several = voting.targeting == Targeting::MultiEach;
        let is_plain = !(voting.by_game_master || takes_several || follows_votes || has(Hook::VotingVote));
        let has_terms = takes_several || has(Hook::VotingOrder) || has(Hook::VotingCanPick);
        let is_weighed = has(Hook::VotingWeight) || has(Hook::VotingThreshold);
        let can_vote =
            voting.hooks.get(Hook::VotingCanVote).map(|body| self.routines[body as usize].constant);
        let voters = match can_vote {
            _ if voting.by_game_master || has(Hook::VotingDeadCanVote) || has(Hook::VotingOrder) => {
                Voters::ByRules
            }
            None | Some(Some(1)) => Voters::Living,
            Some(Some(_)) => Voters::Target,
            Some(None) => Voters::ByRules,
        };
        let needs_no_votes = is_plain && !has_terms && !is_weighed && !program.reads_votes;
        VotingPlan { voters, follows_votes, is_plain, has_terms, is_weighed, needs_no_votes }
    }

    fn checks_in(&self, program: &Program, mode: &ModeDef) -> Vec<(u32, Aspects)> {
        let reads = |hooks| {
            self.reads(hooks, Hook::WinCheck) | self.reads(hooks, Hook::WinHasOne) | Aspects::UNJUDGED
        };
        mode.wins.iter().map(|&win| (win, reads(&program.wins[win as usize].hooks))).collect()
    }
}

fn is_simple(tree: &Node) -> bool {
    tree.is_pure() && !tree.facts.traits.meets(Traits::LOOPS)
}

/// The hooks that the engine asks about many seats at once, and the place of that seat among their variables.
fn seat_tests(program: &Program) -> Vec<(BodyId, Slot)> {
    let mut tests = Vec::new();
    let mut add = |hooks: &Hooks, wanted: &[Hook]| {
        let last = |hook: &Hook| hook.info().variables.len() as Slot - 1;
        tests.extend(wanted.iter().filter_map(|hook| Some((hooks.get(*hook)?, last(hook)))));
    };
    for voting in &program.votings {
        add(&voting.hooks, &[Hook::VotingCanVote, Hook::VotingDeadCanVote, Hook::VotingCanView]);
    }
    program.scenes.iter().for_each(|scene| add(&scene.hooks, &[Hook::SceneCanMessage]));
    program.actions.iter().for_each(|action| add(&action.hooks, &[Hook::ActionCanView, Hook::ActionCanUse]));
    tests
}

/// Every body after those that it calls, as far as circles allow.
fn callees_first(bodies: &[Plain]) -> Vec<BodyId> {
    let mut callers = vec![Vec::new(); bodies.len()];
    for (caller, body) in bodies.iter().enumerate() {
        body.callees.iter().for_each(|&callee| callers[callee as usize].push(caller));
    }
    let mut awaited: Vec<usize> = bodies.iter().map(|body| body.callees.len()).collect();
    let mut order: Vec<usize> = (0..bodies.len()).filter(|&body| awaited[body] == 0).collect();
    let mut next = 0;
    while let Some(&callee) = order.get(next) {
        next += 1;
        for &caller in &callers[callee] {
            awaited[caller] -= 1;
            order.extend((awaited[caller] == 0).then_some(caller));
        }
    }
    order.extend((0..bodies.len()).filter(|&body| awaited[body] > 0));
    order.into_iter().map(|body| body as BodyId).collect()
}
