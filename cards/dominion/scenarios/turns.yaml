format: 1
defaults:
  players: [Ann, Bob]
  settings: {kingdom: first_game}
  given: make the supply
  run: take a turn
scenarios:
  - name: Copper, Silver and Gold give 1, 2 and 3, and pay for one card
    place: {Ann.hand: [Copper, Silver, Gold, Estate], Ann.deck: 6 x Duchy}
    choices:
      - Play all Treasures
      - expect: coins = 6
      - offered: [Buy Gold, Buy Curse, End turn]
      - not_offered: [Buy Province, Buy Witch]
      - Buy Silver
    expect: [count(discard) = 5, count(hand) = 5, count(in_play) = 0, coins = 0, buys = 1]

  - name: Only one Action is played without more actions
    place: {Ann.hand: [Smithy, Moat]}
    choices: [Play Smithy, not_offered: Play Moat, End turn]
    expect: turns = 1

  - name: No Action follows the Action phase, and no Treasure follows a buy
    place: {Ann.hand: [Festival, Smithy, Gold, Copper]}
    choices:
      - Ann: [Play Festival, End Actions]
      - not_offered: Play Smithy
      - Ann: [Play one Treasure, Gold, Go on to buying, Buy Silver]
      - not_offered: [Play all Treasures, Play one Treasure, Buy Village]
      - Buy Moat
    expect: count(all_cards) = 6

  - name: Clean-up shuffles this turn's cards in when the deck is short
    place: {Ann.hand: [3 x Copper, Estate]}
    choices: [Play all Treasures, Buy Silver]
    expect: [count(hand) = 5, '"Silver" in hand']

  - name: An empty pile cannot be bought
    given: |
      make the supply
      repeat 10 times: have Bob gain "Curse"
    choices: [offered: Buy Copper, not_offered: Buy Curse, End turn]
    expect: empty_piles = 1
