# Ann has knocked. All that is left in the hands is deadwood.
format: 1
defaults:
  players: [Ann, Bob]
  given: set knocker to Ann
  run: score the hand
scenarios:
  - name: The knocker scores the difference in deadwood
    place: {Ann.hand: 4 of Clubs, Bob.hand: [King of Hearts, 3 of Spades]}
    expect: [result(Ann) = 9, result(Bob) = -9]

  - name: Gin scores 25 more
    place: {Bob.hand: 3 of Spades}
    expect: [result(Ann) = 28, result(Bob) = -28]

  - name: Gin scores even if the other player has no deadwood
    expect: result(Ann) = 25

  - name: A player with less deadwood than the knocker scores the difference, and 25 more
    place: {Ann.hand: 4 of Clubs, Bob.hand: 3 of Spades}
    expect: [result(Ann) = -26, result(Bob) = 26]

  - name: Equal deadwood is no undercut
    place: {Ann.hand: 4 of Clubs, Bob.hand: 4 of Spades}
    expect: [result(Ann) = 0, result(Bob) = 0]

  - name: A meld that was not laid down is deadwood
    place: {Ann.hand: 4 of Clubs, Bob.hand: [2 of Clubs, 2 of Hearts, 2 of Spades]}
    expect: result(Ann) = 2
