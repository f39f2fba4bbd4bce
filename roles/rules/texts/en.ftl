mode-Clocktower = Clocktower
    .about = A storyteller runs the game and resolves every ability by hand.
    .rules =
        Good wins when no Demon lives. Evil wins when two players live, not counting travellers.

        # The day

        - Each living player may nominate once a day, and each player may be nominated once.
        - A nominee is about to die with the votes of half the living, and more than any other nominee today. A tie spares both.
        - The dead have one vote for the rest of the game.
        - Half of all players, living or dead, can exile a traveller.

        Duskwright is unofficial. Blood on the Clocktower is a trademark of Steven Medway and The Pandemonium Institute.

setting-TravellersCountForInfo = Travellers count for Minion and Demon info
    .about = The briefings are given from seven players up.
setting-BelievedIsOutOfPlay = A believed token may be a bluff
    .about = Such as the Townsfolk that the Drunk takes themself for.

team-Good = Good
team-Evil = Evil
team-Undecided = Either side
team-Townsfolk = Townsfolk
team-Outsider = Outsider
team-Minion = Minion
team-Demon = Demon
team-Traveller = Traveller
team-Fabled = Fabled
team-Loric = Loric
team-Extra = Other
character-Unknown = Unknown

win-GoodWins = Good wins
    .about = No Demon lives, or an ability says so.
win-EvilWins = Evil wins
    .about = Only two players live, or an ability says so.
notice-NoDemonLives = No Demon lives, and that decides the game.
notice-TwoAreLeft = Only two players live, and that decides the game.
notice-WinnersNamed = The storyteller names the winners.

## The course of a game

card-Pregame = Before the game
card-FirstNight = The first night
card-FirstDay = The first day
card-OtherNight = Other nights
card-OtherDay = Other days
phase-Prepare = Set-up
    .title = Set-up
phase-Night = Night
    .aloud = Night falls. Everyone, close your eyes.
phase-Day = Day
    .aloud = Good morning. Everyone, open your eyes.
scene-Preparing = The storyteller prepares
scene-Sleeping = The town sleeps
scene-Talking = The town talks
voting-Onward = Move on
    .prompt = End this phase when you are ready.
option-Proceed = Move on
action-MoveOn = Move on
action-DeclareGood = Good wins
action-DeclareEvil = Evil wins
action-Reveal = Reveal the grimoire
notice-RevealedAs = { $who } is the { $role } ({ $side }).
notice-RevealedBluffs = The Demon's bluffs: { $roles }.
label-Victory = Victory
label-Revealed = Grimoire revealed
label-NightsUnrecorded = Players record no night information
label-VotesUnrecorded = Players record no votes

## Seats

action-Summon = Put into play
action-Banish = Take out of play
notice-Summoned = { $role } is in play.
notice-Banished = { $role } is no longer in play.
action-Mislead = Choose the believed character
ask-Belief = { $who } is the { $role }. Which token are they shown?
    .answered = { $who } is the { $role }, and is shown the { $answer }.
action-Recast = Change a character
ask-NewCharacter = Which character does { $who } become?
action-Sync = Sync Characters
ask-TravellerSide = Which side is { $who }, the { $role }, on?
notice-Travels = { $who } is a traveller: the { $role }.
notice-Settles = { $who } is no longer a traveller.
action-Kill = Kill
action-Revive = Revive
notice-DiesTonight = { $who } dies. The town learns it at dawn.
notice-RisesTonight = { $who } lives again. The town learns it at dawn.
notice-DiedAtNight = { $seats } died in the night.
notice-QuietNight = Nobody died in the night.
label-InPlay = In play
label-Believes = Believes
    .token = Thinks: { $role }
label-Told = Told
label-Announced = Announced
label-Dying = Dies at dawn
label-Rising = Rises at dawn
label-Reminder = Reminder
    .token = { $text }
    .added = { $target } is marked “{ $text }”.
label-Note = Note
label-Bluffs = Bluffs
    .added = The Demon's bluffs: { $roles }.
action-ChooseBluffs = Choose the bluffs
ask-WhichBluffs = Which characters are the Demon's bluffs?

## The night

card-Dusk = Dusk
    .about = Have everybody close their eyes. On the first night, wake each evil traveller and show them the Demon.
card-MinionInfo = Minion info
    .about = Wake the Minions, and show them each other and the Demon.
card-DemonInfo = Demon info
    .about = Show the Demon who the Minions are, and three good characters that nobody holds.
card-Dawn = Dawn
    .about = Pause, wake the town, and say who has died, but not how.
action-Tick = Tick off a step
label-Ticked = Ticked off

card-MeetDemon = This is the Demon
card-MeetMinions = These are your fellow Minions
card-BriefDemon = Your Minions, and characters not in play
card-ChoosePlayers = Choose players
card-ChooseCharacters = Choose characters
card-ShowPlayers = You are shown these players
card-ShowCharacters = You are shown these characters
card-Answer = A number, a yes or a no
card-Message = A message
card-NewCharacter = You are now this character
card-NewSide = Your alignment has changed
card-Improvised = From the storyteller

card-OnlyTownsfolk = Townsfolk
card-OnlyOutsiders = Outsiders
card-OnlyMinions = Minions
card-OnlyDemons = Demons
card-OnlyTravellers = Travellers
card-Alive = Alive
card-Dead = Dead
card-OutOfPlay = Out of play
card-Others = Not their own
card-UpTo = Fewer will do

action-Wake = Wake
action-Dismiss = Send back to sleep
ask-WhichForm = What is { $who } sent?
ask-Words = What is { $who } told? { $lead }…{ $tail }
ask-ShownPlayers = Which players is { $who } shown?
ask-ShownCharacters = Which characters is { $who } shown?
ask-FalseSeats = Are any seats false in the grimoire that { $who } sees?
ask-FalseCharacter = Which character does { $who } seem to be?
label-Form = Night action
label-NightCard = Night card
label-Glimpse = Sees the grimoire
label-Joined = In a group action
label-Prompts = Prompts

notice-Sent = { $who } is sent “{ $form }” { $lead }{ $words }{ $tail }{ $players_count ->
        [0] {""}
       *[some] {" "}· { $players }
    }{ $roles_count ->
        [0] {""}
       *[some] {" "}· { $roles }
    }
notice-Glimpsed =
    { $is_true ->
        [true] { $who } sees the grimoire.
       *[false] { $who } sees a false grimoire.
    }
notice-Confirmed =
    { $agrees ->
        [true] { $who } answers yes.
       *[false] { $who } answers no.
    }
notice-ChosePlayers =
    { $players_count ->
        [0] { $who } chooses nobody.
       *[some] { $who } chooses { $players }.
    }
notice-ChoseCharacters =
    { $roles_count ->
        [0] { $who } chooses no character.
       *[some] { $who } chooses { $roles }.
    }
voting-Confirm = { $form }
    .prompt = { $question }
voting-PickPlayers = { $form }
    .prompt = Whom do you choose?
voting-PickCharacters = { $form }
    .prompt = Which characters do you choose?

## The day

card-Execution = Nomination
card-Overthrow = Nomination of the storyteller
card-Exile = Exile
card-Poll = Poll
action-Nominate = Nominate
action-EnterNomination = Enter a nomination by
ask-Nominee = Whom does { $who } nominate?
action-EnterOverthrow = Enter a nomination of the storyteller by
action-CallExile = Call for an exile
action-EnterExile = Enter an exile of
ask-Caller = Who calls for the exile of { $who }?
action-EnterPoll = Hold a poll for
action-Withdraw = Withdraw the vote
action-MoveHand = Raise or lower my hand
action-EnterHand = Raise or lower a hand
action-Execute = Execute
action-ExecuteInVain = Execute, but they live
action-Condemn = Mark or unmark as about to die
action-GhostVote = Take or return a ghost vote
action-ReturnGhostVotes = Return all ghost votes
action-Point = Have players point
voting-Hands = { $kind }
    .prompt =
        { $kind_id ->
            [Execution] Do you vote to execute { $nominee }?
            [Overthrow] Do you vote to execute the storyteller?
            [Exile] Do you support the exile of { $nominee }?
           *[Poll] Do you join { $nominee }?
        }
voting-Pointing = { $role }: everyone points
    .prompt = At whom do you point?
notice-Called =
    { $kind_id ->
        [Execution] { $caller } nominates { $nominee }.
        [Overthrow] { $caller } nominates the storyteller.
        [Exile] { $caller } calls for the exile of { $nominee }.
       *[Poll] { $caller } calls a poll.
    }
notice-Counted =
    { $kind_id ->
        [Execution] { $caller } against { $nominee }
        [Overthrow] { $caller } against the storyteller
        [Exile] Exile of { $nominee }
       *[Poll] Poll of { $caller }
    }: { $votes }{ $rest ->
        [0] {""}
        [25] ¼
        [50] ½
        [75] ¾
       *[other] {" "}and { $rest }/100
    } for, { $needed } needed{ $voters_count ->
        [0] {"."}
       *[some] {" "}({ $voters }).
    }
notice-Withdrawn = The vote is withdrawn.
notice-Condemned = { $who } is about to die.
notice-Spared = The vote is tied, so { $who } is no longer about to die.
notice-WasExecuted = { $who } is executed.
notice-StorytellerCondemned = The storyteller is about to be executed.
notice-StorytellerExecuted = The storyteller is executed.
notice-NoExecution = Nobody is executed today.
notice-Exiled = { $who } is exiled.
notice-GhostVotesReturned = The dead have their votes back.
label-Motion = Being voted on
label-NominationsOpen = Nominations are open
label-Lenient = Today's limits are lifted
label-SecretVotes = Votes are secret
label-Executed = Today's execution is done
label-StorytellerNominated = The storyteller was nominated
label-StorytellerDoomed = The storyteller is about to be executed
label-HasNominated = Nominator
label-WasNominated = Nominee
label-WasCalled = Exile was called
label-AboutToDie = About to die
label-HandUp = Hand up
label-VoteSpent = No vote left
label-Passed = Counted
counter-BestTally = Most votes today
counter-BestRest = Its hundredths of a vote
