format: 1
defaults:
  players: [Ann, Bob, Cat]
  # These two would go off in the middle of other scenarios' draws.
  setup: move card("Hoard!") + card("Divine Intervention") to box
  run: kick open the door
  auto_pass: yes
scenarios:
  - name: Ancient adds 10 to a monster, and 2 to its Treasures
    place:
      door_deck: Lame Goblin
      Bob.hand: Ancient
      Ann.traits: Dwarf
      Ann.worn: Huge Rock
      Ann.assets: Really Impressive Title
    given: set Ann.level to 6
    choices: [Bob: Play Ancient on Lame Goblin, expect: monster_strength = 11]
    expect:
      - count(Ann.hand) = 3
      - '"Ancient" in door_discards'

  - name: Humongous adds 10 to a monster, and 2 to its Treasures
    place:
      door_deck: Lame Goblin
      Bob.hand: Humongous
      Ann.traits: Dwarf
      Ann.worn: Huge Rock
      Ann.assets: Really Impressive Title
    given: set Ann.level to 6
    choices: [Bob: Play Humongous on Lame Goblin, expect: monster_strength = 11]
    expect:
      - count(Ann.hand) = 3
      - '"Humongous" in door_discards'

  - name: Enraged adds 5 to a monster, and 1 to its Treasures
    place:
      door_deck: Lame Goblin
      Bob.hand: Enraged
      Ann.traits: Dwarf
      Ann.worn: Huge Rock
      Ann.assets: Really Impressive Title
    given: set Ann.level to 6
    choices: [Bob: Play Enraged on Lame Goblin, expect: monster_strength = 6]
    expect:
      - count(Ann.hand) = 2
      - '"Enraged" in door_discards'

  - name: Intelligent adds 5 to a monster, and 1 to its Treasures
    place:
      door_deck: Lame Goblin
      Bob.hand: Intelligent
      Ann.traits: Dwarf
      Ann.worn: Huge Rock
      Ann.assets: Really Impressive Title
    given: set Ann.level to 6
    choices: [Bob: Play Intelligent on Lame Goblin, expect: monster_strength = 6]
    expect:
      - count(Ann.hand) = 2
      - '"Intelligent" in door_discards'

  - name: 1,000 Gold Pieces gives any player a level
    place:
      Bob.hand: ["1,000 Gold Pieces"]
    run: offer any_time to players
    choices:
      - Bob: Play 1,000 Gold Pieces
      - Bob: Cat
    expect:
      - Cat.level = 2
      - top(treasure_discards) is "1,000 Gold Pieces"

  - name: Boil an Anthill gives any player a level
    place:
      Bob.hand: Boil an Anthill
    run: offer any_time to players
    choices: [Bob: Play Boil an Anthill, Bob: Cat]
    expect:
      - Cat.level = 2
      - top(treasure_discards) is "Boil an Anthill"

  - name: Bribe GM with Food gives any player a level
    place:
      Bob.hand: Bribe GM with Food
    run: offer any_time to players
    choices: [Bob: Play Bribe GM with Food, Bob: Cat]
    expect:
      - Cat.level = 2
      - top(treasure_discards) is "Bribe GM with Food"

  - name: Convenient Addition Error gives any player a level
    place:
      Bob.hand: Convenient Addition Error
    run: offer any_time to players
    choices: [Bob: Play Convenient Addition Error, Bob: Cat]
    expect:
      - Cat.level = 2
      - top(treasure_discards) is "Convenient Addition Error"

  - name: Invoke Obscure Rules gives any player a level
    place:
      Bob.hand: Invoke Obscure Rules
    run: offer any_time to players
    choices: [Bob: Play Invoke Obscure Rules, Bob: Cat]
    expect:
      - Cat.level = 2
      - top(treasure_discards) is "Invoke Obscure Rules"

  - name: Potion of General Studliness gives any player a level
    place:
      Bob.hand: Potion of General Studliness
    run: offer any_time to players
    choices: [Bob: Play Potion of General Studliness, Bob: Cat]
    expect:
      - Cat.level = 2
      - top(treasure_discards) is "Potion of General Studliness"

  - name: Baby may take strength below 1, but leaves 1 Treasure
    place:
      door_deck: Lame Goblin
      Ann.hand: [Baby, Sleep Potion]
    choices: [Ann: Play Baby on Lame Goblin, expect: monster_strength = -4 and treasures_at_stake = 1]
    expect: Ann.level = 2

  - name: Baby takes away a Treasure
    place:
      door_deck: Harpies
      Ann.hand: Baby
    choices: [Ann: Play Baby on Harpies]
    expect: count(Ann.hand) = 1

  - name: Wandering Monster adds a monster, with its own level and Treasure
    place:
      door_deck: Harpies
      Bob.hand: [Wandering Monster, Pit Bull]
      Ann.traits: Dwarf
      Ann.worn: Spiky Knees
    given: set Ann.level to 6
    choices: [Bob: Play Wandering Monster with Pit Bull, expect: monster_strength = 6]
    expect: [Ann.level = 8, count(Ann.hand) = 3, count(door_discards) = 3]

  - name: Mate shares an earlier enhancer, and is run from separately
    place:
      door_deck: Harpies
      Bob.hand: [Mate, Enraged]
    given: set Ann.level to 6
    dice: [1, 1]
    choices:
      - Bob: Play Enraged on Harpies
      - Bob: Play Mate on Harpies
      - expect: monster_strength = 18
      - Ann: Harpies
    expect:
      - Ann.level = 2
      - '"Mate" in door_discards'

  - name: Mate keeps the enhancers when its twin is removed
    place:
      door_deck: Bullrog
      Bob.hand: [Mate, Enraged]
      Ann.hand: Pollymorph Potion
    choices:
      - Bob: Play Enraged on Bullrog
      - Bob: Play Mate on Bullrog
      - Ann: Use Pollymorph Potion on Bullrog
      - expect: monster_strength = 23 and treasures_at_stake = 12

  - name: Illusion replaces a monster and its enhancers
    place:
      door_deck: Bullrog
      Bob.hand: Ancient
      Ann.hand: [Illusion, Lame Goblin]
    given: set Ann.level to 2
    choices: [Bob: Play Ancient on Bullrog, Ann: Play Illusion with Lame Goblin]
    expect: [Ann.level = 3, count(Ann.hand) = 1, count(door_discards) = 4]

  - name: Out to Lunch gives the fighter 2 Treasures and no level
    place:
      door_deck: Bullrog
      Bob.hand: Out to Lunch
    choices: [Bob: Play Out to Lunch]
    expect: [Ann.level = 1, count(Ann.hand) = 2]

  - name: Help Me Out Here! may discard an Item to make room
    place:
      door_deck: Harpies
      Ann.hand: Help Me Out Here!
      Ann.worn: Leather Armor
      Bob.worn: Mithril Armor
    given: set Ann.level to 2
    choices: [Ann: Play Help Me Out Here!]
    expect:
      - Ann.worn.name = ["Mithril Armor"]
      - '"Leather Armor" in treasure_discards'
      - Ann.level = 3

  - name: Help Me Out Here! may take a one-shot that would win
    place:
      door_deck: Harpies
      Ann.hand: Help Me Out Here!
      Bob.carried: [Magic Missile, Sleep Potion]
    choices: [Ann: Play Help Me Out Here!, Ann: Use Magic Missile for the players]
    expect: Ann.level = 2

  - name: Cheat! lifts a Class limit, and is discarded with its Item
    place:
      Ann.hand: [Cheat!, Staff of Napalm, Lose a Small Item]
    run: offer turn_end to you
    choices:
      - Ann: Play Cheat!
      - expect: Ann.strength = 6
      - Ann: Play Lose a Small Item
      - Ann: Ann
    expect:
      - '"Cheat!" in door_discards'
      - not Ann.gear

  - name: Cheat! does not go with a stolen Item
    place:
      Ann.worn: Staff of Napalm
      Bob.traits: Thief
      Bob.hand: Crabs
    given: move card("Cheat!") to card("Staff of Napalm").attached
    dice: [6]
    run: offer any_time to players
    choices: [Bob: Try to steal an Item (discard a card)]
    expect:
      - '"Cheat!" in door_discards'
      - '"Staff of Napalm" in Bob.carried'

  - name: Divine Intervention at the door raises every Cleric
    place:
      door_deck: [Divine Intervention, Crabs]
      Bob.traits: Cleric
      Cat.traits: Cleric
    expect:
      - Ann.level = 1
      - Bob.level = 2
      - Cat.level = 2
      - '"Divine Intervention" in door_discards'

  - name: Kill the Hireling needs a Hireling, and discards him
    place:
      Ann.hand: [Kill the Hireling, Boil an Anthill]
      Bob.hand: Hireling
    run: offer any_time to players
    choices:
      - offered: Play Boil an Anthill
      - not_offered: Play Kill the Hireling
      - Bob: Play Hireling
      - Ann: Play Kill the Hireling
      - Ann: Ann
    expect: [Ann.level = 2, not Bob.assets]

  - name: Mutilate the Bodies is played only after a combat
    place:
      door_deck: Lame Goblin
      Bob.hand: [Mutilate the Bodies, Sleep Potion]
    given: set Ann.level to 2
    run: take a turn
    choices:
      - offered: Use Sleep Potion for the players
      - not_offered: Play Mutilate the Bodies
      - Bob: Play Mutilate the Bodies
      - expect: Ann.level = 3
      - Bob: Bob
    expect: Bob.level = 2

  - name: Whine at the GM is barred to those who share the top level
    players: [Ann, Bob, Cat, Dan]
    place:
      Ann.hand: Whine at the GM
    given: |
      set Ann.level to 3
      set Bob.level to 3
    run: offer any_time to players
    choices:
      - Ann: Play Whine at the GM
      - not_offered: Ann
      - not_offered: Bob
      - Ann: Cat
    expect: Cat.level = 2

  - name: Hireling gives +1 and holds a second Big Item, which is lost with him
    place:
      door_deck: Bigfoot
      Ann.hand: [Hireling, Chainsaw of Bloody Dismemberment]
      Ann.worn: Huge Rock
    run: take a turn
    choices:
      - Ann: Play Hireling
      - Ann: Hand Hireling an Item
      - Ann: Chainsaw of Bloody Dismemberment
      - expect: Ann.strength = 8
      - Ann: Kick open the door
      - not_offered: Hand Hireling an Item
      - Ann: Discard Hireling to escape
    expect:
      - Ann.gear.name = ["Huge Rock"]
      - not Ann.assets

  - name: Really Impressive Title gives +3, and is not an Item
    place:
      Ann.hand: [Really Impressive Title, Lose a Small Item]
    run: offer turn_end to you
    choices:
      - Ann: Play Really Impressive Title
      - Ann: Play Lose a Small Item
      - Ann: Ann
    expect: Ann.strength = 4

  - name: Hoard! drawn face down gives 3 Treasures
    place:
      door_deck: Lame Goblin
      treasure_deck: Hoard!
    given: set Ann.level to 2
    expect:
      - count(Ann.hand) = 3
      - '"Hoard!" in treasure_discards'

  - name: Steal a Level takes it from a player above level 1
    place:
      Ann.hand: Steal a Level
    given: set Cat.level to 4
    run: offer any_time to players
    choices: [Ann: Play Steal a Level]
    expect: [Ann.level = 2, Bob.level = 1, Cat.level = 3]
