# Playing cards as they are received, and answering the current player.
format: 1
defaults:
  players: [Ann, Bob, Cat]
  # These two would go off in the middle of other scenarios' draws.
  setup: move card("Hoard!") + card("Divine Intervention") to box
  run: take a turn
  auto_pass: yes
scenarios:
  - name: The winner of a fight may play her new Treasure before others act
    place: {door_deck: Lame Goblin, treasure_deck: Leather Armor, Bob.hand: Lose Two Cards}
    given: set Ann.level to 3
    run: |
      until turn ends:
        after players collect the rewards:
          have Cat may "Paid?": say "The Treasure is drawn."
      take a turn
    auto_pass: no
    choices: [Bob: Pass, Bob: Pass, Cat: Yes, offered: Play Leather Armor]
    unfinished: yes
    expect: Ann.level = 4

  - name: The fighter and then the helper play their shares
    place: {door_deck: Harpies, treasure_deck: [Leather Armor, Mutilate the Bodies]}
    given: set Bob.level to 5
    run: kick open the door
    choices:
      - Ann: [Ask for help, Bob, 1, I pick first]
      - Bob: Yes
      - Ann: [Leather Armor, Play Leather Armor]
      - Bob: [Play Mutilate the Bodies, Bob]
    expect: [Ann.strength = 3, Bob.level = 6]

  - name: A Door that is kicked open may be played before others act
    place: {door_deck: Elf, Bob.hand: Lose Two Cards}
    auto_pass: no
    choices: [Bob: Pass, Ann: Play Elf, offered: Play Lose Two Cards]
    unfinished: yes
    expect: '"Elf" in Ann.traits'

  - name: The current player may play a card that she gets from another player's Curse
    place: {Bob.hand: [Lose Two Cards, Duck of Doom], Cat.hand: Leather Armor}
    auto_pass: no
    choices: [Bob: [Play Lose Two Cards, Cat], Ann: Play Leather Armor]
    unfinished: yes
    expect: '"Leather Armor" in Ann.worn'

  - name: Treasure from Tuba of Charm may be played once the running is over
    place: {door_deck: Bigfoot, treasure_deck: Leather Armor, Bob.worn: Tuba of Charm}
    dice: [6, 6]
    run: kick open the door
    choices: [Ann: [Ask for help, Bob, 0], Bob: [Yes, Play Leather Armor]]
    expect: '"Leather Armor" in Bob.worn'

  - name: A helper who loots the fighter's body may play the card once he has run
    place: {door_deck: Bullrog, Ann.hand: Boots of Running Really Fast}
    given: |
      set Ann.level to 5
      set Bob.level to 6
    dice: [1, 5]
    run: kick open the door
    choices:
      - Ann: [Ask for help, Bob, 0]
      - Bob: Yes
      - expect: not during(combat)
      - Bob: Play Boots of Running Really Fast
    expect: [Ann.dead, count(Bob.worn) = 1]

  - name: An Item that Wand of Dowsing fetches in a battle waits for the end of the fight
    place: {door_deck: Harpies, Ann.hand: Wand of Dowsing, treasure_discards: Huge Rock}
    given: set Ann.level to 2
    dice: [6]
    run: kick open the door
    choices: [Ann: Use Wand of Dowsing, not_offered: Play Huge Rock, Ann: Play Huge Rock]
    expect: [Ann.level = 2, Ann.strength = 5]

  - name: A hand drawn after a death may be played before others act
    place: {door_deck: Elf}
    given: die
    choices: [offered: Keep, Ann: Play Elf]
    unfinished: yes
    expect: '"Elf" in Ann.traits'

  - name: Cheat! may be played as it is received
    place: {door_deck: Cheat!, Bob.carried: Staff of Napalm}
    run: have Bob draw 1 door
    choices: [Bob: Play Cheat!]
    expect: Bob.strength = 6

  - name: A second Big Item may be played with Cheat! as it is received, and an older one may not
    place: {treasure_deck: Mithril Armor, Bob.worn: Huge Rock, Bob.hand: [Cheat!, Stepladder]}
    run: have Bob draw 1 treasure
    choices: [not_offered: [Play Mithril Armor, Cheat with Stepladder], Bob: Cheat with Mithril Armor]
    expect: Bob.strength = 7

  - name: Wand of Dowsing and Wishing Ring may be used as they are received
    place: {treasure_deck: Wand of Dowsing, treasure_discards: Wishing Ring, Bob.curses: Malign Mirror}
    run: have Bob draw 1 treasure
    choices: [Bob: [Use Wand of Dowsing, Use Wishing Ring to lift Malign Mirror from Bob]]
    expect: not Bob.curses

  - name: A Curse can be played between the last play of a turn and charity
    place: {door_deck: [Elf, Dwarf], Ann.hand: Really Impressive Title, Bob.hand: Duck of Doom}
    given: set Ann.level to 5
    choices: [Ann: [Loot the room, Play Dwarf], Bob: [Play Duck of Doom, Ann]]
    expect: Ann.level = 3

  - name: A Curse before charity changes the charity, and its victim may play again first
    place:
      door_deck: [Illusion, Crabs]
      Ann.traits: Dwarf
      Ann.hand: [Gazebo, Amazon, Bigfoot, Bullrog, Leather Armor]
      Bob.hand: Lose Your Race
    choices: [Ann: End turn, Bob: [Play Lose Your Race, Ann], Ann: [Play Leather Armor, End turn, Crabs]]
    expect: [count(Ann.hand) = 5, count(Ann.worn) = 1]

  - name: A Curse can answer a play before the door is kicked open
    place: {door_deck: Elf, Ann.hand: Leather Armor, Bob.hand: Lose a Small Item}
    choices:
      - Ann: [Play Leather Armor, Kick open the door]
      - expect: top(door_deck) is "Elf"
      - Bob: [Play Lose a Small Item, Ann]
    unfinished: yes
    expect: not Ann.worn

  - name: A Curse can answer a play before the room is looted
    place: {door_deck: [Illusion, Divine Intervention], Ann.hand: Cleric, Bob.hand: Lose Your Class}
    choices:
      - Ann: Kick open the door
      - offered: Loot the room
      - Ann: [Play Cleric, Loot the room]
      - Bob: [Play Lose Your Class, Ann]
    expect: [Ann.level = 1, not Ann.traits]
