format: 1
defaults:
  players: [Ann, Bob]
  run: stop
scenarios:
  - name: An Ace counts 1, a picture 10, and any other card its number
    place: {Ann.hand: [Ace of Clubs, 7 of Hearts, Jack of Spades, King of Spades]}
    expect: Ann.deadwood = 28

  - name: Three or four of a rank are a meld, and two are not
    place:
      Ann.hand: [5 of Clubs, 5 of Hearts, 5 of Spades, 2 of Clubs, 2 of Hearts]
      Bob.hand: [9 of Clubs, 9 of Diamonds, 9 of Hearts, 9 of Spades]
    expect: [Ann.deadwood = 4, Bob.deadwood = 0]

  - name: A run is of one suit, and has no gaps
    place:
      Ann.hand: [4 of Clubs, 2 of Clubs, 3 of Clubs, 6 of Clubs]
      Bob.hand: [2 of Hearts, 3 of Hearts, 4 of Spades]
    expect: [Ann.deadwood = 6, Bob.deadwood = 9]

  - name: Aces are low
    place:
      Ann.hand: [Ace of Clubs, 2 of Clubs, 3 of Clubs]
      Bob.hand: [Queen of Hearts, King of Hearts, Ace of Hearts]
    expect: [Ann.deadwood = 0, Bob.deadwood = 21]

  - name: A long run leaves nothing over
    place: {Ann.hand: [2 of Clubs, 3 of Clubs, 4 of Clubs, 5 of Clubs, 6 of Clubs, 7 of Clubs, 8 of Clubs]}
    expect: Ann.deadwood = 0

  - name: A card is in one meld only, and goes where it leaves the least
    place: {Ann.hand: [6 of Clubs, 7 of Clubs, 8 of Clubs, 8 of Hearts, 8 of Spades]}
    expect: Ann.deadwood = 13
