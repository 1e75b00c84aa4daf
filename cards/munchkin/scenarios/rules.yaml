format: 1
defaults:
  players: [Ann, Bob, Cat]
  # These two would go off in the middle of other scenarios' draws.
  setup: move card("Hoard!") + card("Divine Intervention") to box
  run: take a turn
  auto_pass: yes
scenarios:
  - name: Setting up deals 4 and 4, takes a sex and opening plays, and rolls for the first turn
    place:
      door_deck: Elf
      treasure_deck: Leather Armor
    dice: [3, 6, 6, 2, 5]
    run: begin with the top cards
    choices:
      - Ann: Female
      - Bob: Male
      - Cat: Male
      - Ann: Play Elf
      - Ann: Play Leather Armor
    expect:
      - Ann.sex is female
      - count(Ann.hand) = 6
      - count(Bob.hand where it is door) = 4
      - count(Bob.hand) = 8
      - Ann.strength = 2
      - current = Cat

  - name: A Door that is no monster or Curse goes to the hand, and looting draws another
    place:
      door_deck: [Elf, Crabs]
    choices: [Ann: Play Elf, Ann: Loot the room]
    expect:
      - '"Elf" in Ann.traits'
      - Ann.hand.name = ["Crabs"]

  - name: After a Curse a player may look for trouble, and then does not loot
    place:
      door_deck: [Lose a Level, Crabs]
      Ann.hand: Lame Goblin
    given: set Ann.level to 3
    choices: [Ann: Look for trouble with Lame Goblin (level 1)]
    expect:
      - Ann.level = 3
      - top(door_deck) is "Crabs"

  - name: A fight at the door leaves no trouble or loot
    place:
      door_deck: [Lame Goblin, Crabs]
      Ann.hand: [Harpies, Elf]
    given: set Ann.level to 2
    choices: [offered: End turn, not_offered: Look for trouble with Harpies (level 4)]
    expect: top(door_deck) is "Crabs"

  - name: An empty deck is refilled from its discards
    place:
      door_discards: Crabs
    given: move door_deck to box
    run: draw 2 doors
    expect: Ann.hand.name = ["Crabs"]

  - name: Charity goes to the lowest player
    place:
      Ann.hand: [Crabs, Harpies, Gazebo, Amazon, Bigfoot, Bullrog, Lawyers]
    given: |
      set Ann.level to 3
      set Bob.level to 2
    run: give charity
    choices: [Ann: Crabs, Ann: Gazebo]
    expect: [count(Ann.hand) = 5, count(Cat.hand) = 2]

  - name: Charity is split evenly, and the giver says who gets more
    place:
      Ann.hand: [Crabs, Harpies, Gazebo, Amazon, Bigfoot, Bullrog, Lawyers, Pukachu]
    given: set Ann.level to 3
    run: give charity
    choices:
      - Ann: Cat
      - Ann: Crabs
      - Ann: Gazebo
      - Ann: Amazon
    expect: [count(Bob.hand) = 1, count(Cat.hand) = 2]

  - name: A player tied for lowest discards
    place:
      Ann.hand: [Crabs, Harpies, Gazebo, Amazon, Bigfoot, Bullrog]
    given: set Bob.level to 2
    run: give charity
    choices: [Ann: Crabs]
    expect:
      - '"Crabs" in door_discards'
      - not Cat.hand

  - name: The dead get no charity
    place:
      Ann.hand: [Crabs, Harpies, Gazebo, Amazon, Bigfoot, Bullrog]
    given: |
      set Ann.level to 3
      set Bob.level to 2
      set Cat.dead to yes
    run: give charity
    choices: [Ann: Crabs]
    expect: '"Crabs" in Bob.hand'

  - name: A card just received may be played out of turn, and others may not
    place:
      Ann.hand: [Crabs, Harpies, Gazebo, Amazon, Bigfoot, Leather Armor]
      Bob.hand: [Elf, Spiky Knees]
    given: |
      set Ann.level to 3
      set Cat.level to 2
    run: give charity
    choices:
      - Ann: Leather Armor
      - not_offered: Play Elf
      - not_offered: Play Spiky Knees
      - Bob: Play Leather Armor
    expect: '"Leather Armor" in Bob.worn'

  - name: Out of turn a player may discard a Race, equip and trade, but not play an Item, play a Class or sell
    place:
      Bob.traits: Elf
      Bob.hand: [Thief, Spiky Knees]
      Bob.carried: [Pollymorph Potion, Leather Armor]
    choices:
      - offered: Discard a Race or Class
      - offered: Equip Leather Armor
      - offered: Offer a trade
      - not_offered: Play Thief
      - not_offered: Play Spiky Knees
      - not_offered: Sell Items
    unfinished: yes

  - name: In combat a player may play a Class, but not play, equip, trade or sell Items
    place:
      door_deck: Bullrog
      Ann.hand: [Thief, Spiky Knees]
      Ann.carried: [Pollymorph Potion, Leather Armor]
      Ann.worn: Huge Rock
    run: kick open the door
    choices:
      - offered: Play Thief
      - not_offered: Play Spiky Knees
      - not_offered: Equip Leather Armor
      - not_offered: Unequip Items
      - not_offered: Offer a trade
      - not_offered: Sell Items

  - name: Nobody equips while running away
    place:
      door_deck: Harpies
      Ann.carried: [Boots of Running Really Fast, Rat on a Stick]
    dice: [6]
    run: kick open the door
    choices: [offered: Discard Rat on a Stick to escape, not_offered: Equip Boots of Running Really Fast]

  - name: A new Race replaces the old, and a second copy cannot be played
    place:
      Ann.traits: Elf
      Ann.hand: [Elf, Dwarf]
    run: offer turn_end to you
    choices: [not_offered: Play Elf, Ann: Play Dwarf]
    expect:
      - Ann.traits.name = ["Dwarf"]
      - '"Elf" in door_discards'

  - name: A second Big Item cannot be played
    place:
      Ann.carried: Huge Rock
      Ann.hand: [Mithril Armor, Leather Armor]
    run: offer turn_end to you
    choices: [offered: Play Leather Armor, not_offered: Play Mithril Armor]

  - name: A slot holds one Item, and the other is carried
    place:
      Ann.worn: Leather Armor
      Ann.hand: Flaming Armor
    run: offer turn_end to you
    choices:
      - Ann: Play Flaming Armor
      - expect: Ann.strength = 2
      - Ann: Equip Flaming Armor
    expect:
      - Ann.strength = 3
      - '"Leather Armor" in Ann.carried'

  - name: A player has two hands
    place:
      Ann.worn: [Buckler of Swashing, Rat on a Stick]
      Ann.carried: [Sneaky Bastard Sword, Huge Rock]
    run: offer turn_end to you
    choices:
      - Ann: Equip Sneaky Bastard Sword
      - Ann: Rat on a Stick
      - expect: Ann.strength = 5
      - Ann: Equip Huge Rock
      - Ann: Buckler of Swashing
    expect: Ann.worn.name = ["Huge Rock"]

  - name: Unequipping is bounded
    place:
      Ann.worn: [Leather Armor, Spiky Knees]
    run: offer turn_end to you
    choices:
      - Ann: Unequip Items
      - Ann: Leather Armor
      - Ann: Done
      - expect: Ann.strength = 2
      - Ann: Equip Leather Armor
      - not_offered: Unequip Items

  - name: Each 1,000 gold buys a level, from the hand too, with no change
    place:
      Ann.hand: Pollymorph Potion
      Ann.worn: Mithril Armor
      Ann.carried: [Wand of Dowsing, Spiky Knees]
    run: offer turn_end to you
    choices:
      - Ann: Sell Items
      - Ann: Mithril Armor
      - not_offered: Done
      - Ann: Pollymorph Potion
      - Ann: Spiky Knees
      - Ann: Done
    expect: [Ann.level = 3, count(Ann.gear) = 1]

  - name: There is no sale under 1,000 gold
    place:
      Ann.worn: [Mithril Armor, Spiky Knees]
    run: offer turn_end to you
    choices: [offered: End turn, not_offered: Sell Items]

  - name: A sale stops at level 9
    place:
      Ann.carried: [Pollymorph Potion, Bow with Ribbons]
    given: set Ann.level to 8
    run: offer turn_end to you
    choices: [Ann: Sell Items, Ann: Bow with Ribbons]
    expect: [Ann.level = 9, not Ann.gear]

  - name: A trade that is accepted swaps Items in play
    place:
      Ann.worn: Leather Armor
      Ann.hand: Spiky Knees
      Bob.carried: Sleep Potion
    run: offer any_time to players
    choices:
      - Ann: Offer a trade
      - Ann: Bob
      - not_offered: Spiky Knees
      - Ann: Leather Armor
      - Ann: Sleep Potion
      - Bob: Yes
    expect:
      - '"Leather Armor" in Bob.worn'
      - '"Sleep Potion" in Ann.carried'

  - name: A gift may be refused, and the offer is used up
    place:
      Ann.worn: Leather Armor
    run: offer any_time to players
    choices:
      - Ann: Offer a trade
      - Ann: Bob
      - Ann: Leather Armor
      - Bob: No
      - offered: Unequip Items
      - not_offered: Offer a trade
    expect: '"Leather Armor" in Ann.worn'

  - name: A trade cannot give anyone a second Big Item
    place:
      Ann.worn: Huge Rock
      Bob.worn: Mithril Armor
    run: offer any_time to players
    choices:
      - Ann: Offer a trade
      - Ann: Bob
      - Ann: Huge Rock
      - Ann: Done
    expect: '"Huge Rock" in Ann.worn'

  - name: Bystanders may trade with each other, and not with the fighter
    place:
      door_deck: Bullrog
      Ann.worn: Spiky Knees
      Bob.worn: Leather Armor
    run: kick open the door
    choices:
      - Bob: Offer a trade
      - Bob: Leather Armor
      - Cat: Yes
    expect: '"Leather Armor" in Cat.gear'

  - name: A tie is lost, and a 5 escapes
    place:
      door_deck: Harpies
    given: set Ann.level to 4
    dice: [5]
    expect: [Ann.level = 4, not Ann.hand]

  - name: Responses go round until everyone has passed
    place:
      door_deck: Harpies
      Ann.hand: Magic Missile
      Bob.hand: Sleep Potion
      Cat.hand: Enraged
    given: set Ann.level to 7
    run: kick open the door
    choices:
      - Ann: Pass
      - Bob: Pass
      - Cat: Play Enraged on Harpies
      - Ann: Use Magic Missile for the players
      - Bob: Use Sleep Potion for the monsters
    expect: [Ann.level = 8, count(Ann.hand) = 3]

  - name: An Undead monster may join another, and no other may
    place:
      door_deck: Mr. Bones
      Bob.hand: [Undead Horse, Harpies]
    given: set Ann.level to 7
    run: kick open the door
    choices:
      - offered: Send in Undead Horse
      - not_offered: Send in Harpies
      - Bob: Send in Undead Horse
    expect: Ann.level = 9

  - name: An Undead monster cannot join the living
    place:
      door_deck: Bullrog
      Ann.hand: Undead Horse
    run: kick open the door
    choices: [offered: Ask for help, not_offered: Send in Undead Horse]

  - name: A helper gets the promised share and Item, and no level
    place:
      door_deck: Net Troll
      treasure_deck: [Huge Rock, Spiky Knees, Stepladder]
      Ann.carried: Sleep Potion
    given: |
      set Ann.level to 5
      set Bob.level to 6
    run: kick open the door
    choices:
      - Ann: Ask for help
      - Ann: Bob
      - Ann: 1
      - Ann: My helper picks first
      - Ann: Sleep Potion
      - Bob: Yes
      - Bob: Spiky Knees
      - Bob: Play Spiky Knees
    expect:
      - Ann.level = 6
      - Bob.level = 6
      - count(Ann.hand) = 2
      - '"Spiky Knees" in Bob.worn'
      - '"Sleep Potion" in Bob.carried'

  - name: The fighter may keep the first pick, and may ask another player after a refusal
    place:
      door_deck: Harpies
      treasure_deck: [Huge Rock, Spiky Knees]
    given: set Cat.level to 4
    run: kick open the door
    choices:
      - Ann: Ask for help
      - Ann: Bob
      - Ann: 2
      - Bob: No
      - Ann: Ask for help
      - Ann: Cat
      - Ann: 1
      - Ann: I pick first
      - Cat: Yes
      - Ann: Huge Rock
    expect:
      - Cat.hand.name = ["Spiky Knees"]
      - not Bob.hand

  - name: A monster's bonus applies through the helper, and each runs separately
    place:
      door_deck: Harpies
      Bob.traits: Wizard
    given: |
      set Ann.level to 3
      set Bob.level to 3
    dice: [5, 1]
    run: kick open the door
    choices:
      - Ann: Ask for help
      - Ann: Bob
      - Ann: 0
      - Bob: Yes
      - expect: monster_strength = 9
    expect: [Ann.level = 3, Bob.level = 1]

  - name: A player runs from monsters in any order, and the dead skip the rest
    place:
      door_deck: Harpies
      Bob.hand: [Wandering Monster, Bullrog]
    given: set Ann.level to 6
    dice: [1]
    run: kick open the door
    choices: [Bob: Play Wandering Monster with Bullrog, Ann: Bullrog]
    expect: [Ann.dead, Ann.level = 6]

  - name: The body is looted from the highest level down, with ties rolled
    players: [Ann, Bob, Cat, Dan]
    place:
      Ann.traits: [Elf, Half-Breed]
      Ann.curses: Malign Mirror
      Ann.worn: Huge Rock
      Ann.assets: Hireling
      Ann.hand: [Crabs, Harpies]
    given: |
      set Dan.level to 5
      move card("Cheat!") to card("Huge Rock").attached
    dice: [2, 4]
    run: die
    choices:
      - Dan: Cheat!
      - Cat: Huge Rock
      - Bob: Crabs
    expect:
      - count(Ann.traits) = 2
      - count(Ann.curses) = 1
      - '"Huge Rock" in Cat.hand'
      - '"Hireling" in treasure_discards'
      - not Ann.hand

  - name: The dead are back at level 1 when the next turn begins, with no cards
    place:
      door_deck: [Elf, Dwarf]
    given: |
      set Ann.level to 7
      die
      set current to Bob
    expect: [not Ann.dead, Ann.level = 1, not Ann.hand]

  - name: With death_keeps_level the dead are back at their level
    settings: {death_keeps_level: yes}
    place:
      door_deck: [Elf, Dwarf]
    given: |
      set Ann.level to 7
      die
      set current to Bob
    expect: [not Ann.dead, Ann.level = 7]

  - name: After a death a player draws 4 and 4 before their own turn
    given: die
    choices: [offered: Kick open the door]
    unfinished: yes
    expect:
      - count(Ann.hand) = 8
      - count(Ann.hand where it is door) = 4

  - name: A kill gives the winning level
    place:
      door_deck: Lame Goblin
    given: set Ann.level to 9
    expect: winners = [Ann]

  - name: A fighter and an Elf who reach level 10 together both win
    place:
      door_deck: Bigfoot
      Bob.traits: Elf
    given: |
      set Ann.level to 9
      set Bob.level to 9
    choices:
      - Ann: Ask for help
      - Ann: Bob
      - Ann: 0
      - Bob: Yes
    expect: winners = [Ann, Bob]

  - name: The others may respond between a Door that is no monster and looking for trouble
    place:
      door_deck: Elf
      Ann.hand: Harpies
      Bob.hand: Duck of Doom
    given: set Ann.level to 5
    run: kick open the door
    choices:
      - offered: Play Duck of Doom
      - expect: '"Elf" in Ann.hand'
      - Bob: Play Duck of Doom
      - Bob: Ann
      - offered: Look for trouble with Harpies (level 4)
      - expect: Ann.level = 3

  - name: The others may respond between a battle and the end of the turn
    place:
      door_deck: Crabs
      Bob.hand: Mutilate the Bodies
    given: set Ann.level to 2
    run: take a turn
    choices: [Bob: Play Mutilate the Bodies, Bob: Bob]
    expect: [Ann.level = 3, Bob.level = 2]

  - name: A one-shot may be put on the table, and used from there
    place:
      door_deck: Harpies
      Ann.hand: Magic Missile
    run: take a turn
    choices:
      - Ann: Put Magic Missile on the table for later
      - expect: '"Magic Missile" in Ann.carried and Ann.strength = 1'
      - Ann: Use Magic Missile for the players
    expect: Ann.level = 2
