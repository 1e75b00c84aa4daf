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
        cost: {at: bottom_left}
        points: {shown: no}
    treasure:
      colour: "#e69f00"
      values:
        worth: {at: middle, label: Coins}
    victory:
      colour: "#009e73"
      values:
        points: {at: top_right}
    curse:
      colour: "#5e3c99"
      values:
        points: {at: top_right}
    action: {colour: "#66757f"}
    attack: {colour: "#b3261e"}
    reaction: {colour: "#0072b2"}

  game:
    values:
      actions:
      buys:
      coins:
      empty_piles: {label: Empty piles (3 end the game)}
