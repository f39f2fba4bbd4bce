mode-Clocktower = Clocktower
    .about = The rules resolve the abilities that they know, and ask the storyteller where there is a choice.

setting-Storyteller = Who makes the storyteller's choices
    .about = A person; chance; or a policy that helps the side that is behind, for a close game.
setting-SelfPoisonHolds = Players can poison themselves
    .about = Otherwise a Poisoner or Pukka who picks themself poisons nobody.
setting-OutsidersMustSuffice = Deal a Baron only with enough Outsiders
    .about = Otherwise the bag gets the Outsiders that the script has.

## Abilities and marks

label-Gained = Gained an ability
label-Spent = Ability used up
label-Fresh = New ability
label-Pretending = Only thinks so
label-Mark = Mark
    .token = { $kind }
label-Briefed = Briefed
card-Drunk = Drunk
card-Poisoned = Poisoned
card-KeepsAbility = Keeps their ability
card-KeptAsleep = Kept asleep
action-Impair = Make drunk, or sober up
notice-Became = { $who } becomes the { $role }.

## The night

scene-Waking = Players wake in turn
counter-StepsDone = Night steps done
label-HadTurn = Was woken
card-Harming = Harms
card-Protecting = Protects
card-Inspecting = Inspects
card-Trusting = Trusts
voting-ChooseToHarm = { $ability }
    .prompt = Whom do you choose?
voting-ChooseToProtect = { $ability }
    .prompt = Whom do you protect?
voting-ChooseToInspect = { $ability }
    .prompt = Whom do you choose?
voting-ChooseToTrust = { $ability }
    .prompt = Whom do you choose?
voting-NameCharacter = { $ability }
    .prompt = Which character do you choose?
notice-Woke = { $you ->
        [true] You wake
       *[false] { $who } wakes
    } as the { $role }.
notice-Chose = { $you ->
        [true] You choose
       *[false] { $who } chooses
    } { $players_count ->
        [0] nobody.
       *[some] { $players }.
    }
notice-Named = { $you ->
        [true] You choose
       *[false] { $who } chooses
    } the { $named }.
notice-StorytellersStep = The step “{ $which }” is yours to resolve. Move on when it is done.

## What players learn

notice-LearnedCount = { $you ->
        [true] You learn
       *[false] { $who } learns
    } that { $answer ->
        [0] none
       *[some] { $answer }
    } of { $everyone ->
        [true] the players
       *[false] { $among }
    } { $answer ->
        [0] is { $team_id ->
            [Good] good
            [Evil] evil
            [Outsider] an Outsider
           *[other] a { $team }
        }
        [1] is { $team_id ->
            [Good] good
            [Evil] evil
            [Outsider] an Outsider
           *[other] a { $team }
        }
       *[some] are { $team_id ->
            [Good] good
            [Evil] evil
            [Townsfolk] { $team }
           *[other] { $team }s
        }
    }.
notice-LearnedPairs = { $you ->
        [true] You learn
       *[false] { $who } learns
    } that { $answer ->
        [0] no two neighbours are
        [1] 1 pair of neighbours is
       *[some] { $answer } pairs of neighbours are
    } { $team_id ->
            [Good] good
            [Evil] evil
            [Townsfolk] { $team }
           *[other] { $team }s
        }.
notice-LearnedWhether = { $you ->
        [true] You learn
       *[false] { $who } learns
    } { $answer ->
        [true] a yes: { $among_count ->
            [1] { $among }
           *[some] at least one of { $among }
        } is
       *[false] a no: { $among_count ->
            [1] { $among } is not
           *[some] none of { $among } is
        }
    } { $team_id ->
            [Good] good
            [Evil] evil
            [Outsider] an Outsider
           *[other] a { $team }
        }.
notice-LearnedCharacter = { $you ->
        [true] You learn
       *[false] { $who } learns
    } that { $seat } is the { $answer }.
notice-LearnedOneOf = { $you ->
        [true] You learn
       *[false] { $who } learns
    } that one of { $among } is the { $role }.
notice-LearnedTeam = { $you ->
        [true] You learn
       *[false] { $who } learns
    } that { $answer_count ->
        [0] nobody is a { $team }
        [1] { $answer } is the { $team }
       *[some] { $answer } are the { $team }s
    }.
notice-LearnedBluffs = { $you ->
        [true] You learn
       *[false] { $who } learns
    } that these are not in play: { $roles }.
notice-SawToken = In the grimoire, { $you ->
        [true] you see
       *[false] { $who } sees
    } { $seat } as the { $answer } ({ $side }){ $marks_count ->
        [0] {"."}
       *[some] , marked { $marks }.
    }
notice-Misled = What { $who } learns is not the plain truth.

## The storyteller's choices

ask-TellNumber = { $about_id ->
        [HowMany] Which number does { $who } learn of { $among }?
        [HowManyPairs] How many pairs does { $who } learn of?
       *[other] { $about }: which number does { $who } learn?
    } Suggested: { $suggested }.
    .brief = { $about_id ->
        [HowMany] Which number does { $who } learn of { $among }?
        [HowManyPairs] How many pairs does { $who } learn of?
       *[other] { $about }: which number does { $who } learn?
    }
ask-TellWhether = { $about_id ->
        [WhetherAmong] Does { $who } get a yes for { $among }?
        [WhetherNone] Does { $who } learn that none is in play?
       *[other] { $about }: does { $who } get a yes?
    } Suggested: { $suggested ->
        [true] yes
       *[false] no
    }.
    .brief = { $about_id ->
        [WhetherAmong] Does { $who } get a yes for { $among }?
        [WhetherNone] Does { $who } learn that none is in play?
       *[other] { $about }: does { $who } get a yes?
    }
ask-TellCharacter = { $about_id ->
        [WhichCharacter] Which character is { $who } shown for { $among }?
        [CharacterOfTwo] Which character is { $who } shown, as one of two players?
       *[other] { $about }: which character is { $who } shown?
    } Suggested: { $suggested }.
    .brief = { $about_id ->
        [WhichCharacter] Which character is { $who } shown for { $among }?
        [CharacterOfTwo] Which character is { $who } shown, as one of two players?
       *[other] { $about }: which character is { $who } shown?
    }
ask-TellPlayer = { $about_id ->
        [HolderOfTwo] Who is pointed out to { $who } as that character?
        [OtherOfTwo] Who is the other player that is pointed out to { $who }?
       *[other] { $about }: who is pointed out to { $who }?
    } Suggested: { $suggested }.
    .brief = { $about_id ->
        [HolderOfTwo] Who is pointed out to { $who } as that character?
        [OtherOfTwo] Who is the other player that is pointed out to { $who }?
       *[other] { $about }: who is pointed out to { $who }?
    }
card-HowMany = A number of players
card-HowManyPairs = A number of pairs
card-WhetherAmong = A yes or a no
card-WhichCharacter = A player's character
card-WhetherNone = Whether none is in play
card-CharacterOfTwo = A character that one of two players is
card-HolderOfTwo = A player who is that character
card-OtherOfTwo = A second player
ask-Registers = Does { $who } register as { $team } to { $to }? Suggested: { $suggested ->
        [true] yes
       *[false] no
    }.
    .brief = Does { $who } register as { $team } to { $to }?
ask-Allow = { $who }: { $about }? Suggested: { $suggested ->
        [true] yes
       *[false] no
    }.
    .brief = { $who }: { $about }?
ask-PickPlayer = Choose a player for { $who }: { $about }. Suggested: { $suggested }.
    .brief = Choose a player: { $about }
ask-PickBluffs = Which characters are the Demon's bluffs? Suggested: { $suggested }.
    .brief = Which characters are the Demon's bluffs?
ask-ConfirmDeath = { $cause_id ->
        [Execution] { $who } would die by execution.
        [Exile] { $who } would die in exile.
       *[other] { $who } would die: { $cause }.
    } Do they, given the characters that you resolve by hand?

## Deaths, the day and the end

card-DemonAttack = The Demon
card-AbilityAttack = An ability
card-SureAttack = An ability that nothing stops
card-StorytellersWord = The storyteller's word
label-Undead = Only seems dead
label-Falling = Is dying
notice-Died = { $cause_id ->
        [Execution] { $who } dies by execution.
        [Exile] { $who } dies in exile.
        [DemonAttack] { $who } is killed by the Demon.
       *[other] { $who } dies: { $cause }.
    }
notice-Declared = { $who } claims the ability of the { $role }.
voting-Floor = The town talks
    .prompt = Nominate, use an ability, or pass. The day ends when all have passed.
label-Barred = May not vote
label-DayIsOver = The day is over
label-Triumph = Won by an ability
notice-AbilityDecided = The ability of { $who }, the { $role }, decides the game.

## The characters' own

counter-Alms = Vote tokens
action-GiveAlms = Give my vote token to
card-ThreeVotes = Three votes
card-Master = Master
notice-VotedWithoutMaster = { $who } has voted without their master.
card-SurvivesExecution = Survives execution
card-RedHerring = Red herring
action-ShootVoter = Shoot a voter
    .used = { $actor } shoots at { $choice }.
card-NewImp = The new Imp
setting-PosingMinionMayInherit = A Recluse may become the Imp
    .about = By registering as a Minion when the Imp kills themself.
card-Sheltered = Sheltered
card-DrunkenGuest = The guest who is drunk
card-DiesForMayor = The one who is struck, be it the Mayor or another
card-SafeFromDemon = Safe from the Demon
card-DrinksTooMuch = The one who is drunk
card-ScapegoatIsExecuted = is the Scapegoat executed in their place
setting-PosingDemonIsSucceeded = A dying Recluse may promote the Scarlet Woman
    .about = By registering as the Demon.
action-Slay = Shoot as the Slayer
    .used = { $actor } claims to be the Slayer, and shoots at { $choice }.
card-NegativeVote = Negative vote
