format: 1
defaults: {type: curse}
cards:
  - name: Change Class
    text: If you have a Class, swap all your Classes for the topmost one in the discards, or for none.
    harm: change classes for the top of (door_discards where it is class)
    victims: living where it.classes.face - top(door_discards where it is class).face

  - name: Change Race
    text: If you have a Race, swap all your Races for the topmost one in the discards, or for none.
    harm: change races for the top of (door_discards where it is race)
    victims: living where it.races.face - top(door_discards where it is race).face

  - name: Change Sex
    lasting: yes
    text: Your sex changes for good, and you are at -5 in your next combat.
    harm: |
      set sex to (if sex is male then female else male)
      check your character
    rules: |
      modify you.strength by -5
      after battle ends if you in fighters: discard this

  - name: Chicken on Your Head
    lasting: yes
    text: -1 to all your rolls, until a Curse or Bad Stuff takes your Headgear.
    rules: |
      modify you.luck by -1
      before you lose (cards) if any(wearing(headgear) where it in cards): discard this
      before you surrender (c) to (p) if c in wearing(headgear): discard this

  - name: Duck of Doom
    text: Lose 2 levels.
    harm: lose 2 levels
    victims: living where it.level > 1

  - name: Income Tax
    text: Lose an Item. Everyone else loses Items worth as much, or if they cannot, all their Items and a level.
    harm: |
      choose c from gear asking "Lose which card?":
        lose c
        have (living - you):
          if sum(gear.gold) >= c.gold: lose c.gold gold in items
          else:
            lose gear
            lose 1 level
    victims: living where it.gear

  - name: Lose a Big Item
    text: Lose a Big Item of your choice.
    harm: lose one of gear where it.big
    victims: living where any(it.gear where it.big)

  - name: Lose a Small Item
    copies: 2
    text: Lose an Item of your choice that is not Big.
    harm: lose one of gear where not it.big
    victims: living where any(it.gear where not it.big)

  - name: Lose a Level
    copies: 2
    text: Go down one level.
    harm: lose 1 level
    victims: living where it.level > 1

  - name: Lose the Armor You Are Wearing
    text: Your equipped Armor is discarded.
    harm: lose one of wearing(armor)
    victims: living where any(it.worn where it.slot is armor)

  - name: Lose the Footgear You Are Wearing
    text: Your equipped Footgear is discarded.
    harm: lose one of wearing(footgear)
    victims: living where any(it.worn where it.slot is footgear)

  - name: Lose the Headgear You Are Wearing
    text: Your equipped Headgear is discarded.
    harm: lose one of wearing(headgear)
    victims: living where any(it.worn where it.slot is headgear)

  - name: Lose Two Cards
    text: Your left neighbour takes a card unseen from your hand, and then your right neighbour does.
    harm: |
      hold out your hand to next(you)
      hold out your hand to previous(you)
    victims: living where it.hand

  - name: Lose Your Class
    text: Lose a Class, or a level if you have none.
    harm: |
      if classes: lose one of classes
      else: lose 1 level
    victims: living where it.classes or it.level > 1

  - name: Lose Your Race
    text: Lose all your Races.
    harm: lose races
    victims: living where it.races

  - name: Malign Mirror
    lasting: yes
    text: In your next combat, no Item of yours gives a bonus but Armor.
    rules: |
      modify (c: item).counts to no if c.owner = you and c.slot is not armor and you in fighters
      after battle ends if you in fighters: discard this
    victims: living where any(it.worn where it.bonus > 0 and it.slot is not armor)

  - name: Truly Obnoxious Curse!
    text: Lose the Item that adds most to your strength.
    harm: lose one of highest(worn where it.usable and it.bonus > 0, it.bonus)
    victims: living where any(it.worn where it.usable and it.bonus > 0)

rules: |
  # Swaps all of these Races or Classes for the last of those, if there is one.
  private to change (old: list of trait) for the top of (pile: list of trait):
    stop if not old
    move top(pile) to traits
    lose old
