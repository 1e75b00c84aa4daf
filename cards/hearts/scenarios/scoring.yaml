# Each player holds one suit, but for the cards placed. In a script, a line is a trick, less the cards that are forced.
format: 1
defaults:
  players: [Ann, Bob, Cat, Dan]
  settings: {passing: none}
  given: |
    move deck where it.suit is clubs to Ann.hand
    move deck where it.suit is diamonds to Bob.hand
    move deck where it.suit is hearts to Cat.hand
    move deck where it.suit is spades to Dan.hand
  run: play the hand
scenarios:
  - name: A score is 26 less the points taken, with no bonus for the Jack of Diamonds or for taking no trick
    place: {Ann.hand: Ace of Diamonds, Bob.hand: Ace of Clubs}
    choices: [
      2 of Hearts, 2 of Spades,
      2 of Diamonds, 3 of Hearts, 3 of Spades,
      3 of Clubs, 3 of Diamonds, 4 of Hearts, 4 of Spades,
      4 of Clubs, 4 of Diamonds, 5 of Hearts, 5 of Spades,
      5 of Clubs, 5 of Diamonds, 6 of Hearts, 6 of Spades,
      6 of Clubs, 6 of Diamonds, 7 of Hearts, 7 of Spades,
      7 of Clubs, 7 of Diamonds, 8 of Hearts, 8 of Spades,
      8 of Clubs, 8 of Diamonds, 9 of Hearts, 9 of Spades,
      9 of Clubs, 9 of Diamonds, 10 of Hearts, 10 of Spades,
      10 of Clubs, 10 of Diamonds, Jack of Hearts, Jack of Spades,
      Jack of Clubs, Jack of Diamonds, Queen of Hearts, Queen of Spades,
      Queen of Clubs, Queen of Diamonds, King of Hearts, King of Spades]
    expect:
      - result(Ann) = 1 and result(Bob) = 25 and result(Cat) = 26 and result(Dan) = 26
      - Cat in winners and Dan in winners and count(winners) = 2

  - name: Shooting the moon gives everyone else 26 points
    choices: [
      2 of Diamonds, 2 of Hearts, 2 of Spades,
      3 of Clubs, 3 of Diamonds, 3 of Hearts, 3 of Spades,
      4 of Clubs, 4 of Diamonds, 4 of Hearts, 4 of Spades,
      5 of Clubs, 5 of Diamonds, 5 of Hearts, 5 of Spades,
      6 of Clubs, 6 of Diamonds, 6 of Hearts, 6 of Spades,
      7 of Clubs, 7 of Diamonds, 7 of Hearts, 7 of Spades,
      8 of Clubs, 8 of Diamonds, 8 of Hearts, 8 of Spades,
      9 of Clubs, 9 of Diamonds, 9 of Hearts, 9 of Spades,
      10 of Clubs, 10 of Diamonds, 10 of Hearts, 10 of Spades,
      Jack of Clubs, Jack of Diamonds, Jack of Hearts, Jack of Spades,
      Queen of Clubs, Queen of Diamonds, Queen of Hearts, Queen of Spades,
      King of Clubs, King of Diamonds, King of Hearts, King of Spades]
    expect:
      - result(Ann) = 26 and result(Bob) = 0 and result(Cat) = 0 and result(Dan) = 0
      - Ann in winners and count(winners) = 1

  - name: Shooting the moon takes every point, and not every trick
    given: |
      move deck where it.points > 0 to Bob.taken
      move deck to Ann.taken
    run: score the hand
    expect: [result(Bob) = 26, result(Ann) = 0]

  - name: All the hearts without the Queen of Spades are no moon
    place: {Ann.taken: Queen of Spades}
    given: move deck to Bob.taken
    run: score the hand
    expect: [result(Ann) = 13, result(Bob) = 13, result(Cat) = 26]
