## How a player passes on what they learned. Each line is one way to say it.

talk-learned-how_many =
    { $second_id ->
        [Evil] { $answer ->
            [0] I got a 0: { $first } { $first_count ->
                [1] is
               *[several] are
            } not evil.
            [1] I got a 1: one of { $first } is evil.
           *[more] I got a { $answer } on { $first }: that is how many of them are evil.
        }
        [Outsider] { $answer ->
            [0] I learned that there are no Outsiders{ $first_count ->
                [1] {" "}among { $first }
                [2] {" "}among { $first }
                [3] {" "}among { $first }
                [4] {" "}among { $first }
               *[all] {" "}in play
            }.
           *[some] I learned how many of { $first } are Outsiders: { $answer }.
        }
       *[other] I learned how many of { $first } are { $second }: { $answer }.
    }
talk-learned-pairs_of =
    { $first_id ->
        [Evil] { $answer ->
            [0] I got a 0: no two evil players sit side by side.
            [1] I got a 1: one pair of evil players sits side by side.
           *[more] I got a { $answer }: that many pairs of evil players sit side by side.
        }
       *[other] I learned how many pairs of neighbours are { $first }: { $answer }.
    }
talk-learned-is_among =
    { $second_id ->
        [Demon] { $answer ->
            [true] I asked about { $first } and got a yes: one of them may be the Demon.
           *[false] I asked about { $first } and got a no: the Demon is not there.
        }
       *[other] I learned whether any of { $first } is { $second }: { $answer ->
            [true] yes
           *[false] no
        }.
    }
talk-learned-one_is =
    I was shown that one of { $first } is the { $second }.
    { $first }: one of them is the { $second }.
    My information is that the { $second } is one of { $first }.
talk-learned-character_of =
    I saw { $first } as the { $answer }.
    For { $first }, I was shown the { $answer }.
talk-learned-members_of = I learned who is a { $first }: { $answer }.
talk-learned-none_in_play = These are not in play, so they are safe to claim: { $first }.
talk-learned-card_holds =
    { $first_id ->
        [SaysDemons] I was shown the Demon: { $second }.
        [SaysMinions] { $third_count ->
            [0] I was shown the Minions: { $second }.
           *[some] These are not in play, so they are safe to claim: { $third }.
        }
        [SaysOneIs] { $second_count ->
            [1] { $third_count ->
                [1] I saw { $second } as the { $third }.
               *[several] I learned that { $second } is one of these: { $third }.
            }
           *[several] I was shown that one of { $second } is the { $third }.
        }
        [SaysEvilCount] I learned how many of { $second } are evil: { $fourth }.
        [SaysEvilPairs] I learned how many pairs of evil players sit side by side: { $fourth }.
        [SaysOutsiderCount] I learned how many Outsiders are in play: { $fourth }.
        [SaysDemonAmong] I learned that the Demon is { $fourth ->
            [0] not among
           *[yes] among
        } { $second }.
        [SaysMinionAmong] I learned that { $fourth ->
            [0] no Minion
           *[yes] a Minion
        } is among { $second }.
        [SaysSameSide] I learned that { $second } are { $fourth ->
            [0] on different sides
           *[yes] on the same side
        }.
       *[other] I was sent a card.
    }

## What a card that is sent by hand says

card-SaysNothing = Nothing that can be tested
card-SaysDemons = Who is the Demon
card-SaysMinions = Who is a Minion
card-SaysOneIs = One of these is one of those
card-SaysEvilCount = How many are evil
card-SaysEvilPairs = How many pairs are evil
card-SaysOutsiderCount = How many Outsiders play
card-SaysDemonAmong = Whether a Demon is among them
card-SaysMinionAmong = Whether a Minion is among them
card-SaysSameSide = Whether they are on one side
