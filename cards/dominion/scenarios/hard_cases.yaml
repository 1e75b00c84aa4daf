format: 1
defaults:
  players: [Ann, Bob]
  settings: {kingdom: first_game}
  given: make the supply
  run: |
    offer playing_actions to you
    offer playing_treasures to you
scenarios:
  - name: Throne Room on Throne Room plays two Actions twice each
    place: {Ann.hand: [2 x Throne Room, Smithy, Festival], Ann.deck: 7 x Estate}
    choices: [Play Throne Room, Throne Room, Smithy, expect: count(hand) = 7, Festival]
    expect: [count(hand) = 6, coins = 4, buys = 3, actions = 4, count(in_play) = 4]

  - name: Throne Room on Throne Room can pick an Action drawn by the first
    place: {Ann.hand: [2 x Throne Room, Moat], Ann.deck: [Festival, 3 x Estate]}
    choices: [Play Throne Room, Throne Room, Moat, Festival]
    expect: coins = 4

  - name: Throne Room may be declined
    place: {Ann.hand: [Throne Room, Festival]}
    choices: [Play Throne Room, Done]
    expect: [coins = 0, actions = 0, '"Festival" in hand']

  - name: Throne Room on Merchant makes a Silver give 4
    place: {Ann.hand: [Throne Room, Merchant, Silver]}
    choices: [Play Throne Room, Merchant, Play all Treasures]
    expect: coins = 4

  - name: Throne Room on Vassal plays each discarded Action once
    place: {Ann.hand: [Throne Room, Vassal], Ann.deck: [Festival, Militia]}
    choices: [Play Throne Room, Vassal, "Yes", "Yes"]
    expect: [coins = 8, count(in_play) = 4]

  - name: Each Merchant adds a coin, with Treasures played one at a time
    place: {Ann.hand: [2 x Merchant, 2 x Silver, Gold]}
    choices:
      - Ann: [Play Merchant, Play Merchant, Play one Treasure, Gold]
      - expect: coins = 3
      - Play one Treasure
      - expect: coins = 7
      - Play one Treasure
    expect: coins = 9

  - name: Merchant does nothing on a later turn
    place: {Ann.hand: Merchant, Ann.deck: [Estate, Silver, 4 x Estate]}
    run: |
      take a turn
      offer playing_treasures to you
    choices: [Play Merchant, End turn, Play all Treasures]
    expect: coins = 2

  - name: Merchant is too late after the first Silver
    place: {Ann.hand: [Merchant, 2 x Silver]}
    run: |
      play top(hand where it is "Silver")
      play top(hand where it is "Merchant")
      play top(hand)
    expect: coins = 4

  - name: Moat shields only its holder, stays in hand, and is shown before the Attack does anything
    players: [Ann, Bob, Cat]
    place: {Ann.hand: Witch, Ann.deck: 2 x Estate, Bob.hand: 2 x Moat}
    choices: [Play Witch, expect: count(Ann.hand) = 0, Bob: Reveal Moat]
    expect: [Bob.score = 0, Cat.score = -1, count(Bob.hand) = 2, count(Ann.hand) = 2]

  - name: Moat need not be revealed
    place: {Ann.hand: Militia, Bob.hand: [Moat, 3 x Copper]}
    choices: [Play Militia, Bob: [Do not react, Moat]]
    expect: count(Bob.hand) = 3

  - name: Moat stops Militia, Bandit and Bureaucrat, whose player still benefits
    place: {Ann.hand: [Militia, Bandit, Bureaucrat], Bob.hand: [Moat, 4 x Estate], Bob.deck: 2 x Gold}
    run: "for c in hand: play c"
    choices: [Bob: [Reveal Moat, Reveal Moat, Reveal Moat]]
    expect: [count(Bob.hand) = 5, count(Bob.deck) = 2, coins = 2, '"Gold" in discard', '"Silver" in deck']

  - name: Moat answers each play of a Witch on a Throne Room
    place: {Ann.hand: [Throne Room, Witch], Bob.hand: Moat}
    choices: [Play Throne Room, Witch, Bob: [Reveal Moat, Do not react]]
    expect: Bob.score = -1

  - name: Moat does nothing from the deck, the discard pile or the attacker's hand
    place: {Ann.hand: [Witch, Moat], Bob.deck: Moat, Bob.discard: Moat}
    choices: [Play Witch]
    expect: Bob.score = -1

  - name: The last Curse of a Witch goes to the player on the left
    players: [Ann, Bob, Cat]
    place: {Bob.hand: Witch}
    given: |
      make the supply
      set current to Bob
      repeat 19 times: have Bob gain "Curse"
    choices: [Bob: Play Witch]
    expect: [Cat.score = -1, Ann.score = 0, empty_piles = 1]

  - name: Library keeps what it set aside out of the shuffle
    place: {Ann.hand: [Library, 4 x Estate], Ann.deck: Village, Ann.discard: 3 x Duchy}
    choices: [Play Library, "Yes"]
    expect: [count(hand) = 7, count(deck) = 0, count(discard) = 1, top(discard) is "Village"]

  - name: Library discards what it set aside when the cards run out
    place: {Ann.hand: Library, Ann.deck: [Village, Estate, Smithy]}
    choices: [Play Library, "Yes", "Yes"]
    expect: [count(hand) = 1, count(discard) = 2, count(all_cards) = 4]

  - name: Library draws nothing into a hand of 7
    place: {Ann.hand: [Library, 7 x Estate], Ann.deck: Gold}
    choices: [Play Library]
    expect: count(deck) = 1

  - name: Smithy draws the rest of the deck before the shuffle
    place: {Ann.hand: Smithy, Ann.deck: Duchy, Ann.discard: 4 x Estate}
    choices: [Play Smithy]
    expect: ['"Duchy" in hand', count(hand) = 3, count(deck) = 2, count(discard) = 0]

  - name: An empty deck is not refilled until a card is needed
    place: {Ann.hand: Smithy, Ann.deck: 3 x Estate, Ann.discard: Gold}
    choices: [Play Smithy]
    expect: [count(deck) = 0, count(discard) = 1]

  - name: Cellar can draw the cards that it discarded
    place: {Ann.hand: [Cellar, Estate]}
    choices: [Play Cellar, Estate]
    expect: [top(hand) is "Estate", count(discard) = 0]

  - name: Vassal shuffles to find a card
    place: {Ann.hand: Vassal, Ann.discard: Festival}
    choices: [Play Vassal, "Yes"]
    expect: coins = 4

  - name: Bandit shuffles for the second card, without the first
    place: {Ann.hand: Bandit, Bob.deck: Estate, Bob.discard: Silver}
    choices: [Play Bandit]
    expect: [top(trash) is "Silver", top(Bob.discard) is "Estate"]

  - name: With no cards left, Smithy, Sentry, Vassal, Harbinger and Library do what they can
    place: {Ann.hand: [Smithy, Sentry, Vassal, Harbinger, Library]}
    run: "for c in hand: play c"
    expect: [count(in_play) = 5, count(hand) = 0, coins = 2, actions = 3]

  - name: Nothing is gained from an empty pile
    place: {Ann.hand: Bureaucrat}
    given: |
      make the supply
      repeat 40 times: have Bob gain "Silver"
    choices: [Play Bureaucrat]
    expect: [count(Ann.deck) = 0, empty_piles = 1]
