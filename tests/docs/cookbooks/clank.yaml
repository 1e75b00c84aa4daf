# Scenarios for docs/cookbooks/clank.md. Each name starts with the name of its recipe's card.
format: 1
defaults:
  players: [Ann, Bob, Cat]
  setup: lay out the board
  # This leaves out the end of the turn, whose new Row may bring an attack.
  run: "phase turn: offer main to you"
  unfinished: yes
scenarios:
  - name: Torch Bearer gives a Sword and a card
    place: {Ann.hand: Torch Bearer}
    choices: [Play Torch Bearer]
    expect: [swords = 1, count(hand) = 1, score = 1]

  - name: Tin Greaves give what they show
    place: {Ann.hand: Tin Greaves}
    choices: [Play Tin Greaves]
    expect: [skill = 1, swords = 1, boots = 2, clank = 1]

  - name: Wandering Monk gives gold, a teleport and healing
    place: {Ann.hand: Wandering Monk}
    given: take 2 damage
    choices: [Play Wandering Monk]
    expect: [gold = 2, teleports = 1, damage = 1]

  - name: Thrown Pebble moves the noise to the others
    place: {Ann.hand: Thrown Pebble}
    given: make 2 clank
    choices: [Play Thrown Pebble]
    expect: [Ann.clank = 1, Bob.clank = 2, Cat.clank = 2]

  - name: Cluttered Satchel draws two and discards one
    place: {Ann.hand: Cluttered Satchel, Ann.deck: [Tattle, Sneak]}
    choices: [Play Cluttered Satchel, Tattle]
    expect: ['hand.name = ["Sneak"]', 'discard.name = ["Tattle"]']

  - name: Dinner Gong calls a companion
    place: {Ann.hand: Dinner Gong, Ann.discard: [Tattle, Wizard, Apothecary]}
    choices: [Play Dinner Gong, not_offered: Tattle, Wizard]
    expect: 'hand.name = ["Wizard"]'

  - name: Bedroll makes one hand of six
    place: {Ann.hand: Bedroll}
    run: take a turn
    choices: [Play Bedroll, End turn]
    expect: [count(hand) = 6, hand_size = 5]

  - name: Pocket Multitool gives Swords
    place: {Ann.hand: Pocket Multitool}
    choices: [Play Pocket Multitool, 2 Swords]
    expect: [swords = 2, boots = 0]

  - name: Pocket Multitool gives a Boot
    place: {Ann.hand: Pocket Multitool}
    choices: [Play Pocket Multitool, 1 Boot]
    expect: [swords = 0, boots = 1]

  - name: Hired Bruiser is paid
    place: {Ann.hand: Hired Bruiser}
    given: gain 2 gold
    choices: [Play Hired Bruiser, "Yes"]
    expect: [gold = 0, swords = 4]

  - name: Hired Bruiser gives no credit
    place: {Ann.hand: [Hired Bruiser, Tattle, Sneak]}
    given: gain 1 gold
    choices: [Play Hired Bruiser, offered: Play Tattle]
    expect: [gold = 1, swords = 0]

  - name: Tripwire hurts the opponent who shares the room
    place: {Ann.hand: Tripwire}
    given: set Bob.location to card("Room F2")
    choices: [Play Tripwire]
    expect: [Ann.damage = 0, Bob.damage = 0, Cat.damage = 1]

  - name: Ghost Story costs a card or two Clank!
    place: {Ann.hand: Ghost Story, Bob.hand: Tattle, Cat.hand: Sneak}
    choices: [Play Ghost Story, Bob: Tattle, Cat: Done]
    expect: ['"Tattle" in Bob.discard', Bob.clank = 0, count(Cat.hand) = 1, Cat.clank = 2]

  - name: Last Gasp gives three Boots at 5 damage
    place: {Ann.hand: Last Gasp}
    given: take 5 damage
    choices: [Play Last Gasp]
    expect: boots = 3

  - name: Last Gasp gives one Boot at 4 damage
    place: {Ann.hand: Last Gasp}
    given: take 4 damage
    choices: [Play Last Gasp]
    expect: boots = 1

  - name: Jeweller's Lens pays once for later gems
    place: {Ann.hand: [Jeweller's Lens, Ruby, Sapphire]}
    choices: [Play Jeweller's Lens, expect: skill = 0, Play Ruby, Play Sapphire]
    expect: skill = 3

  - name: Jeweller's Lens pays for an earlier gem
    place: {Ann.hand: [Jeweller's Lens, Ruby]}
    choices: [Play Ruby, Play Jeweller's Lens]
    expect: skill = 3

  - name: Echo Catcher counts your own cubes
    place: {Ann.hand: Echo Catcher}
    given: have players make 3 clank
    choices: [Play Echo Catcher]
    expect: skill = 3

  - name: Echo Catcher stops at four
    place: {Ann.hand: Echo Catcher}
    given: make 5 clank
    choices: [Play Echo Catcher]
    expect: skill = 4

  - name: Knucklebones rattle on 2
    place: {Ann.hand: Knucklebones}
    dice: [2]
    choices: [Play Knucklebones]
    expect: [clank = 2, gold = 0]

  - name: Knucklebones pay on 3
    place: {Ann.hand: Knucklebones}
    dice: [3]
    choices: [Play Knucklebones]
    expect: [clank = 0, gold = 3]

  - name: Lucky Dip pays the top card's cost
    place: {Ann.hand: [Lucky Dip, Tattle, Sneak], dungeon_deck: Ruby}
    choices: [Play Lucky Dip]
    expect: [gold = 6, top(dungeon_discard) is "Ruby"]

  - name: Stall Rat is fought only in a Market
    place: {row: Stall Rat}
    given: |
      set location to card("Room F21")
      gain 1 sword
      gain 2 boots
    choices: [not_offered: Fight Stall Rat (Swords 1), Move to Market F20 (Boots 1), Fight Stall Rat (Swords 1)]
    expect: gold = 3

  - name: Chalk Map shortens a long tunnel, and opens a locked one
    place: {Ann.hand: Chalk Map}
    given: |
      set location to card("Room F3")
      gain 2 boots
    choices:
      - offered: Move to Room F4 (Boots 2)
      - Play Chalk Map
      - Move to Room F4 (Boots 1)
      - Move to Room F9 (Boots 1)
    expect: location is "Room F9"

  - name: Plughole leads to a Fountain, which heals
    place: {row: Plughole}
    given: |
      gain 5 skill
      take 2 damage
    choices: [Use Plughole (Skill 5), not_offered: Room F2, Fountain F34]
    expect: [location is "Fountain F34", damage = 1]

  - name: Monster Almanac takes a Sword off, down to 1
    place: {Ann.hand: Monster Almanac, row: [Ogre, Kobold]}
    given: gain 3 swords
    choices: [Play Monster Almanac, offered: [Fight Ogre (Swords 2), Fight Kobold (Swords 1), Fight Goblin (Swords 1)]]

  - name: Shop Voucher takes a cheap deck card
    place: {Ann.hand: Shop Voucher, row: [Tattle, Cleric of the Sun, Ogre, Ladder, Pickaxe]}
    given: take 1 damage
    choices: [Play Shop Voucher, offered: Tattle, not_offered: [Ogre, Ladder, Pickaxe], Cleric of the Sun]
    expect: ['"Cleric of the Sun" in discard', damage = 0]

  - name: Smoke Pot replaces the monsters, with no attack
    place: {row: [Smoke Pot, Ogre, Kobold, Tattle], dungeon_deck: [Ruby, Sapphire]}
    given: |
      gain 2 skill
      gain 1 boot
    choices: [Use Smoke Pot (Skill 2)]
    expect: ['row.name = ["Tattle", "Ruby", "Sapphire"]', count(dungeon_discard) = 3, black_in_bag = 24]

  - name: Tidy Squire trashes as the turn ends
    place: {Ann.hand: Tidy Squire, Ann.discard: Tattle}
    given: gain 1 boot
    choices: [Play Tidy Squire, expect: not trashed, End turn, Tattle]
    expect: 'trashed.name = ["Tattle"]'

  - name: Glass Dagger is trashed for four Swords in all
    place: {Ann.hand: Glass Dagger}
    choices: [Play Glass Dagger, "Yes"]
    expect: [swords = 4, top(trashed) is "Glass Dagger"]

  - name: Cursed Garnet is noisy and hurts
    place: {row: Cursed Garnet}
    given: gain 7 skill
    choices: [Buy Cursed Garnet (Skill 4)]
    expect: [clank = 2, damage = 1, score = 6]

  - name: Cursed Garnet still draws a card
    place: {Ann.hand: Cursed Garnet}
    run: play top(hand)
    expect: [count(hand) = 1, damage = 0]

  - name: Shrieking Fungus betrays those with an artifact, and draws when beaten
    place: {dungeon_deck: Shrieking Fungus, Bob.tokens: Artifact 5}
    given: |
      bring 1 card into the row
      gain 2 swords
      gain 1 boot
    choices: [expect: attack_size = 3, Fight Shrieking Fungus (Swords 2)]
    expect: [Ann.clank = 0, Bob.clank = 1, count(hand) = 1, attack_size = 2]

  - name: Greedy Landlord raises prices until he is beaten
    place: {row: [Greedy Landlord, Apothecary, Tattle]}
    given: |
      gain 4 skill
      gain 3 swords
    choices:
      - offered: [Buy Apothecary (Skill 4), Buy Tattle (Skill 3)]
      - Fight Greedy Landlord (Swords 3)
      - offered: Buy Apothecary (Skill 3)
    expect: gold = 4

  - name: Loose Keystone pays, and the angrier dragon draws three cubes
    place: {row: Loose Keystone}
    given: |
      set rage_space to 2
      gain 3 skill
      gain 1 boot
    choices: [Use Loose Keystone (Skill 3)]
    expect: [gold = 6, rage_space = 3, black_in_bag = 21]

  - name: Guild Charter counts its owner's companions, wherever they lie
    place: {Bob.discard: [Guild Charter, Mercenary], Bob.deck: Mercenary, Ann.hand: [Mercenary, Tattle]}
    expect: Bob.score = 4

  - name: Book Deal is worth more after an escape
    place: {Bob.discard: Book Deal}
    run: 'may "Go on?": have Bob escape'
    choices: [expect: Bob.score = 2, "Yes"]
    expect: Bob.score = 8 + 20

  - name: Loyalty Stamp pays for later companions alone
    place: {Ann.hand: Loyalty Stamp, row: Tattle}
    given: gain 12 skill
    choices:
      - Buy Mercenary (Skill 2)
      - Play Loyalty Stamp
      - Buy Tattle (Skill 3)
      - expect: gold = 0
      - Buy Mercenary (Skill 2)
      - Buy Mercenary (Skill 2)
    expect: gold = 4

  - name: Quilted Vest stops the first tunnel's damage
    place: {Ann.hand: Quilted Vest}
    given: |
      set location to card("Room F13")
      gain 3 boots
    choices:
      - Play Quilted Vest
      - Move to Room F17 (Boots 1, Swords 0, damage 1)
      - expect: damage = 0
      - Move to Room F13 (Boots 1, Swords 0, damage 1)
    expect: damage = 1

  - name: Quilted Vest does not stop the dragon
    place: {Ann.played: Quilted Vest}
    given: |
      set black_in_bag to 0
      make 1 clank
    run: 'phase turn: start a dragon attack'
    expect: damage = 1

  - name: Thrifty Scholar turns gold into Skill
    place: {Ann.hand: [Thrifty Scholar, Treasure Map]}
    choices: [Play Thrifty Scholar, Play Treasure Map]
    expect: [gold = 0, skill = 10]

  - name: Spring Heels are bought, and bounce once in a turn
    given: |
      set location to card("Market F26")
      gain 7 gold
    choices: [Buy Spring Heels (gold 7), Bounce on Spring Heels, not_offered: Bounce on Spring Heels]
    expect: [boots = 1, clank = 1, score = 3]

  - name: Potion of Hush is drunk once
    place: {Ann.tokens: Potion of Hush}
    given: |
      make 4 clank
      gain 1 boot
    choices: [Use Potion of Hush]
    expect: [clank = 1, not tokens]
