format: 1
defaults:
  players: [Ann, Bob]
  run: offer playing to you
scenarios:
  - name: Helms go above, Mounts below, and Devices on either side
    place: {Ann.hand: [Pumpkin Shell, Carousel Unicorn, Golden Plunger, Prize Marrow]}
    choices:
      - Ann: [Play Pumpkin Shell, Play Carousel Unicorn, Play Golden Plunger, Play Prize Marrow]
      - offered: ["Left, over Golden Plunger", Right]
      - Ann: Right
    expect:
      - top(Ann.helm_slot) is "Pumpkin Shell"
      - top(Ann.mount_slot) is "Carousel Unicorn"
      - top(Ann.left_slot) is "Golden Plunger"
      - top(Ann.right_slot) is "Prize Marrow"
      - Ann.score = 4 + 5 + 5 + 4

  - name: A Device may cover another even when the other side is free
    place: {Ann.hand: [Prize Marrow], Ann.right_slot: [Golden Plunger]}
    choices: [Ann: Play Prize Marrow, offered: Left, Ann: "Right, over Golden Plunger"]
    expect: ['"Golden Plunger" in Ann.covered', Ann.score = 4]

  - name: A covered item has no ability
    place: {Ann.helm_slot: [Pumpkin Shell, Colander], Ann.character: [Sprocket]}
    run: offer one using to you
    choices: [not_offered: Use Colander, Ann: Pass]
    expect: count(Ann.helm_slot) = 2

  - name: A covered item's rules stop
    place: {Ann.hand: [Pumpkin Shell], Ann.helm_slot: [Diving Helmet]}
    choices: [expect: Ann.hand_limit = 2, Ann: Play Pumpkin Shell]
    expect: Ann.hand_limit = 5

  - name: Discarding the newer item makes the older usable again
    place: {Ann.helm_slot: [Pumpkin Shell, Colander]}
    run: |
      discard top(helm_slot)
      offer one using to you
    choices: [offered: Use Colander, Ann: Pass]
    expect: Ann.score = 2

  - name: Hoarding the newer item brings back the older one's rules and points
    place: {Ann.helm_slot: [Pumpkin Shell, Diving Helmet]}
    run: hoard top(helm_slot)
    expect: [Ann.hand_limit = 2, Ann.score = 6 + 1]

  - name: Bent Halo, Propeller and Pigeon Feather are Stackable Helms, which neither cover nor are covered
    place: {Ann.helm_slot: [Gilded Chamber Pot], Ann.hand: [Bent Halo, Propeller, Pigeon Feather, Pumpkin Shell]}
    choices:
      - Ann: [Play Bent Halo, Play Propeller, Play Pigeon Feather]
      - expect: Ann.score = 5 + 2 + 2 + 1
      - Ann: Play Pumpkin Shell
    expect: Ann.score = 4 + 2 + 2 + 1

  - name: Lucky Horseshoe, Mossy Saddle and Training Wheel are Stackable Mounts, which neither cover nor are covered
    place:
      Ann.mount_slot: [Carousel Unicorn]
      Ann.hand: [Lucky Horseshoe, Mossy Saddle, Training Wheel, Clawfoot Bathtub]
    choices:
      - Ann: [Play Lucky Horseshoe, Play Mossy Saddle, Play Training Wheel]
      - expect: Ann.score = 5 + 2 + 2 + 1
      - Ann: Play Clawfoot Bathtub
    expect: Ann.score = 4 + 2 + 2 + 1

  - name: Even its owner sees only the backs of a Hoard, while the discard pile is open to all
    place: {Ann.hoard: [Golden Plunger], discard: [Propeller]}
    run: |
      choose c from hoard + discard: take c
    choices: [offered: Propeller, not_offered: Golden Plunger, Ann: a Junk card]
    expect: '"Golden Plunger" in Ann.hand'
