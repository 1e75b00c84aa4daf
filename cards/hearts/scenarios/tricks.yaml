# Tricks late in the hand. A player with one card to play is not asked.
format: 1
defaults:
  players: [Ann, Bob, Cat, Dan]
  run: play a trick
scenarios:
  - name: A player must follow suit, and the highest card of that suit takes the trick and leads
    place:
      Ann.hand: [5 of Clubs, 2 of Spades]
      Bob.hand: [King of Clubs, 3 of Spades]
      Cat.hand: [Ace of Clubs, 4 of Spades]
      Dan.hand: [Ace of Diamonds, 5 of Spades]
    choices: [Ann: 5 of Clubs, Dan: Ace of Diamonds]
    expect: [count(Cat.taken) = 4, current is Cat, '"3 of Spades" in Bob.hand']

  - name: A player who cannot follow may play anything, and a heart breaks hearts but is no trump
    place:
      Ann.hand: [3 of Clubs, 2 of Spades]
      Bob.hand: [Ace of Hearts, 3 of Spades]
      Cat.hand: [Queen of Spades, 4 of Spades]
      Dan.hand: [Ace of Diamonds, 5 of Spades]
    choices:
      - Ann: 3 of Clubs
      - Bob: Ace of Hearts
      - offered: Queen of Spades
      - Cat: 4 of Spades
      - Dan: Ace of Diamonds
    expect: [Ann.points = 1, broken]

  - name: Failing to follow suit shows none of the cards that are left
    place: {Ann.hand: 3 of Clubs, Bob.hand: [Ace of Hearts, 3 of Spades]}
    choices: [Bob: Ace of Hearts]
    seen_by: {3 of Spades: Bob}

  - name: No heart is led until hearts are broken
    place: {Ann.hand: [5 of Hearts, 5 of Clubs, 5 of Spades]}
    choices: [offered: [5 of Clubs, 5 of Spades], not_offered: 5 of Hearts]
    unfinished: yes
    expect: not broken

  - name: The Queen of Spades breaks hearts
    place:
      Ann.hand: [Ace of Spades, 5 of Hearts, 5 of Clubs]
      Bob.hand: [Queen of Spades, 2 of Hearts, 6 of Clubs]
      Cat.hand: [2 of Spades, 3 of Hearts, 7 of Clubs]
      Dan.hand: [3 of Spades, 4 of Hearts, 8 of Clubs]
    run: "repeat 2 times: play a trick"
    choices: [Ann: Ace of Spades, expect: Ann.points = 13, Ann: 5 of Hearts]
    expect: Ann.points = 17

  - name: A hand of nothing but hearts may lead one
    place: {Ann.hand: [5 of Hearts, 6 of Hearts]}
    choices: [Ann: 6 of Hearts]
    expect: broken

  - name: With only hearts and the Queen of Spades, the Queen must be led
    place: {Ann.hand: [5 of Hearts, 6 of Hearts, Queen of Spades]}
    expect: ['"Queen of Spades" in Ann.taken', count(Ann.hand) = 2]
