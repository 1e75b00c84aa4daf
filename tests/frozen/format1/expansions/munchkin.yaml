format: 1
game: munchkin

# These cards are shuffled into the decks. `junk-rules show munchkin` lists every type, field and phrase.
cards:
  - name: Tax Goblin
    type: monster
    level: 5
    treasures: 2
    text: "+3 against Dwarves. Bad Stuff: lose Items worth 400 gold."
    # A monster's rules apply while it is in the fight.
    rules: modify this.strength by 3 if facing("Dwarf")
    # Here `you` is the player who was caught.
    bad_stuff: lose 400 gold in items

  - name: Butterfingers
    type: curse
    text: Lose an Item that you hold in your hands.
    # Here `you` is the victim.
    harm: lose one of worn where it.hands > 0

  - name: Lucky Slippers
    type: item
    bonus: 1
    gold: 300
    slot: footgear
    text: +1 to escape.
    # An Item's rules apply while it is worn.
    rules: modify run_bonus(you, m) by 1

  - name: Bard
    type: class
    copies: 3
    text: "+2 as a helper. Lullaby: once in a fight of yours, discard a card to give a monster -3."
    # A Class's rules apply while it is in play. An action is offered in the window that it names.
    rules: |
      modify you.strength by 2 if you = helper
      action "Sing {m} a lullaby (discard a card)" in battle for m in monsters if fighting and can_pay, once per combat:
        pay for this
        until combat ends: modify m.strength by -3

# With `auto_pass`, everyone passes until the next scripted choice comes up.
scenarios:
  - name: Tax Goblin catches a Dwarf, and takes 400 gold in Items
    players: [Ann, Bob, Cat]
    place:
      door_deck: Tax Goblin
      Ann.traits: Dwarf
      Ann.worn: Short Wide Armor
    # Her 7 would beat its 5, but does not beat its 8.
    given: set Ann.level to 4
    dice: [4]
    run: kick open the door
    auto_pass: yes
    expect: [Ann.level = 4, not Ann.worn]

  - name: Butterfingers takes a held Item, and leaves the Armor
    players: [Ann, Bob, Cat]
    place:
      Ann.worn: [Huge Rock, Leather Armor]
      Bob.hand: Butterfingers
    run: offer any_time to opponents
    auto_pass: yes
    choices:
      - Bob: Play Butterfingers
      - Bob: Ann
    expect: Ann.worn.name = ["Leather Armor"]

  - name: Lucky Slippers escape on a 4
    players: [Ann, Bob, Cat]
    place:
      door_deck: Bigfoot
      Ann.worn: [Lucky Slippers, Helm of Courage]
    dice: [4]
    run: kick open the door
    auto_pass: yes
    # Bigfoot would have taken her Headgear.
    expect: '"Helm of Courage" in Ann.worn'

  - name: Bard helps at +2, and sings a monster down by 3
    players: [Ann, Bob, Cat]
    place:
      door_deck: Pukachu
      Bob.traits: Bard
      Bob.hand: Crabs
    run: kick open the door
    auto_pass: yes
    choices:
      - Ann: Ask for help
      - Ann: Bob
      # She promises no Treasure.
      - Ann: 0
      - Bob: Yes
      - expect: party_strength = 4
      - Bob: Sing Pukachu a lullaby (discard a card)
    expect: Ann.level = 2
