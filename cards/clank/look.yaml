# How a table shows the game. Each number that the notes tell has a value here, unless the map shows it.
format: 1
look:
  map: {places: room, links: tunnel, joins: joins, one_way: one_way, pawn: location}

  zones:
    row: {lie: row, label: Dungeon Row}
    dungeon_deck: {lie: pile}
    dungeon_discard: {lie: pile, label: Dungeon discards}
    reserve: {lie: row}
    mercenaries: {lie: pile}
    explores: {lie: pile}
    secret_tomes: {lie: pile, label: Secret Tomes}
    market: {lie: row}
    trashed: {lie: pile}
    deck: {lie: pile}
    hand: {lie: fan}
    played: {lie: row, label: Play area}
    discard: {lie: pile, label: Discards}
    tokens: {lie: row}
    map: {lie: map, label: The dungeon}
    secrets: {lie: pile}
    loot: {lie: row}
    front_side: {lie: away}
    back_side: {lie: away}
    major_pile: {lie: away}
    minor_pile: {lie: away}
    spare_tokens: {lie: away}

  # Each kind of room has an icon as well as a colour. The Depths are dark, and have their icon in every room.
  words:
    way out: {label: Way out, icon: door, colour: "#9fdc8c"}
    upper room: {label: Upper room, colour: "#dccfb2"}
    crystal cave: {label: Crystal Cave, icon: crystal, colour: "#c3b1f5"}
    market room: {label: Market, icon: coin, colour: "#f5cf5b"}
    healing fountain: {label: Fountain, icon: heart, colour: "#8fdcec"}
    the depths: {label: Depths, icon: stairs, colour: "#6a5140"}

  types:
    playing_card:
      values:
        cost: {at: bottom_right, label: Cost in Skill, icon: tag}
    deck_card:
      label: Card
      colour: "#0072b2"
      icon: cards
      values:
        skill: {at: top_left, icon: diamond}
        swords: {at: top_left, icon: sword}
        boots: {at: top_left, icon: boot}
        clank: {at: bottom_left, label: Clank!, icon: bell}
        points: {at: top_right, icon: star}
    starter:
      colour: "#66757f"
      values:
        cost: {shown: no}
        points: {shown: no}
    companion:
      colour: "#009e73"
      icon: person
      values:
        # The Wizard scores for cards that lie hidden in a deck or a hand.
        points: {at: top_right, icon: star, if: this is not "Wizard"}
    gem: {colour: "#56b4e9", icon: gem}
    device: {colour: "#5e3c99", icon: cog}
    monster:
      colour: "#b3261e"
      icon: claw
      values:
        cost: {at: bottom_right, label: Swords to beat, icon: sword}
    token:
      icon: flag
      values:
        points: {at: top_right, icon: star}
    artifact:
      colour: "#e69f00"
      icon: trophy
      # The walk through the fewest tunnels, for the player whose turn it is. Finding it is slow, so it is shown only
      # while they have Boots to spend.
      values:
        boots_away:
          value: boots_to(this.host)
          if: boots > 0 and this.host and has_room and steps_to(this.host) > 0
          at: bottom_left
          icon: boot
        monsters_on_the_way:
          value: monsters_to(this.host)
          if: boots > 0 and this.host and has_room and steps_to(this.host) > 0
          at: bottom_right
          icon: claw
    idol: {label: Monkey Idol, colour: "#8c6239", icon: eye}
    major_secret: {label: Major Secret, colour: "#a8327f", icon: box}
    minor_secret: {label: Minor Secret, colour: "#e8a0c4", icon: potion}
    item:
      label: Market item
      colour: "#8fc93a"
      icon: bag
      values:
        cost: {at: bottom_right, label: Cost in gold, icon: coin}
    crown: {colour: "#f0e442", icon: crown}
    room:
      colour: "#dccfb2"
      icon: house
      values:
        # The first of these that a room has gives it its colour.
        exit: {value: '"way out"', if: this.outside, at: top_left, label: Kind}
        crystals: {value: '"crystal cave"', if: this.cave, at: top_left, label: Kind}
        stalls: {value: '"market room"', if: this.shop, at: top_left, label: Kind}
        water: {value: '"healing fountain"', if: this.fountain, at: top_left, label: Kind}
        below: {value: '"the depths"', if: this.depths, at: top_right, label: Level}
        above: {value: '"upper room"', if: not this.depths and not this.outside, label: Level}
        # These tell how a room starts, so a printed board needs them. What it holds now is in its own zones.
        major_secrets: {shown: no, printed: yes, at: bottom_left, label: Major Secrets, icon: box}
        minor_secrets: {shown: no, printed: yes, at: bottom_left, label: Minor Secrets, icon: potion}
        idols: {shown: no, printed: yes, at: bottom_left, label: Monkey Idols, icon: eye}
        prize: {shown: no, printed: yes, at: bottom_right}
    tunnel:
      colour: "#5a5248"
      icon: arrow
      values:
        boots: {at: middle, icon: boot, if: this.boots > 1, label: Boots}
        monsters: {at: middle, icon: claw}
        locked: {at: middle, icon: lock}

  player:
    values:
      health: {icon: heart}
      gold: {icon: coin}
      skill: {icon: diamond}
      swords: {icon: sword}
      boots: {icon: boot}
      teleports: {icon: bolt}
      clank: {label: Clank!, icon: bell}
      clank_in_bag: {label: In the bag, icon: bag}
      supply: {label: Cubes left, icon: cube}
      clank_credit: {if: clank_credit > 0, label: Clank! to be cancelled, icon: moon}
      stopped: {value: "yes", if: entered_cave and not ignores_caves, label: Stopped by a Crystal Cave, icon: crystal}
      fate: {if: fate is not delving}
      artifact_limit: {if: artifact_limit > 1, label: Artifacts that can be carried, icon: hand}
      damage: {shown: no}

  game:
    values:
      rage_space: {label: Rage, icon: flame}
      attack_size: {label: Attack draws, icon: cube}
      cubes_in_bag: {label: In the bag, icon: bag}
      black_in_bag: {label: Black in the bag, icon: square}
      countdown: {if: countdown_owner, label: Countdown (all inside fall at 5), icon: clock}
      countdown_owner: {if: countdown_owner, label: Moves the Countdown, icon: person}

      # The walk through the fewest tunnels, for whoever is looking, once they may leave.
      boots_out:
        value: boots_to(entrance)
        if: you in players and has_artifact and steps_to(entrance) > 0
        label: Boots to get out
        icon: boot
      monsters_out:
        value: monsters_to(entrance)
        if: you in players and has_artifact and steps_to(entrance) > 0
        label: Monsters on the way
        icon: claw

  score:
    values:
      for_artifacts: {value: sum(artifacts.points), label: Artifacts, icon: trophy}
      for_escaping: {value: sum((tokens where it is "Deep Knowledge").points), label: Escaping, icon: door}
      for_items: {value: sum((tokens where it is item).points), label: Market items, icon: bag}
      for_other_tokens:
        value: sum((tokens where it is not artifact and it is not item and it is not "Deep Knowledge").points)
        label: Secrets and idols
        icon: box
      for_gold: {value: gold, label: Gold, icon: coin}
      for_cards: {value: sum(owned_cards.points), label: Cards, icon: cards}
      forfeit:
        value: 0 - gold - sum(tokens.points) - sum(owned_cards.points)
        if: fate is lost
        label: Lost in the dungeon
        icon: skull
