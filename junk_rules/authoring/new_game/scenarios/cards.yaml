format: 1
defaults:
  players: [Ann, Bob]
scenarios:
  - name: A Magnet adds to a Purse
    place:
      Ann.hand: [Purse]
      Ann.table: [Magnet]
    run: take a turn
    choices:
      - Ann: Play Purse
    expect:
      - Ann.gold = 4
      - Bob.gold = 0
