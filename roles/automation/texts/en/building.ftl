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
notice-LearnedPlayers = { $you ->
        [true] You are shown
       *[false] { $who } is shown
    } { $among_count ->
        [0] nobody.
       *[some] { $among }.
    }
notice-LearnedCharacters = { $you ->
        [true] You are shown
       *[false] { $who } is shown
    } { $roles_count ->
        [0] no character.
       *[some] these characters: { $roles }.
    }
notice-LearnedNumber = { $you ->
        [true] You learn
       *[false] { $who } learns
    } a number: { $answer }.
notice-LearnedAnswer = { $you ->
        [true] You learn
       *[false] { $who } learns
    } the answer: { $answer ->
        [true] yes
       *[false] no
    }.
notice-WasChosen = { $you ->
        [true] You learn
       *[false] { $who } learns
    } that the { $role } has chosen { $you ->
        [true] you
       *[false] them
    }.
