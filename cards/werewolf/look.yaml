# How a table shows the game.
format: 1
look:
  zones:
    deck: {lie: away}
    role: {lie: fan}
    graveyard: {lie: row, label: Died as}

  types:
    card:
      label: Role
      values:
        role:
          value: if this is "Werewolf" then "wolf" else if this is "Seer" then "seer" else "villager"
          at: middle

  words:
    wolf: {label: Werewolf, icon: claw, colour: "#b3261e"}
    seer: {label: Seer, icon: eye, colour: purple}
    villager: {label: Villager, icon: house, colour: green}
    night: {label: Night, icon: moon}
    day: {label: Day, icon: sun}

  player:
    values:
      vote: {if: vote, label: Votes for}

  game:
    values:
      time: {value: if during(night) then "night" else "day", label: It is, at: middle}
      alive: {value: count(players), label: Alive, icon: person, at: middle}
      # Everyone knows how many were dealt, and the dead lie face up.
      wolves_left:
        value: (count(everyone) - 1) / 3 - count(everyone.graveyard where it is "Werewolf")
        label: Wolves left
        icon: claw
        at: middle
      victim: {if: victim, label: Victim, icon: skull, at: middle}
