character-Unknown = Unknown
    .about = You do not know who this player is.
scene-Nightfall = Nightfall
option-Pass = Pass

label-Attacked = Attacked
    .about = Dies at dawn, unless protected.
label-Protected = Protected
    .about = Survives tonight's attacks.
label-Blocked = Blocked
    .about = Does not wake tonight.
label-Spent = Spent
    .about = Has used an ability that works once a game.
label-LastPick = Last pick
    .about = Remembers whom this player picked last.
label-Dead = Dead

notice-Inspected = You learn that { $who } is the { $answer }.
notice-InspectedTeam = You learn which side { $who } is on: { $answer }.
notice-DiedAtNight =
    { $count ->
        [0] Nobody died in the night.
       *[other] { $seats } died in the night.
    }
