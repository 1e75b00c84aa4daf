# A fight that is lost or never fought pays only what a card says that it does.
format: 1
defaults:
  players: [Ann, Bob, Cat]
  # These two would go off in the middle of other scenarios' draws.
  setup: move card("Hoard!") + card("Divine Intervention") to box
  run: kick open the door
  auto_pass: yes
scenarios:
  - name: Being spared earns no Treasure, even with Tuba of Charm
    place: {door_deck: Plutonium Dragon, Ann.worn: Tuba of Charm}
    expect: not Ann.hand

  - name: A fighter who escapes gets clear, and a helper who is spared does not
    place: {door_deck: Bullrog, Ann.worn: Tuba of Charm}
    given: |
      set Ann.level to 5
      until turn ends:
        after players get clear: add 1 to level
    dice: [2]
    choices: [Ann: [Ask for help, Bob, 0, Done], Bob: Yes]
    expect: [count(Ann.hand) = 1, Ann.level = 6, Bob.level = 1]

  - name: Tuba of Charm pays for escaping one monster when another spares you
    place: {door_deck: Bullrog, Ann.worn: Tuba of Charm, Bob.hand: [Wandering Monster, Harpies]}
    dice: [2]
    choices: [Bob: Play Wandering Monster with Harpies, Ann: Harpies]
    expect: count(Ann.hand) = 1

  - name: Magic Lamp on one monster and mercy from the other is no escape for Tuba of Charm
    place:
      door_deck: Bullrog
      Ann.worn: Tuba of Charm
      Ann.hand: Magic Lamp
      Bob.hand: [Wandering Monster, Harpies]
    choices: [Bob: Play Wandering Monster with Harpies, Ann: [Harpies, Use Magic Lamp on Harpies]]
    expect: not Ann.hand

  - name: A man who has fled Amazon gets no Treasure when his sex changed before the roll
    place: {door_deck: Amazon, Bob.hand: Change Sex}
    given: set Ann.level to 5
    run: |
      until turn ends:
        before players run from (m):
          have Cat may "Running now?": say "The fight is lost."
      kick open the door
    dice: [1]
    choices: [Cat: Yes, Bob: [Play Change Sex, Ann]]
    expect: [not Ann.hand, Ann.level = 2]

  - name: Amazon still chases a helper when the fighter becomes a woman while running
    place: {door_deck: Amazon, Cat.hand: Change Sex}
    given: set Bob.level to 5
    dice: [6, 1]
    choices:
      - Ann: [Ask for help, Bob, 1, I pick first]
      - Bob: Yes
      - Cat: Pass
      - expect: runner = Ann
      - Cat: [Play Change Sex, Ann]
    expect: [not Ann.hand, not Bob.hand, Bob.level = 2]

  - name: Lawyers offer no swap to one who becomes a Thief while running
    place: {door_deck: Lawyers, Ann.hand: [Thief, Leather Armor, Slimy Armor]}
    dice: [6]
    choices: [Ann: Pass, expect: runner = Ann, Ann: Play Thief]
    expect: 'Ann.hand.name = ["Slimy Armor", "Leather Armor"]'

  - name: Magic Lamp after a failed roll does not bring back a kill that running forfeited
    place:
      door_deck: Harpies
      Ann.hand: [Potion of Halitosis, Magic Lamp]
      Bob.hand: [Wandering Monster, Floating Nose]
    dice: [1]
    choices:
      - Bob: Play Wandering Monster with Floating Nose
      - Ann: [Use Potion of Halitosis to kill Floating Nose, Pass, Pass]
      - expect: run_total = 1
      - Ann: Use Magic Lamp on Harpies
    expect: [Ann.level = 1, not Ann.hand]

  - name: Nor does it bring back the Treasure of a monster that was driven off
    place:
      door_deck: Harpies
      Ann.hand: [Pollymorph Potion, Magic Lamp]
      Bob.hand: [Wandering Monster, Bigfoot]
    choices:
      - Bob: Play Wandering Monster with Bigfoot
      - Ann: [Use Pollymorph Potion on Bigfoot, Pass]
      - expect: runner = Ann
      - Ann: Use Magic Lamp on Harpies
    expect: not Ann.hand

  - name: A monster that leaves after someone has run from it leaves no Treasure
    place: {door_deck: Bigfoot}
    given: |
      until turn ends:
        before players run from (m) if they = Bob: drive off m
    dice: [6, 6]
    choices: [Ann: [Ask for help, Bob, 0], Bob: Yes]
    expect: not Ann.hand

  - name: Walking past Stoned Golem is not a win
    place: {door_deck: Stoned Golem}
    given: |
      until turn ends:
        after players collect the rewards: draw 1 treasure
    choices: [Ann: Yes]
    expect: not Ann.hand
