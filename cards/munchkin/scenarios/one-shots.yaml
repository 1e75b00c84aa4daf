format: 1
defaults:
  players: [Ann, Bob, Cat]
  # These two would go off in the middle of other scenarios' draws.
  setup: move card("Hoard!") + card("Divine Intervention") to box
  run: kick open the door
  auto_pass: yes
scenarios:
  - name: Electric Radioactive Acid Potion gives +5 to the players
    place:
      door_deck: Plutonium Dragon
      Bob.hand: Electric Radioactive Acid Potion
    choices: [Bob: Use Electric Radioactive Acid Potion for the players, expect: party_strength = 6]
    expect:
      - top(treasure_discards) is "Electric Radioactive Acid Potion"
      - top(treasure_discards).gold = 200

  - name: Magic Missile gives +5 to the monsters
    place:
      door_deck: Plutonium Dragon
      Bob.carried: Magic Missile
    choices: [Bob: Use Magic Missile for the monsters, expect: monster_strength = 25]
    expect:
      - top(treasure_discards) is "Magic Missile"
      - top(treasure_discards).gold = 300

  - name: Pretty Balloons gives +5 to the players
    place:
      door_deck: Plutonium Dragon
      Bob.hand: Pretty Balloons
    choices: [Bob: Use Pretty Balloons for the players, expect: party_strength = 6]
    expect:
      - top(treasure_discards) is "Pretty Balloons"
      - top(treasure_discards).gold = 0

  - name: Cotion of Ponfusion gives +3 to the monsters
    place:
      door_deck: Plutonium Dragon
      Bob.carried: Cotion of Ponfusion
    choices: [Bob: Use Cotion of Ponfusion for the monsters, expect: monster_strength = 23]
    expect:
      - top(treasure_discards) is "Cotion of Ponfusion"
      - top(treasure_discards).gold = 100

  - name: Flaming Poison Potion gives +3 to the players
    place:
      door_deck: Plutonium Dragon
      Bob.hand: Flaming Poison Potion
    choices: [Bob: Use Flaming Poison Potion for the players, expect: party_strength = 4]
    expect:
      - top(treasure_discards) is "Flaming Poison Potion"
      - top(treasure_discards).gold = 100

  - name: Freezing Explosive Potion gives +3 to the monsters
    place:
      door_deck: Plutonium Dragon
      Bob.carried: Freezing Explosive Potion
    choices: [Bob: Use Freezing Explosive Potion for the monsters, expect: monster_strength = 23]
    expect:
      - top(treasure_discards) is "Freezing Explosive Potion"
      - top(treasure_discards).gold = 100

  - name: Nasty-Tasting Sports Drink gives +2 to the players
    place:
      door_deck: Plutonium Dragon
      Bob.hand: Nasty-Tasting Sports Drink
    choices: [Bob: Use Nasty-Tasting Sports Drink for the players, expect: party_strength = 3]
    expect:
      - top(treasure_discards) is "Nasty-Tasting Sports Drink"
      - top(treasure_discards).gold = 200

  - name: Potion of Idiotic Bravery gives +2 to the monsters
    place:
      door_deck: Plutonium Dragon
      Bob.carried: Potion of Idiotic Bravery
    choices: [Bob: Use Potion of Idiotic Bravery for the monsters, expect: monster_strength = 22]
    expect:
      - top(treasure_discards) is "Potion of Idiotic Bravery"
      - top(treasure_discards).gold = 100

  - name: Sleep Potion gives +2 to the players
    place:
      door_deck: Plutonium Dragon
      Bob.hand: Sleep Potion
    choices: [Bob: Use Sleep Potion for the players, expect: party_strength = 3]
    expect:
      - top(treasure_discards) is "Sleep Potion"
      - top(treasure_discards).gold = 100

  - name: Potion of Halitosis gives +2 to the monsters
    place:
      door_deck: Plutonium Dragon
      Bob.carried: Potion of Halitosis
    choices: [Bob: Use Potion of Halitosis for the monsters, expect: monster_strength = 22]
    expect:
      - top(treasure_discards) is "Potion of Halitosis"
      - top(treasure_discards).gold = 100

  - name: Potion of Halitosis kills Floating Nose
    place:
      door_deck: Floating Nose
      Ann.hand: Potion of Halitosis
    choices: [Ann: Use Potion of Halitosis to kill Floating Nose]
    expect: [Ann.level = 2, count(Ann.hand) = 3]

  - name: Yuppie Water gives +2 for each Elf in the fight
    place:
      door_deck: Bullrog
      Ann.traits: Elf
      Bob.traits: Elf
      Cat.hand: Yuppie Water
    choices:
      - Ann: Ask for help
      - Ann: Bob
      - Ann: 0
      - Bob: Yes
      - Cat: Use Yuppie Water for the players
      - expect: party_strength = 6

  - name: Yuppie Water needs an Elf
    place:
      door_deck: Bullrog
      Ann.hand: Yuppie Water
    choices: [offered: Ask for help, not_offered: Use Yuppie Water for the players]

  - name: Doppleganger doubles one-shots too, and bars a helper
    place:
      door_deck: Bullrog
      Ann.hand: [Doppleganger, Sleep Potion, Magic Missile]
    given: set Ann.level to 3
    choices:
      - expect: card("Doppleganger").potential = 3
      - Ann: Use Doppleganger for the players
      - Ann: Use Sleep Potion for the players
      - expect: party_strength = 10
      - not_offered: Ask for help

  - name: Doppleganger cannot be used with a helper
    place:
      door_deck: Bullrog
      Ann.hand: [Doppleganger, Sleep Potion]
    choices:
      - Ann: Ask for help
      - Ann: Bob
      - Ann: 0
      - Bob: Yes
      - offered: Use Sleep Potion for the players
      - not_offered: Use Doppleganger for the players

  - name: Friendship Potion ends the fight with no reward, and the room may be looted
    place:
      door_deck: [Harpies, Crabs]
      Bob.hand: Friendship Potion
    given: set Ann.level to 8
    run: take a turn
    choices: [Bob: Use Friendship Potion, Ann: Yes]
    expect:
      - Ann.level = 8
      - Ann.hand.name = ["Crabs"]

  - name: Pollymorph Potion leaves the Treasure and gives no level
    place:
      door_deck: Bullrog
      Ann.hand: Pollymorph Potion
    choices: [Ann: Use Pollymorph Potion on Bullrog]
    expect: [Ann.level = 1, count(Ann.hand) = 5]

  - name: Magic Lamp gives no Treasure for one monster of two
    place:
      door_deck: Bullrog
      Ann.hand: Magic Lamp
      Bob.hand: [Wandering Monster, Lame Goblin]
    given: set Ann.level to 2
    choices: [Bob: Play Wandering Monster with Lame Goblin, Ann: Use Magic Lamp on Bullrog]
    expect: [Ann.level = 3, count(Ann.hand) = 1]

  - name: Transferral Potion gives the fight and its rewards away, and the room may be looted
    place:
      door_deck: [Harpies, Crabs]
      Ann.hand: Transferral Potion
    given: set Cat.level to 5
    run: take a turn
    choices:
      - Ann: Use Transferral Potion
      - Ann: Cat
      - Ann: Yes
    expect:
      - Cat.level = 6
      - count(Cat.hand) = 2
      - Ann.level = 1
      - Ann.hand.name = ["Crabs"]

  - name: Instant Wall lets two willing players escape
    place:
      door_deck: Stoned Golem
      Ann.hand: Instant Wall
    given: "until turn ends: modify run_bonus(p, m) by -10"
    choices:
      - Ann: No
      - Ann: Ask for help
      - Ann: Bob
      - Ann: 0
      - Bob: Yes
      - Ann: Use Instant Wall
      - Ann: Ann
      - Ann: Bob
      - Bob: Yes
    expect: [not Ann.dead, not Bob.dead]

  - name: Instant Wall does nothing for the unwilling
    place:
      door_deck: Harpies
      Bob.hand: Instant Wall
    given: set Ann.level to 3
    dice: [1]
    choices: [Bob: Use Instant Wall, Ann: No]
    expect: Ann.level = 1

  - name: Invisibility Potion turns a failed roll into an escape
    place:
      door_deck: Harpies
      Ann.hand: Invisibility Potion
    given: set Ann.level to 3
    dice: [1]
    choices: [Ann: Use Invisibility Potion]
    expect: Ann.level = 3

  - name: Flask of Glue makes a player roll again
    place:
      door_deck: Harpies
      Bob.hand: Flask of Glue
    given: set Ann.level to 3
    dice: [6, 1]
    choices: [Bob: Use Flask of Glue]
    expect: Ann.level = 1

  - name: Flask of Glue works on an escape without a roll
    place:
      door_deck: Harpies
      Ann.assets: Hireling
      Bob.hand: Flask of Glue
    given: set Ann.level to 3
    dice: [1]
    choices: [Ann: Discard Hireling to escape, Bob: Use Flask of Glue]
    expect: Ann.level = 1

  - name: Loaded Die sets the face, and modifiers then apply
    place:
      door_deck: Flying Frogs
      Ann.hand: Loaded Die
    given: set Ann.level to 2
    dice: [1]
    choices: [Ann: Use Loaded Die, Ann: 6]
    expect: Ann.level = 2

  - name: Wand of Dowsing takes any card from the discards
    place:
      Bob.carried: Wand of Dowsing
      door_discards: [Crabs, Elf]
      treasure_discards: Huge Rock
    run: offer any_time to players
    choices:
      - Bob: Use Wand of Dowsing
      - offered: Huge Rock
      - not_offered: Wand of Dowsing
      - Bob: Elf
    expect:
      - Bob.hand.name = ["Elf"]
      - '"Wand of Dowsing" in treasure_discards'

  - name: Wishing Ring cancels a Curse on anyone
    place:
      door_deck: Duck of Doom
      Bob.hand: Wishing Ring
    given: set Ann.level to 5
    choices: [Bob: Use Wishing Ring to cancel Duck of Doom]
    expect:
      - Ann.level = 5
      - '"Duck of Doom" in door_discards'
      - not Bob.hand

  - name: Wishing Ring lifts the -5 of Change Sex, and not the change
    place:
      door_deck: Change Sex
      Ann.carried: Wishing Ring
    choices: [Ann: Pass, Ann: Use Wishing Ring to lift Change Sex from Ann]
    expect: [Ann.sex is female, Ann.strength = 1, not Ann.curses]

  - name: Loaded Die works on a roll for Bad Stuff
    place:
      door_deck: ["3,872 Orcs"]
      Ann.hand: Loaded Die
    given: set Ann.level to 5
    dice: [1, 2]
    choices:
      - Ann: Pass
      - Ann: Pass
      - Ann: Use Loaded Die
      - Ann: 3
    expect: [not Ann.dead, Ann.level = 2]
