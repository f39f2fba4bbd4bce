mode-OneNight = One Night
    .about = One night at the inn, one vote at breakfast. Cards change hands in the dark, so you may no longer be who you think.
    .rules =
        Everyone is dealt a secret card, and three more lie face down in the centre. Changelings may be
        among the inn's guests, or their cards may all be in the centre.

        # At night
        Everyone decides at once, and the plans are then carried out in a fixed order: the lone
        changeling and the stargazer look, the pickpocket steals, the prankster switches, the
        sleepwalker wanders, and the night owl looks last. You act as the card that you were dealt, even
        if it has been taken from you. If your card is moved, you are not told.

        # In the morning
        Everyone talks, and may say anything, true or not. Then all vote at once, each for another
        player, and the votes are shown together. Whoever has the most votes is thrown out, and on a tie
        all of the tied are. If nobody has two votes, everyone stays.

        # The end
        You are the card that now lies in front of you, and you win with its team.

        - The guests win if a changeling is thrown out. If no changeling is at the table, they win if the accomplice is thrown out, or nobody is.
        - The martyr wins by being thrown out. The guests can win as well; the changelings cannot.
        - Otherwise the changelings and their accomplice win. If none of them is at the table, those who were wrongly thrown out win.

team-Guests = Guests
    .about = Throw out a changeling, or nobody if there is none.
team-Changelings = Changelings
    .about = Keep every changeling from being thrown out.
team-Martyrs = Martyr
    .about = Be thrown out.

win-GuestsWin = The guests win
    .about = They threw out a culprit, or rightly threw out nobody.
win-ChangelingsWin = The changelings win
    .about = No culprit was thrown out.
win-MartyrWins = The martyr wins
    .about = The martyr was thrown out, and no culprit was.
win-MartyrAndGuestsWin = The martyr and the guests win
    .about = The martyr and a culprit were both thrown out.
win-WrongedWin = The wronged win
    .about = There was no culprit, and the guests threw someone out anyway.

## Characters

character-Unknown = Unknown
character-Lodger = Lodger
    .about = You sleep through the night. Someone may move your card.
character-Stargazer = Stargazer
    .about = Look at one other player's card, or at two in the centre, before any are moved.
character-Pickpocket = Pickpocket
    .about = You may exchange your card with another player's, and look at your new one.
character-Prankster = Prankster
    .about = You may exchange the cards of two other players, without looking at them.
character-Sleepwalker = Sleepwalker
    .about = You must exchange your card with one in the centre, without looking at it.
character-NightOwl = Night Owl
    .about = At the end of the night, you see which card you have now.
character-Twin = Twin
    .about = You learn who was dealt the other Twin, or that it lies in the centre.
character-Duellist = Duellist
    .about = If you are thrown out, so is the player you voted for.
character-Changeling = Changeling
    .about = You learn who else was dealt a Changeling. If nobody was, you may look at one card in the centre.
character-Accomplice = Accomplice
    .about = You learn who was dealt a Changeling; they do not learn of you. You win with them, even if you are thrown out.
character-Martyr = Martyr
    .about = You win if you are thrown out, and only then.

label-Plan = Plan
    .about = A card that this player has picked for tonight.

## The night

phase-Night = Night
    .title = The night
option-Pass = Pass
option-GoodNight = Good night

scene-Recognition = Familiar faces
    .about = The changelings, the accomplice and the twins learn whom they know.
notice-Recognised =
    { $count ->
        [0] No other player was dealt a { $role }.
        [one] { $seats } was dealt a { $role }.
       *[other] { $seats } were each dealt a { $role }.
    }

scene-Bedtime = Bedtime
    .about = Everyone makes a plan, or goes to sleep.
    .aloud = The screen goes round. Make your plan for the night, and take as long as the others, even if you only sleep.
voting-Sleep = Bedtime
    .prompt = You have nothing to decide tonight. Go to sleep when you are ready.
voting-Pry = Alone in the house
    .prompt = Which card in the centre do you look at?
voting-Gaze = Reading the stars
    .prompt = Pick one player, or two cards in the centre.
voting-Steal = Light fingers
    .prompt = Whose card do you take for your own?
voting-Switch = A prank
    .prompt = Pick two players whose cards to exchange, or nobody.
voting-Wander = Sleepwalking
    .prompt = Which card in the centre do you take, unseen?

scene-Looking = Looking
    .about = A lone changeling and the stargazer see the cards they picked.
notice-Seen = You lift a corner of the card: { $who } has the { $answer }.
scene-Stealing = Stealing
    .about = The pickpocket takes a card and looks at it.
notice-Stolen = You leave your card with { $victim } and take theirs: { $answer }.
scene-Switching = Switching
    .about = The prankster exchanges two players' cards.
notice-Switched = You exchange the cards of { $seats }.
scene-Wandering = Wandering
    .about = The sleepwalker takes a card from the centre.
notice-Wandered = You exchange your card with { $slot }, and do not know what you are now.
scene-LastLook = The last look
    .about = The night owl looks at their own card.
notice-OwnCard = At the end of the night you look at your own card: { $answer }.

## The morning

phase-Morning = Morning
    .title = The morning
    .aloud = Morning has come. The screen goes round once more, for what you saw in the night.
scene-Breakfast = Breakfast
    .about = Everyone talks, and then all vote at once.
    .aloud = Talk it over. On the count of three, everyone points at once.
voting-Accuse = The vote
    .prompt = Who is to be thrown out?
notice-ThrownOut =
    { $count ->
        [0] Nobody has two votes, so everyone stays.
        [one] { $seats } is thrown out.
       *[other] { $seats } are thrown out.
    }
notice-Challenged = The duellist takes { $seats } outside as well.
scene-Reveal = Cards on the table
    .about = All cards are turned up, and decide who has won.
