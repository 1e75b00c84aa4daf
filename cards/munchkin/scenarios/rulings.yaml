format: 1
defaults:
  players: [Ann, Bob, Cat]
  # These two would go off in the middle of other scenarios' draws.
  setup: move card("Hoard!") + card("Divine Intervention") to box
  run: kick open the door
  auto_pass: yes
scenarios:
  - name: "R1: Nothing but a kill takes a player from level 9"
    place:
      Ann.hand: [Boil an Anthill, Steal a Level]
      Ann.carried: Pollymorph Potion
    given: |
      set Ann.level to 9
      set Bob.level to 5
    run: offer turn_end to you
    choices:
      - not_offered: Sell Items
      - not_offered: Play Steal a Level
      - Ann: Play Boil an Anthill
      - not_offered: Ann
      - Ann: Cat
    expect: [Ann.level = 9, Bob.level = 5]

  - name: "R3: A forced helper leaves when the fight comes to be for the game"
    place:
      door_deck: Net Troll
      Ann.worn: Kneepads of Allure
      Cat.hand: Mate
    given: |
      set Ann.level to 8
      set Bob.level to 9
    choices:
      - Ann: Force Bob to help
      - expect: helper = Bob
      - Cat: Play Mate on Net Troll
      - offered: Ask for help
      - not_offered: Force Bob to help
    unfinished: yes
    expect: [not helper, Bob.level = 9]

  - name: "R3: At level 9 nobody can be forced"
    place:
      door_deck: Net Troll
      Ann.worn: Kneepads of Allure
    given: |
      set Ann.level to 9
      set Bob.level to 9
    choices: [offered: Ask for help, not_offered: Force Bob to help]
    unfinished: yes
    expect: for_the_game

  - name: "R4: Divine Intervention, looted face down, wins for a level 9 Cleric"
    place:
      door_deck: Divine Intervention
      Bob.traits: Cleric
    given: set Bob.level to 9
    run: loot the room
    expect: winners = [Bob]

  - name: "R5: A Cleric may be laid down in answer to Divine Intervention in an opening hand"
    place:
      door_deck: [Divine Intervention, Crabs, Harpies, Gazebo, Cleric]
    run: begin with the top cards
    choices:
      - Ann: Male
      - Bob: Male
      - Cat: Male
      - expect: '"Divine Intervention" in Ann.revealed'
      - Bob: Play Cleric
    expect: [Bob.level = 2, count(Ann.hand) = 7]

  - name: "R6: A level given in combat makes Plutonium Dragon pursue"
    place:
      door_deck: Plutonium Dragon
      Bob.hand: Boil an Anthill
    given: set Ann.level to 5
    dice: [1]
    choices: [Bob: Play Boil an Anthill, Bob: Ann]
    expect: Ann.dead

  - name: "R7: A Warrior helper wins the tie"
    place:
      door_deck: Net Troll
      Bob.traits: Warrior
    given: |
      set Ann.level to 4
      set Bob.level to 6
    choices:
      - Ann: Ask for help
      - Ann: Bob
      - Ann: 0
      - Bob: Yes
    expect: Ann.level = 5

  - name: "R7: Without a Warrior the tie is lost"
    place:
      door_deck: Net Troll
      Cat.traits: Warrior
    given: |
      set Ann.level to 4
      set Bob.level to 6
    dice: [5, 5]
    choices:
      - Ann: Ask for help
      - Ann: Bob
      - Ann: 0
      - Bob: Yes
    expect: Ann.level = 4

  - name: "R8: A player who is winning may neither ask for help nor run"
    place:
      door_deck: Lame Goblin
      Ann.hand: [Sleep Potion, Instant Wall]
      Bob.traits: Elf
    given: set Ann.level to 5
    choices:
      - offered: Use Sleep Potion for the players
      - not_offered: Ask for help
      - not_offered: Use Instant Wall
    expect: Ann.level = 6

  - name: "R8: A player who is losing may keep a saving potion and run"
    place:
      door_deck: Harpies
      Ann.hand: Magic Missile
    dice: [5]
    expect:
      - Ann.hand.name = ["Magic Missile"]
      - Ann.level = 1

  - name: "R10: Berserk that was paid for outlasts the Class, and a new Warrior has no new allowance"
    place:
      door_deck: Bullrog
      Ann.traits: Warrior
      Ann.worn: Shield of Ubiquity
      Ann.hand: [Crabs, Harpies, Gazebo, Amazon, Warrior]
      Bob.hand: Lose Your Class
    given: set Ann.level to 3
    choices:
      - Ann: Berserk for +1 (discard a card)
      - Ann: Crabs
      - Ann: Berserk for +1 (discard a card)
      - Ann: Harpies
      - expect: party_strength = 9
      - Bob: Play Lose Your Class
      - Bob: Ann
      - offered: Play Warrior
      - expect: party_strength = 5 and "Shield of Ubiquity" in Ann.worn
      - not_offered: Berserk for +1 (discard a card)
      - Ann: Play Warrior
      - Ann: Berserk for +1 (discard a card)
      - Ann: Gazebo
      - not_offered: Berserk for +1 (discard a card)
      - expect: party_strength = 10

  - name: "R11: Change Sex applies to the combat in progress"
    place:
      door_deck: Net Troll
      Bob.hand: Change Sex
    given: set Ann.level to 8
    dice: [6]
    choices:
      - Bob: Play Change Sex
      - Bob: Ann
      - expect: party_strength = 3
    expect: Ann.strength = 8

  - name: "R13: Against Ghoulfiends only the level counts, and Magic Lamp still works"
    place:
      door_deck: Ghoulfiends
      Ann.traits: Warrior
      Ann.worn: Huge Rock
      Ann.carried: Magic Lamp
    given: set Ann.level to 7
    choices:
      - expect: party_strength = 7
      - not_offered: Berserk for +1 (discard a card)
      - Ann: Use Magic Lamp on Ghoulfiends
    expect: [Ann.level = 7, count(Ann.hand) = 2]

  - name: "R14: Doppleganger follows the current strength, and is not a helper"
    place:
      door_deck: Gazebo
      Ann.hand: Doppleganger
      Bob.traits: Thief
      Bob.hand: Crabs
    given: set Ann.level to 7
    choices:
      - Ann: Use Doppleganger for the players
      - expect: party_strength = 14
      - Bob: Backstab Ann for -2 (discard a card)
      - expect: party_strength = 10
    expect: Ann.level = 8

  - name: "R15: A forced helper may work against the fighter"
    place:
      door_deck: Harpies
      Ann.worn: Kneepads of Allure
      Bob.traits: Thief
      Bob.hand: [Crabs, Sleep Potion]
    given: |
      set Ann.level to 3
      set Bob.level to 4
    dice: [5, 5]
    choices:
      - Ann: Force Bob to help
      - Bob: Backstab Ann for -2 (discard a card)
      - Bob: Crabs
      - Bob: Use Sleep Potion for the monsters
      - expect: party_strength = 5 and monster_strength = 6
    expect: Ann.level = 3

  - name: "R16: Help Me Out Here! takes only an Item that wins the fight"
    place:
      door_deck: Net Troll
      Ann.hand: Help Me Out Here!
      Bob.worn: [Huge Rock, Leather Armor]
      Bob.carried: Pollymorph Potion
    given: set Ann.level to 8
    choices: [Ann: Play Help Me Out Here!]
    expect:
      - Ann.worn.name = ["Huge Rock"]
      - Ann.level = 9

  - name: "R16: Kneepads of Allure qualify if the forced helper would swing the fight"
    place:
      door_deck: Net Troll
      Ann.hand: Help Me Out Here!
      Bob.worn: Kneepads of Allure
    given: |
      set Ann.level to 5
      set Cat.level to 6
    choices: [Ann: Play Help Me Out Here!, Ann: Force Cat to help]
    expect: Ann.level = 6

  - name: "R16: Help Me Out Here! cannot be played for too little"
    place:
      door_deck: Bullrog
      Ann.hand: Help Me Out Here!
      Bob.worn: Huge Rock
      Bob.carried: Pollymorph Potion
    choices: [offered: Ask for help, not_offered: Play Help Me Out Here!]

  - name: "R16: Help Me Out Here! cannot be played when winning"
    place:
      door_deck: Harpies
      Ann.hand: [Help Me Out Here!, Sleep Potion]
      Bob.worn: Huge Rock
    given: set Ann.level to 5
    choices: [offered: Use Sleep Potion for the players, not_offered: Play Help Me Out Here!]

  - name: "R17: An enhancer counts for both mates, and a potion once"
    place:
      door_deck: Harpies
      Bob.hand: [Mate, Enraged, Cotion of Ponfusion]
      Ann.hand: Doppleganger
      Ann.worn: Huge Rock
      Ann.assets: Really Impressive Title
    given: set Ann.level to 5
    choices:
      - Bob: Play Mate on Harpies
      - Bob: Play Enraged on Harpies
      - Bob: Use Cotion of Ponfusion for the monsters
      - expect: monster_strength = 21
      - Ann: Use Doppleganger for the players
    expect: [Ann.level = 7, count(Ann.hand) = 6]

  - name: "R19: Magic Lamp on the last monster ends the combat at once"
    place:
      door_deck: Harpies
      Ann.hand: Magic Lamp
      Bob.hand: [Wandering Monster, Bullrog, Mate, Ancient]
    run: take a turn
    choices:
      - Ann: Use Magic Lamp on Harpies
      - expect: not during(combat)
      - not_offered: Play Wandering Monster with Bullrog
    expect: [count(Ann.hand) = 2, count(Bob.hand) = 4]

  - name: "R19: So does Potion of Halitosis on a lone Floating Nose"
    place:
      door_deck: Floating Nose
      Ann.hand: Potion of Halitosis
      Bob.hand: [Wandering Monster, Bullrog, Mate, Ancient]
    choices: [Ann: Use Potion of Halitosis to kill Floating Nose, expect: not during(combat)]
    expect: Ann.level = 2

  - name: "R20: A charmed monster's Treasure waits for the whole fight, and running forfeits it"
    place:
      door_deck: Gazebo
      Ann.traits: Wizard
      Ann.hand: [Crabs, Harpies, Amazon]
      Bob.hand: [Wandering Monster, Bigfoot]
    dice: [6]
    choices:
      - Bob: Play Wandering Monster with Bigfoot
      - Ann: Charm Gazebo (discard your hand)
      - expect: not Ann.hand
      - not_offered: Charm Bigfoot (discard your hand)
    expect: not Ann.hand

  - name: "R21: Only a Wizard in the fight may charm, and the Treasure is split by the deal"
    place:
      door_deck: Net Troll
      Bob.traits: Wizard
      Bob.hand: [Crabs, Harpies, Amazon, Sleep Potion]
      Cat.hand: Baby
      treasure_deck: [Huge Rock, Spiky Knees, Stepladder]
    choices:
      - offered: Use Sleep Potion for the players
      - not_offered: Charm Net Troll (discard your hand)
      - Cat: Play Baby on Net Troll
      - Ann: Ask for help
      - Ann: Bob
      - Ann: 1
      - Ann: I pick first
      - Bob: Yes
      - Bob: Charm Net Troll (discard your hand)
      - Ann: Huge Rock
    expect:
      - Ann.hand.name = ["Huge Rock"]
      - Bob.hand.name = ["Spiky Knees"]
      - Ann.level = 1

  - name: "R23: Amazon leaves a fight with a female helper, and her Treasure is split"
    place:
      door_deck: Harpies
      Cat.hand: [Wandering Monster, Amazon]
      Ann.hand: Sleep Potion
    given: |
      set Bob.level to 5
      set Bob.sex to female
    choices:
      - Ann: Ask for help
      - Ann: Bob
      - Ann: 0
      - Bob: Yes
      - Cat: Play Wandering Monster with Amazon
      - expect: monsters.name = ["Harpies"] and treasures_at_stake = 3
    expect: [Ann.level = 2, count(Ann.hand) = 4]

  - name: "R24: The helper drops out when Gazebo wanders in"
    place:
      door_deck: Harpies
      Cat.hand: [Wandering Monster, Gazebo]
    given: set Bob.level to 9
    dice: [6, 6]
    choices:
      - Ann: Ask for help
      - Ann: Bob
      - Ann: 0
      - Bob: Yes
      - Cat: Play Wandering Monster with Gazebo
      - expect: not helper and party_strength = 1
      - Ann: Harpies
    expect: Bob.level = 9

  - name: "R25: Tongue Demon takes no Item when it wanders in"
    place:
      door_deck: Harpies
      Ann.worn: Leather Armor
      Bob.hand: [Wandering Monster, Tongue Demon]
    dice: [6, 6]
    choices: [Bob: Play Wandering Monster with Tongue Demon, Ann: Harpies]
    expect: '"Leather Armor" in Ann.worn'

  - name: "R26: Stoned Golem may be ignored when it wanders in"
    place:
      door_deck: Harpies
      Bob.hand: [Wandering Monster, Stoned Golem]
    given: set Ann.level to 5
    choices: [Bob: Play Wandering Monster with Stoned Golem, Ann: Yes]
    expect: [Ann.level = 6, count(Ann.hand) = 2]

  - name: "R27: A kill made before Transferral Potion is paid first, once the fight is won"
    place:
      door_deck: Harpies
      Cat.hand: [Wandering Monster, Floating Nose]
      Ann.hand: Potion of Halitosis
      Bob.hand: [Transferral Potion, Magic Lamp, Sleep Potion]
      treasure_deck: [Huge Rock, Spiky Knees, Stepladder, Leather Armor, Slimy Armor]
    given: set Bob.level to 5
    choices:
      - Cat: Play Wandering Monster with Floating Nose
      - Ann: Use Potion of Halitosis to kill Floating Nose
      - Bob: Use Transferral Potion
      - Bob: Bob
      - offered: Use Sleep Potion for the players
      - not_offered: Use Magic Lamp on Harpies
      - expect: Ann.level = 1 and not Ann.hand
    expect:
      - Ann.level = 2
      - Ann.hand.name = ["Huge Rock", "Spiky Knees", "Stepladder"]
      - Bob.level = 6
      - '"Slimy Armor" in Bob.hand'

  - name: "R29: An automatic escape works on Harpies and not on Crabs"
    place:
      door_deck: Harpies
      Bob.hand: [Wandering Monster, Crabs]
      Ann.hand: Instant Wall
      Ann.worn: Leather Armor
    given: |
      set Ann.level to 3
      until turn ends: modify run_bonus(p, m) by -10
    choices:
      - Bob: Play Wandering Monster with Crabs
      - Ann: Harpies
      - Ann: Use Instant Wall
    expect: [Ann.level = 3, not Ann.worn]

  - name: "R30: King Tut costs no levels to one who wins"
    place:
      door_deck: King Tut
      Ann.worn: Huge Rock
      Ann.hand: Doppleganger
    given: set Ann.level to 6
    choices: [Ann: Use Doppleganger for the players]
    expect: Ann.level = 8

  - name: "R30: King Tut costs 2 levels to escape"
    place:
      door_deck: King Tut
      Ann.worn: Huge Rock
    given: set Ann.level to 6
    dice: [5]
    expect: [Ann.level = 4, count(Ann.gear) = 1]

  - name: "R30: King Tut does not charge the 2 levels twice"
    place:
      door_deck: King Tut
      Ann.worn: Huge Rock
      Ann.hand: Crabs
    given: set Ann.level to 6
    dice: [4]
    expect: [Ann.level = 4, not Ann.gear, not Ann.hand]

  - name: "R31: After a failed roll Magic Lamp works, and Friendship Potion does not"
    place:
      door_deck: Harpies
      Ann.hand: [Friendship Potion, Magic Lamp]
    given: set Ann.level to 3
    dice: [1]
    choices:
      - Ann: Pass
      - Ann: Pass
      - expect: run_total = 1
      - not_offered: Use Friendship Potion
      - Ann: Use Magic Lamp on Harpies
    expect: [Ann.level = 3, count(Ann.hand) = 3]

  - name: "R32: Instant Wall cannot make a winner run"
    place:
      door_deck: Harpies
      Bob.hand: [Instant Wall, Sleep Potion]
    given: set Ann.level to 5
    choices: [offered: Use Sleep Potion for the monsters, not_offered: Use Instant Wall]
    expect: Ann.level = 6

  - name: "R33: No Curse, and no other player's Loaded Die, comes between a roll and its result"
    place:
      door_deck: Harpies
      Bob.hand: [Chicken on Your Head, Loaded Die, Flask of Glue]
    given: set Ann.level to 3
    dice: [5]
    choices:
      - Ann: Pass
      - Bob: Pass
      - Bob: Pass
      - expect: escaped
      - offered: Use Flask of Glue
      - not_offered: Play Chicken on Your Head
      - not_offered: Use Loaded Die
    expect: Ann.level = 3

  - name: "R33: A Curse before the roll is legal"
    place:
      door_deck: Harpies
      Bob.hand: Chicken on Your Head
    given: set Ann.level to 3
    dice: [5]
    choices:
      - Ann: Pass
      - Bob: Pass
      - expect: runner = Ann
      - Bob: Play Chicken on Your Head
      - Bob: Ann
    expect: Ann.level = 1

  - name: "R35: One Cheat! lifts the Big and hand limits, and the Item is still Big"
    place:
      Ann.worn: Chainsaw of Bloody Dismemberment
      Ann.hand: [Cheat!, Huge Rock]
      Bob.traits: Thief
      Bob.hand: Lose a Big Item
    run: |
      offer turn_end to you
      offer any_time to opponents
    choices:
      - Ann: Play Cheat!
      - Ann: Huge Rock
      - expect: Ann.strength = 7
      - offered: Play Lose a Big Item
      - not_offered: Try to steal an Item (discard a card)
      - Bob: Play Lose a Big Item
      - Bob: Ann
      - Ann: Huge Rock
    expect:
      - '"Cheat!" in door_discards'
      - Ann.strength = 4

  - name: "R37: A Thief outside the fight may rob a bystander, once for each discard"
    place:
      door_deck: Bullrog
      Ann.worn: Leather Armor
      Bob.traits: Thief
      Bob.hand: [Crabs, Harpies]
      Cat.worn: [Spiky Knees, Slimy Armor]
    dice: [1, 4]
    choices:
      - Bob: Try to steal an Item (discard a card)
      - not_offered: Leather Armor
      - Bob: Spiky Knees
      - Bob: Crabs
      - expect: Bob.level = 1
      - Bob: Try to steal an Item (discard a card)
      - Bob: Spiky Knees
    expect: '"Spiky Knees" in Bob.gear'

  - name: "R37: A Thief in the fight cannot steal"
    place:
      door_deck: Bullrog
      Bob.traits: Thief
      Bob.hand: Crabs
      Cat.worn: Spiky Knees
    choices:
      - Ann: Ask for help
      - Ann: Bob
      - Ann: 0
      - Bob: Yes
      - offered: Backstab Ann for -2 (discard a card)
      - not_offered: Try to steal an Item (discard a card)

  - name: "R38: Hoard! turned face up adds three to the split, and cannot be resurrected by them"
    settings: {shared_treasure_face_up: yes}
    place:
      door_deck: Harpies
      Ann.traits: Cleric
      Ann.hand: Crabs
      treasure_deck: [Hoard!, Huge Rock, Spiky Knees, Stepladder, Leather Armor]
    given: set Bob.level to 5
    choices:
      - Ann: Ask for help
      - Ann: Bob
      - Ann: 1
      - Ann: My helper picks first
      - Bob: Yes
      - offered: Leather Armor
      - expect: count(spoils) = 4
      - Bob: Leather Armor
    expect:
      - count(Ann.hand) = 4
      - treasure_discards.name = ["Hoard!"]

  - name: "R38: Hoard! in an opening hand fires at once"
    place:
      treasure_deck: Hoard!
    run: begin with the top cards
    choices:
      - Ann: Male
      - Bob: Male
      - Cat: Male
    expect: count(Ann.hand) = 10

  - name: "R38: Hoard! fetched by Wand of Dowsing fires at once"
    place:
      Ann.hand: Wand of Dowsing
      treasure_discards: Hoard!
    run: offer any_time to players
    choices: [Ann: Use Wand of Dowsing]
    expect:
      - count(Ann.hand) = 3
      - top(treasure_discards) is "Hoard!"

  - name: "R39: Wand of Dowsing may fetch a Wishing Ring in time for a Curse"
    place:
      Ann.hand: Wand of Dowsing
      treasure_discards: [Wishing Ring, Huge Rock]
      Bob.hand: Duck of Doom
    given: set Ann.level to 5
    run: offer turn_end to you
    choices:
      - Ann: Use Wand of Dowsing
      - Ann: Wishing Ring
      - Bob: Play Duck of Doom
      - Bob: Ann
      - Ann: Use Wishing Ring to cancel Duck of Doom
    expect: Ann.level = 5

  - name: "R39: With any other pick the Curse comes before the card can be played"
    place:
      Ann.hand: Wand of Dowsing
      treasure_discards: [Wishing Ring, Huge Rock]
      Bob.hand: Duck of Doom
    given: set Ann.level to 5
    run: offer turn_end to you
    choices:
      - Ann: Use Wand of Dowsing
      - Ann: Huge Rock
      - not_offered: Play Huge Rock
      - Bob: Play Duck of Doom
      - Bob: Ann
      - expect: Ann.level = 3
      - Ann: Play Huge Rock

  - name: "R40: Only a cancel comes between a Curse and the Armor that is worn"
    place:
      door_deck: Lose the Armor You Are Wearing
      Ann.worn: Mithril Armor
      Ann.carried: [Leather Armor, Wishing Ring]
      Ann.hand: Slimy Armor
    choices:
      - offered: Use Wishing Ring to cancel Lose the Armor You Are Wearing
      - not_offered: Sell Items
      - not_offered: Equip Leather Armor
      - not_offered: Unequip Items
      - Ann: Pass
    expect:
      - '"Mithril Armor" in treasure_discards'
      - '"Leather Armor" in Ann.carried'
      - '"Slimy Armor" in Ann.hand'
