format: 1
defaults:
  players: [Ann, Bob, Cat, Dan]
  given: |
    move deck where it.suit is clubs to Ann.hand
    move deck where it.suit is diamonds to Bob.hand
    move deck where it.suit is hearts to Cat.hand
    move deck where it.suit is spades to Dan.hand
  run: pass cards
  choices:
    - Ann: [2 of Clubs, 3 of Clubs, 4 of Clubs]
    - not_offered: [2 of Clubs, Done]
    - Bob: [2 of Diamonds, 3 of Diamonds, 4 of Diamonds]
    - Cat: [2 of Hearts, 3 of Hearts, 4 of Hearts]
    - expect: count(everyone.hand) = 52
    - Dan: [2 of Spades, 3 of Spades, 4 of Spades]
scenarios:
  - name: Three cards pass to the left, once everyone has chosen
    picks: [left]
    expect:
      - count(Bob.hand where it.suit is clubs) = 3
      - count(Cat.hand where it.suit is diamonds) = 3
      - count(Dan.hand where it.suit is hearts) = 3
      - count(Ann.hand where it.suit is spades) = 3
      - count(Ann.hand) = 13

  - name: Players choose in any order, and no card leaves a hand until all have
    picks: [left]
    choices:
      - Dan: [2 of Spades, 3 of Spades, 4 of Spades]
      - Bob: [2 of Diamonds, 3 of Diamonds, 4 of Diamonds]
      - Cat: [2 of Hearts, 3 of Hearts, 4 of Hearts]
      - expect: not everyone.passed
      - Ann: [2 of Clubs, 3 of Clubs, 4 of Clubs]
    expect: count(Ann.hand where it.suit is spades) = 3

  - name: Three cards pass across
    picks: [across]
    expect: [count(Cat.hand where it.suit is clubs) = 3, count(Bob.hand where it.suit is spades) = 3]

  - name: Three cards pass to the right
    picks: [right]
    expect: [count(Dan.hand where it.suit is clubs) = 3, count(Ann.hand where it.suit is diamonds) = 3]

  - name: In some hands nothing is passed
    picks: [none]
    choices: []
    expect: count(Ann.hand where it.suit is clubs) = 13

  - name: Whoever holds the 2 of Clubs after the pass leads it
    picks: [across]
    run: play the hand
    unfinished: yes
    expect: [current is Cat, '"2 of Clubs" in trick']

  - name: Everyone is dealt 13 cards
    given: set current to Ann
    picks: [left]
    run: play the game
    choices: []
    unfinished: yes
    expect: [not any(everyone where count(it.hand) != 13), count(deck) = 0]
