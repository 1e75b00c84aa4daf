format: 1
defaults:
  players: [Ann, Bob]
  run: offer one using to you
scenarios:
  - name: Colander is hoarded to draw two cards
    place: {Ann.helm_slot: [Colander], junkpile: [Propeller, Bent Halo]}
    choices: [Ann: Use Colander]
    expect: ['"Colander" in Ann.hoard', count(Ann.hand) = 2]

  - name: Moulted Antlers are hoarded to discard a Helm
    place: {Ann.helm_slot: [Moulted Antlers], Bob.helm_slot: [Pumpkin Shell], Bob.stacked: [Propeller, Mossy Saddle]}
    choices: [Ann: Use Moulted Antlers, offered: Propeller, not_offered: Mossy Saddle, Ann: Pumpkin Shell]
    expect: ['"Moulted Antlers" in Ann.hoard', '"Pumpkin Shell" in discard']

  - name: Lampshade may be hoarded to draw the card that it shows
    place: {Ann.helm_slot: [Lampshade], junkpile: [Propeller]}
    choices: [Ann: [Use Lampshade, "Yes"]]
    expect: ['"Lampshade" in Ann.hoard', '"Propeller" in Ann.hand']

  - name: Lampshade stays if you only look
    place: {Ann.helm_slot: [Lampshade], junkpile: [Propeller]}
    choices: [Ann: [Use Lampshade, "No"]]
    expect: ['"Lampshade" in Ann.items', top(junkpile) is "Propeller"]

  - name: Bird's Nest hoards an Organic card at the end of its owner's turn alone
    place: {Ann.helm_slot: [Bird's Nest], Ann.hand: [Slingshot], junkpile: [Propeller, Bent Halo]}
    given: have players set first_turn to no
    run: |
      for p in [Bob, Ann]:
        set current to p
        have p take a turn
    choices: [Bob: Pass, Ann: Pass, not_offered: Bent Halo, Ann: Slingshot]
    expect: '"Slingshot" in Ann.hoard'

  - name: Traffic Cone answers an opponent's Mount, and not a Helm or its owner's Mount
    place: {Ann.helm_slot: [Traffic Cone], Ann.hand: [Colander, Sewer Rat], Bob.hand: [Propeller, Mossy Saddle]}
    run: have players offer playing to you
    choices: [Ann: [Play Sewer Rat, Pass], Bob: [Play Propeller, Play Mossy Saddle], Ann: Colander]
    expect: '"Colander" in Ann.hoard'

  - name: Hard Hat protects its owner's items, and nobody else's
    players: [Ann, Bob, Cat]
    place:
      Ann.character: [Big Wrecka]
      Bob.helm_slot: [Hard Hat]
      Bob.stacked: [Propeller]
      Cat.stacked: [Bent Halo, Mossy Saddle]
    choices: [Ann: Use Big Wrecka, not_offered: [Hard Hat, Propeller], Ann: Bent Halo]
    expect: count(Bob.items) = 2

  - name: Hard Hat does not stop an Event
    place: {Bob.helm_slot: [Hard Hat], event_deck: [Acid Rain]}
    run: start an event
    expect: '"Hard Hat" in discard'

  - name: Tinfoil Hat is hoarded to cancel an Event
    place: {Bob.helm_slot: [Tinfoil Hat], event_deck: [Siesta]}
    run: start an event
    choices: [Bob: "Yes"]
    expect: ['"Tinfoil Hat" in Bob.hoard', not Ann.asleep, '"Siesta" in event_discard']

  - name: Tinfoil Hat may let an Event happen
    place: {Bob.helm_slot: [Tinfoil Hat], event_deck: [Siesta]}
    run: start an event
    choices: [Bob: "No"]
    expect: ['"Tinfoil Hat" in Bob.items', Ann.asleep]

  - name: Diving Helmet overrules the hand limit of five
    place: {Ann.helm_slot: [Diving Helmet], Ann.hand: [2 x Colander, Bent Halo], junkpile: [Propeller]}
    given: set first_turn to no
    run: take a turn
    choices: [Ann: [Pass, Colander, Propeller]]
    expect: [count(Ann.hand) = 2, Bob.hand_limit = 5]

  - name: Nightcap overrules the rule that a sleeping Character scores nothing
    place: {Ann.helm_slot: [Nightcap], Ann.character: [Dredge]}
    run: |
      may "Sleep?": fall asleep
    choices: [expect: Ann.score = 3 + card("Dredge").points, Ann: "Yes"]
    expect: [Ann.asleep, Ann.score = 3 + card("Dredge").points]

  - name: Nightcap keeps all of a sleeping Baron's points
    place: {Ann.character: [Baron Bric-a-Brac], Ann.helm_slot: [Nightcap], Ann.mount_slot: [Clawfoot Bathtub]}
    run: |
      may "Sleep?": fall asleep
    choices: [expect: Ann.score = 3 + 4 + 3 + 2, Ann: "Yes"]
    expect: [Ann.asleep, Ann.score = 3 + 4 + 3 + 2]

  - name: Nightcap follows the elements that a Baron gains in his sleep, to the end of the game
    place:
      Bob.character: [Baron Bric-a-Brac]
      Bob.helm_slot: [Nightcap]
      Bob.hand: [Prize Marrow]
      junkpile: [The Crown]
    run: |
      have Bob fall asleep
      have Bob play top(hand)
      draw 1 card
    expect: result(Bob) = 3 + 4 + 3 + 2

  - name: A covered Nightcap leaves a sleeping Baron with nothing
    place: {Ann.character: [Baron Bric-a-Brac], Ann.helm_slot: [Pumpkin Shell, Nightcap]}
    run: fall asleep
    expect: Ann.score = 4

  - name: Paper Crown is worth 6 if an opponent draws The Crown
    place: {Bob.helm_slot: [Paper Crown], junkpile: [The Crown]}
    run: draw 1 card
    expect: result(Bob) = 6

  - name: Paper Crown is worth 1 if its owner draws The Crown
    place: {Ann.helm_slot: [Paper Crown], junkpile: [The Crown]}
    run: draw 1 card
    expect: result(Ann) = 11

  - name: Wizard's Sock counts its owner's uncovered Artifact items
    place:
      Ann.helm_slot: [Wizard's Sock, Gilded Chamber Pot]
      Ann.stacked: [Bent Halo, Propeller]
      Bob.stacked: [Lucky Horseshoe]
    run: score the game
    expect: result(Ann) = 4 + 2 + 2
