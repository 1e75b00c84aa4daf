format: 1
defaults:
  players: [Ann, Bob]
  setup: lay out the board
  run: "phase turn: offer main to you"
  unfinished: yes
scenarios:
  - name: Dragon Shrine is a Danger until it is used for gold
    place: {row: Dragon Shrine}
    given: gain 4 skill
    choices: [expect: attack_size = 3, Use Dragon Shrine (Skill 4), Gain 2 gold]
    expect: [gold = 2, attack_size = 2]

  - name: Dragon Shrine trashes a card
    place: {row: Dragon Shrine, Ann.discard: [Stumble, Burgle]}
    given: gain 4 skill
    choices: [Use Dragon Shrine (Skill 4), Trash a card, End turn, Stumble]
    expect: [top(trashed) is "Stumble", gold = 0]

  - name: Ladder gives two Boots
    place: {row: Ladder}
    given: gain 3 skill
    choices: [Use Ladder (Skill 3)]
    expect: [boots = 2, skill = 0]

  - name: Shrine gives a gold or heals
    place: {row: 2 x Shrine}
    given: |
      gain 4 skill
      take 2 damage
    choices: [Use Shrine (Skill 2), Gain 1 gold, Use Shrine (Skill 2), Heal 1]
    expect: [gold = 1, damage = 1]

  - name: Shrine returns three black cubes on arrival, or as many as there are
    place: {dungeon_deck: 2 x Shrine}
    given: |
      set black_in_bag to 20
      set black_set_aside to 4
    run: |
      bring 1 card into the row
      may "Another?": bring 1 card into the row
    choices: [expect: black_in_bag = 23, "Yes"]
    expect: [black_in_bag = 24, black_set_aside = 0]

  - name: Teleporter gives a teleport
    place: {row: Teleporter}
    given: gain 4 skill
    choices: [Use Teleporter (Skill 4), Teleport to Room F2]
    expect: location is "Room F2"

  - name: The Vault opens only in the Depths
    place: {row: The Vault}
    given: |
      set location to card("Room F16")
      gain 3 skill
      gain 1 boot
    choices: [not_offered: Use The Vault (Skill 3), Move to Room F21 (Boots 1), Use The Vault (Skill 3)]
    expect: [gold = 5, clank = 3]

  - name: Animated Door gives a Boot
    place: {row: Animated Door}
    given: gain 1 sword
    choices: [Fight Animated Door (Swords 1)]
    expect: [boots = 1, swords = 0, top(dungeon_discard) is "Animated Door"]

  - name: Belcher gives gold and Clank!
    place: {row: Belcher}
    given: gain 2 swords
    choices: [Fight Belcher (Swords 2)]
    expect: [gold = 4, clank = 2]

  - name: Cave Troll is fought only in the Depths
    place: {row: Cave Troll}
    given: |
      set location to card("Room F16")
      gain 4 swords
      gain 1 boot
    choices: [not_offered: Fight Cave Troll (Swords 4), Move to Room F21 (Boots 1), Fight Cave Troll (Swords 4)]
    expect: [gold = 3, count(hand) = 2]

  - name: Crystal Golem is fought only in a Crystal Cave
    place: {row: Crystal Golem}
    given: |
      set location to card("Room F3")
      gain 3 swords
      gain 1 boot
    choices: [not_offered: Fight Crystal Golem (Swords 3), Move to Cave F8 (Boots 1), Fight Crystal Golem (Swords 3)]
    expect: skill = 3

  - name: Kobold is a Danger, and gives a Skill
    place: {row: Kobold}
    given: gain 1 sword
    choices: [expect: attack_size = 3, Fight Kobold (Swords 1)]
    expect: [skill = 1, attack_size = 2]

  - name: Ogre and Orc Grunt give gold
    place: {row: [Ogre, Orc Grunt]}
    given: gain 5 swords
    choices: [Fight Orc Grunt (Swords 2), expect: gold = 3, Fight Ogre (Swords 3)]
    expect: [gold = 8, swords = 0]

  - name: Overlord makes everyone noisy on arrival, and draws two when beaten
    place: {dungeon_deck: Overlord}
    given: |
      bring 1 card into the row
      gain 2 swords
    choices: [Fight Overlord (Swords 2)]
    expect: [Ann.clank = 1, Bob.clank = 1, count(hand) = 2]

  - name: Watcher makes everyone noisy on arrival, and the others when beaten
    place: {dungeon_deck: Watcher}
    given: |
      bring 1 card into the row
      gain 3 swords
    choices: [Fight Watcher (Swords 3)]
    expect: [Ann.clank = 1, Bob.clank = 2, gold = 3]

  - name: Goblin can be fought again and again
    given: gain 5 swords
    choices: [Fight Goblin (Swords 2), Fight Goblin (Swords 2), not_offered: Fight Goblin (Swords 2)]
    expect: [gold = 2, top(reserve) is "Goblin"]
