notice-PastNomination = It is noted that { $caller } has nominated { $nominee }.
label-Answering = An ability answers a choice
card-Happens = does their ability take effect
card-AnyPlayer = The player whom the ability concerns
card-ShownPlayer = a player
card-UnusedCharacter = a character that is not in play
ask-AbilityChoice = { $ability }: whom do you choose?
card-Cured = Sober and healthy
ask-AbilityCharacter = { $ability }: which character do you choose?
ask-AbilityUse = { $ability }: do you use the ability now?
notice-LearnedPlayers =
    { $among_count ->
        [0] { $who } is shown nobody.
       *[some] { $who } is shown { $among }.
    }
notice-LearnedCharacters =
    { $roles_count ->
        [0] { $who } is shown no character.
       *[some] { $who } is shown these characters: { $roles }.
    }
notice-LearnedNumber = { $who } learns a number: { $answer }.
notice-LearnedAnswer = { $who } learns the answer: { $answer ->
        [true] yes
       *[false] no
    }.
notice-WasChosen = { $who } learns that the { $role } has chosen them.
