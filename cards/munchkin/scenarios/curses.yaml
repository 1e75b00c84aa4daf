format: 1
defaults:
  players: [Ann, Bob, Cat]
  # These two would go off in the middle of other scenarios' draws.
  setup: move card("Hoard!") + card("Divine Intervention") to box
  run: kick open the door
  auto_pass: yes
scenarios:
  - name: Change Class brings the topmost Class of the discards in place of all
    place:
      door_deck: Change Class
      Ann.traits: [Warrior, Thief, Super Munchkin]
      door_discards: [Elf, Wizard, Cleric]
    expect:
      - Ann.classes.name = ["Wizard"]
      - '"Super Munchkin" in Ann.traits'

  - name: Change Class with none in the discards just takes the Class
    place:
      door_deck: Change Class
      Ann.traits: Warrior
    expect: not Ann.traits

  - name: Change Class does nothing to the classless
    place:
      door_deck: Change Class
      door_discards: Wizard
    expect: not Ann.traits

  - name: Change Race brings the topmost Race of the discards
    place:
      door_deck: Change Race
      Ann.traits: Dwarf
      door_discards: [Wizard, Elf, Halfling]
    expect: Ann.traits.name = ["Elf"]

  - name: Change Race does nothing to a human
    place:
      door_deck: Change Race
      door_discards: Elf
    expect: Ann.human

  - name: Change Sex is for good, and its -5 for one combat
    place:
      door_deck: Change Sex
      Ann.hand: Lame Goblin
      Ann.worn: Gentlemen's Club
      Ann.traits: Dwarf
    given: set Ann.level to 7
    choices:
      - expect: '"Gentlemen''s Club" in Ann.carried'
      - Ann: Look for trouble with Lame Goblin (level 1)
      - expect: party_strength = 2
    expect: [Ann.sex is female, Ann.strength = 8, not Ann.curses]

  - name: Chicken on Your Head takes 1 from a roll
    place:
      door_deck: Harpies
      Ann.curses: Chicken on Your Head
    given: set Ann.level to 3
    dice: [5]
    expect:
      - Ann.level = 1
      - '"Chicken on Your Head" in Ann.curses'

  - name: Chicken on Your Head stays until Bad Stuff takes the Headgear
    place:
      door_deck: Chicken on Your Head
      Ann.hand: Bigfoot
      Ann.worn: Helm of Courage
    dice: [1]
    choices: [expect: Ann.luck = -1, Ann: Look for trouble with Bigfoot (level 12)]
    expect: [not Ann.curses, not Ann.worn]

  - name: Chicken on Your Head stays when the Headgear is sold
    place:
      Ann.curses: Chicken on Your Head
      Ann.worn: [Horny Helmet, Flaming Armor]
    run: sell items
    choices: [Ann: Horny Helmet]
    expect: [Ann.level = 2, count(Ann.curses) = 1]

  - name: Duck of Doom takes 2 levels
    place:
      door_deck: Duck of Doom
    given: set Ann.level to 5
    expect:
      - Ann.level = 3
      - '"Duck of Doom" in door_discards'

  - name: Income Tax makes everyone match the victim's Item, or lose all and a level
    place:
      door_deck: Income Tax
      Ann.worn: [Flaming Armor, Spiky Knees]
      Bob.worn: [Leather Armor, Helm of Courage, Huge Rock]
      Cat.worn: Slimy Armor
    given: |
      set Bob.level to 3
      set Cat.level to 3
    choices:
      - Ann: Flaming Armor
      - Bob: Leather Armor
      - Bob: Helm of Courage
    expect:
      - count(Ann.gear) = 1
      - Bob.gear.name = ["Huge Rock"]
      - Bob.level = 3
      - not Cat.gear
      - Cat.level = 2

  - name: Income Tax on a victim with no Items does nothing
    place:
      door_deck: Income Tax
      Bob.worn: Leather Armor
    given: set Cat.level to 3
    expect: [count(Bob.gear) = 1, Cat.level = 3]

  - name: Lose a Big Item takes a Big one
    place:
      door_deck: Lose a Big Item
      Ann.worn: Leather Armor
      Ann.carried: Huge Rock
    expect: Ann.gear.name = ["Leather Armor"]

  - name: Lose a Small Item lets the victim choose among those in play
    place:
      door_deck: Lose a Small Item
      Ann.worn: [Leather Armor, Huge Rock]
      Ann.carried: Sleep Potion
      Ann.hand: Spiky Knees
    choices:
      - not_offered: Huge Rock
      - not_offered: Spiky Knees
      - Ann: Sleep Potion
    expect: [count(Ann.worn) = 2, not Ann.carried]

  - name: Lose a Level may be played on anyone, out of turn
    place:
      Cat.hand: Lose a Level
    given: set Bob.level to 3
    run: offer any_time to players
    choices:
      - Cat: Play Lose a Level
      - offered: Ann
      - offered: Cat
      - Cat: Bob
    expect: Bob.level = 2

  - name: Lose a Level cannot take level 1
    place:
      door_deck: Lose a Level
    expect: Ann.level = 1

  - name: Lose the Armor You Are Wearing leaves Armor that is only carried
    place:
      door_deck: Lose the Armor You Are Wearing
      Ann.carried: Leather Armor
    expect: count(Ann.gear) = 1

  - name: Lose the Footgear You Are Wearing takes it
    place:
      door_deck: Lose the Footgear You Are Wearing
      Ann.worn: [Boots of Butt-Kicking, Leather Armor]
    expect: Ann.worn.name = ["Leather Armor"]

  - name: Lose the Headgear You Are Wearing takes it
    place:
      door_deck: Lose the Headgear You Are Wearing
      Ann.worn: [Helm of Courage, Leather Armor]
    expect: Ann.worn.name = ["Leather Armor"]

  - name: Lose Two Cards gives one to each neighbour, left first
    players: [Ann, Bob, Cat, Dan]
    place:
      Ann.hand: [Crabs, Huge Rock]
    run: suffer card("Lose Two Cards")
    choices: [Bob: a Door card]
    expect:
      - '"Crabs" in Bob.hand'
      - '"Huge Rock" in Dan.hand'
      - not Cat.hand

  - name: Lose Your Class takes one of two
    place:
      door_deck: Lose Your Class
      Ann.traits: [Warrior, Thief, Super Munchkin]
    given: set Ann.level to 3
    choices: [Ann: Thief]
    expect:
      - Ann.classes.name = ["Warrior"]
      - Ann.level = 3

  - name: Lose Your Class takes a level from the classless
    place:
      door_deck: Lose Your Class
    given: set Ann.level to 3
    expect: Ann.level = 2

  - name: Lose Your Race takes both Races, and Half-Breed goes with them
    place:
      door_deck: Lose Your Race
      Ann.traits: [Elf, Dwarf, Half-Breed, Thief]
    expect: Ann.traits.name = ["Thief"]

  - name: Malign Mirror leaves only Armor for one combat
    place:
      door_deck: Malign Mirror
      Ann.hand: [Lame Goblin, Sleep Potion]
      Ann.traits: Dwarf
      Ann.worn: [Flaming Armor, Huge Rock]
      Ann.assets: Really Impressive Title
    choices:
      - Ann: Look for trouble with Lame Goblin (level 1)
      - Ann: Use Sleep Potion for the players
      - expect: party_strength = 6
    expect: [not Ann.curses, Ann.strength = 10]

  - name: Truly Obnoxious Curse! takes the Item that adds most
    place:
      door_deck: Truly Obnoxious Curse!
      Ann.traits: Elf
      Ann.worn: [Horny Helmet, Flaming Armor]
      Ann.carried: Staff of Napalm
    expect:
      - '"Horny Helmet" in treasure_discards'
      - count(Ann.gear) = 2

  - name: Chicken on Your Head ends when Bad Stuff gives the Headgear to another player
    place:
      door_deck: Net Troll
      Ann.curses: Chicken on Your Head
      Ann.worn: Helm of Courage
    given: set Bob.level to 2
    dice: [1]
    expect:
      - not Ann.curses
      - '"Helm of Courage" in Bob.gear'
