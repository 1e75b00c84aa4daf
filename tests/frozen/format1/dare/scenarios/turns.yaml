format: 1
defaults:
  players: [Ann, Bob]
  run: take a turn
scenarios:
  - name: Polish counts for a Penny found earlier
    place: {deck: [Penny, Polish]}
    choices: [Dig, Bank the haul]
    expect: Ann.coins = 2
  - name: A Skull loses the haul
    place: {deck: [Purse, Skull]}
    choices: [Dig]
    expect: [Ann.coins = 0, count(discard) = 2]
