format: 1
scenarios:
  - name: Cards from both sheets count
    place: {deck: [Nickel, Dime]}
    run: take a turn
    choices: [Dig, Bank the haul]
    expect: coins = 15
