# Scenarios for docs/cookbooks/munchkin.md. Each name starts with the name of its recipe's card.
format: 1
defaults:
  players: [Ann, Bob, Cat]
  # These two would go off in the middle of the scenarios' draws.
  setup: move card("Hoard!") + card("Divine Intervention") to box
  given: set Ann.level to 4
  run: kick open the door
  auto_pass: yes
scenarios:
  - name: Damp Ogre takes two levels
    place: {door_deck: Damp Ogre}
    dice: [4]
    expect: Ann.level = 2

  - name: Beard Moth is stronger against a Dwarf
    place: {monsters: Beard Moth, Ann.traits: Dwarf}
    run: set fighter to Ann
    expect: monster_strength = 9

  - name: Beard Moth is weaker against a Cleric, and Half-Breed lifts only the drawback
    place: {monsters: Beard Moth, Ann.traits: [Dwarf, Half-Breed, Cleric, Super Munchkin]}
    run: set fighter to Ann
    expect: monster_strength = 3

  - name: Heap of Leftovers counts discarded monsters
    place: {monsters: Heap of Leftovers, door_discards: [Crabs, Harpies, Elf]}
    run: set fighter to Ann
    expect: monster_strength = 7

  - name: Heap of Leftovers stops at +6
    place: {monsters: Heap of Leftovers, door_discards: [Crabs, Harpies, Gazebo, Bigfoot]}
    run: set fighter to Ann
    expect: monster_strength = 9

  - name: Toll Gnome charges the fighter, and not whoever sent it in
    place: {door_deck: Maul Rat, Ann.hand: [Harpies, Gazebo], Bob.hand: [Wandering Monster, Toll Gnome, Bigfoot]}
    choices: [Bob: Play Wandering Monster with Toll Gnome, Ann: Gazebo, Ann: Toll Gnome]
    dice: [6, 6]
    expect: ['Ann.hand.name = ["Harpies"]', 'Bob.hand.name = ["Bigfoot"]']

  - name: Soggy Salamander ignores fire, worn or thrown
    place: {door_deck: Soggy Salamander, Ann.worn: [Flaming Armor, Helm of Courage], Ann.hand: Flaming Poison Potion}
    dice: [6]
    choices: [Ann: Use Flaming Poison Potion for the players, expect: party_strength = 4 + 1]
    expect: Ann.strength = 4 + 1 + 2

  - name: Stuffed Shirt gives a lone fighter two Treasures and a Door
    place: {door_deck: [Stuffed Shirt, Harpies]}
    expect: [count(Ann.hand where it is treasure) = 2, '"Harpies" in Ann.hand', Ann.level = 5]

  - name: Stuffed Shirt has one Treasure for a pair
    place: {monsters: Stuffed Shirt}
    run: |
      set fighter to Ann
      set helper to Bob
    expect: treasures_at_stake = 1

  - name: Freshly Buried makes a monster stronger, richer and Undead
    place: {door_deck: Harpies, Bob.hand: Freshly Buried}
    dice: [6]
    choices:
      - Bob: Play Freshly Buried on Harpies
      - expect: [monster_strength = 7, treasures_at_stake = 3, facing_undead]

  - name: Rust Badger takes Armor
    place: {door_deck: Rust Badger, Ann.worn: [Leather Armor, Helm of Courage]}
    dice: [1]
    expect: ['Ann.worn.name = ["Helm of Courage"]', Ann.level = 4]

  - name: Rust Badger takes levels if the Armor is only carried
    place: {door_deck: Rust Badger, Ann.carried: Leather Armor}
    dice: [1]
    expect: [count(Ann.gear) = 1, Ann.level = 2]

  - name: Bailiff Bat takes the Item that is chosen
    place: {door_deck: Bailiff Bat, Ann.worn: [Leather Armor, Helm of Courage]}
    dice: [1]
    choices: [offered: [An Item, Three levels], Ann: [An Item, Leather Armor]]
    expect: ['Ann.worn.name = ["Helm of Courage"]', Ann.level = 4]

  - name: Bailiff Bat takes levels from a player with no Items
    place: {door_deck: Bailiff Bat}
    dice: [1]
    expect: Ann.level = 1

  - name: Wobbly Boulder kills on a roll that a Curse brings below 1
    place: {door_deck: Wobbly Boulder, Ann.curses: Chicken on Your Head}
    dice: [1, 1]
    expect: Ann.dead

  - name: Wobbly Boulder takes a level on 4
    place: {door_deck: Wobbly Boulder}
    dice: [1, 4]
    expect: [not Ann.dead, Ann.level = 3]

  - name: Wobbly Boulder does nothing on 5
    place: {door_deck: Wobbly Boulder}
    dice: [1, 5]
    expect: [not Ann.dead, Ann.level = 4]

  - name: Gossiping Crow passes an Item to the left
    place: {door_deck: Gossiping Crow, Ann.carried: [Leather Armor, Helm of Courage]}
    dice: [1]
    choices: [Ann: Leather Armor]
    expect: ['"Leather Armor" in Bob.gear', count(Ann.gear) = 1]

  - name: Express Tortoise catches a 6
    place: {door_deck: Express Tortoise}
    dice: [6]
    expect: Ann.level = 3

  - name: Express Tortoise ignores level 2
    place: {door_deck: Express Tortoise}
    given: set Ann.level to 2
    expect: Ann.level = 2
    rolls: 0

  - name: Garlic Clogs escape on a 4
    place: {door_deck: Harpies, Ann.worn: Garlic Clogs}
    dice: [4]
    expect: Ann.level = 4
    rolls: 1

  - name: Garlic Clogs escape Undead with no roll
    place: {door_deck: Undead Horse, Ann.worn: Garlic Clogs}
    expect: Ann.level = 4
    rolls: 0

  - name: Jealous Jackdaw lets the victim choose among the dearest
    place: {door_deck: Jealous Jackdaw, Ann.worn: [Flaming Armor, Helm of Courage], Ann.carried: Buckler of Swashing}
    choices: [offered: [Flaming Armor, Buckler of Swashing], not_offered: Helm of Courage, Ann: Buckler of Swashing]
    expect: [count(Ann.worn) = 2, not Ann.carried]

  - name: Pins and Needles loses one fight, and is gone
    place: {door_deck: Maul Rat, Ann.curses: Pins and Needles}
    dice: [1]
    expect: [Ann.level = 3, not Ann.curses]

  - name: Pins and Needles waits through another player's fight
    place: {door_deck: [Pins and Needles, Maul Rat]}
    run: |
      have Bob suffer card("Pins and Needles")
      kick open the door
    expect: [Ann.level = 5, '"Pins and Needles" in Bob.curses']

  - name: Tiny Pockets stays through another player's kill
    place: {door_deck: Maul Rat}
    run: |
      have Bob suffer card("Tiny Pockets")
      kick open the door
    expect: [Ann.hand_limit = 5, Bob.hand_limit = 3]

  - name: Tiny Pockets ends with a kill
    place: {door_deck: Maul Rat, Ann.curses: Tiny Pockets}
    expect: [Ann.hand_limit = 5, not Ann.curses]

  - name: Portable Pulpit works for a Cleric who is no Elf
    place: {Ann.worn: Portable Pulpit, Ann.traits: Cleric}
    run: check your character
    expect: Ann.strength = 8

  - name: Portable Pulpit works neither for an Elf Cleric nor for a player with no Class
    place: {Ann.worn: Portable Pulpit, Ann.traits: [Cleric, Elf]}
    run: 'may "Go on?": move traits to box'
    choices: [expect: Ann.strength = 4, "Yes"]
    expect: Ann.strength = 4

  - name: Silver Ladle gives +4 against Undead, and +1 afterwards
    place: {door_deck: Undead Horse, Ann.worn: Silver Ladle}
    given: set Ann.level to 1
    expect: [Ann.level = 2, Ann.strength = 3]

  - name: Skeleton Keyring works once in a turn
    place: {Ann.worn: Skeleton Keyring, Ann.hand: [Crabs, Gazebo], door_deck: Harpies}
    run: 'phase turn: offer main to you'
    auto_pass: no
    choices: [Jingle Skeleton Keyring, Crabs, not_offered: Jingle Skeleton Keyring, Pass]
    expect: 'Ann.hand.name = ["Gazebo", "Harpies"]'

  - name: Exploding Turnip helps the monsters
    place: {door_deck: Maul Rat, Bob.hand: Exploding Turnip}
    dice: [6]
    choices:
      - offered: Use Exploding Turnip for the players
      - Bob: Use Exploding Turnip for the monsters
      - expect: monster_strength = 5
    expect: top(treasure_discards) is "Exploding Turnip"

  - name: Eviction Notice removes a level 6 monster for its Treasure
    place: {door_deck: Pukachu, Ann.carried: Eviction Notice}
    choices: [Ann: Use Eviction Notice on Pukachu]
    expect: [count(Ann.hand) = 2, Ann.level = 4, '"Eviction Notice" in treasure_discards']

  - name: Eviction Notice cannot remove a level 8 monster
    place: {door_deck: Gazebo, Ann.hand: [Eviction Notice, Magic Missile]}
    dice: [6]
    choices: [{player: Ann, window: battle, not_offered: Use Eviction Notice on Gazebo}]

  - name: Table Thump turns another player's 6 into a 1
    place: {door_deck: Harpies, Bob.hand: Table Thump}
    dice: [6]
    choices: [Bob: Use Table Thump]
    expect: [pips = 1, Ann.level = 2, not Bob.hand]

  - name: Yeti is strong, carries more, and is caught on a 5
    place: {door_deck: Gazebo, Ann.traits: Yeti}
    dice: [5]
    expect: [Ann.level = 1, Ann.strength = 3, Ann.big_limit = 2]

  - name: Yeti escapes on a 5 with Half-Breed
    place: {door_deck: Gazebo, Ann.traits: [Yeti, Half-Breed]}
    dice: [5]
    expect: Ann.level = 4

  - name: Heckler cheers twice at most
    place: {door_deck: Maul Rat, Bob.traits: Heckler, Bob.hand: [Crabs, Gazebo, Harpies]}
    dice: [6]
    choices:
      - Bob: [Cheer on Maul Rat, Crabs, Cheer on Maul Rat, Gazebo]
      - {player: Bob, window: battle, not_offered: Cheer on Maul Rat}
      - expect: monster_strength = 5
    expect: [count(Bob.hand) = 1, card("Maul Rat").strength = 1]

  - name: Fortune Teller draws once in a turn, for Curses on others
    place: {Bob.traits: Fortune Teller, door_deck: [Crabs, Gazebo]}
    run: |
      phase turn:
        have Bob suffer card("Duck of Doom")
      phase turn:
        repeat 2 times: suffer card("Duck of Doom")
    expect: 'Bob.hand.name = ["Crabs"]'

  - name: Floor Plan draws three and discards two
    place: {Ann.hand: Floor Plan, door_deck: [Crabs, Gazebo, Harpies]}
    run: offer main to you
    choices: [Ann: [Play Floor Plan, Crabs, Harpies]]
    expect: ['Ann.hand.name = ["Gazebo"]', count(door_discards) = 3]

  - name: Lost Property takes a cheap Item
    place: {Ann.hand: Lost Property, treasure_discards: [Flaming Armor, Leather Armor, Mithril Armor, Hireling]}
    run: offer main to you
    choices: [Ann: Play Lost Property, not_offered: [Mithril Armor, Hireling], Ann: Flaming Armor]
    expect: 'Ann.hand.name = ["Flaming Armor"]'

  - name: Surprise Birthday gets a card from each opponent
    place: {Ann.hand: Surprise Birthday, Bob.hand: [Crabs, Gazebo], Cat.hand: [Harpies, Bigfoot]}
    run: offer main to you
    choices: [Ann: Play Surprise Birthday, Bob: Gazebo, Cat: Harpies]
    expect: 'Ann.hand.name = ["Gazebo", "Harpies"]'

  - name: Audit takes a level from a higher player, out of turn
    place: {Bob.hand: Audit}
    run: offer any_time to opponents
    choices: [offered: Audit Ann, not_offered: Audit Cat, Bob: Audit Ann]
    expect: [Ann.level = 3, top(door_discards) is "Audit"]

  - name: Vow of Poverty is for those with no Items, below level 9
    players: [Ann, Bob, Cat, Dan]
    place: {Ann.hand: Vow of Poverty, Bob.carried: Leather Armor}
    given: set Dan.level to 9
    run: offer main to you
    choices: [Ann: Play Vow of Poverty, not_offered: [Bob, Dan], Ann: Cat]
    expect: Cat.level = 2

  - name: Pinch of Salt cancels a Curse on its owner
    place: {door_deck: Duck of Doom, Ann.hand: Pinch of Salt}
    choices: [Ann: Throw Pinch of Salt at Duck of Doom]
    expect: [Ann.level = 4, '"Pinch of Salt" in treasure_discards', '"Duck of Doom" in door_discards']

  - name: Pinch of Salt is not offered against another player's Curse
    place: {Bob.hand: Pinch of Salt}
    run: suffer card("Duck of Doom")
    auto_pass: no
    expect: Ann.level = 2

  - name: Decoy Trousers are left behind in place of Bad Stuff
    place: {door_deck: Gazebo, Ann.worn: Decoy Trousers}
    dice: [1]
    choices: [Ann: "Yes"]
    expect: [Ann.level = 4, not Ann.worn]

  - name: Spare Head is lost in place of a life
    place: {door_deck: Bullrog, Ann.worn: [Spare Head, Leather Armor]}
    given: set Ann.level to 6
    dice: [1]
    expect: [not Ann.dead, Ann.level = 5, 'Ann.worn.name = ["Leather Armor"]']

  - name: Padded Ego softens a loss of two, and not of one
    place: {Ann.worn: Padded Ego}
    run: |
      suffer card("Duck of Doom")
      suffer card("Lose a Level")
    expect: Ann.level = 2
