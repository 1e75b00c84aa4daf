# Haunted Armchair draws out of turn, and Second Wind then lets its owner play and use a Flying Doormat.
format: 1
defaults:
  players: [Ann, Bob, Cat]
  given: have players set first_turn to no
  run: play to the end
  unfinished: yes
  place:
    junkpile: [Propeller, Event Prompt, Bent Halo, Mossy Saddle, Pumpkin Shell]
    event_deck: Second Wind
    Ann.hand: Golden Plunger
    Cat.mount_slot: Haunted Armchair
    Cat.hand: Flying Doormat
scenarios:
  - name: Flying Doormat used out of turn gives the turn after this one
    choices: [Ann: Play Golden Plunger, Cat: [Play Flying Doormat, Use Flying Doormat]]
    expect: current = Cat

  - name: After an extra turn out of order, everyone still has their own turn
    choices:
      - Ann: Play Golden Plunger
      - Cat: [Play Flying Doormat, Use Flying Doormat, Pass]
      - Bob: Pass
      - Cat: Pass
    expect: [current = Ann, 'Cat.hand.name = ["Bent Halo", "Pumpkin Shell"]']

  - name: Several extra turns go clockwise from the current player
    place: {junkpile: [Propeller, Bent Halo, Mossy Saddle, Pumpkin Shell]}
    given: |
      have players set first_turn to no
      have [Cat, Ann] add 1 to extra_turns
    choices: [Ann: [Pass, Pass], Cat: Pass]
    expect: current = Bob

  - name: An extra turn is not taken once The Crown is drawn
    place: {junkpile: The Crown}
    given: add 1 to Cat.extra_turns
    unfinished: no
    expect: ['winners = [Ann]', not Cat.hand]
