format: 1
defaults:
  players: [Ann, Bob]
  place: {Ann.hand: Jack, Bob.hand: King}
  run: play the hand
scenarios:
  - name: After two checks the higher card wins the ante
    choices: [Ann: Check, Bob: Check]
    expect: [result(Ann) = -1, result(Bob) = 1]

  - name: A called bet doubles the stakes
    choices: [Ann: Bet, Bob: Call]
    expect: [result(Ann) = -2, result(Bob) = 2]

  - name: Folding loses the ante, even with the higher card
    choices: [Ann: Bet, Bob: Fold]
    expect: [result(Ann) = 1, Ann in winners]

  - name: A player who checked must still answer a bet
    choices: [Ann: Check, Bob: Bet, Ann: Call]
    expect: result(Bob) = 2
