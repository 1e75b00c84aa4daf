format: 1
defaults:
  players: [Ann, Bob]
  setup: lay out the board
  run: "phase turn: offer main to you"
  unfinished: yes
scenarios:
  - name: You play your hand before you leave, and the Row still refills and attacks
    place:
      Ann.hand: [Sidestep, Stumble]
      Ann.tokens: Artifact 5
      row: [Search, 2 x Tattle, 2 x Ladder]
      dungeon_deck: Ruby
    given: set location to card("Room F2")
    run: take a turn
    picks: [black, black]
    choices: [Play Sidestep, not_offered: Move to Outside F1 (Boots 1), Play Stumble, Move to Outside F1 (Boots 1)]
    unfinished: no
    expect: [fate is escaped, count(row) = 6, black_set_aside = 2]

  - name: An empty Dungeon deck is made anew from its discard pile, and then the Row stays short
    place: {dungeon_discard: 2 x Ladder}
    given: move dungeon_deck to box
    run: refill the row
    expect: [count(row) = 2, not dungeon_discard]

  - name: A cube drawn after the tenth is set aside
    given: |
      take 9 damage
      make 2 clank
    run: start a dragon attack
    picks: [coloured, Ann, coloured, Ann]
    expect: [damage = 10, set_aside = 1, fate is lost]

  - name: The fifth space of the Countdown knocks out everyone inside
    players: [Ann, Bob, Cy]
    place: {Ann.tokens: Artifact 5, Bob.tokens: Artifact 7, Cy.tokens: Artifact 10}
    given: |
      set Bob.location to card("Room F2")
      set Cy.location to card("Market F27")
      escape
      set countdown to 4
    run: advance the countdown
    expect: ["everyone.fate = [escaped, rescued, lost]", black_in_bag = 24]

  - name: The size of the next hand is read while your cards are still in play
    place: {Ann.hand: Burgle}
    run: |
      phase round:
        until round ends:
          modify you.hand_size by count(played)
        take a turn
    expect: count(hand) = 5 + 1
