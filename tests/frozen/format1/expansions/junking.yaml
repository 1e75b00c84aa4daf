# New cards for JunKing. `junk-rules show junking` lists the phrases and values that they can use.
format: 1
game: junking

cards:
  - name: Leaf Blower
    type: device          # or helm, or mount
    element: mechanical   # or artifact, or organic
    points: 2
    text: "Ability: hoard this. Each opponent discards a card, and you draw one."
    # An ability is used in the third step of your turn.
    ability: |
      hoard this
      have opponents discard 1 card
      draw 1 card

  - name: Tea Cosy
    type: helm
    element: organic
    points: 3
    text: When an opponent plays a Helm, draw a card.
    # Rules apply by themselves, while the card is in play and uncovered.
    rules: |
      after opponents play (c: helm): draw 1 card

scenarios:
  - name: Leaf Blower costs Bob a card and draws Ann one
    players: [Ann, Bob]
    place:
      Ann.left_slot: [Leaf Blower]
      Bob.hand: [Colander, Propeller]
      junkpile: [Bent Halo]
    run: offer one using to you
    choices:
      - Ann: Use Leaf Blower
      - Bob: Propeller
    expect:
      - count(Ann.hoard) = 1
      - count(Ann.hand) = 1
      - count(Bob.hand) = 1
