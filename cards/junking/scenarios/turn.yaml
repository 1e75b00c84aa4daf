format: 1
defaults:
  players: [Ann, Bob]
  given: have players set first_turn to no
  run: take a turn
scenarios:
  - name: A turn is a draw, one play and one ability, in that order
    place:
      junkpile: [Pumpkin Shell]
      Ann.hand: [Trash Compactor, Propeller]
      Ann.character: [Sprocket]
    choices:
      - expect: count(Ann.hand) = 3
      - not_offered: Use Sprocket
      - Ann: Play Trash Compactor
      - not_offered: Play Propeller
      - offered: [Use Sprocket, Use Trash Compactor]
      - Ann: [Use Trash Compactor, Propeller]
    expect: ['"Pumpkin Shell" in Ann.hand', count(Ann.hoard) = 1]

  - name: Both the play and the ability may be passed
    place: {junkpile: [Pumpkin Shell], Ann.character: [Sprocket]}
    choices: [Ann: Pass, offered: Use Sprocket, Ann: Pass]
    expect: [count(Ann.hand) = 1, not Ann.items]

  - name: Each player plays two items in their first turn, and one after that
    place:
      junkpile: [Pumpkin Shell, Carousel Unicorn, Golden Plunger, Prize Marrow]
      Ann.hand: [Propeller, Bent Halo]
      Bob.hand: [Mossy Saddle, Lucky Horseshoe]
    given: shuffle event_deck
    run: play to the end
    choices:
      - Ann: [Play Propeller, Play Bent Halo]
      - Bob: [Play Mossy Saddle, Play Lucky Horseshoe]
      - Ann: Play Pumpkin Shell
    unfinished: yes
    expect: [current is Bob, '"Golden Plunger" in Ann.hand']

  - name: The turn passes to the left, round the table
    players: [Ann, Bob, Cat]
    place: {junkpile: [Propeller, Bent Halo, Mossy Saddle, Pumpkin Shell]}
    run: play to the end
    choices: [Ann: Pass, Bob: Pass, Cat: Pass]
    unfinished: yes
    expect: [current is Ann, count(Ann.hand) = 2]

  - name: An Event Prompt is discarded, the Event is followed and discarded, and no card is drawn instead
    place: {junkpile: [Event Prompt, Propeller], event_deck: [Siesta]}
    run: draw 1 card
    expect:
      - top(discard) is "Event Prompt"
      - top(event_discard) is "Siesta"
      - Bob.asleep
      - not Ann.hand
      - top(junkpile) is "Propeller"

  - name: An Event Prompt counts as one of several cards drawn
    place: {junkpile: [Event Prompt, Propeller, Bent Halo], event_deck: [Siesta]}
    run: draw 2 cards
    expect: [count(Ann.hand) = 1, top(junkpile) is "Bent Halo"]

  - name: An empty Event deck is made again from its discards
    given: |
      move event_deck to box
      move card("Siesta") to event_discard
    run: start an event
    expect: Bob.asleep

  - name: An item in the hand has no ability to use
    place: {junkpile: [Colander], Ann.character: [Sprocket]}
    choices: [Ann: Pass, not_offered: Use Colander, Ann: Pass]
    expect: count(Ann.hand) = 1

  - name: An opponent's ability is not yours to use
    place: {junkpile: [Propeller], Ann.character: [Sprocket], Bob.helm_slot: [Colander]}
    choices: [Ann: Pass, not_offered: Use Colander, Ann: Pass]
    expect: '"Colander" in Bob.items'

  - name: A flipped Character has no ability but to wake up, which takes the turn's ability
    place: {junkpile: [Propeller], Ann.character: [Old Snoozer], Ann.helm_slot: [Colander]}
    given: |
      set first_turn to no
      fall asleep
    choices: [Ann: Pass, not_offered: Use Old Snoozer, offered: Use Colander, Ann: Wake up]
    expect: not Ann.asleep

  - name: A hand of more than five is discarded down to five, to the discard pile and not the Hoard
    place:
      junkpile: [Pumpkin Shell]
      Ann.hand: [2 x Colander, 2 x Slingshot, Propeller, Bent Halo]
    choices: [Ann: [Pass, Propeller, Colander]]
    expect: [count(Ann.hand) = 5, count(discard) = 2, not Ann.hoard]

  - name: A hand of five is kept
    place: {junkpile: [Pumpkin Shell], Ann.hand: [2 x Colander, 2 x Slingshot]}
    choices: [Ann: Pass]
    expect: [count(Ann.hand) = 5, not discard]

  - name: End-of-turn effects come after discarding down
    place:
      junkpile: [Pumpkin Shell]
      Ann.hand: [2 x Colander, 2 x Slingshot, Propeller]
      Ann.helm_slot: [Bird's Nest]
    choices: [Ann: [Pass, Propeller], expect: count(Ann.hand) = 5, Ann: Slingshot]
    expect: [count(Ann.hand) = 4, count(Ann.hoard) = 1]

  - name: Players who draw at once do so from the current player, clockwise
    players: [Ann, Bob, Cat]
    place: {junkpile: [Propeller, Bent Halo, Mossy Saddle]}
    given: set current to Bob
    run: have everyone draw 1 card
    expect: ['"Propeller" in Bob.hand', '"Bent Halo" in Cat.hand', '"Mossy Saddle" in Ann.hand']

  - name: Who lacks the kind of card that is asked for discards and hoards nothing
    place: {Ann.mount_slot: [Carousel Unicorn], Ann.hand: [Propeller], Ann.character: [Granny Mulch]}
    run: |
      follow card("Howling Gale")
      use top(character)
    expect: [not discard, not Ann.hoard, count(Ann.items) = 1, count(Ann.hand) = 1]
