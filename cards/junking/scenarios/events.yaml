format: 1
defaults:
  players: [Ann, Bob, Cat]
  run: start an event
scenarios:
  - name: Lucky Find draws two cards for whoever drew it
    place: {event_deck: [Lucky Find], junkpile: [Propeller, Bent Halo]}
    expect: [count(Ann.hand) = 2, not Bob.hand]

  - name: Lucky Find may turn up another Event, which is followed first
    place: {event_deck: [Lucky Find, Siesta], junkpile: [Event Prompt, Propeller]}
    expect: [count(Ann.hand) = 1, Bob.asleep, top(event_discard) is "Lucky Find", count(event_discard) = 2]

  - name: Fresh Delivery draws a card for everyone
    place: {event_deck: [Fresh Delivery], junkpile: [Propeller, Bent Halo, Colander]}
    expect: ['"Propeller" in Ann.hand', '"Bent Halo" in Bob.hand', '"Colander" in Cat.hand']

  - name: Bin Day cuts every hand to three
    place: {event_deck: [Bin Day], Ann.hand: [Nightcap], Bob.hand: [2 x Colander, 2 x Slingshot, Propeller]}
    choices: [Bob: [Colander, Propeller]]
    expect: [count(Ann.hand) = 1, count(Bob.hand) = 3, count(discard) = 2]

  - name: Howling Gale discards one Helm of each player
    place:
      event_deck: [Howling Gale]
      Ann.helm_slot: [Pumpkin Shell]
      Ann.stacked: [Propeller]
      Bob.helm_slot: [Colander]
      Cat.stacked: [Mossy Saddle]
    choices: [Ann: Propeller]
    expect: ['"Propeller" in discard', '"Colander" in discard', count(discard) = 2]

  - name: Potholes send one Mount of each player back to the hand
    place: {event_deck: [Potholes], Ann.mount_slot: [Sewer Rat, Giant Snail], Bob.stacked: [Mossy Saddle, Propeller]}
    expect: ['"Sewer Rat" in Ann.hand', '"Giant Snail" in Ann.items', '"Mossy Saddle" in Bob.hand']

  - name: Acid Rain discards one Mechanical item of each player
    place: {event_deck: [Acid Rain], Ann.stacked: [Propeller, Training Wheel], Bob.stacked: [Bent Halo]}
    choices: [Ann: Training Wheel]
    expect: ['"Training Wheel" in discard', count(discard) = 1]

  - name: Creeping Rot hoards one Organic item of each player
    place: {event_deck: [Creeping Rot], Ann.stacked: [Propeller], Bob.helm_slot: [Pumpkin Shell]}
    expect: [not Ann.hoard, '"Pumpkin Shell" in Bob.hoard']

  - name: Restless Spirits let everyone hoard two Artifact cards at most
    place:
      event_deck: [Restless Spirits]
      Ann.hand: [Bent Halo, Nightcap, Snow Globe, Propeller]
      Bob.hand: [Music Box]
    choices: [not_offered: Propeller, Ann: [Bent Halo, Nightcap], Bob: Done]
    expect: [count(Ann.hoard) = 2, not Bob.hoard]

  - name: Swap Meet passes cards to the left, and nobody can pass on the card that they get
    place: {event_deck: [Swap Meet], Ann.hand: [Propeller, Bent Halo], Bob.hand: [Colander, Nightcap]}
    choices: [Ann: Propeller, not_offered: Propeller, Bob: Colander]
    expect: ['"Propeller" in Bob.hand', '"Colander" in Cat.hand', count(Ann.hand) = 1]

  - name: Stampede moves each top Mount one seat to the left
    place:
      event_deck: [Stampede]
      Ann.mount_slot: [Giant Snail, Sewer Rat]
      Ann.stacked: [Mossy Saddle]
      Cat.mount_slot: [Billy Goat]
    expect:
      - top(Bob.mount_slot) is "Giant Snail"
      - top(Ann.mount_slot) is "Billy Goat"
      - not Cat.mount_slot
      - '"Mossy Saddle" in Ann.items'
      - Ann.draws = 1 and Bob.draws = 0

  - name: Siesta puts everyone to sleep, and wakes nobody
    place: {event_deck: [Siesta]}
    given: have Bob fall asleep
    expect: [Ann.asleep, Bob.asleep, Cat.asleep]

  - name: Dawn Chorus wakes the sleepers, and lets the others hoard a card
    place: {event_deck: [Dawn Chorus], Ann.hand: [Propeller], Bob.hand: [Colander]}
    given: fall asleep
    choices: [Bob: Colander]
    expect: [not Ann.asleep, not Ann.hoard, count(Bob.hoard) = 1]

  - name: Raccoon Raid takes a card from each Hoard that was larger than yours
    players: [Ann, Bob, Cat, Dan]
    place:
      event_deck: [Raccoon Raid]
      Ann.hoard: [Propeller]
      Bob.hoard: [2 x Colander]
      Cat.hoard: [2 x Slingshot]
      Dan.hoard: [Nightcap]
    expect: [count(Ann.hoard) = 3, count(Bob.hoard) = 1, count(Cat.hoard) = 1, count(Dan.hoard) = 1]

  - name: Charity Drive gives discards to those with the fewest points, in turn
    place: {event_deck: [Charity Drive], Ann.stacked: [Propeller], discard: [Event Prompt, 2 x Colander]}
    expect: [not Ann.hoard, count(Bob.hoard) = 2, count(Cat.hoard) = 1]

  - name: Yard Sale hands out discarded items while there are any
    place: {event_deck: [Yard Sale], discard: [Event Prompt, Propeller, Colander]}
    choices: [Ann: Colander]
    expect: ['"Colander" in Ann.hand', '"Propeller" in Bob.hand', not Cat.hand]

  - name: Spring Cleaning hoards all covered items
    place:
      event_deck: [Spring Cleaning]
      Ann.helm_slot: [Pumpkin Shell, 2 x Colander]
      Ann.stacked: [Propeller, Bent Halo]
      Bob.right_slot: [Prize Marrow, Slingshot]
    expect: [count(Ann.hoard) = 2, count(Ann.items) = 3, '"Slingshot" in Bob.hoard']

  - name: Repair Fair lets everyone play an item
    place: {event_deck: [Repair Fair], Ann.hand: [Propeller], Bob.hand: [2 x Colander]}
    choices: [Ann: Done, Bob: Colander]
    expect: [not Ann.items, '"Colander" in Bob.items', count(Bob.hand) = 1]

  - name: Second Wind gives a play and an ability before the turn's own
    place: {event_deck: [Second Wind], junkpile: [Event Prompt], Ann.hand: [Trash Compactor, Propeller, 2 x Colander]}
    given: set first_turn to no
    run: take a turn
    choices: [Ann: [Play Trash Compactor, Use Trash Compactor, Colander, Play Propeller, Use Trash Compactor]]
    expect: [count(Ann.items) = 2, count(Ann.hoard) = 2]
