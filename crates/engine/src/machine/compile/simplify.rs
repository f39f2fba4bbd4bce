//! Inlines small functions, and works out beforehand what does not depend on the game.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;
use std::sync::Arc;

use duskwright_lang::ir::{BodyId, Site, Slot, Word};
use duskwright_lang::reference::Op;
use duskwright_lang::{Program, Type};

use super::facts::{Facts, Traits};
use super::tree::{Kind, Node, Plain};

/// The most nodes of a function that is inlined.
const INLINED_SIZE: u32 = 150;
/// With the number of functions that are open at once, this bounds the stack that simplifying takes.
const OPENED_HEIGHT: u32 = 30;
const OPEN_FUNCTIONS: u32 = 4;
/// The nodes that may be visited, outright and for each one in the rules. After them, calls stay calls.
const FIXED_EFFORT: usize = 200_000;
const EFFORT_FOR_EACH_NODE: usize = 4;

#[derive(Clone)]
pub(super) struct Simplified {
    pub tree: Rc<Node>,
    pub frame: Slot,
}

/// A function with its constant arguments; `None` is the one that is tried out, and `true` says it is a seat.
type Trial = (BodyId, Vec<Option<Word>>, bool);

pub(super) struct Simplifier<'p> {
    pub program: &'p Program,
    plain: &'p [Plain],
    done: Vec<Option<Simplified>>,
    tables: BTreeMap<Trial, Option<Arc<[Word]>>>,
    effort_left: usize,
    open_functions: u32,
    /// Every variable gets a slot of its own, so that what it is known to hold stays true.
    next_slot: Slot,
}

/// What the slots of the body that is being read stand for.
#[derive(Default)]
struct Scope<'a> {
    values: BTreeMap<Slot, Node>,
    assigned: Option<&'a BTreeSet<Slot>>,
}

fn is_known(node: &Node) -> bool {
    matches!(node.kind, Kind::Const(_) | Kind::SeatOfType(_))
}

/// Whether it is as cheap as a variable, and as steady.
fn can_be_repeated(node: &Node) -> bool {
    match (&node.kind, &node.operands[..]) {
        (Kind::List, [only]) => only.operands.is_empty() && can_be_repeated(only),
        (kind, _) => is_known(node) || matches!(kind, Kind::Local(_) | Kind::SeatsLocal(_) | Kind::Game),
    }
}

impl<'p> Simplifier<'p> {
    pub fn new(program: &'p Program, plain: &'p [Plain]) -> Self {
        let nodes: usize = plain.iter().map(|body| body.size).sum();
        Self {
            program,
            plain,
            done: vec![None; plain.len()],
            tables: BTreeMap::new(),
            effort_left: FIXED_EFFORT + EFFORT_FOR_EACH_NODE * nodes,
            open_functions: 0,
            next_slot: 0,
        }
    }

    pub fn learn(&mut self, body: BodyId) {
        self.done[body as usize] = Some(self.whole(body, BTreeMap::new()));
    }

    /// The body for the case that one of its parameters is `value`.
    pub fn given(&mut self, body: BodyId, parameter: Slot, value: Node) -> Simplified {
        self.whole(body, [(parameter, value)].into())
    }

    pub fn body(&self, body: BodyId) -> &Simplified {
        self.done[body as usize].as_ref().expect("every body is learnt before any is emitted")
    }

    /// `None` in a circle of calls.
    pub fn facts_of(&self, body: BodyId) -> Option<Facts> {
        self.done[body as usize].as_ref().map(|body| body.tree.facts)
    }

    fn whole(&mut self, body: BodyId, values: BTreeMap<Slot, Node>) -> Simplified {
        let plain = &self.plain[body as usize];
        self.next_slot = self.program.bodies[body as usize].frame;
        let tree = self.simplify(&plain.tree, &mut Scope { values, assigned: Some(&plain.assigned) });
        Simplified { tree: Rc::new(tree), frame: self.next_slot }
    }

    fn simplify(&mut self, node: &Node, scope: &mut Scope) -> Node {
        self.effort_left = self.effort_left.saturating_sub(1);
        let mut kind = node.kind.clone();
        let mut operands = Vec::with_capacity(node.operands.len());
        for operand in &node.operands {
            let operand = self.simplify(operand, scope);
            operands.push(operand);
            if operands.len() == 1
                && let Some(decided) = self.after_first(&mut kind, &mut operands, &node.operands, scope)
            {
                return decided;
            }
        }
        self.finish(kind, operands, scope)
    }

    /// Picks a branch if the first operand decides it, or else binds the variable that the others see.
    #[inline(never)]
    fn after_first(
        &mut self,
        kind: &mut Kind,
        done: &mut Vec<Node>,
        all: &[Node],
        scope: &mut Scope,
    ) -> Option<Node> {
        match (kind, &done[0].kind) {
            (Kind::If | Kind::IfLet(_), Kind::Const(0)) => Some(self.simplify(&all[2], scope)),
            (Kind::If, Kind::Const(_)) => Some(self.simplify(&all[1], scope)),
            (Kind::IfLet(slot), Kind::List) => {
                let binding = self.bind(*slot, done.pop()?.operands.pop()?, scope);
                let then = self.simplify(&all[1], scope);
                Some(self.make(Kind::Block, vec![binding, then]))
            }
            (Kind::IfLet(slot) | Kind::Each(_, slot, _), _) => {
                let own = self.allocate(1);
                scope.values.insert(std::mem::replace(slot, own), self.make(Kind::Local(own), Vec::new()));
                None
            }
            _ => None,
        }
    }

    #[inline(never)]
    fn finish(&mut self, kind: Kind, mut operands: Vec<Node>, scope: &mut Scope) -> Node {
        match kind {
            Kind::Local(slot) | Kind::SeatsLocal(slot) => {
                scope.values.get(&slot).cloned().unwrap_or_else(|| self.make(kind, operands))
            }
            Kind::Let(slot) if scope.assigned.is_some_and(|assigned| assigned.contains(&slot)) => {
                let own = self.allocate(1);
                scope.values.insert(slot, self.make(Kind::Variable(own), Vec::new()));
                self.make(Kind::Assign(own), operands)
            }
            Kind::Let(slot) | Kind::LetSeats(slot) => self.bind(slot, operands.swap_remove(0), scope),
            Kind::Assign(slot) => match scope.values.get(&slot) {
                Some(&Node { kind: Kind::Variable(own), .. }) => self.make(Kind::Assign(own), operands),
                _ => unreachable!("only what `let` declared is assigned"),
            },
            Kind::Call(body, site) => self.call(body, site, operands),
            _ => self.make(kind, operands),
        }
    }

    fn allocate(&mut self, slots: Slot) -> Slot {
        self.next_slot += slots;
        self.next_slot - slots
    }

    /// The statement that gives a variable its only value.
    fn bind(&mut self, slot: Slot, value: Node, scope: &mut Scope) -> Node {
        if can_be_repeated(&value) {
            scope.values.insert(slot, value);
            return self.constant(0);
        }
        let (read, write) = if value.facts.is_set {
            let own = self.allocate(2);
            (Kind::SeatsLocal(own), Kind::LetSeats(own))
        } else {
            let own = self.allocate(1);
            (Kind::Local(own), Kind::Let(own))
        };
        let mut read = self.make(read, Vec::new());
        read.facts = read.facts.holding(value.facts);
        scope.values.insert(slot, read);
        self.make(write, vec![value])
    }

    #[inline(never)]
    fn call(&mut self, body: BodyId, site: Site, mut arguments: Vec<Node>) -> Node {
        let can_open = |callee: &Rc<Node>| {
            !callee.facts.traits.meets(Traits::ACTS.and(Traits::ASSIGNS))
                && callee.facts.height <= OPENED_HEIGHT
                && self.open_functions < OPEN_FUNCTIONS
                && self.effort_left > 0
        };
        if let Some(callee) = self.done[body as usize].as_ref().map(|it| it.tree.clone()).filter(can_open) {
            if let Some((table, at, is_seat)) = self.table(body, &callee, &arguments) {
                let mut varying = arguments.swap_remove(at);
                let seat = if is_seat { varying } else { varying.operands.swap_remove(0) };
                return self.make(Kind::ByType(table), vec![seat]);
            }
            if callee.facts.size <= INLINED_SIZE && !callee.facts.traits.meets(Traits::NEEDS_FRAME) {
                return self.inline(&callee, arguments);
            }
            if arguments.iter().all(is_known)
                && let Some(word) = self.try_out(&callee, arguments.clone())
            {
                return self.constant(word);
            }
        }
        self.make(Kind::Call(body, site), arguments)
    }

    fn inline(&mut self, callee: &Node, arguments: Vec<Node>) -> Node {
        let mut scope = Scope::default();
        let mut statements: Vec<Node> =
            (0..).zip(arguments).map(|(slot, argument)| self.bind(slot, argument, &mut scope)).collect();
        self.open_functions += 1;
        statements.push(self.simplify(callee, &mut scope));
        self.open_functions -= 1;
        self.make(Kind::Block, statements)
    }

    fn try_out(&mut self, callee: &Node, arguments: Vec<Node>) -> Option<Word> {
        let next_slot = self.next_slot;
        let result = self.inline(callee, arguments).constant();
        self.next_slot = next_slot;
        result
    }

    /// The call's value for each character type, if it depends only on the type of one seat. With the place
    /// of that argument, and whether it is the seat itself and not its type.
    fn table(
        &mut self,
        body: BodyId,
        callee: &Node,
        arguments: &[Node],
    ) -> Option<(Arc<[Word]>, usize, bool)> {
        let constants: Vec<Option<Word>> = arguments.iter().map(Node::constant).collect();
        let at = constants.iter().position(Option::is_none)?;
        let is_seat = !arguments[at].is_builtin(Op::TypeOf);
        let parameter = *self.program.functions.get(body as usize)?.parameters.get(at)?;
        let is_ruled_out =
            callee.facts.size == 1 || is_known(&arguments[at]) || is_seat && parameter != Type::SEAT;
        if is_ruled_out || constants[at + 1..].contains(&None) {
            return None;
        }
        let trial = (body, constants, is_seat);
        if !self.tables.contains_key(&trial) {
            let characters = 0..self.program.characters.len() as u32;
            let value = |character: u32| {
                let tried = if is_seat { Kind::SeatOfType(character) } else { Kind::Const(character.into()) };
                let given =
                    |word: &Option<Word>| self.make(word.map_or(tried.clone(), Kind::Const), Vec::new());
                let arguments = trial.1.iter().map(given).collect();
                (self.effort_left > 0).then(|| self.try_out(callee, arguments))?
            };
            let table = characters.map(value).collect();
            self.tables.insert(trial.clone(), table);
        }
        Some((self.tables[&trial].clone()?, at, is_seat))
    }
}
