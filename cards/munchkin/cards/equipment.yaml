format: 1
defaults: {type: item}
cards:
  # Headgear
  - name: Bad-Ass Bandana
    bonus: 3
    gold: 400
    slot: headgear
    usable_if: human
    text: Humans only.

  - name: Helm of Courage
    bonus: 1
    gold: 200
    slot: headgear

  - name: Horny Helmet
    bonus: 1
    gold: 600
    slot: headgear
    # allow: text-differs
    text: It gives an Elf +3.
    rules: modify this.bonus by 2 if being("Elf")

  - name: Pointy Hat of Power
    bonus: 3
    gold: 400
    slot: headgear
    usable_if: being("Wizard")
    text: Wizards only.

  # Armor
  - name: Flaming Armor
    bonus: 2
    gold: 400
    slot: armor
    fire: yes

  - name: Leather Armor
    bonus: 1
    gold: 200
    slot: armor

  - name: Mithril Armor
    bonus: 3
    gold: 600
    slot: armor
    big: yes
    usable_if: not hampered("Wizard")
    text: Not for Wizards.

  - name: Short Wide Armor
    bonus: 3
    gold: 400
    slot: armor
    usable_if: being("Dwarf")
    text: Dwarves only.

  - name: Slimy Armor
    bonus: 1
    gold: 200
    slot: armor

  # Footgear
  - name: Boots of Butt-Kicking
    bonus: 2
    gold: 400
    slot: footgear

  - name: Boots of Running Really Fast
    gold: 400
    slot: footgear
    text: +2 to escape.
    rules: modify run_bonus(you, m) by 2

  - name: Sandals of Protection
    gold: 700
    slot: footgear
    text: A Curse behind a door that you kick open does nothing.
    rules: |
      instead of you walk into (c): discard c

  # One hand
  - name: Broad Sword
    bonus: 3
    gold: 400
    hands: 1
    usable_if: sex is female
    text: Women only.

  - name: Buckler of Swashing
    bonus: 2
    gold: 400
    hands: 1

  - name: Cheese Grater of Peace
    bonus: 3
    gold: 400
    hands: 1
    usable_if: being("Cleric")
    text: Clerics only.

  - name: Dagger of Treachery
    bonus: 3
    gold: 400
    hands: 1
    usable_if: being("Thief")
    text: Thieves only.

  - name: Gentlemen's Club
    bonus: 3
    gold: 400
    hands: 1
    usable_if: sex is male
    text: Men only.

  - name: Hammer of Kneecapping
    bonus: 4
    gold: 600
    hands: 1
    usable_if: being("Dwarf")
    text: Dwarves only.

  - name: Mace of Sharpness
    bonus: 4
    gold: 600
    hands: 1
    usable_if: being("Cleric")
    text: Clerics only.

  - name: Rapier of Unfairness
    bonus: 3
    gold: 600
    hands: 1
    usable_if: being("Elf")
    text: Elves only.

  - name: Rat on a Stick
    bonus: 1
    gold: 0
    hands: 1
    stick: yes
    text: Discard it, worn or not, to escape a monster of level 8 or less.
    rules: |
      while in worn or carried:
        action "Discard {this} to escape" in before_escape if you = runner and pursuer.level <= 8:
          discard this
          slip away

  - name: Shield of Ubiquity
    bonus: 4
    gold: 600
    hands: 1
    big: yes
    usable_if: being("Warrior")
    text: Warriors only.

  - name: Sneaky Bastard Sword
    bonus: 2
    gold: 400
    hands: 1

  - name: Staff of Napalm
    bonus: 5
    gold: 800
    hands: 1
    fire: yes
    stick: yes
    usable_if: being("Wizard")
    text: Wizards only.

  - name: Tuba of Charm
    gold: 300
    hands: 1
    big: yes
    text: +3 to escape. Draw a Treasure when you escape a fight, but not for being spared.
    rules: |
      modify run_bonus(you, m) by 3
      after you get clear: draw 1 treasure

  # Two hands
  - name: Bow with Ribbons
    bonus: 4
    gold: 800
    hands: 2
    usable_if: being("Elf")
    text: Elves only.

  - name: Chainsaw of Bloody Dismemberment
    bonus: 3
    gold: 600
    hands: 2
    big: yes

  - name: Eleven-Foot Pole
    bonus: 1
    gold: 200
    hands: 2
    stick: yes

  - name: Huge Rock
    bonus: 3
    gold: 0
    hands: 2
    big: yes

  - name: Swiss Army Polearm
    bonus: 4
    gold: 600
    hands: 2
    big: yes
    stick: yes
    usable_if: human
    text: Humans only.

  # No slot
  - name: Cloak of Obscurity
    bonus: 4
    gold: 600
    usable_if: being("Thief")
    text: Thieves only.

  - name: Kneepads of Allure
    gold: 600
    legwear: yes
    usable_if: not hampered("Cleric")
    text: Not for Clerics. Make a player of higher level help you for nothing, unless the fight is for the game.
    potential: if this in worn and needs_help then max(allured.strength) else 0
    rules: |
      action "Force {p} to help" in battle for p in allured if needs_help: force p to help

  - name: Limburger and Anchovy Sandwich
    bonus: 3
    gold: 400
    usable_if: being("Halfling")
    text: Halflings only.

  - name: Pantyhose of Giant Strength
    bonus: 3
    gold: 600
    legwear: yes
    usable_if: not hampered("Warrior")
    text: Not for Warriors.

  - name: Singing & Dancing Sword
    bonus: 2
    gold: 400
    usable_if: not hampered("Thief")
    text: Not for Thieves.

  - name: Spiky Knees
    bonus: 1
    gold: 200
    legwear: yes

  - name: Stepladder
    bonus: 3
    gold: 400
    big: yes
    usable_if: being("Halfling")
    text: Halflings only.

rules: |
  # Whom Kneepads of Allure can force to help.
  private define allured =
    if you != fighter then [] else living where it.level > level and not for_the_game_with(it)
