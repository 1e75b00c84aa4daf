format: 1
defaults:
  players: [Ann, Bob]
scenarios:
  - name: A sale pays the price and the die
    decks: [spices, cloths]
    place: {Ann.hand: [Saffron]}
    dice: [2]
    run: offer market to Ann
    choices:
      - {player: Ann, window: market, prompt: sell}
      - seen_by: {Saffron: [Ann]}
      - rolls: 0
      - place: {Ann.hand: [Silk]}
      - offered: Sell Silk
      - {choose: Sell Saffron, player: Ann}
      - Wait
    expect: [Ann.coins = 7, top(stall).owner is Ann, count(Bob.pack) = 5]
    seen_by: {Saffron: everyone}
    rolls: 1
  - name: Offers are made at once
    run: haggle
    choices:
      - Bob: "2"
      - seen_by: {Ann.offer_made: [Ann]}
      - Ann: "1"
    expect: [Ann.coins = 1, Bob.coins = 2]
  - name: Every shuffle leaves a card on top
    decks: [spices, spices]
    on_top: [Saffron]
    unfinished: yes
    expect: '"Saffron" in Ann.hand'
