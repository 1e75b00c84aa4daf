format: 1
defaults:
  players: [Ann, Bob, Cat]
  # These two would go off in the middle of other scenarios' draws.
  setup: move card("Hoard!") + card("Divine Intervention") to box
  run: kick open the door
  auto_pass: yes
scenarios:
  - name: Dwarf carries any number of Big Items
    place:
      Ann.traits: Dwarf
      Ann.worn: Huge Rock
      Ann.hand: Mithril Armor
    run: offer turn_end to you
    choices: [Ann: Play Mithril Armor]
    expect: Ann.strength = 7

  - name: Dwarf keeps 6 cards
    place:
      Ann.traits: Dwarf
      Ann.hand: [Crabs, Harpies, Gazebo, Amazon, Bigfoot, Bullrog, Lawyers]
    run: give charity
    choices: [Ann: Crabs]
    expect: count(Ann.hand) = 6

  - name: Dwarf lost, a spare Big Item goes to the lowest player who can carry it
    place:
      Ann.traits: Dwarf
      Ann.worn: [Huge Rock, Mithril Armor]
      Bob.carried: Stepladder
    given: set Cat.level to 5
    run: suffer card("Lose Your Race")
    choices: [not_offered: Sell Items, Ann: Give up Huge Rock]
    expect:
      - '"Huge Rock" in Cat.gear'
      - count(Ann.gear) = 1

  - name: Dwarf lost on one's own turn, the spare Big Items may be sold
    place:
      Ann.traits: Dwarf
      Ann.worn: [Chainsaw of Bloody Dismemberment, Mithril Armor]
    run: suffer card("Lose Your Race")
    choices: [Ann: Sell Items, Ann: Mithril Armor]
    expect: [Ann.level = 2, not Ann.gear]

  - name: Dwarf lost, a Big Item that nobody can carry is discarded
    place:
      Ann.traits: Dwarf
      Ann.worn: [Huge Rock, Mithril Armor]
      Bob.carried: Stepladder
      Cat.carried: Tuba of Charm
    run: suffer card("Lose Your Race")
    choices: [Ann: Give up Huge Rock]
    expect: '"Huge Rock" in treasure_discards'

  - name: Elf escapes on a 4
    place:
      door_deck: Harpies
      Ann.traits: Elf
    given: set Ann.level to 3
    dice: [4]
    expect: Ann.level = 3

  - name: Elf as a helper gains a level for each kill, and can win by it
    place:
      door_deck: Harpies
      Bob.traits: Elf
      Cat.hand: Mate
    given: set Bob.level to 8
    choices:
      - Ann: Ask for help
      - Ann: Bob
      - Ann: 0
      - Bob: Yes
      - Cat: Play Mate on Harpies
    expect:
      - Ann.level = 3
      - winners = [Bob]

  - name: Halfling sells one Item a turn for double
    place:
      Ann.traits: Halfling
      Ann.carried: [Mithril Armor, Cloak of Obscurity]
    run: offer turn_end to you
    choices:
      - Ann: Sell Items
      - Ann: Mithril Armor
      - Ann: Done
      - offered: End turn
      - not_offered: Sell Items
    expect: [Ann.level = 2, count(Ann.gear) = 1]

  - name: A Halfling may save the double price for a later sale
    place:
      Ann.traits: Halfling
      Ann.hand: [Staff of Napalm, Leather Armor, Wand of Dowsing]
    run: offer turn_end to you
    choices:
      - Ann: [Sell Items, Staff of Napalm, Leather Armor, Done]
      - Ann: Sell Items
    expect: Ann.level = 4

  - name: A Halfling may save the double price even where it would buy a level
    place:
      Ann.traits: Halfling
      Ann.hand: [Wand of Dowsing, Mithril Armor]
    run: offer turn_end to you
    choices:
      - Ann: [Sell Items, Wand of Dowsing, Done, Save the double price for a later sale]
      - expect: Ann.level = 2
      - Ann: Sell Items
    expect: Ann.level = 3

  - name: A Halfling who takes the double price has no second one
    place:
      Ann.traits: Halfling
      Ann.hand: [Wand of Dowsing, Pollymorph Potion]
    run: offer turn_end to you
    choices: [Ann: [Sell Items, Wand of Dowsing, Done, Take the double price, Sell Items]]
    expect: Ann.level = 4

  - name: A sale made before becoming a Halfling leaves the double price
    place:
      Ann.hand: [Halfling, Wand of Dowsing, Mithril Armor]
    run: offer turn_end to you
    choices: [Ann: [Sell Items, Wand of Dowsing, Done, Play Halfling, Sell Items]]
    expect: Ann.level = 3

  - name: Halfling may discard to roll once more
    place:
      door_deck: Harpies
      Ann.traits: Halfling
      Ann.hand: [Crabs, Gazebo]
    given: set Ann.level to 3
    dice: [1, 5]
    choices: [Ann: Roll again (discard a card), Ann: Crabs]
    expect: [Ann.level = 3, count(Ann.hand) = 1]

  - name: Halfling has no third roll
    place:
      door_deck: Harpies
      Ann.traits: Halfling
      Ann.hand: [Crabs, Invisibility Potion]
    given: set Ann.level to 3
    dice: [1, 1]
    choices:
      - Ann: Roll again (discard a card)
      - Ann: Crabs
      - offered: Use Invisibility Potion
      - not_offered: Roll again (discard a card)
    expect: Ann.level = 1

  - name: Half-Breed needs a Race, and allows a second
    place:
      Ann.hand: [Half-Breed, Elf, Dwarf]
    run: offer turn_end to you
    choices:
      - not_offered: Play Half-Breed
      - Ann: Play Elf
      - Ann: Play Half-Breed
      - Ann: Play Dwarf
    expect: [count(Ann.races) = 2, count(Ann.drawbacks where it is race) = 2]

  - name: Half-Breed with one Race has none of its drawbacks, and is not human
    place:
      door_deck: Face Sucker
      Ann.traits: [Elf, Half-Breed]
      Ann.worn: Rapier of Unfairness
      Ann.carried: Bad-Ass Bandana
    given: set Ann.level to 6
    choices: [expect: monster_strength = 8 and party_strength = 9]
    expect:
      - Ann.level = 7
      - not card("Bad-Ass Bandana").usable

  - name: Half-Breed discarded, one of two Races must go
    place:
      Ann.traits: [Elf, Dwarf, Half-Breed]
    run: offer any_time to players
    choices:
      - Ann: Discard a Race or Class
      - Ann: Half-Breed
      - Ann: Elf
    expect: Ann.traits.name = ["Dwarf"]

  - name: Super Munchkin needs a Class, and allows a second
    place:
      Ann.hand: [Super Munchkin, Thief, Wizard]
    run: offer turn_end to you
    choices:
      - not_offered: Play Super Munchkin
      - Ann: Play Thief
      - Ann: Play Super Munchkin
      - Ann: Play Wizard
    expect: count(Ann.classes) = 2

  - name: Super Munchkin with one Class uses Items for it and Items barred to it
    place:
      door_deck: Harpies
      Ann.traits: [Wizard, Super Munchkin]
      Ann.worn: [Mithril Armor, Pointy Hat of Power]
    choices: [expect: monster_strength = 4 and party_strength = 7]
    expect: Ann.level = 2

  - name: Super Munchkin survives a swap of Class
    place:
      Ann.traits: [Thief, Wizard, Super Munchkin]
      Ann.hand: Cleric
    run: offer turn_end to you
    choices: [Ann: Play Cleric, Ann: Thief]
    expect:
      - count(Ann.traits) = 3
      - '"Thief" in door_discards'

  - name: Cleric kicks open the top discard, and pays a card from the hand
    place:
      door_deck: Bullrog
      door_discards: Lame Goblin
      Ann.traits: Cleric
      Ann.hand: Gazebo
    given: set Ann.level to 2
    choices: [Ann: 1]
    expect:
      - Ann.level = 3
      - top(door_deck) is "Bullrog"
      - '"Gazebo" in door_discards'

  - name: Cleric cannot resurrect a face-down draw
    place:
      door_deck: Lame Goblin
      treasure_deck: Spiky Knees
      treasure_discards: Huge Rock
      Ann.traits: Cleric
      Ann.hand: Gazebo
    given: set Ann.level to 2
    expect:
      - '"Spiky Knees" in Ann.hand'
      - '"Gazebo" in Ann.hand'

  - name: Cleric turns the Undead three times at most
    place:
      door_deck: King Tut
      Ann.traits: Cleric
      Ann.hand: [Crabs, Gazebo, Amazon, Harpies]
    choices:
      - Ann: Turn the Undead for +3 (discard a card)
      - Ann: Crabs
      - Ann: Turn the Undead for +3 (discard a card)
      - Ann: Gazebo
      - Ann: Turn the Undead for +3 (discard a card)
      - Ann: Amazon
      - not_offered: Turn the Undead for +3 (discard a card)
      - expect: party_strength = 10
    expect: Ann.strength = 1

  - name: Cleric cannot turn the living
    place:
      door_deck: Bullrog
      Ann.traits: Cleric
      Ann.hand: Crabs
    choices: [offered: Ask for help, not_offered: Turn the Undead for +3 (discard a card)]

  - name: Thief backstabs the fighter and the helper once each
    place:
      door_deck: Bullrog
      Cat.traits: Thief
      Cat.hand: [Crabs, Gazebo, Amazon]
    given: |
      set Ann.level to 4
      set Bob.level to 4
    choices:
      - Ann: Ask for help
      - Ann: Bob
      - Ann: 0
      - Bob: Yes
      - Cat: Backstab Ann for -2 (discard a card)
      - Cat: Crabs
      - not_offered: Backstab Ann for -2 (discard a card)
      - Cat: Backstab Bob for -2 (discard a card)
      - Cat: Gazebo
      - expect: party_strength = 4

  - name: Thief steals a small Item on a 4
    place:
      Bob.traits: Thief
      Bob.hand: Crabs
      Ann.worn: [Leather Armor, Huge Rock]
    dice: [4]
    run: offer any_time to players
    choices: [Bob: Try to steal an Item (discard a card)]
    expect:
      - '"Leather Armor" in Bob.gear'
      - not Bob.hand

  - name: Thief loses a level on a 3
    place:
      Bob.traits: Thief
      Bob.hand: Crabs
      Ann.worn: Leather Armor
    given: set Bob.level to 3
    dice: [3]
    run: offer any_time to players
    choices: [Bob: Try to steal an Item (discard a card)]
    expect:
      - '"Leather Armor" in Ann.worn'
      - Bob.level = 2

  - name: Thief cannot pay with the Thief card or a lasting Curse
    place:
      Bob.traits: Thief
      Bob.curses: Malign Mirror
      Ann.worn: Leather Armor
    run: offer any_time to Bob
    choices: [offered: Discard a Race or Class, not_offered: Try to steal an Item (discard a card)]

  - name: Warrior goes berserk three times at most, and wins the tie
    place:
      door_deck: Harpies
      Ann.traits: [Warrior, Dwarf]
      Ann.hand: [Crabs, Gazebo, Amazon]
    choices:
      - Ann: Berserk for +1 (discard a card)
      - not_offered: Warrior
      - Ann: Dwarf
      - Ann: Berserk for +1 (discard a card)
      - Ann: Crabs
      - Ann: Berserk for +1 (discard a card)
      - Ann: Gazebo
      - not_offered: Berserk for +1 (discard a card)
      - expect: party_strength = 4
    expect: Ann.level = 2

  - name: Wizard flies for up to +3 after the roll
    place:
      door_deck: Gazebo
      Ann.traits: Wizard
      Ann.hand: [Crabs, Harpies, Amazon, Bigfoot]
    given: set Ann.level to 5
    dice: [2]
    choices:
      - Ann: Fly for +1 (discard a card)
      - Ann: Crabs
      - Ann: Fly for +1 (discard a card)
      - Ann: Harpies
      - Ann: Fly for +1 (discard a card)
      - Ann: Amazon
    expect: [Ann.level = 5, count(Ann.hand) = 1]

  - name: Wizard charms a monster for its Treasure and no level
    place:
      door_deck: Gazebo
      Ann.traits: Wizard
      Ann.hand: [Crabs, Harpies, Amazon, Bigfoot]
    choices: [Ann: Charm Gazebo (discard your hand)]
    expect:
      - Ann.level = 1
      - Ann.hand.back = ["Treasure", "Treasure"]

  - name: Wizard needs 3 cards to charm
    place:
      door_deck: Bullrog
      Ann.traits: Wizard
      Ann.hand: [Crabs, Harpies]
    choices: [offered: Ask for help, not_offered: Charm Bullrog (discard your hand)]

  - name: Cleric takes part of a face-up Treasure draw from the discards
    settings: {shared_treasure_face_up: yes}
    place:
      door_deck: Harpies
      treasure_deck: Spiky Knees
      treasure_discards: [Huge Rock, Stepladder]
      Ann.traits: Cleric
      Ann.hand: [Gazebo, Crabs]
    given: set Bob.level to 5
    choices:
      - Ann: Ask for help
      - Ann: Bob
      - Ann: 0
      - Bob: Yes
      - offered: 2
      - Ann: 1
      - Ann: Crabs
    expect:
      - Ann.hand.name = ["Gazebo", "Huge Rock", "Spiky Knees"]
      - treasure_discards.name = ["Stepladder"]
