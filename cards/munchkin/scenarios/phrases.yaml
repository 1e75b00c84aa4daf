# Phrases that are there for new cards, and that no card of the game uses.
format: 1
defaults:
  players: [Ann, Bob, Cat]
scenarios:
  - name: To discard a card is to choose it from your hand
    place: {Ann.hand: [Crabs, Huge Rock]}
    run: discard a card
    choices: [Ann: Crabs]
    expect: ['"Crabs" in door_discards', count(Ann.hand) = 1]

  - name: To lose an Item is to choose it from those in play
    place: {Ann.worn: [Leather Armor], Ann.carried: [Huge Rock], Ann.hand: [Helm of Courage]}
    run: lose an item
    choices: [not_offered: Helm of Courage, Ann: Huge Rock]
    expect: ['"Huge Rock" in treasure_discards', count(Ann.gear) = 1]
