format: 1
defaults:
  players: [Ann, Bob, Cat]
  # These two would go off in the middle of other scenarios' draws.
  setup: move card("Hoard!") + card("Divine Intervention") to box
  run: offer turn_end to you
  auto_pass: yes
scenarios:
  - name: Bad-Ass Bandana is worn for +3, only by a human
    place:
      Ann.hand: [Bad-Ass Bandana, Elf]
    choices:
      - Ann: Play Bad-Ass Bandana
      - expect: Ann.strength = 4 and count(Ann.worn) = 1
      - Ann: Play Elf
    expect: [not Ann.worn, top(Ann.gear).gold = 400, top(Ann.gear).slot is headgear, not top(Ann.gear).big]

  - name: Helm of Courage is worn for +1
    place:
      Ann.hand: Helm of Courage
    choices: [Ann: Play Helm of Courage]
    expect:
      - Ann.strength = 2
      - count(Ann.worn) = 1
      - top(Ann.gear).gold = 200
      - top(Ann.gear).slot is headgear
      - not top(Ann.gear).big

  - name: Horny Helmet is worn for +1
    place:
      Ann.hand: Horny Helmet
    choices: [Ann: Play Horny Helmet]
    expect:
      - Ann.strength = 2
      - count(Ann.worn) = 1
      - top(Ann.gear).gold = 600
      - top(Ann.gear).slot is headgear
      - not top(Ann.gear).big

  - name: Pointy Hat of Power gives +3 only to a Wizard
    place:
      Ann.hand: [Pointy Hat of Power, Wizard]
    choices:
      - Ann: Play Pointy Hat of Power
      - not_offered: Equip Pointy Hat of Power
      - expect: Ann.strength = 1
      - Ann: Play Wizard
      - Ann: Equip Pointy Hat of Power
    expect: [Ann.strength = 4, top(Ann.gear).gold = 400, top(Ann.gear).slot is headgear, not top(Ann.gear).big]

  - name: Flaming Armor is worn for +2
    place:
      Ann.hand: Flaming Armor
    choices: [Ann: Play Flaming Armor]
    expect:
      - Ann.strength = 3
      - count(Ann.worn) = 1
      - top(Ann.gear).gold = 400
      - top(Ann.gear).slot is armor
      - not top(Ann.gear).big

  - name: Leather Armor is worn for +1
    place:
      Ann.hand: Leather Armor
    choices: [Ann: Play Leather Armor]
    expect:
      - Ann.strength = 2
      - count(Ann.worn) = 1
      - top(Ann.gear).gold = 200
      - top(Ann.gear).slot is armor
      - not top(Ann.gear).big

  - name: Mithril Armor is worn for +3, but not by a Wizard
    place:
      Ann.hand: [Mithril Armor, Wizard]
    choices:
      - Ann: Play Mithril Armor
      - expect: Ann.strength = 4 and count(Ann.worn) = 1
      - Ann: Play Wizard
    expect: [not Ann.worn, top(Ann.gear).gold = 600, top(Ann.gear).slot is armor, top(Ann.gear).big]

  - name: Short Wide Armor gives +3 only to a Dwarf
    place:
      Ann.hand: [Short Wide Armor, Dwarf]
    choices:
      - Ann: Play Short Wide Armor
      - not_offered: Equip Short Wide Armor
      - expect: Ann.strength = 1
      - Ann: Play Dwarf
      - Ann: Equip Short Wide Armor
    expect: [Ann.strength = 4, top(Ann.gear).gold = 400, top(Ann.gear).slot is armor, not top(Ann.gear).big]

  - name: Slimy Armor is worn for +1
    place:
      Ann.hand: Slimy Armor
    choices: [Ann: Play Slimy Armor]
    expect:
      - Ann.strength = 2
      - count(Ann.worn) = 1
      - top(Ann.gear).gold = 200
      - top(Ann.gear).slot is armor
      - not top(Ann.gear).big

  - name: Boots of Butt-Kicking is worn for +2
    place:
      Ann.hand: Boots of Butt-Kicking
    choices: [Ann: Play Boots of Butt-Kicking]
    expect:
      - Ann.strength = 3
      - count(Ann.worn) = 1
      - top(Ann.gear).gold = 400
      - top(Ann.gear).slot is footgear
      - not top(Ann.gear).big

  - name: Boots of Running Really Fast is worn for +0
    place:
      Ann.hand: Boots of Running Really Fast
    choices: [Ann: Play Boots of Running Really Fast]
    expect:
      - Ann.strength = 1
      - count(Ann.worn) = 1
      - top(Ann.gear).gold = 400
      - top(Ann.gear).slot is footgear
      - not top(Ann.gear).big

  - name: Sandals of Protection is worn for +0
    place:
      Ann.hand: Sandals of Protection
    choices: [Ann: Play Sandals of Protection]
    expect:
      - Ann.strength = 1
      - count(Ann.worn) = 1
      - top(Ann.gear).gold = 700
      - top(Ann.gear).slot is footgear
      - not top(Ann.gear).big

  - name: Broad Sword gives +3 only to a female character
    place:
      Ann.hand: [Broad Sword, Change Sex]
    given: set Ann.sex to female
    choices:
      - Ann: Play Broad Sword
      - expect: Ann.strength = 4
      - Ann: Play Change Sex
      - Ann: Ann
    expect: [not Ann.worn, top(Ann.gear).gold = 400, top(Ann.gear).hands = 1, not top(Ann.gear).big]

  - name: Buckler of Swashing is worn for +2
    place:
      Ann.hand: Buckler of Swashing
    choices: [Ann: Play Buckler of Swashing]
    expect:
      - Ann.strength = 3
      - count(Ann.worn) = 1
      - top(Ann.gear).gold = 400
      - top(Ann.gear).hands = 1
      - not top(Ann.gear).big

  - name: Cheese Grater of Peace gives +3 only to a Cleric
    place:
      Ann.hand: [Cheese Grater of Peace, Cleric]
    choices:
      - Ann: Play Cheese Grater of Peace
      - not_offered: Equip Cheese Grater of Peace
      - expect: Ann.strength = 1
      - Ann: Play Cleric
      - Ann: Equip Cheese Grater of Peace
    expect: [Ann.strength = 4, top(Ann.gear).gold = 400, top(Ann.gear).hands = 1, not top(Ann.gear).big]

  - name: Dagger of Treachery gives +3 only to a Thief
    place:
      Ann.hand: [Dagger of Treachery, Thief]
    choices:
      - Ann: Play Dagger of Treachery
      - not_offered: Equip Dagger of Treachery
      - expect: Ann.strength = 1
      - Ann: Play Thief
      - Ann: Equip Dagger of Treachery
    expect: [Ann.strength = 4, top(Ann.gear).gold = 400, top(Ann.gear).hands = 1, not top(Ann.gear).big]

  - name: Gentlemen's Club gives +3 only to a male character
    place:
      Ann.hand: [Gentlemen's Club, Change Sex]
    given: set Ann.sex to male
    choices:
      - Ann: Play Gentlemen's Club
      - expect: Ann.strength = 4
      - Ann: Play Change Sex
      - Ann: Ann
    expect: [not Ann.worn, top(Ann.gear).gold = 400, top(Ann.gear).hands = 1, not top(Ann.gear).big]

  - name: Hammer of Kneecapping gives +4 only to a Dwarf
    place:
      Ann.hand: [Hammer of Kneecapping, Dwarf]
    choices:
      - Ann: Play Hammer of Kneecapping
      - not_offered: Equip Hammer of Kneecapping
      - expect: Ann.strength = 1
      - Ann: Play Dwarf
      - Ann: Equip Hammer of Kneecapping
    expect: [Ann.strength = 5, top(Ann.gear).gold = 600, top(Ann.gear).hands = 1, not top(Ann.gear).big]

  - name: Mace of Sharpness gives +4 only to a Cleric
    place:
      Ann.hand: [Mace of Sharpness, Cleric]
    choices:
      - Ann: Play Mace of Sharpness
      - not_offered: Equip Mace of Sharpness
      - expect: Ann.strength = 1
      - Ann: Play Cleric
      - Ann: Equip Mace of Sharpness
    expect: [Ann.strength = 5, top(Ann.gear).gold = 600, top(Ann.gear).hands = 1, not top(Ann.gear).big]

  - name: Rapier of Unfairness gives +3 only to an Elf
    place:
      Ann.hand: [Rapier of Unfairness, Elf]
    choices:
      - Ann: Play Rapier of Unfairness
      - not_offered: Equip Rapier of Unfairness
      - expect: Ann.strength = 1
      - Ann: Play Elf
      - Ann: Equip Rapier of Unfairness
    expect: [Ann.strength = 4, top(Ann.gear).gold = 600, top(Ann.gear).hands = 1, not top(Ann.gear).big]

  - name: Rat on a Stick is worn for +1
    place:
      Ann.hand: Rat on a Stick
    choices: [Ann: Play Rat on a Stick]
    expect:
      - Ann.strength = 2
      - count(Ann.worn) = 1
      - top(Ann.gear).gold = 0
      - top(Ann.gear).hands = 1
      - not top(Ann.gear).big

  - name: Shield of Ubiquity gives +4 only to a Warrior
    place:
      Ann.hand: [Shield of Ubiquity, Warrior]
    choices:
      - Ann: Play Shield of Ubiquity
      - not_offered: Equip Shield of Ubiquity
      - expect: Ann.strength = 1
      - Ann: Play Warrior
      - Ann: Equip Shield of Ubiquity
    expect: [Ann.strength = 5, top(Ann.gear).gold = 600, top(Ann.gear).hands = 1, top(Ann.gear).big]

  - name: Sneaky Bastard Sword is worn for +2
    place:
      Ann.hand: Sneaky Bastard Sword
    choices: [Ann: Play Sneaky Bastard Sword]
    expect:
      - Ann.strength = 3
      - count(Ann.worn) = 1
      - top(Ann.gear).gold = 400
      - top(Ann.gear).hands = 1
      - not top(Ann.gear).big

  - name: Staff of Napalm gives +5 only to a Wizard
    place:
      Ann.hand: [Staff of Napalm, Wizard]
    choices:
      - Ann: Play Staff of Napalm
      - not_offered: Equip Staff of Napalm
      - expect: Ann.strength = 1
      - Ann: Play Wizard
      - Ann: Equip Staff of Napalm
    expect: [Ann.strength = 6, top(Ann.gear).gold = 800, top(Ann.gear).hands = 1, not top(Ann.gear).big]

  - name: Tuba of Charm is worn for +0
    place:
      Ann.hand: Tuba of Charm
    choices: [Ann: Play Tuba of Charm]
    expect:
      - Ann.strength = 1
      - count(Ann.worn) = 1
      - top(Ann.gear).gold = 300
      - top(Ann.gear).hands = 1
      - top(Ann.gear).big

  - name: Bow with Ribbons gives +4 only to an Elf
    place:
      Ann.hand: [Bow with Ribbons, Elf]
    choices:
      - Ann: Play Bow with Ribbons
      - not_offered: Equip Bow with Ribbons
      - expect: Ann.strength = 1
      - Ann: Play Elf
      - Ann: Equip Bow with Ribbons
    expect: [Ann.strength = 5, top(Ann.gear).gold = 800, top(Ann.gear).hands = 2, not top(Ann.gear).big]

  - name: Chainsaw of Bloody Dismemberment is worn for +3
    place:
      Ann.hand: Chainsaw of Bloody Dismemberment
    choices: [Ann: Play Chainsaw of Bloody Dismemberment]
    expect:
      - Ann.strength = 4
      - count(Ann.worn) = 1
      - top(Ann.gear).gold = 600
      - top(Ann.gear).hands = 2
      - top(Ann.gear).big

  - name: Eleven-Foot Pole is worn for +1
    place:
      Ann.hand: Eleven-Foot Pole
    choices: [Ann: Play Eleven-Foot Pole]
    expect:
      - Ann.strength = 2
      - count(Ann.worn) = 1
      - top(Ann.gear).gold = 200
      - top(Ann.gear).hands = 2
      - not top(Ann.gear).big

  - name: Huge Rock is worn for +3
    place:
      Ann.hand: Huge Rock
    choices: [Ann: Play Huge Rock]
    expect:
      - Ann.strength = 4
      - count(Ann.worn) = 1
      - top(Ann.gear).gold = 0
      - top(Ann.gear).hands = 2
      - top(Ann.gear).big

  - name: Swiss Army Polearm is worn for +4, only by a human
    place:
      Ann.hand: [Swiss Army Polearm, Elf]
    choices:
      - Ann: Play Swiss Army Polearm
      - expect: Ann.strength = 5 and count(Ann.worn) = 1
      - Ann: Play Elf
    expect: [not Ann.worn, top(Ann.gear).gold = 600, top(Ann.gear).hands = 2, top(Ann.gear).big]

  - name: Cloak of Obscurity gives +4 only to a Thief
    place:
      Ann.hand: [Cloak of Obscurity, Thief]
    choices:
      - Ann: Play Cloak of Obscurity
      - not_offered: Equip Cloak of Obscurity
      - expect: Ann.strength = 1
      - Ann: Play Thief
      - Ann: Equip Cloak of Obscurity
    expect: [Ann.strength = 5, top(Ann.gear).gold = 600, top(Ann.gear).slot is none, not top(Ann.gear).big]

  - name: Kneepads of Allure is worn for +0, but not by a Cleric
    place:
      Ann.hand: [Kneepads of Allure, Cleric]
    choices:
      - Ann: Play Kneepads of Allure
      - expect: Ann.strength = 1 and count(Ann.worn) = 1
      - Ann: Play Cleric
    expect: [not Ann.worn, top(Ann.gear).gold = 600, top(Ann.gear).slot is none, not top(Ann.gear).big]

  - name: Limburger and Anchovy Sandwich gives +3 only to a Halfling
    place:
      Ann.hand: [Limburger and Anchovy Sandwich, Halfling]
    choices:
      - Ann: Play Limburger and Anchovy Sandwich
      - not_offered: Equip Limburger and Anchovy Sandwich
      - expect: Ann.strength = 1
      - Ann: Play Halfling
      - Ann: Equip Limburger and Anchovy Sandwich
    expect: [Ann.strength = 4, top(Ann.gear).gold = 400, top(Ann.gear).slot is none, not top(Ann.gear).big]

  - name: Pantyhose of Giant Strength is worn for +3, but not by a Warrior
    place:
      Ann.hand: [Pantyhose of Giant Strength, Warrior]
    choices:
      - Ann: Play Pantyhose of Giant Strength
      - expect: Ann.strength = 4 and count(Ann.worn) = 1
      - Ann: Play Warrior
    expect: [not Ann.worn, top(Ann.gear).gold = 600, top(Ann.gear).slot is none, not top(Ann.gear).big]

  - name: Singing & Dancing Sword is worn for +2, but not by a Thief
    place:
      Ann.hand: [Singing & Dancing Sword, Thief]
    choices:
      - Ann: Play Singing & Dancing Sword
      - expect: Ann.strength = 3 and count(Ann.worn) = 1
      - Ann: Play Thief
    expect: [not Ann.worn, top(Ann.gear).gold = 400, top(Ann.gear).slot is none, not top(Ann.gear).big]

  - name: Spiky Knees is worn for +1
    place:
      Ann.hand: Spiky Knees
    choices: [Ann: Play Spiky Knees]
    expect:
      - Ann.strength = 2
      - count(Ann.worn) = 1
      - top(Ann.gear).gold = 200
      - top(Ann.gear).slot is none
      - not top(Ann.gear).big

  - name: Stepladder gives +3 only to a Halfling
    place:
      Ann.hand: [Stepladder, Halfling]
    choices:
      - Ann: Play Stepladder
      - not_offered: Equip Stepladder
      - expect: Ann.strength = 1
      - Ann: Play Halfling
      - Ann: Equip Stepladder
    expect: [Ann.strength = 4, top(Ann.gear).gold = 400, top(Ann.gear).slot is none, top(Ann.gear).big]

  - name: Horny Helmet gives an Elf +3
    place:
      Ann.traits: Elf
      Ann.hand: Horny Helmet
    choices: [Ann: Play Horny Helmet]
    expect: Ann.strength = 4

  - name: Boots of Running Really Fast escape on a 3
    place:
      door_deck: Harpies
      Ann.worn: Boots of Running Really Fast
    given: set Ann.level to 3
    dice: [3]
    run: kick open the door
    expect: Ann.level = 3

  - name: Sandals of Protection stop a Curse at the door, and not one that is played
    place:
      door_deck: Duck of Doom
      Ann.worn: Sandals of Protection
      Bob.hand: Lose a Level
    given: set Ann.level to 5
    run: take a turn
    choices:
      - Ann: Kick open the door
      - Bob: Play Lose a Level
      - Bob: Ann
    expect: Ann.level = 4

  - name: Rat on a Stick, even carried, escapes a monster printed at level 8
    place:
      door_deck: Gazebo
      Ann.carried: Rat on a Stick
      Bob.hand: Ancient
    given: |
      set Ann.level to 5
      until turn ends: modify run_bonus(p, m) by -10
    run: kick open the door
    choices: [Bob: Play Ancient on Gazebo, Ann: Discard Rat on a Stick to escape]
    expect: [Ann.level = 5, not Ann.gear]

  - name: Rat on a Stick does not escape level 10
    place:
      door_deck: Net Troll
      Ann.carried: Rat on a Stick
      Ann.assets: Hireling
    run: kick open the door
    choices:
      - offered: Discard Hireling to escape
      - not_offered: Discard Rat on a Stick to escape
      - Ann: Discard Hireling to escape

  - name: Tuba of Charm escapes on a 2, and earns a Treasure
    place:
      door_deck: Harpies
      Ann.worn: Tuba of Charm
    dice: [2]
    run: kick open the door
    expect: count(Ann.hand) = 1

  - name: Tuba of Charm earns nothing when caught
    place:
      door_deck: Harpies
      Ann.worn: Tuba of Charm
    dice: [1]
    run: kick open the door
    expect: not Ann.hand

  - name: Kneepads of Allure force a higher player to help for nothing
    place:
      door_deck: Harpies
      Ann.worn: Kneepads of Allure
    given: |
      set Ann.level to 2
      set Bob.level to 3
      set Cat.level to 2
    run: kick open the door
    choices: [not_offered: Force Cat to help, Ann: Force Bob to help]
    expect: [Ann.level = 3, count(Ann.hand) = 2, not Bob.hand]
