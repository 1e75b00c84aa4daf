format: 1
game: ./dare
rules: |
  to tip (n: number) coins: add n to coins
variables:
  tips: {per: player}
cards:
  - name: Tip Jar
    worth: 0
    when_found: |
      tip 2 coins
      add 1 to tips
patch:
  - {name: Purse, worth: 4}
remove: [Polish]
scenarios:
  - name: A Tip Jar pays at once, and a Purse is worth 4
    players: [Ann, Bob]
    place: {deck: [Tip Jar, Purse]}
    run: take a turn
    choices:
      - expect: Ann.coins = 2
      - Ann: [Dig, Bank the haul]
    expect: [Ann.coins = 6, Ann.tips = 1, not copies("Polish")]
