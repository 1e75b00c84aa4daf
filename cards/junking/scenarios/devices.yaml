format: 1
defaults:
  players: [Ann, Bob]
  run: offer one using to you
scenarios:
  - name: Slingshot is hoarded to discard an item worth 3 or less
    place:
      Ann.left_slot: [Slingshot]
      Bob.helm_slot: [Pumpkin Shell]
      Bob.mount_slot: [Billy Goat]
      Bob.stacked: [Propeller]
    choices: [Ann: Use Slingshot, not_offered: Pumpkin Shell, Ann: Billy Goat]
    expect: ['"Slingshot" in Ann.hoard', '"Billy Goat" in discard']

  - name: Fishing Rod is hoarded to take a discarded item
    place: {Ann.left_slot: [Fishing Rod], discard: [Event Prompt, Propeller, Colander]}
    choices: [Ann: Use Fishing Rod, not_offered: Event Prompt, Ann: Colander]
    expect: ['"Fishing Rod" in Ann.hoard', '"Colander" in Ann.hand']

  - name: Fridge Magnet is hoarded to take a Mechanical item
    place: {Ann.left_slot: [Fridge Magnet], Bob.helm_slot: [Colander], Bob.stacked: [Propeller, Bent Halo]}
    choices: [Ann: Use Fridge Magnet, not_offered: Bent Halo, Ann: Propeller]
    expect: ['"Fridge Magnet" in Ann.hoard', '"Propeller" in Ann.hand']

  - name: Trash Compactor hoards a card and stays in play
    place: {Ann.left_slot: [Trash Compactor], Ann.hand: [Propeller, Colander]}
    choices: [Ann: [Use Trash Compactor, Colander]]
    expect: ['"Colander" in Ann.hoard', '"Trash Compactor" in Ann.items']

  - name: Potato Sack is hoarded with three cards at most
    place: {Ann.left_slot: [Potato Sack], Ann.hand: [Propeller, Bent Halo, 2 x Colander]}
    choices: [Ann: [Use Potato Sack, Colander, Colander, Propeller]]
    expect: [count(Ann.hoard) = 4, count(Ann.hand) = 1]

  - name: Sticky Glove is hoarded to take two cards from a Hoard
    place: {Ann.left_slot: [Sticky Glove], Bob.hoard: [Propeller, 2 x Colander]}
    choices: [Ann: Use Sticky Glove]
    expect: [count(Ann.hoard) = 3, count(Bob.hoard) = 1]

  - name: Sticky Glove takes one card from a Hoard of one
    place: {Ann.left_slot: [Sticky Glove], Bob.hoard: [Propeller]}
    choices: [Ann: Use Sticky Glove]
    expect: [count(Ann.hoard) = 2, not Bob.hoard]

  - name: Metal Detector is hoarded to draw one of the top four cards
    place: {Ann.left_slot: [Metal Detector], junkpile: [Propeller, Event Prompt, Bent Halo, Colander, Nightcap]}
    choices: [Ann: Use Metal Detector, not_offered: Nightcap, Ann: Colander]
    expect: ['"Metal Detector" in Ann.hoard', '"Colander" in Ann.hand', top(junkpile) is "Propeller", not discard]

  - name: Alarm Clock is hoarded to use a sleeping Character, which ends up awake
    place: {Ann.left_slot: [Alarm Clock], Ann.character: [Dredge], discard: [Propeller]}
    given: fall asleep
    choices: [Ann: Use Alarm Clock]
    expect: ['"Alarm Clock" in Ann.hoard', '"Propeller" in Ann.items', not Ann.asleep]

  - name: Music Box is hoarded to put the opponents to sleep
    players: [Ann, Bob, Cat]
    place: {Ann.left_slot: [Music Box]}
    choices: [Ann: Use Music Box]
    expect: ['"Music Box" in Ann.hoard', not Ann.asleep, Bob.asleep, Cat.asleep]

  - name: Snow Globe is hoarded to start an Event
    place: {Ann.left_slot: [Snow Globe], event_deck: [Siesta]}
    choices: [Ann: Use Snow Globe]
    expect: ['"Snow Globe" in Ann.hoard', Bob.asleep, '"Siesta" in event_discard']

  - name: Cracked Mirror is discarded to use an opponent's item, which goes to your Hoard
    place:
      Ann.left_slot: [Cracked Mirror]
      Bob.helm_slot: [Colander]
      Bob.mount_slot: [Carousel Unicorn]
      junkpile: [Propeller, Bent Halo]
    choices: [Ann: Use Cracked Mirror]
    expect: ['"Cracked Mirror" in discard', '"Colander" in Ann.hoard', count(Ann.hand) = 2]

  - name: Monkey's Paw changes places with a Device
    place: {Ann.left_slot: [Monkey's Paw], Bob.right_slot: [Golden Plunger, Prize Marrow], Bob.stacked: [Propeller]}
    choices: [Ann: Use Monkey's Paw]
    expect: [top(Ann.left_slot) is "Golden Plunger", top(Bob.right_slot) is "Monkey's Paw", Bob.score = 2]

  - name: Stinky Cheese covers an opponent's Device, and costs them a point
    place: {Ann.left_slot: [Stinky Cheese], Bob.left_slot: [Prize Marrow], Bob.right_slot: [Golden Plunger]}
    choices: [Ann: [Use Stinky Cheese, Golden Plunger]]
    expect: ['"Golden Plunger" in Bob.covered', Bob.score = 4 - 1, not Ann.items]

  - name: Mousetrap is hoarded to discard a Device as it is played
    place: {Bob.left_slot: [Mousetrap], Ann.hand: [Propeller, Prize Marrow, Golden Plunger]}
    run: offer playing to you
    choices:
      - Ann: [Play Propeller, Play Prize Marrow]
      - Bob: "No"
      - Ann: [Play Golden Plunger, Right]
      - Bob: "Yes"
    expect: ['"Mousetrap" in Bob.hoard', '"Golden Plunger" in discard', '"Prize Marrow" in Ann.items']

  - name: Mousetrap cannot catch a protected Device
    place: {Bob.left_slot: [Mousetrap], Ann.helm_slot: [Hard Hat], Ann.hand: [Golden Plunger]}
    run: play top(hand)
    expect: '"Golden Plunger" in Ann.items'

  - name: Pretender's Sceptre makes The Crown worth 5 to an opponent
    place: {Bob.left_slot: [Pretender's Sceptre], junkpile: [The Crown]}
    run: draw 1 card
    expect: result(Ann) = 5

  - name: Pretender's Sceptre leaves its owner's Crown at 10
    place: {Ann.left_slot: [Pretender's Sceptre], junkpile: [The Crown]}
    run: draw 1 card
    expect: result(Ann) = 13

  - name: Piggy Bank is worth the size of its owner's Hoard, up to 6
    place:
      Ann.left_slot: [Piggy Bank]
      Ann.hoard: [2 x Colander]
      Ann.hand: [2 x Slingshot, 2 x Sewer Rat, Propeller]
    run: |
      may "Hoard the hand?": hoard hand
    choices: [expect: Ann.score = 2 + 2, Ann: "Yes"]
    expect: Ann.score = 6 + 7

  - name: Tangle of Cables counts its owner's Mechanical items
    place: {Ann.left_slot: [Tangle of Cables], Ann.stacked: [Propeller, Training Wheel, Bent Halo]}
    run: score the game
    expect: result(Ann) = 6 + 2 + 1 + 2

  - name: Window Box counts its owner's Organic items
    place: {Ann.left_slot: [Window Box], Ann.stacked: [Mossy Saddle, Propeller]}
    run: score the game
    expect: result(Ann) = 4 + 2 + 2
