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
notice-Woke = { $who } wakes as the { $role }.
notice-Chose =
    { $players_count ->
        [0] { $who } chooses nobody.
       *[some] { $who } chooses { $players }.
    }
notice-Named = { $who } chooses the { $named }.
notice-StorytellersStep = The step “{ $which }” is yours to resolve. Move on when it is done.

## What players learn

notice-LearnedCount = { $who } learns how many of { $among } are { $team }: { $answer }.
notice-LearnedPairs = { $who } learns how many pairs of neighbours are { $team }: { $answer }.
notice-LearnedWhether = { $who } learns whether any of { $among } is { $team_id ->
        [Good] good
        [Evil] evil
        [Outsider] an Outsider
       *[other] a { $team }
    }: { $answer ->
        [true] yes
       *[false] no
    }.
notice-LearnedCharacter = { $who } learns that { $seat } is the { $answer }.
notice-LearnedOneOf = { $who } learns that one of { $among } is the { $role }.
notice-LearnedTeam = { $who } learns who is a { $team }: { $answer }.
notice-LearnedBluffs = { $who } learns that these are not in play: { $roles }.
notice-SawToken = In the grimoire, { $who } sees { $seat } as the { $answer } ({ $side }){ $marks_count ->
        [0] {"."}
       *[some] , marked { $marks }.
    }
notice-Misled = What { $who } learns is not the plain truth.

## The storyteller's choices

ask-TellNumber = { $who } learns { $about }{ $among_count ->
        [0] {""}
       *[some] {" "}({ $among })
    }. Suggested: { $suggested }.
ask-TellWhether = { $who } learns { $about }{ $among_count ->
        [0] {""}
       *[some] {" "}({ $among })
    }. Suggested: { $suggested ->
        [true] yes
       *[false] no
    }.
ask-TellCharacter = { $who } learns { $about }{ $among_count ->
        [0] {""}
       *[some] {" "}({ $among })
    }. Suggested: { $suggested }.
ask-TellPlayer = { $who } is shown { $about }. Suggested: { $suggested }.
card-HowMany = a number of players
card-HowManyPairs = a number of pairs
card-WhetherAmong = a yes or a no
card-WhichCharacter = a player's character
card-WhetherNone = whether none is in play
card-CharacterOfTwo = a character that one of two players is
card-HolderOfTwo = a player who is that character
card-OtherOfTwo = a second player
ask-Registers = Does { $who } register as { $team } to { $to }? Suggested: { $suggested ->
        [true] yes
       *[false] no
    }.
ask-Allow = { $who }: { $about }? Suggested: { $suggested ->
        [true] yes
       *[false] no
    }.
ask-PickPlayer = { $about }, for { $who }: which player? Suggested: { $suggested }.
ask-PickBluffs = Which characters are the Demon's bluffs? Suggested: { $suggested }.
ask-ConfirmDeath = { $who } would die: { $cause }. Do they, given the characters that you resolve by hand?

## Deaths, the day and the end

card-DemonAttack = The Demon
card-AbilityAttack = An ability
card-SureAttack = An ability that nothing stops
card-StorytellersWord = The storyteller's word
label-Undead = Only seems dead
label-Falling = Is dying
notice-Died = { $who } dies: { $cause }.
notice-Declared = { $who } claims the ability of the { $role }.
voting-Floor = The town talks
    .prompt = Nominate, use an ability, or say that you are done for today.
label-Barred = May not vote
label-DayIsOver = The day is over
label-Triumph = Won by an ability

## The characters' own

counter-Alms = Vote tokens
action-GiveAlms = Give my vote token to
card-ThreeVotes = Three votes
card-Master = Master
notice-VotedWithoutMaster = { $who } has voted without their master.
card-SurvivesExecution = Survives execution
card-RedHerring = Red herring
action-ShootVoter = Shoot a voter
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
card-NegativeVote = Negative vote
