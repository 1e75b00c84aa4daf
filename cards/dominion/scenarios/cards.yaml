# One Action phase for each kingdom card. The Supply is the first game's, less any card placed.
format: 1
defaults:
  players: [Ann, Bob]
  settings: {kingdom: first_game}
  given: make the supply
  run: offer playing_actions to you
scenarios:
  - name: Artisan gains to the hand, then a card goes on the deck
    place: {Ann.hand: [Artisan, Estate], Ann.deck: Copper}
    choices: [Play Artisan, not_offered: Gold, Market, Estate]
    expect: [count(hand) = 1, top(hand) is "Market", top(deck) is "Estate", count(pile("Market")) = 9]

  - name: Artisan can put back the card just gained
    place: {Ann.hand: [Artisan, Estate]}
    choices: [Play Artisan, Duchy, Duchy]
    expect: [top(deck) is "Duchy", top(hand) is "Estate"]

  - name: Bandit gains a Gold, and its victim chooses which Treasure to lose
    place: {Ann.hand: Bandit, Bob.deck: [Silver, Gold, Estate]}
    choices: [Play Bandit, Bob: Gold]
    expect:
      - top(Ann.discard) is "Gold"
      - count(trash) = 1 and top(trash) is "Gold"
      - count(Bob.discard) = 1 and top(Bob.discard) is "Silver"
      - top(Bob.deck) is "Estate"

  - name: Bandit never trashes a Copper
    place: {Ann.hand: Bandit, Bob.deck: [Copper, Estate]}
    choices: [Play Bandit]
    expect: [count(trash) = 0, count(Bob.discard) = 2, count(Bob.aside) = 0]

  - name: Bureaucrat puts a Silver and a Victory card on the decks
    place: {Ann.hand: Bureaucrat, Ann.deck: Copper, Bob.hand: [Estate, Duchy, Curse], Bob.deck: Copper}
    choices: [Play Bureaucrat, not_offered: Curse, Bob: Duchy]
    expect: [top(Ann.deck) is "Silver", top(Bob.deck) is "Duchy", count(Bob.hand) = 2]

  - name: Bureaucrat leaves a hand with no Victory card alone
    place: {Ann.hand: Bureaucrat, Bob.hand: [Copper, Curse]}
    choices: [Play Bureaucrat]
    expect: [count(Bob.hand) = 2, count(Bob.deck) = 0]

  - name: Cellar draws as many as were discarded
    place: {Ann.hand: [Cellar, Estate, Estate, Copper], Ann.deck: 3 x Gold}
    choices: [Play Cellar, Estate, Estate, Done]
    expect: [count(hand where it is "Gold") = 2, count(hand) = 3, count(discard) = 2, actions = 1]

  - name: Chapel trashes no more than 4
    place: {Ann.hand: [Chapel, 5 x Copper]}
    choices: [Play Chapel, Copper, Copper, Copper, Copper]
    expect: [count(trash) = 4, count(hand) = 1]

  - name: Chapel may trash nothing
    place: {Ann.hand: [Chapel, Copper]}
    choices: [Play Chapel, Done]
    expect: count(trash) = 0

  - name: Council Room draws for everyone, and Moat is not offered
    place: {Ann.hand: Council Room, Ann.deck: 5 x Copper, Bob.hand: Moat, Bob.deck: 2 x Copper}
    choices: [Play Council Room]
    expect: [count(Ann.hand) = 4, buys = 2, count(Bob.hand) = 2]

  - name: Festival gives actions, a buy and coins
    place: {Ann.hand: Festival}
    choices: [Play Festival]
    expect: [actions = 2, buys = 2, coins = 2]

  - name: Gardens counts every card of its owner, and rounds down
    place:
      Ann.hand: [Gardens, 4 x Copper]
      Ann.deck: [Gardens, 9 x Copper]
      Ann.discard: 5 x Copper
      Bob.deck: [Gardens, 18 x Copper]
    run: score the game
    expect: [result(Ann) = 4, result(Bob) = 1]

  - name: Harbinger fetches a discarded card, after drawing
    place: {Ann.hand: Harbinger, Ann.deck: [Copper, Estate], Ann.discard: [Curse, Gold]}
    choices: [Play Harbinger, offered: Done, Gold]
    expect: [top(hand) is "Copper", top(deck) is "Gold", count(discard) = 1, actions = 1]

  - name: Laboratory draws 2 and gives an action
    place: {Ann.hand: Laboratory, Ann.deck: 3 x Copper}
    choices: [Play Laboratory]
    expect: [count(hand) = 2, actions = 1]

  - name: Library fills the hand, skipping only the Actions set aside
    place: {Ann.hand: [Library, 4 x Copper], Ann.deck: [Village, Silver, Smithy, Gold, Estate]}
    choices: [Play Library, "Yes", "No"]
    expect:
      - count(hand) = 7 and "Smithy" in hand and "Gold" in hand
      - count(discard) = 1 and top(discard) is "Village"
      - top(deck) is "Estate"

  - name: Market gives one of everything
    place: {Ann.hand: Market, Ann.deck: 2 x Copper}
    choices: [Play Market]
    expect: [count(hand) = 1, actions = 1, buys = 2, coins = 1]

  - name: Merchant adds a coin to the first Silver only
    place: {Ann.hand: [Merchant, Silver], Ann.deck: Silver}
    run: |
      offer playing_actions to you
      offer playing_treasures to you
    choices: [Play Merchant, expect: coins = 0 and actions = 1, Play all Treasures]
    expect: coins = 5

  - name: Militia makes opponents discard down to 3
    players: [Ann, Bob, Cat]
    place: {Ann.hand: Militia, Bob.hand: [Estate, Curse, 3 x Copper], Cat.hand: [Estate, 2 x Copper]}
    choices: [Play Militia, Bob: [Estate, Curse]]
    expect: [coins = 2, count(Bob.hand) = 3, count(Bob.discard) = 2, count(Cat.hand) = 3]

  - name: Mine turns a Silver into a Gold in hand
    place: {Ann.hand: [Mine, Silver, Estate]}
    choices: [Play Mine, not_offered: Estate, Silver, not_offered: Duchy, Gold]
    expect: [top(trash) is "Silver", '"Gold" in hand']

  - name: Mine cannot turn a Copper into a Gold
    place: {Ann.hand: [Mine, Copper]}
    choices: [Play Mine, offered: Done, Copper, not_offered: Gold, Silver]
    expect: top(hand) is "Silver"

  - name: Moat draws 2
    place: {Ann.hand: Moat, Ann.deck: 3 x Copper}
    choices: [Play Moat]
    expect: [count(hand) = 2, actions = 0]

  - name: Moneylender trades a Copper for 3 coins
    place: {Ann.hand: [Moneylender, Copper, Silver]}
    choices: [Play Moneylender, offered: Done, not_offered: Silver, Copper]
    expect: [coins = 3, top(trash) is "Copper"]

  - name: Moneylender gives nothing without a Copper
    place: {Ann.hand: [Moneylender, Silver]}
    choices: [Play Moneylender]
    expect: coins = 0

  - name: Poacher discards nothing while no pile is empty
    place: {Ann.hand: [Poacher, Estate], Ann.deck: Copper}
    choices: [Play Poacher]
    expect: [count(hand) = 2, actions = 1, coins = 1]

  - name: Poacher discards one card for each empty pile
    place: {Ann.hand: [Poacher, Estate, Curse], Ann.deck: Copper}
    given: |
      make the supply
      repeat 10 times: have Bob gain "Moat"
      repeat 10 times: have Bob gain "Mine"
    choices: [Play Poacher, Estate, Curse]
    expect: [count(hand) = 1, top(hand) is "Copper"]

  - name: Remodel gains a card costing up to 2 more
    place: {Ann.hand: [Remodel, Estate, Copper]}
    choices: [Play Remodel, not_offered: Done, Estate, not_offered: Market, offered: Copper, Smithy]
    expect: [top(trash) is "Estate", top(discard) is "Smithy"]

  - name: Remodel gains nothing from an empty hand
    place: {Ann.hand: Remodel}
    choices: [Play Remodel]
    expect: count(all_cards) = 1

  - name: Sentry trashes one card and discards the other
    place: {Ann.hand: Sentry, Ann.deck: [Copper, Curse, Estate, Gold]}
    choices: [Play Sentry, Curse, Done, Estate]
    expect: [top(hand) is "Copper", top(trash) is "Curse", top(discard) is "Estate", top(deck) is "Gold", actions = 1]

  - name: Sentry puts both back in the order chosen
    place: {Ann.hand: Sentry, Ann.deck: [Copper, Silver, Gold]}
    choices: [Play Sentry, Done, Done, Silver]
    expect: [top(deck) is "Gold", bottom(deck) is "Silver"]

  - name: Smithy draws 3
    place: {Ann.hand: Smithy, Ann.deck: 4 x Copper}
    choices: [Play Smithy]
    expect: [count(hand) = 3, top(in_play) is "Smithy"]

  - name: Throne Room plays an Action twice for one action
    place: {Ann.hand: [Throne Room, Village], Ann.deck: 3 x Copper}
    choices: [Play Throne Room, Village]
    expect: [count(hand) = 2, actions = 4, count(in_play) = 2]

  - name: Vassal may play the Action that it discards
    place: {Ann.hand: Vassal, Ann.deck: [Festival, Copper]}
    choices: [Play Vassal, "Yes"]
    expect: [coins = 4, actions = 2, '"Festival" in in_play', count(discard) = 0]

  - name: Vassal may leave the Action discarded
    place: {Ann.hand: Vassal, Ann.deck: Festival}
    choices: [Play Vassal, "No"]
    expect: [coins = 2, top(discard) is "Festival"]

  - name: Vassal just discards anything else
    place: {Ann.hand: Vassal, Ann.deck: Gold}
    choices: [Play Vassal]
    expect: [coins = 2, top(discard) is "Gold"]

  - name: Village draws 1 and gives 2 actions
    place: {Ann.hand: Village, Ann.deck: 2 x Copper}
    choices: [Play Village]
    expect: [count(hand) = 1, actions = 2]

  - name: Witch draws 2 and curses each opponent
    players: [Ann, Bob, Cat]
    place: {Ann.hand: Witch, Ann.deck: 3 x Copper}
    choices: [Play Witch]
    expect: [count(hand) = 2, Ann.score = 0, Bob.score = -1, top(Cat.discard) is "Curse"]

  - name: Workshop gains a card costing up to 4
    place: {Ann.hand: Workshop}
    choices: [Play Workshop, not_offered: [Duchy, Done], Smithy]
    expect: [top(discard) is "Smithy", buys = 1]
