# Phrases that are there for new cards, and that no card of the game uses.
format: 1
defaults:
  players: [Ann, Bob]
  setup: lay out the board
scenarios:
  - name: To discard a card is to choose it from your hand
    place: {Ann.hand: [Burgle, Stumble]}
    run: discard a card
    choices: [Ann: Stumble]
    expect: ['"Stumble" in Ann.discard', count(Ann.hand) = 1, Ann.clank = 0]

  - name: Nobody loses more gold than they have
    given: have players gain 3 gold
    run: |
      lose 2 gold
      have Bob lose 5 gold
    expect: [Ann.gold = 1, Bob.gold = 0]
