# Dan deals, so Ann speaks first. Hearts are turned up.
format: 1
defaults:
  players: [Ann, Bob, Cat, Dan]
  place:
    upcard: 9 of Hearts
    Ann.hand: [9 of Clubs, 10 of Clubs, Queen of Clubs, King of Clubs, Ace of Clubs]
    Bob.hand: [9 of Diamonds, 10 of Diamonds, Queen of Diamonds, King of Diamonds, Ace of Diamonds]
    Cat.hand: [10 of Hearts, Jack of Hearts, Queen of Hearts, King of Hearts, Ace of Hearts]
    Dan.hand: [9 of Spades, 10 of Spades, Queen of Spades, King of Spades, Ace of Spades]
  run: play the hand
  unfinished: yes
scenarios:
  - name: Everyone is dealt five cards, and one is turned up
    place: {}
    run: play the game
    expect: [not any(everyone where count(it.hand) != 5), count(upcard) = 1, count(deck) = 3, dealer is Dan]

  - name: At first only the upcard's suit may be named
    choices: [offered: [Pass, Hearts], not_offered: [Clubs, Diamonds, Spades], Ann: Pass, Bob: Hearts]
    expect: [maker is Bob, trumps is hearts]

  - name: The dealer then discards face down, and takes the upcard
    choices: [Ann: Hearts, not_offered: 9 of Hearts, Dan: 9 of Spades]
    expect: ['"9 of Hearts" in Dan.hand', count(Dan.hand) = 5]
    seen_by: {9 of Spades: Dan, 9 of Hearts: everyone}

  - name: If all pass, any other suit may be named, and nobody takes the upcard
    choices: [Pass, Pass, Pass, Pass, offered: [Pass, Clubs, Diamonds, Spades], not_offered: Hearts, Ann: Clubs]
    expect: [maker is Ann, trumps is clubs, count(upcard) = 1]

  - name: The dealer may not pass twice
    choices: [Pass, Pass, Pass, Pass, Pass, Pass, Pass, not_offered: Pass, Dan: Spades]
    expect: maker is Dan

  - name: Without stick_the_dealer all may pass twice, and nobody scores
    settings: {stick_the_dealer: no}
    choices: [Pass, Pass, Pass, Pass, Pass, Pass, Pass, Dan: Pass]
    unfinished: no
    expect: not any(everyone where result(it) != 0)

  - name: The player to the dealer's left leads, whoever named trumps
    choices: [Ann: Pass, Bob: Hearts, Dan: 9 of Spades, Bob: "No", Ann: 9 of Clubs]
    expect: count(players) = 4

  - name: The partner of a maker who goes alone sits out, and the lead passes on
    choices: [Ann: Pass, Bob: Pass, Cat: Hearts, Dan: 9 of Spades, Cat: "Yes", Bob: 9 of Diamonds]
    expect: [Ann not in players, Cat.alone]

  - name: With allow_lone_defender each defender may go alone
    settings: {allow_lone_defender: yes}
    choices: [Ann: Hearts, Dan: 9 of Spades, Ann: "No", Bob: "No", Dan: "Yes"]
    expect: [Bob not in players, count(players) = 3]

  - name: A defender who has been left to sit out is not asked
    settings: {allow_lone_defender: yes}
    choices: [Ann: Hearts, Dan: 9 of Spades, Ann: "Yes", Bob: "Yes", Ann: 9 of Clubs]
    expect: count(players) = 2
