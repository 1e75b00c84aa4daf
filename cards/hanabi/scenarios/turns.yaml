# `place` lists the top card first, so card 1 of a hand is the last one named.
format: 1
defaults:
  players: [Ann, Bob]
  place:
    Ann.hand: [Red 5, Red 2, Red 1]
    Bob.hand: [Blue 1, Green 3, Blue 3]
    deck: White 4
  run: offer one main to you, without passing
scenarios:
  - name: A 1 starts a firework, and the card that is drawn comes last in the hand
    choices: [Ann: Play card 1]
    expect: ['"Red 1" in fireworks', lives = 3, bottom(Ann.hand) is "Red 2", top(Ann.hand) is "White 4"]

  - name: The next card of a color adds to its firework
    given: move bottom(Ann.hand) to fireworks
    choices: [Ann: Play card 1]
    expect: score = 2

  - name: A card that comes too soon is discarded and costs a life, with no hint in return
    given: set hints to 4
    choices: [Ann: Play card 2]
    expect: ['"Red 2" in discard', lives = 2, hints = 4, count(Ann.hand) = 3]

  - name: A card that has been played already costs a life
    place: {Ann.hand: Red 1, fireworks: Red 1}
    choices: [Ann: Play card 1]
    expect: [score = 1, lives = 2]

  - name: A finished firework wins back a hint
    place: {Ann.hand: Red 5, fireworks: [Red 4, Red 3, Red 2, Red 1]}
    given: set hints to 4
    choices: [Ann: Play card 1]
    expect: [score = 5, hints = 5]

  - name: There are never more than 8 hints
    place: {Ann.hand: Red 5, fireworks: [Red 4, Red 3, Red 2, Red 1]}
    choices: [Ann: Play card 1]
    expect: [score = 5, hints = 8]

  - name: A discard wins back a hint, and a card is drawn
    given: set hints to 7
    choices: [Ann: Discard card 3]
    expect: ['"Red 5" in discard', hints = 8, top(Ann.hand) is "White 4"]

  - name: With all 8 hints nobody may discard
    choices: [not_offered: Discard card 1, Ann: Play card 1]
    expect: not discard

  - name: A hint about a color costs one, and shows no card
    choices: [Ann: Tell Bob about blue cards]
    expect: [hints = 7, count(Ann.hand) = 3]
    seen_by: {Green 3: Ann, Red 5: Bob}

  - name: A hint about a rank costs one
    choices: [Ann: Tell Bob about 3s]
    expect: hints = 7

  - name: A hint is for another player, and must fit a card of theirs
    choices:
      - offered: [Tell Bob about green cards, Tell Bob about 1s]
      - not_offered: [Tell Bob about red cards, Tell Bob about 2s, Tell Ann about red cards]
    unfinished: yes
    expect: hints = 8

  - name: With no hints left, none can be given
    given: set hints to 0
    choices: [not_offered: [Tell Bob about blue cards, Tell Bob about 3s], Ann: Discard card 1]
    expect: hints = 1
