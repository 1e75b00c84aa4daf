format: 1
defaults:
  players: [Ann, Bob]
  run: play to the end
scenarios:
  - name: Up to three players get 5 cards each
    players: 3
    run: play the game
    unfinished: yes
    expect: [count(player_3.hand) = 5, count(deck) = 35, hints = 8, lives = 3]

  - name: Four or five players get 4 cards each
    players: 4
    run: play the game
    unfinished: yes
    expect: [count(player_4.hand) = 4, count(deck) = 34]

  - name: Losing the last life ends the game with no points
    place: {Ann.hand: [Red 5, Red 4], Bob.hand: Blue 5, fireworks: Red 1}
    choices: [Ann: Play card 1, Bob: Play card 1, Ann: Play card 1]
    expect: [result(Ann) = 0, result(Bob) = 0, not winners]

  - name: After the last card is drawn everyone has one more turn, and each card played is a point
    place: {Ann.hand: [Red 3, Red 1], Bob.hand: Red 2}
    given: move deck - top(deck) to discard
    choices: [Ann: Play card 1, Bob: Play card 1, Ann: Play card 1]
    expect: [result(Ann) = 3, result(Bob) = 3, not winners]

  - name: Five finished fireworks end the game at once, and everyone wins
    place: {Ann.hand: Red 5, Bob.hand: Red 1}
    given: |
      for f in unique(deck.face): move top(deck where it.face is f) to fireworks
    choices: [Ann: Play card 1]
    expect: [result(Ann) = 25, count(winners) = 2]
