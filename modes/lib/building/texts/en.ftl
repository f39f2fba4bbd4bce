scene-Twilight = Twilight
scene-Curfew = Curfew
team-Teamless = No team
win-AbilityWins = Won by an ability
label-Triumphant = Has won
counter-DiedOnDay = Died on day
counter-CondemnedOnDay = Condemned on day
label-Mark = Mark
label-OpenMark = Mark
label-Answering = An ability answers a choice
label-DayIsEnding = The day is ending
card-KeptAsleep = Kept asleep
card-Harming = Harms
card-Protecting = Protects
card-Inspecting = Inspects
card-Trusting = Trusts
card-Execution = Condemned
card-NightAttack = Attacked at night
card-OtherCause = Another cause

voting-ChooseToHarm = { $ability }
    .prompt = Whom do you choose?
voting-ChooseToProtect = { $ability }
    .prompt = Whom do you protect?
voting-ChooseToInspect = { $ability }
    .prompt = Whom do you choose?
voting-ChooseToTrust = { $ability }
    .prompt = Whom do you choose?
ask-AbilityChoice = { $ability }: whom do you choose?
ask-AbilityCharacter = { $ability }: which character do you choose?
ask-AbilityUse = { $ability }: do you use the ability now?

notice-Chose =
    { $players_count ->
        [0] { $who } chooses nobody.
       *[some] { $who } chooses { $players }.
    }
notice-Named = { $who } chooses the { $named }.
notice-Declared = { $who } claims the ability of the { $role }.
notice-Slain = { $seats } dies.
notice-Resurrected = { $seats } returns to life.
notice-Transformed = You are now the { $role }.
notice-Converted = Your side is now: { $side }.
notice-WasChosen = The { $role } has chosen you.

notice-LearnedCount = You learn how many of { $among } belong to the team { $team }: { $answer }.
notice-LearnedPairs = You learn how many pairs of neighbours belong to the team { $team }: { $answer }.
notice-LearnedWhether = You learn whether any of { $among } belongs to the team { $team }: { $answer ->
        [true] yes
       *[false] no
    }.
notice-LearnedOneOf = You learn that one of { $among } is the { $role }.
notice-LearnedPlayers =
    { $among_count ->
        [0] You are shown nobody.
       *[some] You are shown { $among }.
    }
notice-LearnedCharacters =
    { $roles_count ->
        [0] You are shown no character.
       *[some] You are shown these characters: { $roles }.
    }
notice-LearnedNumber = You learn a number: { $answer }.
notice-LearnedAnswer = You learn the answer: { $answer ->
        [true] yes
       *[false] no
    }.
