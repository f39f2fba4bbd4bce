use super::{NodeKind, Power};
use crate::Type;

/// One way to call a built-in function. A name may have several.
#[derive(Debug)]
pub struct Builtin {
    pub name: &'static str,
    /// Its parameters as the help shows them.
    pub usage: &'static str,
    pub form: Form,
    pub result: Type,
    pub power: Power,
    pub doc: &'static str,
}

#[derive(Clone, Copy, Debug)]
pub enum Form {
    /// A pipe supplies the parameter at `piped`.
    Plain { op: Op, parameters: &'static [Type], piped: usize },
    /// Takes types, fields or a variable, and has its own code in the checker.
    Special(Special),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Special {
    Has,
    HasNot,
    HasCharacter,
    HasNotCharacter,
    HasTeam,
    Filter,
    Count,
    Sum,
    Map,
    Sort,
    Any,
    All,
    Labels,
    Add,
    Remove,
    GetWith,
    History,
}

/// What the engine does for a [`Form::Plain`] built-in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[rustfmt::skip]
pub enum Op {
    // Values
    Empty, Any, Length, Get, Get2, First, Last, Take, Flatten, Split, Reverse, Distinct, Without, Plus, Contains, IndexOf,
    Range, Repeat, Or, Nothing, Sum, Min, Max, Abs, AsSeat,
    // Chance
    Rand, Shuffle, Pick,
    // People
    IsEnabled, SetEnabled, TypeOf, Dealt, Believed, Alignment, TeamOf, Become, Recast, Believe, BelieveTeam, Swap,
    SetAlignment, Show, ShowTypes, HideTypes, ShowLabels, HideLabels, Clockwise, Neighbours, NextSeat,
    // Things
    Put, Draw, Move, Peek, ShufflePile, Clear, Set, Increase, Decrease,
    // Flow
    Cancel, Votes, Voters, Round, DuringPhase, DuringScene, GoToPhase, GoToScene, EndGame, AbortGame,
    // Presence
    Connected, Absent, HandOver, Pause, Resume,
}

const T: Type = Type::GENERIC;
const TS: Type = T.list();
const BOOL: Type = Type::BOOL;
const INT: Type = Type::INT;
const VOID: Type = Type::VOID;
const SEAT: Type = Type::SEAT;
const SEATS: Type = Type::SEATS;
const CARDS: Type = Type::CARD.list();
const CHARACTER: Type = Type::CHARACTER;
const TEAM: Type = Type::TEAM;
const PILE: Type = Type::PILE;
const COUNTER: Type = Type::COUNTER;
const VOTING: Type = Type::VOTING;
const LABEL: Type = Type::LABEL;
const PHASE: Type = Type::node(NodeKind::Phase);

macro_rules! form {
    ($special:ident) => { Form::Special(Special::$special) };
    ($op:ident [$($parameter:expr),*]) => { form!($op [$($parameter),*] 0) };
    ($op:ident [$($parameter:expr),*] $piped:literal) => {
        Form::Plain { op: Op::$op, parameters: &[$($parameter),*], piped: $piped }
    };
}

macro_rules! builtins {
    ($($name:literal $usage:literal ($($form:tt)+) -> $result:expr, $power:ident, $doc:literal;)*) => {
        pub static BUILTINS: &[Builtin] = &[$(Builtin {
            name: $name, usage: $usage, form: form!($($form)+), result: $result, power: Power::$power, doc: $doc,
        },)*];
    };
}

builtins! {
    "has" "x, label A, ..." (Has) -> BOOL, Look, "Whether `x` has at least one of the labels. In a pipe it keeps the elements that do.";
    "has_not" "x, label A, ..." (HasNot) -> BOOL, Look, "Whether `x` lacks at least one of the labels. In a pipe it keeps the elements that do.";
    "has_character" "c, character A, ..." (HasCharacter) -> BOOL, Look, "Whether `c` is one of the types. In a pipe it keeps the characters that are.";
    "has_not_character" "c, character A, ..." (HasNotCharacter) -> BOOL, Look, "Whether `c` differs from at least one of the types. In a pipe it keeps the characters that do.";
    "has_team" "c, team A, ..." (HasTeam) -> BOOL, Look, "Whether `c` is in one of the teams. In a pipe it keeps the characters that are.";
    "filter" "collection, $x, condition" (Filter) -> TS, Lobby, "The elements for which the condition holds.";
    "count" "collection, $x, condition" (Count) -> INT, Lobby, "For how many elements the condition holds.";
    "any" "collection" (Any [TS]) -> BOOL, Lobby, "Whether the collection has an element.";
    "any" "collection, $x, condition" (Any) -> BOOL, Lobby, "Whether the condition holds for at least one element.";
    "all" "collection, $x, condition" (All) -> BOOL, Lobby, "Whether the condition holds for every element.";
    "sum" "numbers" (Sum [INT.list()]) -> INT, Lobby, "The numbers added up.";
    "sum" "collection, $x, number" (Sum) -> INT, Lobby, "The number for each element, added up.";
    "map" "collection, $x, value" (Map) -> TS, Lobby, "The value for each element.";
    "sort" "collection, $x, number" (Sort) -> TS, Lobby, "The elements by rising number. Equal ones keep their order.";
    "empty" "collection" (Empty [TS]) -> BOOL, Lobby, "Whether the collection has no element.";
    "length" "collection" (Length [TS]) -> INT, Lobby, "The number of elements.";
    "get" "i, collection" (Get [INT, TS] 1) -> T.maybe(), Lobby, "The element at `i`, counted from 0.";
    "get2" "i, collections" (Get2 [INT, TS.list()] 1) -> TS, Lobby, "The inner collection at `i`, else an empty one.";
    "first" "collection" (First [TS]) -> T.maybe(), Lobby, "The first element.";
    "last" "collection" (Last [TS]) -> T.maybe(), Lobby, "The last element.";
    "take" "n, collection" (Take [INT, TS] 1) -> TS, Lobby, "The first `n` elements, or all if there are fewer.";
    "flatten" "collections" (Flatten [TS.list()]) -> TS, Lobby, "The inner collections joined.";
    "split" "n, collection" (Split [INT, TS] 1) -> TS.list(), Lobby, "Deals the elements round robin into `n` collections, at least 1.";
    "reverse" "collection" (Reverse [TS]) -> TS, Lobby, "The elements from last to first.";
    "distinct" "collection" (Distinct [TS]) -> TS, Lobby, "The elements without repeats.";
    "without" "collection, others" (Without [TS, TS]) -> TS, Lobby, "The elements that are not among `others`.";
    "plus" "collection, more" (Plus [TS, TS]) -> TS, Lobby, "The elements, and then `more`.";
    "contains" "collection, x" (Contains [TS, T]) -> BOOL, Lobby, "Whether `x` is an element.";
    "index_of" "collection, x" (IndexOf [TS, T]) -> INT.maybe(), Lobby, "Where `x` first stands, counted from 0.";
    "range" "from, to" (Range [INT, INT]) -> INT.list(), Lobby, "The numbers from `from` up to and with `to`.";
    "repeat" "n, x" (Repeat [INT, T] 1) -> TS, Lobby, "`n` times `x`.";
    "or" "maybe, default" (Or [T.maybe(), T]) -> T, Lobby, "The Maybe's value, else the default.";
    "exists" "maybe" (Any [T.maybe()]) -> BOOL, Lobby, "Whether the Maybe has a value.";
    "nothing" "" (Nothing []) -> Type::NEVER.maybe(), Lobby, "An empty Maybe.";
    "min" "a, b" (Min [INT, INT]) -> INT, Lobby, "The smaller number.";
    "max" "a, b" (Max [INT, INT]) -> INT, Lobby, "The larger number.";
    "abs" "n" (Abs [INT]) -> INT, Lobby, "The number without its sign.";
    "as_character" "option" (AsSeat [Type::CHOICE]) -> SEAT.maybe(), Lobby, "The option, if it is a character.";
    "rand" "n" (Rand [INT]) -> INT, Lobby, "A random number from 0 to `n` - 1; 0 if `n` is below 1.";
    "shuffle" "pile" (ShufflePile [PILE]) -> VOID, Change, "Shuffles the pile itself.";
    "shuffle" "collection" (Shuffle [TS]) -> TS, Lobby, "The elements in random order.";
    "pick" "collection" (Pick [TS]) -> T.maybe(), Lobby, "One element at random.";

    "labels" "x" (Labels) -> LABEL.list(), Look, "The labels on a character, phase, scene, voting or `$game`, oldest first.";
    "labels" "x, label L" (Labels) -> LABEL.list(), Look, "Those of one type, whose fields can be read with a dot.";
    "add" "x, label L, field = value, ..." (Add) -> LABEL, Change, "Attaches a label and gives it. If `x` has one with equal fields, that one is given and no hook runs.";
    "remove" "x, label" (Remove) -> VOID, Change, "Removes all labels of a type, or one label.";
    "get_with" "$label, label L, field" (GetWith) -> T.maybe(), Look, "The field, or nothing if the label is of another type.";

    "enabled" "c" (IsEnabled [SEAT]) -> BOOL, Look, "Whether the character is in play (alive).";
    "enabled" "c, state" (SetEnabled [SEAT, BOOL]) -> VOID, Change, "Takes the character out of play, or brings it back.";
    "set_visible" "characters, viewers" (ShowTypes [SEATS, SEATS]) -> VOID, Change, "Lets the viewers see the true type from now on, whatever `view` says.";
    "set_visible" "labels, viewers" (ShowLabels [LABEL.list(), SEATS]) -> VOID, Change, "Lets the viewers see this label on its character.";
    "set_invisible" "characters, viewers" (HideTypes [SEATS, SEATS]) -> VOID, Change, "Withdraws what `set_visible` granted.";
    "set_invisible" "labels, viewers" (HideLabels [LABEL.list(), SEATS]) -> VOID, Change, "Withdraws what `set_visible` granted.";
    "show" "characters, viewers" (Show [SEATS, SEATS]) -> VOID, Change, "Shows the viewers the types as they are now. Later changes stay unseen.";
    "type_of" "c" (TypeOf [SEAT]) -> CHARACTER, Look, "The character's current type.";
    "dealt" "c" (Dealt [SEAT]) -> CHARACTER, Look, "The type that the seat started with.";
    "believed" "c" (Believed [SEAT]) -> CHARACTER, Look, "The type that the seat's player takes it for.";
    "become" "c, character C" (Become [SEAT, CHARACTER]) -> VOID, Change, "Changes the type, and its player knows. `create` does not run.";
    "recast" "c, character C" (Recast [SEAT, CHARACTER]) -> VOID, Change, "Changes the type, and its player is not told.";
    "believe" "c, character C" (Believe [SEAT, CHARACTER]) -> VOID, Change, "Changes only the type that the player sees.";
    "believe" "c, team T" (BelieveTeam [SEAT, TEAM]) -> VOID, Change, "Changes only the alignment that the player sees.";
    "swap" "a, b" (Swap [SEAT, SEAT]) -> VOID, Change, "Exchanges the types of two seats or slots. Nobody is told.";
    "alignment" "c" (Alignment [SEAT]) -> TEAM.maybe(), Look, "The team that the character plays for.";
    "set_alignment" "c, team T" (SetAlignment [SEAT, TEAM]) -> VOID, Change, "Fixes the alignment, whatever the type. The player is not told.";
    "team_of" "character C" (TeamOf [CHARACTER]) -> TEAM.maybe(), Lobby, "The team that a type declares.";
    "clockwise" "c" (Clockwise [SEAT]) -> SEATS, Look, "Every seat, from the one after `c` round to `c`.";
    "next_seat" "c" (NextSeat [SEAT]) -> SEAT, Look, "The nearest enabled character clockwise, else `c`.";
    "next_seat" "c, among" (NextSeat [SEAT, SEATS]) -> SEAT, Look, "The nearest of these characters clockwise, else `c`.";
    "neighbours" "c" (Neighbours [SEAT]) -> SEATS, Look, "The nearest enabled character each way, without repeats or `c`.";
    "neighbours" "c, among" (Neighbours [SEAT, SEATS]) -> SEATS, Look, "The nearest of these characters each way.";

    "put" "cards, pile" (Put [CARDS, PILE]) -> VOID, Change, "Adds new cards to the bottom of the pile, which is the end of a row.";
    "draw" "n, from, to" (Draw [INT, PILE, PILE]) -> CARDS, Change, "Moves the top `n` cards, or all if there are fewer, to the bottom of another pile, and gives them.";
    "move" "cards, from, to" (Move [CARDS, PILE, PILE]) -> VOID, Change, "Moves these cards to the bottom of another pile. It is a rule error if one is not there.";
    "peek" "n, pile" (Peek [INT, PILE] 1) -> CARDS, Look, "The top `n` cards as they lie now.";
    "clear" "pile" (Clear [PILE]) -> VOID, Change, "Takes the pile's cards out of the game.";
    "set" "counter, n" (Set [COUNTER, INT]) -> VOID, Change, "Sets a counter or a track.";
    "increase" "counter" (Increase [COUNTER]) -> VOID, Change, "Adds 1 to a counter or a track.";
    "increase" "counter, n" (Increase [COUNTER, INT]) -> VOID, Change, "Adds `n`.";
    "decrease" "counter" (Decrease [COUNTER]) -> VOID, Change, "Takes 1 from a counter or a track.";
    "decrease" "counter, n" (Decrease [COUNTER, INT]) -> VOID, Change, "Takes `n`.";

    "cancel" "$voting" (Cancel [VOTING]) -> VOID, Change, "Closes the voting without a result.";
    "votes" "$voting, option" (Votes [VOTING, T]) -> INT, Look, "The weighted votes for the option.";
    "voters" "$voting" (Voters [VOTING]) -> SEATS, Look, "Who has voted, in seat order.";
    "voters" "$voting, option" (Voters [VOTING, T]) -> SEATS, Look, "Who has voted for the option.";
    "round" "phase P" (Round [PHASE]) -> INT, Look, "How often the phase has been entered.";
    "during" "phase P" (DuringPhase [PHASE]) -> BOOL, Look, "Whether this is the current phase.";
    "during" "scene S" (DuringScene [Type::node(NodeKind::Scene)]) -> BOOL, Look, "Whether this is the current scene.";
    "history" "notice N" (History) -> Type::instance(NodeKind::Notice).list(), Look, "Every such notice so far, oldest first.";
    "history" "notice N, phase P" (History) -> Type::instance(NodeKind::Notice).list(), Look, "Those since the phase was last entered.";
    "go_to" "phase P" (GoToPhase [PHASE]) -> VOID, Change, "When the running hooks are done, stops the scene, cancels all votings and sequences, and enters the phase.";
    "go_to" "scene S" (GoToScene [Type::node(NodeKind::Scene)]) -> VOID, Change, "The same for a scene, whatever its `run_on` says. Its phase is entered unless it is the current one.";
    "end_game" "winners" (EndGame [SEATS]) -> VOID, Change, "Ends the game when the running hooks are done, unless a win holds.";
    "abort_game" "reason" (AbortGame [Type::STRING]) -> VOID, Change, "The same without winners.";

    "connected" "c" (Connected [SEAT]) -> BOOL, Look, "Whether the seat's player, or an NPC in their place, is at the table.";
    "absent" "" (Absent []) -> SEATS, Look, "The seats that are not connected, in seat order.";
    "hand_over" "characters" (HandOver [SEATS]) -> VOID, Change, "Lets NPCs play those of the seats that are absent, until their players are back.";
    "pause" "" (Pause []) -> VOID, Change, "Pauses the game for the wait time, unless it is paused. Then the threshold hooks of the open breaches run.";
    "pause" "seconds" (Pause [INT]) -> VOID, Change, "The same for this long.";
    "resume" "" (Resume []) -> VOID, Change, "Ends a pause, and runs no threshold hook.";
}
