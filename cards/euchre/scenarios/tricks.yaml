# Hearts are trumps. A player with one card to play is not asked.
format: 1
defaults:
  players: [Ann, Bob, Cat, Dan]
  given: set trumps to hearts
  run: play a trick
scenarios:
  - name: A player must follow suit, and the highest card of that suit takes the trick and leads
    place:
      Ann.hand: 10 of Clubs
      Bob.hand: [King of Clubs, 9 of Hearts]
      Cat.hand: Jack of Clubs
      Dan.hand: Ace of Spades
    expect: [current is Bob, Bob.tricks = 1, Dan.tricks = 1, Ann.tricks = 0, '"9 of Hearts" in Bob.hand']

  - name: A player who cannot follow may play anything, and any trump beats the suit led
    place: {Ann.hand: Ace of Clubs, Bob.hand: [9 of Hearts, 9 of Spades]}
    choices: [offered: 9 of Spades, Bob: 9 of Hearts]
    expect: current is Bob

  - name: The left bower beats the Ace of trumps
    place: {Ann.hand: Ace of Hearts, Bob.hand: Jack of Diamonds}
    expect: current is Bob

  - name: The right bower beats the left
    place: {Ann.hand: Jack of Diamonds, Bob.hand: Jack of Hearts}
    expect: current is Bob

  - name: The left bower must follow a trump
    place: {Ann.hand: 9 of Hearts, Bob.hand: [Jack of Diamonds, Ace of Clubs]}
    expect: '"Ace of Clubs" in Bob.hand'

  - name: The left bower does not follow its printed suit
    place: {Ann.hand: 9 of Diamonds, Bob.hand: [Jack of Diamonds, Ace of Clubs]}
    choices: [Bob: Ace of Clubs]
    expect: current is Ann

  - name: To lead the left bower is to lead a trump
    place: {Ann.hand: Jack of Diamonds, Bob.hand: [9 of Hearts, Ace of Diamonds]}
    expect: '"Ace of Diamonds" in Bob.hand'
