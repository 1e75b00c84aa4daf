# How a table shows the game. Each number that the notes tell has a value here.
format: 1
look:
  zones:
    door_deck: {lie: pile, label: Doors}
    treasure_deck: {lie: pile, label: Treasures}
    door_discards: {lie: pile, label: Door discards}
    treasure_discards: {lie: pile, label: Treasure discards}
    doorway: {lie: row, label: Behind the door, at: middle}
    monsters: {lie: row, at: right}
    monster_aid: {lie: row, label: Used for the monsters, at: right}
    spent: {lie: pile, label: Done with in this fight}
    spoils: {lie: row, label: Treasures to split}
    body: {lie: row, label: The body to loot}
    shop: {lie: row, label: Up for sale}
    hand: {lie: fan}
    traits: {lie: row, label: Race and Class}
    worn: {lie: row, label: Equipped}
    carried: {lie: row}
    assets: {lie: row, label: Other Treasures}
    curses: {lie: row}
    revealed: {lie: row, label: Taking effect, at: middle}
    party_aid: {lie: row, label: Used for the players, at: left}
    face_down_spoils: {lie: fan, label: Face-down Treasures to split}
    pledged: {lie: row, label: Promised to the helper}
    attached: {lie: row}

  types:
    door: {colour: "#8c6239", icon: door}
    treasure: {colour: "#b8a51f", icon: gem}
    compulsory_door: {label: Instant Door, colour: "#8c6239"}
    compulsory_treasure: {label: Instant Treasure, colour: "#b8a51f"}
    monster:
      colour: "#b3261e"
      icon: claw
      values:
        level: {icon: star, at: top_left}
        strength: {icon: claw, at: middle, if: this in monsters}
        levels: {icon: stairs, at: bottom_left, label: Levels gained}
        treasures: {icon: gem, at: bottom_right}
    enhancer:
      colour: "#e0709f"
      icon: flame
      values:
        bonus: {icon: claw, at: top_left}
        treasures: {icon: gem, at: bottom_right}
    curse: {colour: "#5e3c99", icon: skull}
    trait: {colour: "#66757f", icon: cards}
    race: {colour: "#009e73", icon: person}
    class: {colour: "#0072b2", icon: book}
    item:
      colour: "#e69f00"
      icon: bag
      values:
        bonus: {icon: sword, at: top_left}
        big: {icon: weight, at: top_right, if: this.big}
        slot: {at: bottom_left, if: this.slot is not none, label: Worn as}
        hands: {icon: hand, at: bottom_left, if: this.hands > 0}
        gold: {icon: coin, at: bottom_right}
    one_shot:
      label: One-shot
      colour: "#56b4e9"
      icon: potion
      values:
        slot: {shown: no}
        hands: {shown: no}
    booster: {label: One-shot bonus}
    level_up: {label: Go Up a Level, colour: "#8fc93a", icon: stairs}

  words:
    headgear: {label: Headgear, icon: helm}
    armor: {label: Armor, icon: shield}
    footgear: {label: Footgear, icon: boot}

  player:
    values:
      level:
      strength: {icon: sword}
      dead: {if: dead}
      luck: {if: luck != 0, label: Added to each roll}
      hand_limit: {if: count(hand) > hand_limit}
      race_limit: {shown: no}
      class_limit: {shown: no}
      big_limit: {shown: no}

  game:
    values:
      # A fight
      party_strength: {if: monsters, label: Players' strength, icon: sword, at: left}
      fighter: {if: monsters, at: left}
      helper: {if: monsters and helper, at: left}
      outlook: {if: monsters, label: Outlook, at: left}
      monster_strength: {if: monsters, label: Monsters' strength, icon: claw, at: right}
      levels_at_stake: {if: monsters, icon: stairs, at: right}
      treasures_at_stake: {if: monsters, icon: gem, at: right}
      for_the_game: {if: monsters and for_the_game, label: A win ends the game, icon: crown}

      # The deal with a helper
      share: {if: helper, label: Helper's Treasures, icon: gem}
      first_to_pick: {if: helper and share > 0, label: Picks first}
      promised_item: {if: helper and promised_item, label: Promised to the helper}

      # Running away
      runner: {if: runner, label: Running away, icon: boot}
      pursuer: {if: runner, label: Chased by, icon: claw}
      escape_total: {value: "5", if: runner and not pursuer.inescapable, label: Needed to escape}
      escape_bonus:
        value: run_bonus(runner, pursuer) + runner.luck
        if: runner and not pursuer.inescapable
        label: Added to the die
      escape_roll:
        value: 5 - run_bonus(runner, pursuer) - runner.luck
        if: runner and not pursuer.inescapable
        label: Roll needed
        icon: die
      run_total: {if: run_rolls > 0, label: Rolled with bonuses}

      # A sale
      sale_price: {value: price(shop), if: shop, label: Gold so far, icon: coin}

  routine:
    - Equip {c}
    - Unequip Items
    - Offer a trade
    - Discard a Race or Class
    - Hand {this} an Item
    # A Thief can nearly always steal, and would be stopped twice in every turn of the others.
    - Try to steal an Item (discard a card)
