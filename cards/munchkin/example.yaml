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

  - name: Lucky Slippers
    type: item
    bonus: 1
    gold: 300
    slot: footgear
    text: +1 to escape.
    # An Item's rules apply while it is worn.
    rules: modify run_bonus(you, m) by 1

scenarios:
  - name: Lucky Slippers escape the Tax Goblin on a 4
    players: [Ann, Bob, Cat]
    place:
      door_deck: Tax Goblin
      Ann.worn: Lucky Slippers
    dice: [4]
    run: kick open the door
    # Everyone passes whenever they are asked.
    auto_pass: yes
    expect:
      - '"Lucky Slippers" in Ann.worn'
      - not Ann.hand
