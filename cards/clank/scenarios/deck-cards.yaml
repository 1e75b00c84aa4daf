# Starter cards, the Reserve, gems, and the Dungeon cards that are neither companions, devices nor monsters.
format: 1
defaults:
  players: [Ann, Bob]
  setup: lay out the board
  run: "phase turn: offer main to you"
  unfinished: yes
scenarios:
  - name: Burgle, Stumble, Sidestep and Divert are played with one choice
    place: {Ann.hand: [2 x Burgle, Stumble, Sidestep, Divert]}
    choices: [Play all plain cards]
    expect: [skill = 3, boots = 2, swords = 0, clank = 1, count(played) = 5]

  - name: Playing all plain cards leaves those with an effect in hand
    place: {Ann.hand: [2 x Burgle, Sleight of Hand]}
    choices: [Play all plain cards, not_offered: Play all plain cards, offered: Play Sleight of Hand]
    expect: [skill = 2, count(hand) = 1]

  - name: Mercenary and Explore give their resources, and a Secret Tome only points
    place: {Ann.hand: [Mercenary, Explore, Secret Tome]}
    choices: [Play all plain cards]
    expect: [skill = 3, swords = 2, boots = 1, score = 7, count(companions_in_play) = 1]

  - name: Mercenary, Explore and Secret Tome are bought from the Reserve
    given: gain 12 skill
    choices: [Buy Mercenary (Skill 2), Buy Explore (Skill 3), Buy Secret Tome (Skill 7)]
    expect: [skill = 0, count(discard) = 3, count(mercenaries) = 14, count(explores) = 14, count(secret_tomes) = 11]

  - name: Amulet of Vigor heals when bought
    place: {row: Amulet of Vigor}
    given: |
      take 2 damage
      gain 7 skill
    choices: [Buy Amulet of Vigor (Skill 7)]
    expect: [damage = 1, skill = 0, score = 3]

  - name: Boots of Swiftness give a Boot when bought
    place: {row: Boots of Swiftness}
    given: gain 5 skill
    choices: [Buy Boots of Swiftness (Skill 5)]
    expect: boots = 1

  - name: Bracers of Agility draw two
    place: {Ann.hand: Bracers of Agility}
    choices: [Play Bracers of Agility]
    expect: count(hand) = 2

  - name: Brilliance draws three
    place: {Ann.hand: Brilliance}
    choices: [Play Brilliance]
    expect: count(hand) = 3

  - name: Dead Run goes on through a Crystal Cave
    place: {Ann.hand: Dead Run}
    given: set location to card("Room F3")
    choices: [Play Dead Run, Move to Cave F8 (Boots 1), Move to Room F3 (Boots 1)]
    expect: [clank = 2, boots = 0, location is "Room F3"]

  - name: Dead Run played after entering a cave lifts the block
    place: {Ann.hand: [Sidestep, Dead Run]}
    given: set location to card("Room F3")
    choices: [Play Sidestep, Move to Cave F8 (Boots 1), Play Dead Run, Move to Room F13 (Boots 2)]
    expect: location is "Room F13"

  - name: Elven Boots give Skill, a Boot and a card
    place: {Ann.hand: Elven Boots}
    choices: [Play Elven Boots]
    expect: [skill = 1, boots = 1, count(hand) = 1]

  - name: Elven Cloak removes two Clank! and draws
    place: {Ann.hand: Elven Cloak}
    given: make 3 clank
    choices: [Play Elven Cloak]
    expect: [skill = 1, clank = 1, count(hand) = 1]

  - name: Elven Dagger gives Skill, a Sword and a card
    place: {Ann.hand: Elven Dagger}
    choices: [Play Elven Dagger]
    expect: [skill = 1, swords = 1, count(hand) = 1]

  - name: Flying Carpet passes monsters and caves
    place: {Ann.hand: Flying Carpet}
    given: set location to card("Cave F8")
    choices: [Play Flying Carpet, Move to Cave F14 (Boots 1), Move to Market F19 (Boots 1)]
    expect: [location is "Market F19", damage = 0, boots = 0]

  - name: Flying Carpet played after entering a cave lifts the block
    place: {Ann.hand: [Sidestep, Flying Carpet]}
    given: set location to card("Room F3")
    choices: [Play Sidestep, Move to Cave F8 (Boots 1), Play Flying Carpet, Move to Cave F14 (Boots 1)]
    expect: [location is "Cave F14", damage = 0]

  - name: Lucky Coin gives Skill, Clank! and a card
    place: {Ann.hand: Lucky Coin}
    choices: [Play Lucky Coin]
    expect: [skill = 1, clank = 1, count(hand) = 1]

  - name: Move Silently gives two Boots and removes two Clank!
    place: {Ann.hand: Move Silently}
    given: make 3 clank
    choices: [Play Move Silently]
    expect: [boots = 2, clank = 1]

  - name: Pickaxe gives Swords and gold
    place: {Ann.hand: Pickaxe}
    choices: [Play Pickaxe]
    expect: [swords = 2, gold = 2]

  - name: Scepter of the Ape Lord is loud
    place: {Ann.hand: Scepter of the Ape Lord}
    choices: [Play Scepter of the Ape Lord]
    expect: [skill = 3, clank = 3]

  - name: Search adds one to each gain of gold, earlier or later
    place: {Ann.hand: [Pickaxe, Search]}
    choices: [Play Pickaxe, Play Search, expect: gold = 3, Fight Goblin (Swords 2)]
    expect: [gold = 5, skill = 2, boots = 1]

  - name: Two copies of Search stack, whatever the order
    place: {Ann.hand: [2 x Search, 2 x Pickaxe]}
    choices: [Play Pickaxe, Play Search, Play Search, expect: gold = 4, Play Pickaxe]
    expect: gold = 8

  - name: Search adds nothing to a gain of no gold, earlier or later
    place: {Ann.hand: Search}
    run: |
      phase turn:
        gain 0 gold
        play top(hand)
        gain 0 gold
    expect: [gold = 0, count(played) = 1]

  - name: Search counts a Treasure as a gain
    place: {Ann.hand: Search, card("Room F2").secrets: Treasure}
    choices: [Play Search, Move to Room F2 (Boots 1), a Minor Secret card]
    expect: gold = 3

  - name: Silver Spear gives a Sword when bought, and three when played
    place: {row: Silver Spear, Ann.hand: Silver Spear}
    given: gain 3 skill
    choices: [Buy Silver Spear (Skill 3), expect: swords = 1, Play Silver Spear]
    expect: swords = 4

  - name: Singing Sword gives Skill, Swords and Clank!
    place: {Ann.hand: Singing Sword}
    choices: [Play Singing Sword]
    expect: [skill = 3, swords = 2, clank = 1]

  - name: Sleight of Hand trades one card for two
    place: {Ann.hand: [Sleight of Hand, Burgle]}
    choices: [Play Sleight of Hand, offered: Done, Burgle]
    expect: [count(hand) = 2, top(discard) is "Burgle", skill = 0]

  - name: Sneak gives Skill and a Boot, and removes two Clank!
    place: {Ann.hand: Sneak}
    given: make 2 clank
    choices: [Play Sneak]
    expect: [skill = 1, boots = 1, clank = 0, supply = 30]

  - name: Swagger pays for Clank! made earlier or later, and two stack
    place: {Ann.hand: [2 x Swagger, 2 x Stumble]}
    choices: [Play Stumble, Play Swagger, expect: skill = 1, Play Swagger, expect: skill = 2, Play Stumble]
    expect: [skill = 4, boots = 2]

  - name: Swagger pays for Clank! that credit cancels, and not for Clank! from before the turn
    place: {Ann.hand: [Swagger, Move Silently, Stumble]}
    given: make 1 clank
    choices: [Play Swagger, Play Move Silently, Play Stumble]
    expect: [skill = 1, clank = 0]

  - name: Tattle gives each opponent Clank!
    players: [Ann, Bob, Cy]
    place: {Ann.hand: Tattle}
    choices: [Play Tattle]
    expect: [skill = 2, Ann.clank = 0, Bob.clank = 1, Cy.clank = 1]

  - name: Treasure Map gives five gold
    place: {Ann.hand: Treasure Map}
    choices: [Play Treasure Map]
    expect: gold = 5

  - name: Underworld Dealing gives a gold to the poor
    place: {Ann.hand: Underworld Dealing}
    given: gain 6 gold
    choices: [Play Underworld Dealing]
    expect: [gold = 7, not discard]

  - name: Underworld Dealing sells two Secret Tomes
    place: {Ann.hand: Underworld Dealing}
    given: gain 8 gold
    choices: [Play Underworld Dealing, offered: Gain 1 gold, Pay 7 gold for 2 Secret Tomes]
    expect: [gold = 1, count(discard where it is "Secret Tome") = 2, count(secret_tomes) = 10]

  - name: Underworld Dealing sells the last Secret Tome
    place: {Ann.hand: Underworld Dealing, Bob.discard: 11 x Secret Tome}
    given: gain 7 gold
    choices: [Play Underworld Dealing, Pay 7 gold for 2 Secret Tomes]
    expect: [gold = 0, count(discard) = 1, not secret_tomes]

  - name: Wand of Recall teleports once an artifact is in hand
    place: {Ann.hand: [Wand of Recall, Sidestep], card("Room F2").loot: Artifact 5}
    choices: [Play Wand of Recall, expect: teleports = 0, Play Sidestep, Move to Room F2 (Boots 1), Artifact 5]
    expect: [skill = 2, teleports = 1]

  - name: Wand of Wind teleports
    place: {Ann.hand: Wand of Wind, card("Room F2").secrets: Chalice}
    choices: [Play Wand of Wind, Gain a teleport]
    expect: [teleports = 1, not tokens]

  - name: Wand of Wind takes a secret through a locked tunnel
    place: {Ann.hand: Wand of Wind, card("Room F9").secrets: Chalice, card("Cave F10").secrets: Treasure}
    given: set location to card("Room F4")
    choices: [Play Wand of Wind, Take a secret, offered: Cave F10, Room F9]
    expect: [top(tokens) is "Chalice", location is "Room F4", teleports = 0]

  - name: Wand of Wind cannot take an idol
    place: {Ann.hand: Wand of Wind, card("Monkey Shrine F24").loot: Monkey Idol}
    given: set location to card("Room F17")
    choices: [Play Wand of Wind]
    expect: [teleports = 1, not tokens]

  - name: Sapphire, Emerald, Ruby and Diamond each make two Clank! when bought
    place: {row: [Sapphire, Emerald, Ruby, Diamond]}
    given: gain 23 skill
    choices: [Buy Sapphire (Skill 4), Buy Emerald (Skill 5), Buy Ruby (Skill 6), Buy Diamond (Skill 8)]
    expect: [clank = 8, score = 23, not hand]

  - name: Sapphire, Emerald, Ruby, Diamond and Dragon's Eye each draw a card
    place: {Ann.hand: [Sapphire, Emerald, Ruby, Diamond, Dragon's Eye]}
    choices: [Play Sapphire, Play Emerald, Play Ruby, Play Diamond, Play Dragon's Eye]
    expect: [count(hand) = 5, count(deck) = 5, clank = 0]

  - name: Dragon's Eye is sold only in the Depths
    place: {row: Dragon's Eye}
    given: |
      set location to card("Room F16")
      gain 5 skill
      gain 1 boot
    choices: [not_offered: Buy Dragon's Eye (Skill 5), Move to Room F21 (Boots 1), Buy Dragon's Eye (Skill 5)]
    expect: [clank = 2, score = 0]

  - name: Dragon's Eye scores 10 with Deep Knowledge
    place: {Ann.discard: Dragon's Eye, Ann.tokens: Deep Knowledge}
    expect: score = 30
