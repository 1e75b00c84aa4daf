format: 1
defaults:
  players: [Ann, Bob]
  settings: {kingdom: first_game}
  run: take turns
scenarios:
  - name: The game ends after the turn in which the last Province goes
    place: {Ann.hand: [Festival, 3 x Gold]}
    given: |
      make the supply
      repeat 7 times: have Bob gain "Province"
    choices: [Ann: [Play Festival, Play all Treasures, Buy Province, Buy Estate]]
    expect: [result(Ann) = 7, result(Bob) = 42, Bob in winners, Ann not in winners]

  - name: Two empty piles do not end the game, and a third does
    given: |
      make the supply
      repeat 10 times: gain "Moat"
      repeat 10 times: gain "Mine"
      repeat 9 times: gain "Curse"
    choices: [Ann: End turn, Bob: Buy Curse]
    expect: [result(Ann) = -9, result(Bob) = -1, Bob in winners]

  - name: Estate, Duchy, Province and Curse score wherever their owner has them
    place: {Ann.hand: Estate, Ann.deck: Duchy, Ann.discard: [Province, Curse], trash: Province}
    run: score the game
    expect: [result(Ann) = 9, result(Bob) = 0]

  - name: A tie goes to the player with fewer turns
    place: {Ann.hand: 3 x Gold}
    given: |
      make the supply
      repeat 3 times: gain "Province"
      repeat 4 times: have Bob gain "Province"
    choices: [Ann: [Play all Treasures, Buy Province]]
    expect: [result(Ann) = 24, result(Bob) = 24, Bob in winners, Ann not in winners]

  - name: A tie on points and turns is shared
    place: {Bob.hand: 3 x Gold}
    given: |
      make the supply
      repeat 4 times: gain "Province"
      repeat 3 times: have Bob gain "Province"
    choices: [Ann: End turn, Bob: [Play all Treasures, Buy Province]]
    expect: [Ann in winners, Bob in winners]

  - name: Fewer turns do not help a player with fewer points
    players: [Ann, Bob, Cat]
    place: {Bob.hand: 3 x Gold}
    given: |
      make the supply
      repeat 5 times: gain "Province"
      repeat 4 times: have Bob gain "Province"
      repeat 2 times: have Cat gain "Province"
    choices: [Ann: End turn, Bob: [Play all Treasures, Buy Province]]
    expect: [Ann in winners, Bob in winners, Cat not in winners]

  - name: The turn limit ends a game in which nobody buys
    settings: {turn_limit: 2}
    given: make the supply
    choices: [Ann: End turn, Bob: End turn, Ann: End turn, Bob: End turn]
    expect: count(winners) = 2
