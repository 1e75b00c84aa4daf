# Deals with a helper, how the Treasure is split, and forced help.
format: 1
defaults:
  players: [Ann, Bob, Cat]
  # These two would go off in the middle of other scenarios' draws.
  setup: move card("Hoard!") + card("Divine Intervention") to box
  run: kick open the door
  auto_pass: yes
scenarios:
  - name: Treasure from Out to Lunch is shared as promised
    place: {door_deck: Net Troll, Ann.hand: Out to Lunch}
    choices: [Ann: [Ask for help, Bob, 3], Bob: Yes, Ann: Play Out to Lunch]
    expect: [count(Bob.hand) = 2, not Ann.hand]

  - name: Another player's Out to Lunch keeps the order of picking and the promised Item
    place:
      door_deck: Net Troll
      treasure_deck: [Huge Rock, Spiky Knees]
      Ann.worn: Leather Armor
      Cat.hand: Out to Lunch
    choices:
      - Ann: [Ask for help, Bob, 1, My helper picks first, Leather Armor]
      - Bob: Yes
      - Cat: Play Out to Lunch
      - Bob: Huge Rock
    expect: ['Ann.hand.name = ["Spiky Knees"]', 'Bob.hand.name = ["Huge Rock"]', '"Leather Armor" in Bob.gear']

  - name: A helper who picks second gets everything when less comes than was promised
    place: {door_deck: Bullrog, Ann.hand: Out to Lunch}
    choices: [Ann: [Ask for help, Bob, 3, I pick first], Bob: Yes, Ann: Play Out to Lunch]
    expect: [count(Bob.hand) = 2, not Ann.hand]

  - name: Treasure from Magic Lamp after a failed roll is shared as promised
    place: {door_deck: Net Troll, Ann.hand: Magic Lamp}
    dice: [1]
    choices:
      - Ann: [Ask for help, Bob, 3]
      - Bob: Yes
      - Ann: [Pass, Pass]
      - expect: run_total = 1
      - Ann: Use Magic Lamp on Net Troll
    expect: [count(Bob.hand) = 3, not Ann.hand]

  - name: A kill made before Transferral Potion is shared with the helper of that time
    place:
      door_deck: Harpies
      treasure_deck: [Huge Rock, Spiky Knees, Stepladder]
      Ann.hand: [Potion of Halitosis, Transferral Potion]
      Cat.hand: [Wandering Monster, Floating Nose]
    given: set Cat.level to 5
    choices:
      - Cat: Play Wandering Monster with Floating Nose
      - Ann: [Ask for help, Bob, 1, My helper picks first]
      - Bob: Yes
      - Ann: [Use Potion of Halitosis to kill Floating Nose, Use Transferral Potion, Cat]
      - Bob: Stepladder
    expect: [count(Ann.hand) = 2, 'Bob.hand.name = ["Stepladder"]', count(Cat.hand) = 2]

  - name: A promised one-shot cannot be used in the battle, and goes to the helper
    place: {door_deck: Harpies, Ann.carried: [Magic Missile, Sleep Potion]}
    given: set Bob.level to 5
    choices:
      - Ann: [Ask for help, Bob, 0, Magic Missile]
      - Bob: Yes
      - offered: Use Sleep Potion for the players
      - not_offered: Use Magic Missile for the players
    expect: '"Magic Missile" in Bob.carried'

  - name: A promised Item cannot pay for a power
    place: {door_deck: Harpies, Ann.traits: Warrior, Ann.worn: Leather Armor, Ann.hand: [Crabs, Gazebo]}
    given: set Bob.level to 5
    choices:
      - Ann: [Ask for help, Bob, 0, Leather Armor]
      - Bob: Yes
      - Ann: Berserk for +1 (discard a card)
      - not_offered: Leather Armor
      - Ann: [Crabs, Berserk for +1 (discard a card)]
      - not_offered: Berserk for +1 (discard a card)
      - expect: party_strength = 9
    expect: '"Leather Armor" in Bob.gear'

  - name: Nor can the Hireling who holds it
    place: {door_deck: Bigfoot, Ann.traits: Warrior, Ann.worn: Huge Rock, Ann.assets: Hireling}
    given: |
      set card("Huge Rock").bearer to card("Hireling")
      set Bob.level to 9
    choices:
      - Ann: [Ask for help, Bob, 0, Huge Rock]
      - Bob: Yes
      - offered: Discard a Race or Class
      - not_offered: Berserk for +1 (discard a card)
    expect: '"Huge Rock" in Bob.gear'

  - name: A promised Item cannot bribe Floating Nose
    place:
      door_deck: Harpies
      Ann.worn: [Leather Armor, Spiky Knees]
      Cat.hand: [Wandering Monster, Floating Nose]
    given: set Bob.level to 5
    choices:
      - Ann: [Ask for help, Bob, 0, Leather Armor]
      - Bob: Yes
      - Cat: Play Wandering Monster with Floating Nose
      - not_offered: Leather Armor
      - Ann: Spiky Knees
    expect: '"Leather Armor" in Bob.gear'

  - name: A promised Item cannot be swapped with Lawyers
    place:
      door_deck: Harpies
      Ann.traits: Thief
      Ann.worn: [Leather Armor, Spiky Knees]
      Cat.hand: [Wandering Monster, Lawyers]
    given: set Bob.level to 5
    choices: [Ann: [Ask for help, Bob, 0, Leather Armor], Bob: Yes, Cat: Play Wandering Monster with Lawyers]
    expect: '"Leather Armor" in Bob.gear'

  - name: A promised Big Item is not the one given up by a Dwarf who stops being one
    place: {door_deck: Bigfoot, Ann.traits: Dwarf, Ann.carried: [Huge Rock, Stepladder]}
    given: |
      set Ann.level to 5
      set Bob.level to 9
    choices: [Ann: [Ask for help, Bob, 0, Huge Rock], Bob: Yes, Ann: Discard a Race or Class]
    expect: ['"Huge Rock" in Bob.gear', '"Stepladder" in Cat.gear']

  - name: A promised one-shot is the fighter's again once the battle is lost
    place: {door_deck: Bigfoot, Ann.carried: Invisibility Potion}
    dice: [1, 6]
    choices: [Ann: [Ask for help, Bob, 0, Invisibility Potion], Bob: Yes, Ann: Use Invisibility Potion]
    expect: [not Bob.gear, '"Invisibility Potion" in treasure_discards']

  - name: A promised one-shot is the fighter's again once the helper is out
    place: {door_deck: Harpies, Ann.carried: Friendship Potion, Cat.hand: [Wandering Monster, Gazebo]}
    choices:
      - Ann: [Ask for help, Bob, 0, Friendship Potion]
      - Bob: Yes
      - Cat: Play Wandering Monster with Gazebo
      - Ann: Use Friendship Potion
    expect: not Bob.gear

  - name: Treasure won with a helper is drawn face down
    place: {door_deck: Harpies, treasure_deck: [Leather Armor, Slimy Armor]}
    given: set Bob.level to 5
    choices: [Ann: [Ask for help, Bob, 1, I pick first], Bob: Yes, offered: Leather Armor]
    unfinished: yes
    expect: not spoils

  - name: With shared_treasure_face_up it is drawn face up
    settings: {shared_treasure_face_up: yes}
    place: {door_deck: Harpies, treasure_deck: [Leather Armor, Slimy Armor]}
    given: set Bob.level to 5
    choices: [Ann: [Ask for help, Bob, 1, I pick first], Bob: Yes, expect: count(spoils) = 2, Ann: Leather Armor]
    expect: 'Bob.hand.name = ["Slimy Armor"]'

  - name: Hoard! among face-down Treasures adds three to the split
    place: {door_deck: Harpies, treasure_deck: [Hoard!, Huge Rock, Spiky Knees, Stepladder, Leather Armor]}
    given: set Bob.level to 5
    choices:
      - Ann: [Ask for help, Bob, 1, My helper picks first]
      - Bob: Yes
      - expect: not spoils
      - Bob: Leather Armor
    expect: [count(Ann.hand) = 3, 'Bob.hand.name = ["Leather Armor"]']

  - name: A Cleric cannot resurrect in place of face-down Treasure
    place: {door_deck: Harpies, Ann.traits: Cleric, Ann.hand: Crabs, treasure_discards: Huge Rock}
    given: set Bob.level to 5
    choices: [Ann: [Ask for help, Bob, 0], Bob: Yes]
    expect: [count(Ann.hand) = 3, '"Huge Rock" in treasure_discards']

  - name: Kneepads work at level 8 against Pukachu, since with a helper only one level is at stake
    place: {door_deck: Pukachu, Ann.worn: Kneepads of Allure, Cat.hand: Ancient}
    given: |
      set Ann.level to 8
      set Bob.level to 9
    choices: [Cat: Play Ancient on Pukachu, offered: Ask for help, Ann: Force Bob to help]
    expect: Ann.level = 9

  - name: Kneepads do not work on a helper whose fire would make Large Angry Chicken give the game
    place: {door_deck: Large Angry Chicken, Ann.worn: Kneepads of Allure, Ann.hand: Ancient, Bob.worn: Flaming Armor}
    given: |
      set Ann.level to 8
      have opponents set level to 9
    choices: [Ann: Play Ancient on Large Angry Chicken, not_offered: Force Bob to help, Ann: Force Cat to help]
    expect: Ann.level = 9

  - name: A forced helper cannot win the game by that fight
    place: {door_deck: Net Troll, Ann.worn: Kneepads of Allure, Bob.traits: Elf}
    given: |
      set Ann.level to 5
      set Bob.level to 9
    choices: [Ann: Force Bob to help]
    expect: [Ann.level = 6, Bob.level = 9, not winners]

  - name: A forced Elf goes up for each monster, as far as level 9
    place: {door_deck: Harpies, Ann.worn: Kneepads of Allure, Bob.traits: Elf, Cat.hand: Mate}
    given: set Bob.level to 8
    choices: [Ann: Force Bob to help, Cat: Play Mate on Harpies]
    expect: [Ann.level = 3, Bob.level = 9]

  - name: A forced Elf who has left the fight cannot win by an earlier kill
    place:
      door_deck: Floating Nose
      Ann.worn: Kneepads of Allure
      Ann.hand: [Potion of Halitosis, Wandering Monster, Gazebo, Pollymorph Potion]
      Bob.traits: Elf
      Cat.hand: [Wandering Monster, Lame Goblin]
    given: |
      set Ann.level to 2
      set Bob.level to 9
    choices:
      - Ann: [Done, Force Bob to help]
      - Cat: Play Wandering Monster with Lame Goblin
      - Ann: Use Potion of Halitosis to kill Floating Nose
      - Ann: [Play Wandering Monster with Gazebo, Use Pollymorph Potion on Gazebo]
    expect: [Ann.level = 4, Bob.level = 9]
