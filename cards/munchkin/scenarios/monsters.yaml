format: 1
defaults:
  players: [Ann, Bob, Cat]
  # These two would go off in the middle of other scenarios' draws.
  setup: move card("Hoard!") + card("Divine Intervention") to box
  run: kick open the door
  auto_pass: yes
scenarios:
  - name: Crabs cannot be escaped, and take Armor and all that is worn below the waist
    place:
      door_deck: Crabs
      Ann.worn: [Leather Armor, Boots of Running Really Fast, Spiky Knees, Helm of Courage]
      Bob.hand: Ancient
    choices: [Bob: Play Ancient on Crabs]
    expect: Ann.worn.name = ["Helm of Courage"]

  - name: Drooling Slime is stronger against an Elf, and takes Footgear
    place:
      door_deck: Drooling Slime
      Ann.traits: Elf
      Ann.worn: Boots of Butt-Kicking
    given: set Ann.level to 2
    dice: [1]
    choices: [expect: monster_strength = 5]
    expect: [not Ann.worn, Ann.level = 2]

  - name: Drooling Slime takes a level from the barefoot
    place:
      door_deck: Drooling Slime
      Ann.traits: Elf
    given: set Ann.level to 2
    dice: [1]
    expect: Ann.level = 1

  - name: Lame Goblin is escaped on a 4
    place:
      door_deck: Lame Goblin
      Bob.hand: Ancient
    given: set Ann.level to 3
    dice: [4]
    choices: [Bob: Play Ancient on Lame Goblin]
    expect: Ann.level = 3

  - name: Lame Goblin takes a level
    place:
      door_deck: Lame Goblin
      Bob.hand: Ancient
    given: set Ann.level to 3
    dice: [3]
    choices: [Bob: Play Ancient on Lame Goblin]
    expect: Ann.level = 2

  - name: Maul Rat is stronger against a Cleric, and takes a level
    place:
      door_deck: Maul Rat
      Ann.traits: Cleric
    given: set Ann.level to 3
    dice: [4]
    choices: [expect: monster_strength = 4]
    expect: Ann.level = 2

  - name: Potted Plant gives an Elf one more Treasure
    place:
      door_deck: Potted Plant
      Ann.traits: Elf
    given: set Ann.level to 2
    expect: [Ann.level = 3, count(Ann.hand) = 2]

  - name: Potted Plant is always escaped
    place:
      door_deck: Potted Plant
      Ann.worn: Tuba of Charm
      Ann.curses: Change Sex
    given: "until turn ends: modify run_bonus(p, m) by -10"
    expect: [Ann.level = 1, count(Ann.hand) = 1]

  - name: Flying Frogs catch a 5, and take 2 levels
    place:
      door_deck: Flying Frogs
      Bob.hand: Ancient
    given: set Ann.level to 4
    dice: [5]
    choices: [Bob: Play Ancient on Flying Frogs]
    expect: Ann.level = 2

  - name: Gelatinous Octahedron takes every Big Item
    place:
      door_deck: Gelatinous Octahedron
      Ann.traits: Dwarf
      Ann.carried: [Huge Rock, Stepladder, Leather Armor]
    dice: [3]
    choices:
      - expect: run_bonus(Ann, top(monsters)) = 1
    expect: Ann.gear.name = ["Leather Armor"]

  - name: Large Angry Chicken gives one more level to Flaming Armor
    place:
      door_deck: Large Angry Chicken
      Ann.worn: Flaming Armor
    expect: Ann.level = 3

  - name: Large Angry Chicken gives one more level to Flaming Poison Potion
    place:
      door_deck: Large Angry Chicken
      Ann.hand: Flaming Poison Potion
    choices: [Ann: Use Flaming Poison Potion for the players]
    expect: Ann.level = 3

  - name: Large Angry Chicken gives one level without fire
    place:
      door_deck: Large Angry Chicken
      Ann.carried: Flaming Armor
    given: set Ann.level to 3
    expect: Ann.level = 4

  - name: Large Angry Chicken takes a level
    place:
      door_deck: Large Angry Chicken
    given: set Ann.level to 2
    dice: [1]
    expect: Ann.level = 1

  - name: Mr. Bones costs a level to escape
    place:
      door_deck: Mr. Bones
    given: set Ann.level to 2
    dice: [6]
    expect: Ann.level = 1

  - name: Mr. Bones takes 3 levels in all from one whom he catches
    place:
      door_deck: Mr. Bones
      Bob.hand: Ancient
    given: set Ann.level to 6
    dice: [1]
    choices: [Bob: Play Ancient on Mr. Bones]
    expect: Ann.level = 3

  - name: Pit Bull chases a pole instead
    place:
      door_deck: Pit Bull
      Ann.carried: [Eleven-Foot Pole, Leather Armor]
    given: set Ann.level to 2
    choices:
      - offered: Throw Eleven-Foot Pole for Pit Bull to fetch
      - not_offered: Throw Leather Armor for Pit Bull to fetch
      - Ann: Throw Eleven-Foot Pole for Pit Bull to fetch
    expect:
      - Ann.level = 2
      - '"Eleven-Foot Pole" in treasure_discards'

  - name: Pit Bull takes 2 levels
    place:
      door_deck: Pit Bull
      Bob.hand: Ancient
    given: set Ann.level to 4
    dice: [1]
    choices: [Bob: Play Ancient on Pit Bull]
    expect: Ann.level = 2

  - name: Harpies are stronger against a Wizard, and take 2 levels
    place:
      door_deck: Harpies
      Ann.traits: Wizard
    given: set Ann.level to 5
    dice: [1]
    choices: [expect: monster_strength = 9]
    expect: Ann.level = 3

  - name: Leperchaun is stronger against an Elf, and each neighbour picks an Item to be lost
    players: [Ann, Bob, Cat, Dan]
    place:
      door_deck: Leperchaun
      Ann.traits: Elf
      Ann.worn: [Leather Armor, Spiky Knees]
      Ann.carried: Huge Rock
    dice: [1]
    choices:
      - expect: monster_strength = 9
      - Bob: Huge Rock
      - Dan: Spiky Knees
    expect:
      - Ann.gear.name = ["Leather Armor"]
      - count(treasure_discards) = 2

  - name: Snails on Speed catch a 6, and take as many cards as the die shows
    place:
      door_deck: Snails on Speed
      Ann.worn: Leather Armor
      Ann.hand: [Harpies, Crabs]
    dice: [6, 2]
    choices: [Ann: Leather Armor, Ann: Crabs]
    expect:
      - not Ann.gear
      - Ann.hand.name = ["Harpies"]

  - name: Undead Horse is stronger against a Dwarf, and takes 2 levels
    place:
      door_deck: Undead Horse
      Ann.traits: Dwarf
    given: set Ann.level to 5
    dice: [1]
    choices: [expect: monster_strength = 9 and facing_undead]
    expect: Ann.level = 3

  - name: Lawyers leave a Thief alone, who may swap 2 Treasures
    place:
      door_deck: Lawyers
      Ann.traits: Thief
      Ann.hand: [Huge Rock, Sleep Potion, Crabs]
      treasure_deck: [Spiky Knees, Stepladder]
    choices: [Ann: Yes]
    expect:
      - Ann.level = 1
      - count(Ann.hand) = 3
      - '"Stepladder" in Ann.hand'
      - '"Huge Rock" in treasure_discards'

  - name: Lawyers let each opponent take a card, and the rest of the hand is discarded
    place:
      door_deck: Lawyers
      Ann.hand: [Crabs, Harpies, Gazebo, Amazon]
    dice: [1]
    expect: [not Ann.hand, count(Bob.hand) = 1, count(Cat.hand) = 1, count(door_discards) = 3]

  - name: Lawyers do not pursue a helper who is a Thief
    place: {door_deck: Lawyers, Bob.traits: Thief}
    dice: [6]
    choices: [Ann: [Ask for help, Bob, 0], Bob: Yes]
    rolls: 1

  - name: Platycore is stronger against a Wizard, and may take the hand
    place:
      door_deck: Platycore
      Ann.traits: Wizard
      Ann.hand: Crabs
    given: set Ann.level to 5
    dice: [1]
    choices: [expect: monster_strength = 12, Ann: My whole hand]
    expect: [not Ann.hand, Ann.level = 5]

  - name: Platycore may take 2 levels
    place:
      door_deck: Platycore
      Ann.hand: Crabs
    given: set Ann.level to 5
    dice: [1]
    choices: [Ann: Two levels]
    expect: [count(Ann.hand) = 1, Ann.level = 3]

  - name: Pukachu gives one more level to a player with no help and no bonus
    place:
      door_deck: Pukachu
    given: set Ann.level to 7
    expect: Ann.level = 9

  - name: Pukachu gives one level to a player with a bonus
    place:
      door_deck: Pukachu
      Ann.worn: Leather Armor
    given: set Ann.level to 6
    expect: Ann.level = 7

  - name: Pukachu takes the hand
    place:
      door_deck: Pukachu
      Ann.hand: [Crabs, Huge Rock]
    dice: [1]
    expect: not Ann.hand

  - name: Shrieking Geek is stronger against a Warrior, and takes every Race and Class
    place:
      door_deck: Shrieking Geek
      Ann.traits: [Warrior, Dwarf, Half-Breed]
    dice: [1]
    choices: [expect: monster_strength = 12]
    expect: not Ann.traits

  - name: Amazon gives a woman a Treasure and no level
    place:
      door_deck: Amazon
      Ann.curses: Change Sex
    given: set Ann.sex to female
    expect:
      - Ann.level = 1
      - count(Ann.hand) = 1
      - '"Change Sex" in Ann.curses'

  - name: Amazon takes a man's Classes
    place:
      door_deck: Amazon
      Ann.traits: [Warrior, Thief, Super Munchkin, Dwarf]
    given: set Ann.level to 5
    dice: [1]
    expect:
      - Ann.traits.name = ["Dwarf"]
      - Ann.level = 5

  - name: Amazon takes 3 levels from a man with no Class
    place:
      door_deck: Amazon
    given: set Ann.level to 5
    dice: [1]
    expect: Ann.level = 2

  - name: Face Sucker is stronger against an Elf, and takes Headgear and a level
    place:
      door_deck: Face Sucker
      Ann.traits: Elf
      Ann.worn: Helm of Courage
    given: set Ann.level to 5
    dice: [1]
    choices: [expect: monster_strength = 14]
    expect: [not Ann.worn, Ann.level = 4]

  - name: Gazebo allows no helper, and takes 3 levels
    place:
      door_deck: Gazebo
      Ann.hand: Sleep Potion
    given: set Ann.level to 5
    dice: [1]
    choices: [offered: Use Sleep Potion for the players, not_offered: Ask for help]
    expect: Ann.level = 2

  - name: Ghoulfiends bar every bonus, and drop their victim to the lowest level
    place:
      door_deck: Ghoulfiends
      Ann.worn: Huge Rock
      Ann.assets: [Really Impressive Title, Hireling]
      Ann.hand: Magic Missile
    given: |
      set Ann.level to 7
      set Bob.level to 3
      set Cat.level to 4
    dice: [1]
    choices: [Ann: Use Magic Missile for the players, expect: party_strength = 7 and not facing_undead]
    expect: Ann.level = 3

  - name: 3,872 Orcs are stronger against a Dwarf, and take as many levels as the die shows
    place:
      door_deck: ["3,872 Orcs"]
      Ann.traits: Dwarf
    given: set Ann.level to 7
    dice: [1, 3]
    choices: [expect: monster_strength = 16]
    expect: [Ann.level = 4, not Ann.dead]

  - name: 3,872 Orcs kill on a 2
    place:
      door_deck: ["3,872 Orcs"]
    dice: [1, 2]
    expect: Ann.dead

  - name: Floating Nose takes a bribe of 200 gold
    place:
      door_deck: Floating Nose
      Ann.worn: Leather Armor
      Ann.carried: Sleep Potion
    given: set Ann.level to 5
    choices: [not_offered: Sleep Potion, Ann: Leather Armor]
    expect: [Ann.level = 5, not Ann.worn, not Ann.hand]

  - name: Floating Nose cannot be escaped, and takes 3 levels
    place:
      door_deck: Floating Nose
      Ann.assets: Hireling
      Ann.hand: Invisibility Potion
    given: set Ann.level to 5
    run: kick open the door
    choices: [Ann: Pass]
    expect: Ann.level = 2

  - name: Net Troll lets each player at the top level take an Item
    players: [Ann, Bob, Cat, Dan]
    place:
      door_deck: Net Troll
      Ann.worn: [Leather Armor, Spiky Knees, Helm of Courage]
    given: |
      set Bob.level to 4
      set Cat.level to 3
      set Dan.level to 4
    dice: [1]
    choices: [Bob: Spiky Knees, Dan: Leather Armor]
    expect:
      - '"Spiky Knees" in Bob.gear'
      - '"Leather Armor" in Dan.gear'
      - not Cat.gear
      - count(Ann.gear) = 1

  - name: Bigfoot is +3 once against a Dwarf and Halfling, and takes Headgear
    place:
      door_deck: Bigfoot
      Ann.traits: [Dwarf, Halfling, Half-Breed]
      Ann.worn: [Helm of Courage, Leather Armor]
    dice: [1]
    choices: [expect: monster_strength = 15]
    expect: Ann.worn.name = ["Leather Armor"]

  - name: Tongue Demon takes an Item first, is stronger against a Cleric, and takes 2 levels
    place:
      door_deck: Tongue Demon
      Ann.traits: Cleric
      Ann.worn: [Leather Armor, Spiky Knees]
    given: set Ann.level to 5
    dice: [1]
    choices: [Ann: Spiky Knees, expect: monster_strength = 16 and party_strength = 6]
    expect: Ann.level = 3

  - name: Tongue Demon takes 3 levels from an Elf
    place:
      door_deck: Tongue Demon
      Ann.traits: Elf
    given: set Ann.level to 5
    dice: [1]
    expect: Ann.level = 2

  - name: Wannabe Vampire leaves its Treasure to a Cleric
    place:
      door_deck: Wannabe Vampire
      Ann.traits: Cleric
    choices: [Ann: Scare off Wannabe Vampire]
    expect: [Ann.level = 1, count(Ann.hand) = 3]

  - name: Wannabe Vampire ignores a Cleric outside the fight, and takes 3 levels
    place:
      door_deck: Wannabe Vampire
      Bob.traits: Cleric
    given: set Ann.level to 5
    dice: [1]
    choices:
      - Ann: Pass
      - offered: Discard a Race or Class
      - not_offered: Scare off Wannabe Vampire
    expect: Ann.level = 2

  - name: Insurance Salesman ignores levels, and takes 1,000 gold of Items
    place:
      door_deck: Insurance Salesman
      Ann.worn: [Mithril Armor, Spiky Knees, Buckler of Swashing]
    given: set Ann.level to 9
    dice: [1]
    choices:
      - expect: party_strength = 6
      - Ann: Mithril Armor
      - Ann: Buckler of Swashing
    expect: Ann.gear.name = ["Spiky Knees"]

  - name: Insurance Salesman takes all from one who is short
    place:
      door_deck: Insurance Salesman
      Ann.worn: [Huge Rock, Spiky Knees]
    dice: [1]
    choices: [Ann: Spiky Knees]
    expect: not Ann.gear

  - name: Stoned Golem may be walked past, for no reward
    place:
      door_deck: Stoned Golem
    choices: [Ann: Yes]
    expect:
      - not Ann.dead
      - not Ann.hand
      - '"Stoned Golem" in door_discards'

  - name: Stoned Golem must be fought by a Halfling, and kills
    place:
      door_deck: Stoned Golem
      Ann.traits: Halfling
    dice: [1]
    expect: Ann.dead

  - name: Unspeakably Awful Indescribable Horror is stronger against a Warrior, and kills
    place:
      door_deck: Unspeakably Awful Indescribable Horror
      Ann.traits: Warrior
    dice: [1]
    choices: [expect: monster_strength = 18]
    expect: Ann.dead

  - name: Unspeakably Awful Indescribable Horror takes a Wizard's Class instead
    place:
      door_deck: Unspeakably Awful Indescribable Horror
      Ann.traits: Wizard
    dice: [1]
    expect: [not Ann.dead, not Ann.traits]

  - name: Hippogriff lets each opponent take a Treasure card, going right
    place:
      door_deck: Hippogriff
      Ann.assets: Really Impressive Title
      Ann.hand: [Huge Rock, Crabs]
      Ann.worn: Spiky Knees
    given: set Ann.level to 4
    dice: [1]
    choices:
      - Cat: Really Impressive Title
      - not_offered: a Door card
      - Bob: a Treasure card
    expect:
      - '"Really Impressive Title" in Cat.assets'
      - '"Huge Rock" in Bob.hand'
      - Ann.hand.name = ["Crabs"]

  - name: Hippogriff spares level 3
    place:
      door_deck: Hippogriff
      Ann.worn: Spiky Knees
    given: |
      set Ann.level to 3
      until turn ends: modify run_bonus(p, m) by -10
    expect: '"Spiky Knees" in Ann.worn'

  - name: King Tut spares level 3
    place:
      door_deck: King Tut
      Ann.worn: Spiky Knees
    given: set Ann.level to 3
    expect:
      - Ann.level = 3
      - '"Spiky Knees" in Ann.worn'

  - name: Wight Brothers cost 2 levels to escape
    place:
      door_deck: Wight Brothers
    given: set Ann.level to 4
    dice: [5]
    expect: Ann.level = 2

  - name: Wight Brothers drop their victim to level 1
    place:
      door_deck: Wight Brothers
    given: set Ann.level to 8
    dice: [4]
    expect: Ann.level = 1

  - name: Bullrog spares level 4 and kills level 5
    place:
      door_deck: Bullrog
    given: |
      set Ann.level to 5
      set Bob.level to 4
    dice: [1]
    choices:
      - Ann: Ask for help
      - Ann: Bob
      - Ann: 0
      - Bob: Yes
    expect: [Ann.dead, not Bob.caught and not Bob.dead]

  - name: Bullrog gives 2 levels and 5 Treasures
    place:
      door_deck: Bullrog
      Ann.hand: Doppleganger
      Ann.worn: Huge Rock
    given: set Ann.level to 7
    choices: [Ann: Use Doppleganger for the players]
    expect: [Ann.level = 9, count(Ann.hand) = 5]

  - name: Squidzilla weakens an Elf, and kills one of any level
    place:
      door_deck: Squidzilla
      Ann.traits: Elf
    given: set Ann.level to 2
    dice: [1]
    choices: [expect: party_strength = -2]
    expect: Ann.dead

  - name: Squidzilla spares anyone else of level 4
    place:
      door_deck: Squidzilla
    given: |
      set Ann.level to 4
      until turn ends: modify run_bonus(p, m) by -10
    expect: not Ann.dead

  - name: Plutonium Dragon spares level 5 and kills level 6
    place:
      door_deck: Plutonium Dragon
    given: |
      set Ann.level to 6
      set Bob.level to 5
    dice: [1]
    choices:
      - Ann: Ask for help
      - Ann: Bob
      - Ann: 0
      - Bob: Yes
    expect: [Ann.dead, not Bob.dead]

  - name: Ghoulfiends bar a bonus that does not ask whether bonuses count
    place:
      door_deck: Ghoulfiends
    given: |
      set Ann.level to 7
      until turn ends: modify Ann.strength by 5
    dice: [6]
    choices: [offered: Ask for help, expect: party_strength = 7]
    expect: [Ann.level = 7, Ann.strength = 12]

  - name: Ghoulfiends leave a penalty in force, and no Item makes up for it
    place:
      door_deck: Ghoulfiends
      Ann.worn: Huge Rock
      Ann.curses: Change Sex
    given: set Ann.level to 9
    dice: [6]
    choices: [offered: Ask for help, expect: party_strength = 4]
    expect: Ann.level = 9
