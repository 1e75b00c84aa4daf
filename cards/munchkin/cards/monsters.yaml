format: 1
defaults: {type: monster}
cards:
  - name: Crabs
    level: 1
    treasures: 1
    inescapable: yes
    text: "There is no escape. Bad Stuff: lose your Armor and all that you wear on your legs and feet."
    bad_stuff: lose worn where it.slot in [armor, footgear] or it.legwear

  - name: Drooling Slime
    level: 1
    treasures: 1
    text: "+4 against Elves. Bad Stuff: lose your Footgear, or a level if you wear none."
    rules: modify this.strength by 4 if facing("Elf")
    bad_stuff: |
      if wearing(footgear): lose wearing(footgear)
      else: lose 1 level

  - name: Lame Goblin
    level: 1
    treasures: 1
    text: "+1 to escape it. Bad Stuff: lose a level."
    rules: modify run_bonus(p, this) by 1
    bad_stuff: lose 1 level

  - name: Maul Rat
    level: 1
    treasures: 1
    text: "+3 against Clerics. Bad Stuff: lose a level."
    rules: modify this.strength by 3 if facing("Cleric")
    bad_stuff: lose 1 level

  - name: Potted Plant
    level: 1
    treasures: 1
    text: One more Treasure if an Elf beats it. You always escape it, and it has no Bad Stuff.
    rules: |
      modify this.treasures by 1 if "Elf" in fighters.traits
      modify sure_escape(p, this) to yes

  - name: Flying Frogs
    level: 2
    treasures: 1
    text: "-1 to escape them. Bad Stuff: lose 2 levels."
    rules: modify run_bonus(p, this) by -1
    bad_stuff: lose 2 levels

  - name: Gelatinous Octahedron
    level: 2
    treasures: 1
    text: "+1 to escape it. Bad Stuff: lose all your Big Items."
    rules: modify run_bonus(p, this) by 1
    bad_stuff: lose gear where it.big

  - name: Large Angry Chicken
    level: 2
    treasures: 1
    text: "One more level if you kill it with fire. Bad Stuff: lose a level."
    rules: modify this.levels by 1 if any(fighters.worn + players.party_aid where it.fire and it.usable and it.counts)
    bad_stuff: lose 1 level

  - name: Mr. Bones
    level: 2
    treasures: 1
    undead: yes
    text: "Running from him costs a level, even if you escape. Bad Stuff: lose 2 levels."
    rules: |
      before players run from this: lose 1 level
    bad_stuff: lose 2 levels

  - name: Pit Bull
    level: 2
    treasures: 1
    text: "Discard a wand, pole or staff to escape it without rolling. Bad Stuff: lose 2 levels."
    rules: |
      action "Throw {c} for {this} to fetch" in before_escape for c in gear
          if you = runner and pursuer = this and c.stick:
        discard c
        slip away
    bad_stuff: lose 2 levels

  - name: Harpies
    level: 4
    treasures: 2
    text: "+5 against Wizards. Bad Stuff: lose 2 levels."
    rules: modify this.strength by 5 if facing("Wizard")
    bad_stuff: lose 2 levels

  - name: Leperchaun
    level: 4
    treasures: 2
    text: "+5 against Elves. Bad Stuff: each of your neighbours picks an Item for you to lose."
    rules: modify this.strength by 5 if facing("Elf")
    bad_stuff: |
      let victim = you
      for p in [next(you), previous(you)]:
        have p choose c from victim.gear asking "Which Item does {victim} lose?": have victim lose c

  - name: Snails on Speed
    level: 4
    treasures: 2
    text: "-2 to escape them. Bad Stuff: roll the die, and lose that many Items or cards from your hand."
    rules: modify run_bonus(p, this) by -2
    bad_stuff: |
      roll the die as n
      choose n cards from gear + hand asking "Lose {n} Items or cards from your hand": lose cards

  - name: Undead Horse
    level: 4
    treasures: 2
    undead: yes
    text: "+5 against Dwarves. Bad Stuff: lose 2 levels."
    rules: modify this.strength by 5 if facing("Dwarf")
    bad_stuff: lose 2 levels

  - name: Lawyers
    level: 6
    treasures: 2
    text: >-
      They leave a Thief alone, who may swap 2 Treasures for 2 new ones. Bad Stuff: each other player takes a card
      from your hand, and you discard the rest.
    rules: |
      modify spared(p, this) to yes if "Thief" in p.traits
      as soon as "Thief" in fighter.traits and not battle_lost:
        have fighter:
          let goods = (hand where it is treasure) + gear + assets - spoken_for
          if count(goods) >= 2:
            may "Swap 2 Treasures for 2 new ones?":
              choose 2 cards from goods asking "Swap which Treasures?": discard cards
              draw 2 treasures
        dismiss this
    bad_stuff: |
      for p in opponents: hold out your hand to p
      lose hand

  - name: Platycore
    level: 6
    treasures: 2
    text: "+6 against Wizards. Bad Stuff: lose your hand or 2 levels, as you choose."
    rules: modify this.strength by 6 if facing("Wizard")
    bad_stuff: |
      choose one asking "What will you lose?":
        "My whole hand": lose hand
        "Two levels": lose 2 levels

  - name: Pukachu
    level: 6
    treasures: 2
    text: "One more level if you kill it with no helper and no bonus. Bad Stuff: lose your hand."
    rules: modify this.levels by 1 if not helper and fighter.strength <= fighter.level
    bad_stuff: lose hand

  - name: Shrieking Geek
    level: 6
    treasures: 2
    text: "+6 against Warriors. Bad Stuff: lose all your Races and Classes."
    rules: modify this.strength by 6 if facing("Warrior")
    bad_stuff: lose traits

  - name: Amazon
    level: 8
    treasures: 2
    text: >-
      She will not fight a woman, and leaves 1 Treasure. Bad Stuff: lose your Classes, or 3 levels if you have none.
    rules: |
      as soon as female in fighters.sex and not battle_lost:
        add 1 to treasures_left
        dismiss this
    bad_stuff: |
      if classes: lose classes
      else: lose 3 levels

  - name: Face Sucker
    level: 8
    treasures: 2
    text: "+6 against Elves. Bad Stuff: lose your Headgear and a level."
    rules: modify this.strength by 6 if facing("Elf")
    bad_stuff: |
      lose wearing(headgear)
      lose 1 level

  - name: Gazebo
    level: 8
    treasures: 2
    text: "Nobody may help you. Bad Stuff: lose 3 levels."
    rules: modify help_allowed to no
    bad_stuff: lose 3 levels

  - name: Ghoulfiends
    level: 8
    treasures: 2
    text: "No bonus counts for the players. Bad Stuff: drop to the lowest level at the table."
    rules: |
      modify bonuses_count to no
      modify (p: player).strength at most p.level if p in fighters
    bad_stuff: lose level - min(players.level) levels

  - name: 3,872 Orcs
    level: 10
    treasures: 3
    text: "+6 against Dwarves. Bad Stuff: roll the die. On 2 or less you die, and otherwise lose that many levels."
    rules: modify this.strength by 6 if facing("Dwarf")
    bad_stuff: |
      roll the die as n
      if n <= 2: die
      else: lose n levels

  - name: Floating Nose
    level: 10
    treasures: 3
    inescapable: yes
    text: "Pay an Item worth 200 gold or more, and it lets you go. There is no escape. Bad Stuff: lose 3 levels."
    rules: |
      after players meet this:
        have fighter may choose c from (gear - spoken_for) where it.gold >= 200 asking "Bribe {this} with an Item?":
          discard c
          dismiss this
    bad_stuff: lose 3 levels

  - name: Net Troll
    level: 10
    treasures: 3
    text: "Bad Stuff: each other player at the top level takes an Item of yours."
    bad_stuff: |
      let victim = you
      have (highest(living, it.level) - victim) choose c from victim.gear asking "Take which card from {victim}?":
        let taker = you
        have victim surrender c to taker

  - name: Bigfoot
    level: 12
    treasures: 3
    text: "+3 against Dwarves or Halflings. Bad Stuff: lose your Headgear."
    rules: modify this.strength by 3 if facing("Dwarf") or facing("Halfling")
    bad_stuff: lose wearing(headgear)

  - name: Tongue Demon
    level: 12
    treasures: 3
    text: "+4 against Clerics. Discard an Item before the fight. Bad Stuff: lose 2 levels, or 3 if you are an Elf."
    rules: |
      modify this.strength by 4 if facing("Cleric")
      after encounter begins:
        have fighter choose c from gear asking "Give up which Item to {this}?": discard c
    bad_stuff: lose (if hampered("Elf") then 3 else 2) levels

  - name: Wannabe Vampire
    level: 12
    treasures: 3
    text: "A Cleric in the fight may scare it off, for its Treasure but no level. Bad Stuff: lose 3 levels."
    rules: |
      action "Scare off {this}" in battle if fighting and being("Cleric"): drive off this
    bad_stuff: lose 3 levels

  - name: Insurance Salesman
    level: 14
    treasures: 4
    text: "The players' levels do not count. Bad Stuff: lose Items worth 1,000 gold, or all that you have."
    rules: modify fighters.strength to 0
    bad_stuff: lose 1000 gold in items

  - name: Stoned Golem
    level: 14
    treasures: 4
    text: "You may walk past it, unless a Halfling is in the fight. Bad Stuff: you die."
    rules: |
      after players meet this if not facing("Halfling"):
        have fighter may "Walk past {this}?": dismiss this
    bad_stuff: die

  - name: Unspeakably Awful Indescribable Horror
    level: 14
    treasures: 4
    text: "+4 against Warriors. Bad Stuff: you die. A Wizard loses that Class instead."
    rules: modify this.strength by 4 if facing("Warrior")
    bad_stuff: |
      if being("Wizard"): lose traits where it is "Wizard"
      else: die

  - name: Hippogriff
    level: 16
    treasures: 4
    levels: 2
    spares: 3
    text: >-
      Spares level 3 and below. Bad Stuff: from your right, each other player may take a Treasure card of yours, from
      the table or unseen from your hand.
    bad_stuff: |
      let victim = you
      for p in sorted(living - you, (seat - it.seat + count(players)) mod count(players)):
        let goods = gear + assets + (hand where it is treasure)
        have p may choose c from goods asking "Take which card from {victim}?": have victim surrender c to p

  - name: King Tut
    level: 16
    treasures: 4
    levels: 2
    spares: 3
    undead: yes
    text: >-
      Spares level 3 and below. Anyone else who runs loses 2 levels, even if they escape. Bad Stuff: lose all
      your Items and your hand.
    rules: |
      before players run from this: lose 2 levels
    bad_stuff: lose gear + hand

  - name: Wight Brothers
    level: 16
    treasures: 4
    levels: 2
    spares: 3
    undead: yes
    text: >-
      Spare level 3 and below. Anyone else who runs loses 2 levels, even if they escape. Bad Stuff: drop to
      level 1.
    rules: |
      before players run from this: lose 2 levels
    bad_stuff: lose level - 1 levels

  - name: Bullrog
    level: 18
    treasures: 5
    levels: 2
    spares: 4
    text: "Spares level 4 and below. Bad Stuff: you die."
    bad_stuff: die

  - name: Squidzilla
    level: 18
    treasures: 4
    levels: 2
    spares: 4
    text: "Elves fight it at -4. Spares level 4 and below, but no Elf. Bad Stuff: you die."
    rules: |
      modify (p: player).strength by -4 if p in fighters and "Elf" in p.drawbacks
      modify spared(p, this) to no if "Elf" in p.drawbacks
    bad_stuff: die

  - name: Plutonium Dragon
    level: 20
    treasures: 5
    levels: 2
    spares: 5
    text: "Spares level 5 and below. Bad Stuff: you die."
    bad_stuff: die
