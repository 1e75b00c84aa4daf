# Scenarios for docs/cookbooks/junking.md. Each name starts with the name of its recipe's card.
format: 1
defaults:
  players: [Ann, Bob, Cat]
  run: offer one using to you
scenarios:
  - name: Rusty Whistle is hoarded for three cards
    place: {Ann.left_slot: Rusty Whistle, junkpile: [Propeller, 2 x Colander]}
    choices: [Ann: Use Rusty Whistle]
    expect: ['"Rusty Whistle" in Ann.hoard', count(Ann.hand) = 3]

  - name: Flour Sieve draws two, discards one and stays
    place: {Ann.helm_slot: Flour Sieve, junkpile: [Propeller, Colander]}
    choices: [Ann: [Use Flour Sieve, Colander]]
    expect: ['Ann.hand.name = ["Propeller"]', top(discard) is "Colander", '"Flour Sieve" in Ann.items']

  - name: Jumble Sale fills short hands, and leaves a full one
    place:
      event_deck: Jumble Sale
      junkpile: [2 x Slingshot, 2 x Sewer Rat, Nightcap]
      Ann.hand: [Propeller, 2 x Colander]
      Cat.hand: [2 x Pigeon Feather, 2 x Training Wheel, Bent Halo]
    run: start an event
    expect: [count(Ann.hand) = 4, count(Bob.hand) = 4, count(Cat.hand) = 5]

  - name: Fidget trades a hand for three cards, and sleeps
    place: {Ann.character: Fidget, Ann.hand: 2 x Slingshot, junkpile: [Propeller, 2 x Colander]}
    choices: [Ann: Use Fidget]
    expect: [count(Ann.hand) = 3, count(discard) = 2, '"Slingshot" not in Ann.hand', Ann.asleep]

  - name: Drainpipe Periscope buries one of the top three
    place: {Ann.helm_slot: Drainpipe Periscope, junkpile: [Propeller, Colander, Bent Halo, Nightcap]}
    choices:
      - Ann: Use Drainpipe Periscope
      - offered: [Propeller, Bent Halo, Done]
      - not_offered: Nightcap
      - seen_by: {Propeller: Ann}
      - Ann: Colander
    expect: [bottom(junkpile) is "Colander", top(junkpile) is "Propeller"]

  - name: Bent Fork hoards the top discard
    place: {Ann.left_slot: Bent Fork, discard: [Propeller, Colander]}
    choices: [Ann: [Use Bent Fork, Hoard]]
    expect: ['Ann.hoard.name = ["Propeller"]', not Ann.hand]

  - name: Bent Fork can only draw with no discards
    place: {Ann.left_slot: Bent Fork, junkpile: Propeller}
    choices: [Ann: Use Bent Fork]
    expect: [count(Ann.hand) = 1, not Ann.hoard]

  - name: Garden Rake takes two covered items at most
    place: {Ann.left_slot: Garden Rake, Ann.helm_slot: [Pumpkin Shell, Nightcap, 2 x Colander]}
    choices: [Ann: Use Garden Rake, not_offered: Pumpkin Shell, Ann: [Nightcap, Colander]]
    expect: [count(Ann.hand) = 2, count(Ann.covered) = 1]

  - name: Egg Timer buys a turn for three cards
    place: {Ann.left_slot: Egg Timer, Ann.hand: [Propeller, 2 x Colander]}
    choices: [Ann: Use Egg Timer]
    expect: [not Ann.hand, Ann.extra_turns = 1]

  - name: Egg Timer does nothing for two cards
    place: {Ann.left_slot: Egg Timer, Ann.hand: 2 x Colander}
    choices: [Ann: Use Egg Timer]
    expect: [count(Ann.hand) = 2, Ann.extra_turns = 0]

  - name: Leaky Hose makes one opponent discard two
    place: {Ann.left_slot: Leaky Hose, Bob.hand: Nightcap, Cat.hand: [Propeller, Colander, Bent Halo]}
    choices: [Ann: [Use Leaky Hose, Cat], Cat: [Propeller, Colander]]
    expect: [count(Bob.hand) = 1, 'Cat.hand.name = ["Bent Halo"]']

  - name: Sofa Spring returns a Helm that is not protected
    place:
      Ann.mount_slot: Sofa Spring
      Bob.helm_slot: Colander
      Bob.stacked: [Propeller, Mossy Saddle]
      Cat.helm_slot: Hard Hat
    choices: [Ann: Use Sofa Spring, not_offered: [Hard Hat, Mossy Saddle], Ann: Colander]
    expect: ['"Colander" in Bob.hand', not Ann.hand]

  - name: Jam Jar Goggles choose a discard by its face
    place: {Ann.helm_slot: Jam Jar Goggles, Bob.hand: [Propeller, Colander]}
    choices: [Ann: [Use Jam Jar Goggles, Bob], seen_by: {Propeller: [Ann, Bob]}, Ann: Colander]
    expect: [top(discard) is "Colander", count(Bob.hand) = 1]

  - name: Busker's Cap gets a card from each opponent
    place: {Ann.helm_slot: Busker's Cap, Bob.hand: [Propeller, Colander], Cat.hand: [Nightcap, Bent Halo]}
    choices: [Ann: Use Busker's Cap, Bob: Colander, Cat: Nightcap]
    expect: ['Ann.hand.name = ["Colander", "Nightcap"]', count(Bob.hand) = 1, count(Cat.hand) = 1]

  - name: Tall Poppies puts tied leaders to sleep, and the left neighbour draws
    place: {event_deck: Tall Poppies, junkpile: Colander, Ann.stacked: Propeller, Cat.stacked: Bent Halo}
    run: start an event
    expect: [Ann.asleep, not Bob.asleep, Cat.asleep, count(Bob.hand) = 1, not Cat.hand]

  - name: Frayed Reins draw two with a Stackable Mount
    place: {Ann.left_slot: Frayed Reins, Ann.stacked: Mossy Saddle, junkpile: 2 x Colander}
    choices: [Ann: Use Frayed Reins]
    expect: count(Ann.hand) = 2

  - name: Frayed Reins draw one on foot
    place: {Ann.left_slot: Frayed Reins, Bob.stacked: Mossy Saddle, junkpile: 2 x Colander}
    choices: [Ann: Use Frayed Reins]
    expect: count(Ann.hand) = 1

  - name: Hermit's Hood is worth 5 once the hand is empty
    place: {Bob.helm_slot: Hermit's Hood, Bob.hand: Colander}
    run: 'may "Go on?": have Bob discard hand'
    choices: [expect: Bob.score = 2, "Yes"]
    expect: Bob.score = 5

  - name: Moth-Eaten Pillow counts sleeping opponents, and not its owner
    place: {Bob.mount_slot: Moth-Eaten Pillow}
    run: 'may "Go on?": have players fall asleep'
    choices: [expect: Bob.score = 1, "Yes"]
    expect: Bob.score = 5

  - name: Compost Bin counts Organic discards
    place: {Ann.mount_slot: Compost Bin, discard: [2 x Slingshot, Propeller], junkpile: [2 x Colander, Nightcap]}
    choices: [Ann: Use Compost Bin]
    expect: count(Ann.hand) = 2

  - name: Compost Bin stops at three
    place: {Ann.mount_slot: Compost Bin, discard: [2 x Slingshot, 2 x Sewer Rat], junkpile: [2 x Colander, Nightcap]}
    choices: [Ann: Use Compost Bin]
    expect: count(Ann.hand) = 3

  - name: Fluffy Dice do nothing on 4, draw on 5 and are lost on 1
    place: {Ann.left_slot: Fluffy Dice, junkpile: [2 x Colander, Nightcap]}
    dice: [4, 5, 1]
    run: offer using to you
    choices: [Use Fluffy Dice, expect: not Ann.hand, Use Fluffy Dice, Use Fluffy Dice]
    expect: [count(Ann.hand) = 3, top(discard) is "Fluffy Dice"]

  - name: Holey Pockets asks nobody, and copes with an empty hand
    place: {event_deck: Holey Pockets, Ann.hand: [Propeller, Colander], Cat.hand: [Nightcap, Bent Halo]}
    picks: [Colander, Nightcap]
    run: start an event
    expect: ['discard.name = ["Colander", "Nightcap"]', count(Ann.hand) = 1, count(Cat.hand) = 1]

  - name: Truffle Pig draws an Organic card, and discards another
    place: {Ann.mount_slot: Truffle Pig, junkpile: [Prize Marrow, Colander]}
    run: 'repeat 2 times: offer one using to you'
    choices: [Use Truffle Pig, Use Truffle Pig]
    expect: ['Ann.hand.name = ["Prize Marrow"]', 'discard.name = ["Colander"]']

  - name: Party Hat wakes and draws, only for itself
    place: {Ann.hand: [Party Hat, Propeller], junkpile: 2 x Colander}
    given: fall asleep
    run: 'repeat 2 times: offer one playing to you'
    choices: [Play Party Hat, Play Propeller]
    expect: [not Ann.asleep, count(Ann.hand) = 1]

  - name: Ear Trumpet answers a Character, and not an item
    place:
      Bob.left_slot: Ear Trumpet
      Ann.character: Granny Mulch
      Ann.mount_slot: Wheelbarrow
      Ann.hand: [Propeller, Colander]
    run: 'repeat 2 times: offer one using to you'
    choices: [Use Wheelbarrow, expect: count(Ann.hand) = 2, Use Granny Mulch, Ann: Colander]
    expect: 'Ann.hand.name = ["Propeller"]'

  - name: Milk Float hoards before the draw
    place: {Ann.mount_slot: Milk Float, Ann.hand: Propeller, junkpile: Colander}
    run: take a turn
    choices: [not_offered: Colander, Ann: Propeller, Pass, Pass]
    expect: ['"Propeller" in Ann.hoard', '"Colander" in Ann.hand']

  - name: Paper Donkey pays its owner when an opponent discards it
    place: {Ann.mount_slot: Billy Goat, Bob.mount_slot: Paper Donkey, junkpile: 2 x Colander}
    choices: [Ann: Use Billy Goat]
    expect: [count(Bob.hand) = 2, not Ann.hand]

  - name: Paper Donkey pays nothing from a hand
    place: {Ann.hand: Paper Donkey, junkpile: 2 x Colander}
    run: discard hand
    expect: not Ann.hand

  - name: Wet Blanket cancels an ability
    place: {Ann.helm_slot: Colander, Bob.helm_slot: Wet Blanket}
    choices: [Ann: Use Colander, Bob: "Yes"]
    expect: [not Ann.hand, '"Colander" in Ann.items', '"Wet Blanket" in Bob.hoard']

  - name: Coffee Pot keeps you awake for a card, and not for free
    place: {Ann.left_slot: Coffee Pot, Ann.hand: [Propeller, Colander]}
    run: 'repeat 3 times: fall asleep'
    choices: [Ann: Propeller, expect: not Ann.asleep, Ann: Done]
    expect: [Ann.asleep, count(Ann.hand) = 1]

  - name: Coal Shovel adds one card to its owner's draws
    place: {Ann.left_slot: Coal Shovel, junkpile: [2 x Colander, 2 x Slingshot, Nightcap]}
    run: |
      draw 0 cards
      have [Ann, Bob] draw 2 cards
    expect: [count(Ann.hand) = 3, count(Bob.hand) = 2]

  - name: Rubber Octopus gives a second use
    place: {Ann.helm_slot: Rubber Octopus, Ann.left_slot: Trash Compactor, Ann.hand: Colander, junkpile: Colander}
    run: take a turn
    choices: [Pass, Pass, Use Trash Compactor, Use Trash Compactor]
    expect: [count(Ann.hoard) = 2, Bob.uses = 1]

  - name: Tin of Polish changes Mounts alone
    place:
      Ann.left_slot: Tin of Polish
      Ann.stacked: [Mossy Saddle, Propeller]
      Bob.stacked: [Lucky Horseshoe, Bent Halo]
    run: score the game
    expect: [result(Ann) = 4 + 2, result(Bob) = 1 + 2]

  - name: Road Sign stops plays until its user's next turn
    place: {Ann.left_slot: Road Sign, junkpile: [Propeller, Bent Halo, Nightcap]}
    run: |
      for p in [Ann, Bob, Ann]:
        set current to p
        have p take a turn
    choices: [Ann: [Pass, Pass, Use Road Sign], expect: '"Bent Halo" in Bob.hand', Ann: Pass]
    expect: [not Bob.items, Bob.plays = 1, '"Road Sign" in Ann.hoard']

  - name: Limpet covers nothing, and is no target
    place: {Bob.hand: Limpet, Bob.helm_slot: Pumpkin Shell}
    run: have Bob play top(hand)
    expect: [Bob.score = 4 + 1, 'targets.name = ["Pumpkin Shell"]']

  - name: Magpie Perch draws once in each turn
    place: {Ann.helm_slot: Magpie Perch, discard: [2 x Slingshot, 2 x Sewer Rat], junkpile: [2 x Colander, Nightcap]}
    run: |
      repeat 2 times:
        phase turn: hoard top(discard, 2)
    expect: [count(Ann.hoard) = 4, count(Ann.hand) = 2]

  - name: Uncle Encore draws once in a game
    place: {Ann.character: Uncle Encore, Ann.mount_slot: Wheelbarrow, junkpile: [2 x Colander, 2 x Slingshot]}
    run: |
      repeat 2 times:
        phase turn: offer one using to you
    choices: [Call for an encore, not_offered: Call for an encore, Pass]
    expect: count(Ann.hand) = 4

  - name: Rain Barrel grows on its owner's turns
    place: {Ann.mount_slot: Rain Barrel, junkpile: [2 x Colander, Nightcap]}
    run: |
      for p in [Ann, Bob, Ann]:
        set current to p
        have p take a turn
    auto_pass: yes
    expect: Ann.score = 2
