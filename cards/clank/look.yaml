# How a table shows the game. Each number that the notes tell has a value here.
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

  types:
    playing_card:
      values:
        cost: {at: bottom_right, label: Cost in Skill}
    deck_card:
      label: Card
      colour: "#0072b2"
      values:
        skill: {at: top_left}
        swords: {at: top_left}
        boots: {at: top_left}
        clank: {at: bottom_left, label: Clank!}
        points: {at: top_right}
    starter:
      colour: "#66757f"
      values:
        cost: {shown: no}
        points: {shown: no}
    companion:
      colour: "#009e73"
      values:
        # The Wizard scores for cards that lie hidden in a deck or a hand.
        points: {at: top_right, if: this is not "Wizard"}
    gem: {colour: "#56b4e9"}
    device: {colour: "#5e3c99"}
    monster:
      colour: "#b3261e"
      values:
        cost: {at: bottom_right, label: Swords to beat}
    token:
      values:
        points: {at: top_right}
    artifact:
      colour: "#e69f00"
      # The walk through the fewest tunnels, for the player whose turn it is. Finding it is slow, so it is shown only
      # while they have Boots to spend.
      values:
        boots_away:
          value: boots_to(this.host)
          if: boots > 0 and this.host and has_room and steps_to(this.host) > 0
          at: bottom_left
        monsters_on_the_way:
          value: monsters_to(this.host)
          if: boots > 0 and this.host and has_room and steps_to(this.host) > 0
          at: bottom_right
    idol: {label: Monkey Idol, colour: "#8c6239"}
    major_secret: {label: Major Secret, colour: "#a8327f"}
    minor_secret: {label: Minor Secret, colour: "#e8a0c4"}
    item:
      label: Market item
      colour: "#8fc93a"
      values:
        cost: {at: bottom_right, label: Cost in gold}
    crown: {colour: "#f0e442"}
    room:
      colour: "#c2b49a"
      values:
        outside: {at: top_left, label: Way out}
        depths: {at: bottom_left}
        cave: {at: top_left, label: Crystal Cave}
        shop: {at: top_left, label: Market}
        fountain: {at: top_right}
        # These tell how a room starts. What it holds now is in its own zones.
        major_secrets: {shown: no}
        minor_secrets: {shown: no}
        idols: {shown: no}
    tunnel:
      colour: "#5a5248"
      values:
        boots: {at: middle}
        monsters: {at: middle}
        locked: {at: middle}

  player:
    values:
      health:
      gold:
      skill:
      swords:
      boots:
      teleports:
      clank: {label: Clank!}
      clank_in_bag: {label: Cubes in the bag}
      supply: {label: Cubes in supply}
      clank_credit: {if: clank_credit > 0, label: Clank! to be cancelled}
      stopped: {value: "yes", if: entered_cave and not ignores_caves, label: Stopped by a Crystal Cave}
      fate: {if: fate is not delving}
      artifact_limit: {if: artifact_limit > 1}
      damage: {shown: no}

  game:
    values:
      rage_space: {label: Rage}
      attack_size: {label: Cubes in an attack}
      cubes_in_bag: {label: Cubes in the bag}
      black_in_bag: {label: Black cubes in the bag}
      countdown: {if: countdown_owner, label: Countdown (all inside fall at 5)}
      countdown_owner: {if: countdown_owner, label: Moves the Countdown}

      # Walks through the fewest tunnels, for whoever is looking.
      boots_to_market:
        value: boots_to(shops)
        if: you in players and any(market where it.cost <= gold) and steps_to(shops) > 0
        label: Boots to a Market
      monsters_to_market:
        value: monsters_to(shops)
        if: you in players and any(market where it.cost <= gold) and steps_to(shops) > 0
        label: Monsters before a Market
      boots_up:
        value: boots_to(upstairs)
        if: you in players and has_artifact and steps_to(upstairs) > 0
        label: Boots out of the Depths
      monsters_up:
        value: monsters_to(upstairs)
        if: you in players and has_artifact and steps_to(upstairs) > 0
        label: Monsters out of the Depths
      boots_out:
        value: boots_to(entrance)
        if: you in players and steps_to(entrance) > 0
        label: Boots to the way out
      monsters_out:
        value: monsters_to(entrance)
        if: you in players and steps_to(entrance) > 0
        label: Monsters before the way out
