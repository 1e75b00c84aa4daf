format: 1
defaults: {type: item}
cards:
  # Headgear
  - name: Bad-Ass Bandana
    bonus: 3
    gold: 400
    slot: headgear
    usable_if: human
    text: +3, Headgear, 400 gold. Humans only.

  - name: Helm of Courage
    bonus: 1
    gold: 200
    slot: headgear
    text: +1, Headgear, 200 gold.

  - name: Horny Helmet
    bonus: 1
    gold: 600
    slot: headgear
    text: +1, Headgear, 600 gold. It gives an Elf +3.
    rules: modify this.bonus by 2 if being("Elf")

  - name: Pointy Hat of Power
    bonus: 3
    gold: 400
    slot: headgear
    usable_if: being("Wizard")
    text: +3, Headgear, 400 gold. Wizards only.

  # Armor
  - name: Flaming Armor
    bonus: 2
    gold: 400
    slot: armor
    fire: yes
    text: +2, Armor, 400 gold.

  - name: Leather Armor
    bonus: 1
    gold: 200
    slot: armor
    text: +1, Armor, 200 gold.

  - name: Mithril Armor
    bonus: 3
    gold: 600
    slot: armor
    big: yes
    usable_if: not hampered("Wizard")
    text: +3, Armor, Big, 600 gold. Not for Wizards.

  - name: Short Wide Armor
    bonus: 3
    gold: 400
    slot: armor
    usable_if: being("Dwarf")
    text: +3, Armor, 400 gold. Dwarves only.

  - name: Slimy Armor
    bonus: 1
    gold: 200
    slot: armor
    text: +1, Armor, 200 gold.

  # Footgear
  - name: Boots of Butt-Kicking
    bonus: 2
    gold: 400
    slot: footgear
    text: +2, Footgear, 400 gold.

  - name: Boots of Running Really Fast
    gold: 400
    slot: footgear
    text: Footgear, 400 gold. +2 to escape.
    rules: modify run_bonus(you, m) by 2

  - name: Sandals of Protection
    gold: 700
    slot: footgear
    text: Footgear, 700 gold. A Curse behind a door that you kick open does nothing.
    rules: |
      instead of you walk into (c): discard c

  # One hand
  - name: Broad Sword
    bonus: 3
    gold: 400
    hands: 1
    usable_if: sex is female
    text: +3, one hand, 400 gold. Women only.

  - name: Buckler of Swashing
    bonus: 2
    gold: 400
    hands: 1
    text: +2, one hand, 400 gold.

  - name: Cheese Grater of Peace
    bonus: 3
    gold: 400
    hands: 1
    usable_if: being("Cleric")
    text: +3, one hand, 400 gold. Clerics only.

  - name: Dagger of Treachery
    bonus: 3
    gold: 400
    hands: 1
    usable_if: being("Thief")
    text: +3, one hand, 400 gold. Thieves only.

  - name: Gentlemen's Club
    bonus: 3
    gold: 400
    hands: 1
    usable_if: sex is male
    text: +3, one hand, 400 gold. Men only.

  - name: Hammer of Kneecapping
    bonus: 4
    gold: 600
    hands: 1
    usable_if: being("Dwarf")
    text: +4, one hand, 600 gold. Dwarves only.

  - name: Mace of Sharpness
    bonus: 4
    gold: 600
    hands: 1
    usable_if: being("Cleric")
    text: +4, one hand, 600 gold. Clerics only.

  - name: Rapier of Unfairness
    bonus: 3
    gold: 600
    hands: 1
    usable_if: being("Elf")
    text: +3, one hand, 600 gold. Elves only.

  - name: Rat on a Stick
    bonus: 1
    gold: 0
    hands: 1
    stick: yes
    text: +1, one hand, no value. Discard it, worn or not, to escape a monster of level 8 or less.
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
    text: +4, one hand, Big, 600 gold. Warriors only.

  - name: Sneaky Bastard Sword
    bonus: 2
    gold: 400
    hands: 1
    text: +2, one hand, 400 gold.

  - name: Staff of Napalm
    bonus: 5
    gold: 800
    hands: 1
    fire: yes
    stick: yes
    usable_if: being("Wizard")
    text: +5, one hand, 800 gold. Wizards only.

  - name: Tuba of Charm
    gold: 300
    hands: 1
    big: yes
    text: One hand, Big, 300 gold. +3 to escape. Draw a Treasure when you get clear of a fight.
    rules: |
      modify run_bonus(you, m) by 3
      after you get clear: draw 1 treasure

  # Two hands
  - name: Bow with Ribbons
    bonus: 4
    gold: 800
    hands: 2
    usable_if: being("Elf")
    text: +4, two hands, 800 gold. Elves only.

  - name: Chainsaw of Bloody Dismemberment
    bonus: 3
    gold: 600
    hands: 2
    big: yes
    text: +3, two hands, Big, 600 gold.

  - name: Eleven-Foot Pole
    bonus: 1
    gold: 200
    hands: 2
    stick: yes
    text: +1, two hands, 200 gold.

  - name: Huge Rock
    bonus: 3
    gold: 0
    hands: 2
    big: yes
    text: +3, two hands, Big, no value.

  - name: Swiss Army Polearm
    bonus: 4
    gold: 600
    hands: 2
    big: yes
    stick: yes
    usable_if: human
    text: +4, two hands, Big, 600 gold. Humans only.

  # No slot
  - name: Cloak of Obscurity
    bonus: 4
    gold: 600
    usable_if: being("Thief")
    text: +4, 600 gold. Thieves only.

  - name: Kneepads of Allure
    gold: 600
    legwear: yes
    usable_if: not hampered("Cleric")
    text: >-
      600 gold. Not for Clerics. Make a player of higher level help you for nothing, unless the fight is for the game.
    potential: if this in worn and needs_help then max(allured.strength) else 0
    rules: |
      action "Force {p} to help" in battle for p in allured if needs_help: force p to help

  - name: Limburger and Anchovy Sandwich
    bonus: 3
    gold: 400
    usable_if: being("Halfling")
    text: +3, 400 gold. Halflings only.

  - name: Pantyhose of Giant Strength
    bonus: 3
    gold: 600
    legwear: yes
    usable_if: not hampered("Warrior")
    text: +3, 600 gold. Not for Warriors.

  - name: Singing & Dancing Sword
    bonus: 2
    gold: 400
    usable_if: not hampered("Thief")
    text: +2, 400 gold. Not for Thieves.

  - name: Spiky Knees
    bonus: 1
    gold: 200
    legwear: yes
    text: +1, 200 gold.

  - name: Stepladder
    bonus: 3
    gold: 400
    big: yes
    usable_if: being("Halfling")
    text: +3, Big, 400 gold. Halflings only.

rules: |
  # Whom Kneepads of Allure can force to help.
  private define allured = if you != fighter or for_the_game then [] else living where it.level > level
