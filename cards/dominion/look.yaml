# How a table shows the game. Each number that the notes tell has a value here.
# A player's score is not among them, since it adds up hidden cards.
format: 1
look:
  zones:
    supply: {lie: row}
    trash: {lie: pile}
    deck: {lie: pile}
    hand: {lie: fan}
    in_play: {lie: row}
    discard: {lie: pile, label: Discards}
    aside: {lie: row, label: Set aside}
    looking: {lie: fan, label: Looking at}

  types:
    card:
      values:
        cost: {icon: coin, at: bottom_left}
        points: {shown: no}
    treasure:
      colour: "#e69f00"
      icon: coin
      values:
        worth: {at: middle, label: Coins, icon: bag}
    victory:
      colour: "#009e73"
      icon: shield
      values:
        points: {icon: shield, at: top_right}
    curse:
      colour: "#5e3c99"
      icon: skull
      values:
        points: {icon: shield, at: top_right}
    action: {colour: "#66757f", icon: bolt}
    attack: {colour: "#b3261e", icon: sword}
    reaction: {colour: "#0072b2", icon: hand}

  game:
    values:
      actions: {icon: bolt}
      buys: {icon: cards}
      coins: {icon: coin}
      empty_piles: {label: Empty piles (3 end the game)}

  score:
    values:
      provinces: {value: sum((all_cards where it is "Province").points), icon: crown}
      duchies: {value: sum((all_cards where it is "Duchy").points), icon: flag}
      estates: {value: sum((all_cards where it is "Estate").points), icon: house}
      gardens: {value: sum((all_cards where it is "Gardens").points), icon: leaf}
      curses: {value: sum((all_cards where it is "Curse").points), icon: skull}
      # For what an expansion adds.
      other:
        value: you.score - sum((all_cards where it.face in ["Province", "Duchy", "Estate", "Gardens", "Curse"]).points)
        icon: cards
