format: 1
defaults:
  players: [Ann, Bob]
  given: have players set first_turn to no
  run: offer one using to you
scenarios:
  - name: Sewer Rat is hoarded to take a random card from a hand
    players: [Ann, Bob, Cat]
    place: {Ann.mount_slot: [Sewer Rat], Bob.hand: [Colander], Cat.hand: [Propeller, Bent Halo]}
    picks: [Bent Halo]
    choices: [Ann: [Use Sewer Rat, Cat]]
    expect: ['"Sewer Rat" in Ann.hoard', '"Bent Halo" in Ann.hand', count(Cat.hand) = 1]

  - name: Billy Goat is hoarded to discard a Mount
    place: {Ann.mount_slot: [Billy Goat], Bob.mount_slot: [Giant Snail], Bob.stacked: [Propeller, Mossy Saddle]}
    choices: [Ann: Use Billy Goat, not_offered: Propeller, Ann: Giant Snail]
    expect: ['"Billy Goat" in Ann.hoard', '"Giant Snail" in discard']

  - name: Flying Doormat is hoarded for one more turn
    place: {Ann.mount_slot: [Flying Doormat], junkpile: [Propeller, Bent Halo, Colander]}
    run: play to the end
    choices: [Ann: [Pass, Use Flying Doormat, Play Bent Halo]]
    unfinished: yes
    expect: ['"Flying Doormat" in Ann.hoard', current is Bob, '"Colander" in Bob.hand']

  - name: Wheelbarrow hoards the covered items that you choose
    place: {Ann.mount_slot: [Wheelbarrow, Sewer Rat], Ann.helm_slot: [Pumpkin Shell, Colander, Nightcap]}
    choices: [Ann: Use Wheelbarrow, not_offered: Pumpkin Shell, Ann: [Sewer Rat, Colander, Done]]
    expect: [count(Ann.hoard) = 2, '"Nightcap" in Ann.covered', '"Wheelbarrow" in Ann.items']

  - name: Shopping Cart overrules the rule of one play in a turn
    place: {Ann.mount_slot: [Shopping Cart], Ann.hand: [Bent Halo, Mossy Saddle], junkpile: [Propeller]}
    run: take a turn
    choices: [Ann: [Play Propeller, Play Bent Halo]]
    expect: [count(Ann.hand) = 1, Bob.plays = 1]

  - name: Giant Snail overrules the draw
    place: {Ann.mount_slot: [Giant Snail], junkpile: [Propeller]}
    run: take a turn
    expect: [not Ann.hand, Ann.score = 7, Bob.draws = 1]

  - name: Rocking Horse wakes your Character at the end of your turn
    place: {Ann.mount_slot: [Rocking Horse], Ann.character: [Dredge], junkpile: [Propeller]}
    run: take a turn
    choices: [Ann: [Pass, Use Dredge]]
    expect: not Ann.asleep

  - name: Old Tortoise scores the Mount right under it, though that is covered
    place: {Ann.mount_slot: [Old Tortoise, Carousel Unicorn, Giant Snail]}
    run: score the game
    expect: result(Ann) = 2 + 5

  - name: Old Tortoise alone is worth 2
    place: {Ann.mount_slot: [Old Tortoise]}
    run: score the game
    expect: result(Ann) = 2

  - name: Robot Vacuum hoards only the first item that an opponent discards in a turn
    place:
      Bob.mount_slot: [Robot Vacuum]
      Ann.hand: [2 x Colander, 2 x Slingshot, Propeller, Bent Halo, Nightcap]
      junkpile: [Event Prompt]
      event_deck: [Spring Cleaning]
    run: take a turn
    choices: [Ann: [Pass, Propeller, Bent Halo]]
    expect: [count(Bob.hoard) = 1, '"Propeller" in Bob.hoard', '"Bent Halo" in discard']

  - name: Haunted Armchair draws for an opponent's Artifact Device alone
    place: {Bob.mount_slot: [Haunted Armchair], Ann.hand: [Prize Marrow, Bent Halo, Snow Globe], junkpile: [Propeller]}
    run: offer playing to you
    choices: [Ann: [Play Prize Marrow, Play Bent Halo], expect: not Bob.hand, Ann: [Play Snow Globe, Right]]
    expect: '"Propeller" in Bob.hand'

  - name: Guard Goose is hoarded to send The Crown back
    place: {Bob.mount_slot: [Guard Goose], junkpile: [The Crown]}
    run: draw 1 card
    choices: [Bob: "Yes"]
    expect: ['"Guard Goose" in Bob.hoard', '"The Crown" in junkpile', not Ann.hand, not winners]

  - name: Guard Goose may let the game end
    place: {Bob.mount_slot: [Guard Goose], junkpile: [The Crown]}
    run: draw 1 card
    choices: [Bob: "No"]
    expect: [result(Ann) = 10, result(Bob) = 3]

  - name: Guard Goose does not stop its owner
    place: {Ann.mount_slot: [Guard Goose], junkpile: [The Crown]}
    run: draw 1 card
    expect: result(Ann) = 13
