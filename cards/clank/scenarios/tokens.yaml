format: 1
defaults:
  players: [Ann, Bob]
  setup: lay out the board
  run: "phase turn: offer main to you"
  unfinished: yes
scenarios:
  - name: Chalice scores 7, and is no artifact
    place: {card("Room F2").secrets: Chalice}
    given: gain 1 boot
    choices: [Move to Room F2 (Boots 1), a Major Secret card]
    expect: [score = 7, not has_artifact, rage_space = 1]

  - name: Greater Treasure is five gold
    place: {card("Room F2").secrets: Greater Treasure}
    given: gain 1 boot
    choices: [Move to Room F2 (Boots 1), a Major Secret card]
    expect: [gold = 5, score = 5, not tokens]

  - name: Greater Skill Boost gives five Skill at once
    place: {card("Room F2").secrets: Greater Skill Boost}
    given: gain 1 boot
    choices: [Move to Room F2 (Boots 1), a Major Secret card]
    expect: [skill = 5, not tokens]

  - name: Flash of Brilliance draws three at once
    place: {card("Room F2").secrets: Flash of Brilliance}
    given: gain 1 boot
    choices: [Move to Room F2 (Boots 1), a Major Secret card]
    expect: [count(hand) = 3, not tokens]

  - name: Potion of Greater Healing heals two
    place: {card("Room F2").secrets: Potion of Greater Healing}
    given: |
      take 3 damage
      gain 1 boot
    choices: [Move to Room F2 (Boots 1), a Major Secret card, expect: damage = 3, Use Potion of Greater Healing]
    expect: [damage = 1, not tokens]

  - name: Dragon Egg scores 3, and enrages the dragon
    place: {card("Room F2").secrets: Dragon Egg}
    given: gain 1 boot
    choices: [Move to Room F2 (Boots 1), a Minor Secret card, not_offered: Use Dragon Egg]
    expect: [score = 3, rage_space = 2]

  - name: Treasure is two gold
    place: {card("Room F2").secrets: Treasure}
    given: gain 1 boot
    choices: [Move to Room F2 (Boots 1), a Minor Secret card]
    expect: [gold = 2, score = 2]

  - name: Skill Boost gives two Skill at once
    place: {card("Room F2").secrets: Skill Boost}
    given: gain 1 boot
    choices: [Move to Room F2 (Boots 1), a Minor Secret card]
    expect: [skill = 2, not tokens]

  - name: Potion of Healing heals one
    place: {card("Room F2").secrets: Potion of Healing}
    given: |
      take 3 damage
      gain 1 boot
    choices: [Move to Room F2 (Boots 1), a Minor Secret card, Use Potion of Healing]
    expect: [damage = 2, not tokens]

  - name: Potion of Strength gives two Swords
    place: {card("Room F2").secrets: Potion of Strength}
    given: gain 1 boot
    choices: [Move to Room F2 (Boots 1), a Minor Secret card, expect: swords = 0, Use Potion of Strength]
    expect: [swords = 2, not tokens]

  - name: Potion of Swiftness gives a Boot
    place: {card("Room F2").secrets: Potion of Swiftness}
    given: gain 1 boot
    choices: [Move to Room F2 (Boots 1), a Minor Secret card, expect: boots = 0, Use Potion of Swiftness]
    expect: [boots = 1, not tokens]

  - name: Magic Spring trashes a card when the turn ends
    place: {card("Room F2").secrets: Magic Spring, Ann.discard: [Stumble, Burgle]}
    given: gain 1 boot
    choices: [Move to Room F2 (Boots 1), a Minor Secret card, End turn, Stumble]
    expect: [count(owned_cards) = 9, top(trashed) is "Stumble"]

  - name: A potion is not offered on someone else's turn
    place: {Bob.tokens: Potion of Strength}
    choices: [not_offered: Use Potion of Strength]
    expect: count(Bob.tokens) = 1

  - name: Artifact 5, Artifact 7, Artifact 10 and Artifact 15 each score and enrage the dragon
    run: "for a in spare_tokens where it is artifact and it.points <= 15: take a"
    expect: [score = 37, rage_space = 5, attack_size = 4]

  - name: Artifact 20, Artifact 25 and Artifact 30 do too, and the Rage Track stops at 7
    given: set rage_space to 5
    run: "for a in spare_tokens where it is artifact and it.points > 15: take a"
    expect: [score = 75, rage_space = 7, attack_size = 5]

  - name: Monkey Idol scores 5
    place: {card("Room F2").loot: 3 x Monkey Idol}
    given: gain 1 boot
    choices: [Move to Room F2 (Boots 1), Monkey Idol]
    expect: [score = 5, count(location.loot) = 2, rage_space = 1]

  - name: Master Key opens locks, and is not used up
    given: |
      set location to card("Market F26")
      gain 7 gold
      gain 2 boots
    choices:
      - not_offered: Move to Room F25 (Boots 1)
      - Buy Master Key (gold 7)
      - Move to Room F25 (Boots 1)
      - Move to Market F26 (Boots 1)
    expect: [gold = 0, score = 5]

  - name: Backpack holds a second artifact, and not a third
    place: {Ann.tokens: [Backpack, Artifact 5], card("Room F2").loot: Artifact 7, card("Room F3").loot: Artifact 10}
    given: gain 2 boots
    choices: [Move to Room F2 (Boots 1), Artifact 7, Move to Room F3 (Boots 1), not_offered: Artifact 10]
    expect: [count(artifacts) = 2, score = 17]

  - name: Crown 10, Crown 9 and Crown 8 are sold from the best down
    given: |
      set location to card("Market F26")
      gain 21 gold
    choices:
      - not_offered: [Buy Crown 9 (gold 7), Buy Crown 8 (gold 7)]
      - Buy Crown 10 (gold 7)
      - not_offered: Buy Crown 8 (gold 7)
      - Buy Crown 9 (gold 7)
      - Buy Crown 8 (gold 7)
    expect: score = 27

  - name: Deep Knowledge is the reward for escaping
    place: {Ann.tokens: Artifact 5}
    given: |
      set location to card("Room F2")
      gain 2 boots
    choices: [Move to Outside F1 (Boots 1)]
    unfinished: no
    expect: [fate is escaped, score = 25, countdown_owner is Ann, countdown = 1]
