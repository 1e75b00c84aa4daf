# New cards for Dominion. They join the random kingdom: junk-rules play dominion --with THIS_FILE
format: 1
game: dominion
defaults: {copies: 10}  # A Supply pile. Give a Victory card 12.
cards:
  - name: Orchard
    type: action
    cost: 4
    text: Draw 2 cards and get 1 buy.
    # The effect happens when the card is played. `junk-rules show dominion` lists what it can say.
    effect: |
      draw 2 cards
      get 1 buy

  - name: Tax Collector
    type: attack
    cost: 4
    text: Get 2 coins. Opponents keep 4 cards in hand and discard the rest.
    # `victims` are the opponents who did not show a Moat.
    effect: |
      get 2 coins
      have victims discard down to 4 cards

scenarios:
  - name: Tax Collector makes an opponent discard down to 4
    players: [Ann, Bob]
    place: {Ann.hand: Tax Collector, Bob.hand: [Estate, 4 x Copper]}
    run: offer playing_actions to you
    choices: [Ann: Play Tax Collector, Bob: Estate]
    expect: [coins = 2, count(Bob.hand) = 4]
