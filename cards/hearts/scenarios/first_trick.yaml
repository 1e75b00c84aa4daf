# Full hands: each player holds one suit, but for the cards placed.
format: 1
defaults:
  players: [Ann, Bob, Cat, Dan]
  given: |
    move deck where it.suit is clubs to Ann.hand
    move deck where it.suit is diamonds to Bob.hand
    move deck where it.suit is hearts to Cat.hand
    move deck where it.suit is spades to Dan.hand
  run: play a trick
scenarios:
  - name: The 2 of Clubs must be led, and play goes to the left
    choices: [expect: led is "2 of Clubs", Bob: 5 of Diamonds, Cat: 5 of Hearts, Dan: 5 of Spades]
    expect: count(Ann.taken) = 4

  - name: The trick shows who played each card
    choices: [Bob: 5 of Diamonds, expect: "trick.owner = [Ann, Bob]", Cat: 5 of Hearts, Dan: 5 of Spades]

  - name: No heart or Queen of Spades goes on the first trick
    place: {Bob.hand: Ace of Hearts, Cat.hand: 2 of Diamonds}
    choices:
      - not_offered: Ace of Hearts
      - Bob: 5 of Diamonds
      - not_offered: Queen of Spades
      - Dan: King of Spades
    expect: ['"2 of Diamonds" in Ann.taken', Ann.points = 0, not broken]

  - name: A hand of nothing but points may play any of them on the first trick
    place: {Cat.hand: Queen of Spades, Dan.hand: 2 of Hearts}
    choices: [Bob: 5 of Diamonds, offered: Ace of Hearts, Cat: Queen of Spades, Dan: 5 of Spades]
    expect: Ann.points = 13
