# Phrases that are there for new cards, and that no card of the game uses.
format: 1
defaults:
  players: [Ann, Bob]
scenarios:
  - name: To hoard a card is to choose it from your hand
    place: {Ann.hand: [Colander, Propeller]}
    run: hoard a card
    choices: [Ann: Propeller]
    expect: ['"Propeller" in Ann.hoard', count(Ann.hand) = 1]

  - name: Several cards are taken at once, and one is given away
    place: {discard: [Colander, Propeller]}
    run: |
      take discard
      give card("Propeller") to Bob
    expect: [not discard, 'Ann.hand.name = ["Colander"]', 'Bob.hand.name = ["Propeller"]']
