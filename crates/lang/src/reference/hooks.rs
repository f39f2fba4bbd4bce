use super::NodeKind;
use crate::Type;

/// What a piece of the rules may do. Each level includes those before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Power {
    /// Runs before there is a game: no `$game`, no globals.
    Lobby,
    /// Reads the game. It runs whenever the table is drawn, so it cannot ask.
    Look,
    /// Reads the game, and may ask.
    Ask,
    /// Changes the game.
    Change,
}

#[derive(Debug)]
pub struct HookInfo {
    pub id: Hook,
    pub node: NodeKind,
    pub name: &'static str,
    /// With their `$`, in the order the engine passes them. All but `Lobby` hooks also have `$game`.
    pub variables: &'static [(&'static str, Type)],
    pub result: Type,
    pub power: Power,
    /// What holds if the hook is left out; `None` if it is required.
    pub default: Option<&'static str>,
    pub doc: &'static str,
}

impl Hook {
    pub fn info(self) -> &'static HookInfo {
        &HOOKS[self as usize]
    }
}

impl NodeKind {
    pub fn hooks(self) -> impl Iterator<Item = &'static HookInfo> {
        HOOKS.iter().filter(move |hook| hook.node == self)
    }
}

macro_rules! hooks {
    ($($node:ident { $($id:ident $name:literal ($($variable:expr),*) -> $result:expr, $power:ident, $default:expr, $doc:literal;)* })*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum Hook { $($($id,)*)* }

        pub const HOOKS: &[HookInfo] = &[$($(HookInfo {
            id: Hook::$id,
            node: NodeKind::$node,
            name: $name,
            variables: &[$($variable),*],
            result: $result,
            power: Power::$power,
            default: $default,
            doc: $doc,
        },)*)*];
    };
}

type Variable = (&'static str, Type);

const fn this(kind: NodeKind) -> Variable {
    ("$this", Type::instance(kind))
}

const fn host(kind: NodeKind) -> Variable {
    ("$target", Type::instance(kind))
}

const fn seat(name: &'static str) -> Variable {
    (name, Type::SEAT)
}

const PHASE: Variable = this(NodeKind::Phase);
const SCENE: Variable = this(NodeKind::Scene);
const LABEL: Variable = this(NodeKind::Label);
const VOTING: Variable = this(NodeKind::Voting);
const TARGET: Variable = seat("$target");
const VOTER: Variable = seat("$voter");
const VIEWER: Variable = seat("$viewer");
const ACTOR: Variable = seat("$actor");
const ANY_VIEWER: Variable = ("$viewer", Type::SEAT.maybe());
const CHOSEN_SEAT: Variable = ("$character", Type::SEAT.maybe());
const CHOICE: Variable = ("$choice", Type::GENERIC);
const CHOSEN_SEATS: Variable = ("$characters", Type::SEATS);
const CHOICES: Variable = ("$choices", Type::GENERIC.list());

const BOOL: Type = Type::BOOL;
const INT: Type = Type::INT;
const VOID: Type = Type::VOID;

const TRUE: Option<&str> = Some("true");
const FALSE: Option<&str> = Some("false");
const EMPTY: Option<&str> = Some("empty");
const NOTHING: Option<&str> = Some("nothing happens");
const REQUIRED: Option<&str> = None;

hooks! {
    Mode {
        ModePlayers "players" () -> INT.list(), Lobby, Some("any number"), "The numbers of players that the mode is for.";
        ModeSlots "slots" () -> INT, Lobby, Some("0"), "How many characters are dealt to the table without a player.";
        ModeDeal "deal" (("$players", INT)) -> Type::CHARACTER.list(), Lobby, Some("the manifest's line-ups"), "The line-up for this many players, slots included. It is shuffled afterwards.";
        ModeCreate "create" () -> VOID, Change, NOTHING, "Runs once at the start, after every seat's `create`.";
        ModeJoin "join" (seat("$character")) -> VOID, Change, NOTHING, "Runs when a seat has joined the running game, after its `create`.";
        ModeLeave "leave" (seat("$character")) -> VOID, Change, NOTHING, "Runs just before a seat leaves the running game.";
        ModeLastStanding "last_standing" () -> BOOL, Ask, TRUE, "Whether the game ends when at most one character is enabled.";
        ModeClaims "claims" () -> Type::CHARACTER.list(), Look, Some("all that the mode deals"), "The character types that a player may claim to be, or report another to be.";
        ModePool "pool" () -> Type::CHARACTER.list(), Lobby, Some("the line-up is public"), "The character types of which the players are not told whether they were dealt. NPCs then reckon with any line-up that `deal` can give.";
        ModeOpenToGuests "open_to_guests" () -> BOOL, Look, FALSE, "Whether guests see the characters, labels and votings that every seat sees.";
        ModeWaitTime "wait_time" () -> INT, Look, Some("30"), "For how many seconds the game pauses when a size is breached, unless the table has its own.";
        ModeWaitText "wait_text" () -> Type::STRING, Look, Some("who is missing"), "What everyone reads during that pause, unless the table has its own.";
        ModeWrongSize "on_wrong_size" (CHOSEN_SEAT) -> VOID, Change, Some("`pause()`"), "Replaces the reaction to a breach of any size. A threshold hook runs only at the end of a pause.";
        ModeCorrectSize "on_correct_size" (CHOSEN_SEAT) -> VOID, Change, Some("`resume()`, then `recovery`"), "Replaces the reaction to a count that is right again in time.";
    }
    Phase {
        PhaseStart "start" (PHASE) -> BOOL, Ask, FALSE, "Whether the game begins in this phase. It must hold for exactly one.";
        PhaseNext "next" (PHASE) -> Type::node(NodeKind::Phase), Change, REQUIRED, "The phase to enter when this one has no scene left.";
        PhaseBackground "background" (PHASE) -> Type::STRING, Look, REQUIRED, "The image behind the table, as a file of the mode.";
        PhaseTheme "theme" (PHASE) -> Type::STRING, Look, REQUIRED, "The table's colour, such as `\"#1b2440\"`.";
    }
    Scene {
        SceneEnable "enable" () -> BOOL, Ask, TRUE, "Whether the scene is part of this game at all. Evaluated once, at the start.";
        SceneRunOn "run_on" (SCENE) -> BOOL, Ask, TRUE, "Whether the scene runs now that its turn has come.";
        SceneCanMessage "can_message" (SCENE, seat("$character")) -> BOOL, Look, TRUE, "Whether `$character` takes part in the chat during this scene.";
        ScenePublic "public" (SCENE) -> BOOL, Look, FALSE, "Whether everyone learns the scene's name, and not only the viewers of its votings.";
        SceneStart "start" (SCENE) -> VOID, Change, NOTHING, "Runs when the scene is entered.";
        SceneStop "stop" (SCENE) -> VOID, Change, NOTHING, "Runs when the scene is left, unless the game ended in it.";
    }
    Character {
        CharacterEnable "enable" () -> BOOL, Ask, TRUE, "Whether a game in which this type is dealt may start.";
        CharacterValidUsage "valid_usage" (("$count", INT), ("$old", INT)) -> INT, Lobby, Some("any count"), "The allowed number of this type nearest to `$count`. `$old` is the number before the change.";
        CharacterCreate "create" (seat("$this")) -> VOID, Change, NOTHING, "Runs for each seat of this type when the game starts or the seat joins.";
        CharacterView "view" (seat("$this"), VIEWER) -> Type::CHARACTER, Look, Some("its own type"), "The type that `$viewer` sees, unless something reveals the true one.";
        CharacterAttach "attach" (seat("$this"), ("$label", Type::LABEL)) -> VOID, Change, NOTHING, "Runs when a label was added to this character, after the label's own hook.";
        CharacterDetach "detach" (seat("$this"), ("$label", Type::LABEL)) -> VOID, Change, NOTHING, "Runs when a label was removed from this character, after the label's own hook.";
    }
    Label {
        LabelView "view" (LABEL, seat("$current"), ANY_VIEWER) -> BOOL, Look, FALSE, "Whether `$viewer` sees this label on `$current`. `$viewer` is empty for the game master, and for the dead where they see everything.";
        LabelViewFields "view_fields" (LABEL, seat("$current"), ANY_VIEWER) -> BOOL, Look, Some("only the empty `$viewer`"), "Whether a viewer who sees the label also sees its fields.";
        LabelAttachCharacter "attach_character" (LABEL, TARGET) -> VOID, Change, NOTHING, "Runs when the label was added to a character.";
        LabelAttachPhase "attach_phase" (LABEL, host(NodeKind::Phase)) -> VOID, Change, NOTHING, "Runs when the label was added to a phase.";
        LabelAttachScene "attach_scene" (LABEL, host(NodeKind::Scene)) -> VOID, Change, NOTHING, "Runs when the label was added to a scene.";
        LabelAttachVoting "attach_voting" (LABEL, host(NodeKind::Voting)) -> VOID, Change, NOTHING, "Runs when the label was added to a voting.";
        LabelDetachCharacter "detach_character" (LABEL, TARGET) -> VOID, Change, NOTHING, "Runs when the label was removed from a character.";
        LabelDetachPhase "detach_phase" (LABEL, host(NodeKind::Phase)) -> VOID, Change, NOTHING, "Runs when the label was removed from a phase.";
        LabelDetachScene "detach_scene" (LABEL, host(NodeKind::Scene)) -> VOID, Change, NOTHING, "Runs when the label was removed from a scene.";
        LabelDetachVoting "detach_voting" (LABEL, host(NodeKind::Voting)) -> VOID, Change, NOTHING, "Runs when the label was removed from a voting.";
    }
    Voting {
        VotingTargets "targets" () -> Type::SEATS, Ask, EMPTY, "The characters for whom an `each` or `multi_each` voting is opened. Only those kinds have `$target`.";
        VotingOptions "voting_option" (VOTING, TARGET) -> Type::GENERIC.list(), Ask, EMPTY, "What can be picked. Fixed when the voting is spawned.";
        VotingCanVote "can_vote" (VOTING, TARGET, VOTER) -> BOOL, Look, TRUE, "Whether `$voter` may vote. The target always may, if enabled.";
        VotingDeadCanVote "dead_can_vote" (VOTING, TARGET, VOTER) -> BOOL, Look, FALSE, "Whether `$voter` is treated as enabled in this voting although they are not.";
        VotingCanPick "can_pick" (VOTING, TARGET, VOTER, CHOSEN_SEAT, CHOICE) -> BOOL, Look, TRUE, "Whether `$voter` may vote for this option. Who may pick none does not vote.";
        VotingCanView "can_view" (VOTING, TARGET, VIEWER) -> BOOL, Look, TRUE, "Whether `$viewer` sees the voting. The target and the game master always do.";
        VotingPublicVoters "public_voters" (VOTING, TARGET) -> BOOL, Look, FALSE, "Whether viewers see who may vote and who has yet to.";
        VotingCanChange "can_change" (VOTING, TARGET, VOTER) -> BOOL, Look, FALSE, "Whether a later vote of `$voter` replaces their earlier one.";
        VotingWeight "weight" (VOTING, TARGET, VOTER) -> INT, Look, Some("1"), "What the vote of `$voter` counts.";
        VotingThreshold "threshold" (VOTING, TARGET) -> INT, Look, Some("1"), "The votes that an option needs to lead. If none has them, `unanimous` runs with no options.";
        VotingOrder "order" (VOTING, TARGET) -> Type::SEATS, Ask, Some("all at once"), "The characters who vote, one after the other. Fixed when the voting is spawned.";
        VotingMinPicks "min_picks" (VOTING, TARGET) -> INT, Ask, Some("0"), "The fewest options that a `multi_each` voting can be submitted with, if it has that many.";
        VotingMaxPicks "max_picks" (VOTING, TARGET) -> INT, Ask, Some("all"), "The most options that a `multi_each` voting can be submitted with.";
        VotingCreate "create" (VOTING, TARGET) -> VOID, Change, NOTHING, "Runs when the voting is spawned, after its options are fixed.";
        VotingVote "vote" (VOTING, TARGET, VOTER, CHOSEN_SEAT, CHOICE) -> VOID, Change, NOTHING, "Runs when `$voter` has cast a vote.";
        VotingCanFinish "can_finish" (VOTING, TARGET, CHOSEN_SEATS, CHOICES) -> BOOL, Look, TRUE, "Whether a `multi_each` voting may be submitted with these picks.";
        VotingChoice "choice" (VOTING, TARGET, CHOSEN_SEAT, CHOICE) -> VOID, Change, NOTHING, "Runs at the finish if one option has the most votes. `$character` is that option if it is a character.";
        VotingUnanimous "unanimous" (VOTING, TARGET, CHOSEN_SEATS, CHOICES) -> VOID, Change, NOTHING, "Runs at the finish with the tied options, or with none if nobody voted. A `multi_each` voting always ends here, with its most-picked options.";
    }
    Win {
        WinCheck "check" () -> BOOL, Ask, FALSE, "Whether the game ends now with this win.";
        WinWinner "winner" () -> Type::SEATS, Ask, Some("the win's team, else nobody"), "Who has won.";
        WinHasOne "has_one" () -> Type::SEATS, Ask, Some("`check` and `winner` decide"), "The winners, or nobody if the game goes on. It replaces `check` and `winner`.";
    }
    Event {
        EventEnable "enable" () -> BOOL, Ask, TRUE, "Whether `spawn event *;` may pick this event now.";
        EventFinished "finished" (this(NodeKind::Event)) -> BOOL, Ask, TRUE, "Whether the event is dropped. Evaluated when it starts and after each scene's `start`.";
    }
    Pile {
        PileView "view" (TARGET, VIEWER) -> BOOL, Look, Some("only a hand's owner"), "Whether `$viewer` sees the faces of the cards. `$target` is the owner, with `target each`.";
        PileCanView "can_view" (TARGET, VIEWER) -> BOOL, Look, TRUE, "Whether `$viewer` sees the pile and its size.";
        PilePlaces "places" (TARGET) -> INT, Look, Some("a stack"), "Lays the cards out in a row with this many places.";
    }
    Track {
        TrackCanView "can_view" (TARGET, VIEWER) -> BOOL, Look, TRUE, "Whether `$viewer` sees the track. `$target` is the owner, with `target each`.";
        TrackPlaces "places" (TARGET) -> INT, Look, Some("a plain number"), "Draws the track with this many places.";
    }
    Action {
        ActionCanUse "can_use" (ACTOR) -> BOOL, Look, TRUE, "Whether `$actor` may take the action now. An action of the game master has no `$actor`.";
        ActionDeadCanUse "dead_can_use" (ACTOR) -> BOOL, Look, FALSE, "Whether `$actor` is treated as enabled for this action although they are not.";
        ActionOptions "voting_option" (ACTOR) -> Type::GENERIC.list(), Look, Some("nothing is picked"), "What the actor picks from. While it is empty, the action cannot be taken.";
        ActionCanView "can_view" (ACTOR, VIEWER) -> BOOL, Look, TRUE, "Whether `$viewer` learns that the action was taken.";
        ActionBotChance "bot_chance" (ACTOR) -> INT, Look, Some("20"), "The chance in percent that a random bot takes the action before a vote.";
        ActionChoice "choice" (ACTOR, CHOSEN_SEAT, CHOICE) -> VOID, Change, REQUIRED, "Runs when the action is taken. `$character` and `$choice` exist if it has `voting_option`.";
    }
    Size {
        SizeThreshold "threshold" (CHOSEN_SEAT) -> VOID, Change, NOTHING, "Runs once when the wait is over and the count is still wrong. `$character` is empty if no one player is the cause.";
        SizeRecovery "recovery" (CHOSEN_SEAT, ("$late", BOOL)) -> VOID, Change, NOTHING, "Runs when the count is right again, or when a player takes their seat back from an NPC. `$late` unless that was within the wait.";
    }
}
