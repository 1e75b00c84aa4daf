# How a table shows the game.
format: 1
look:
  zones:
    deck: {lie: pile}
    hand: {lie: fan}

  types:
    card:
      colour: black
      values:
        rank: {value: if this.rank = 1 then "J" else if this.rank = 2 then "Q" else "K", at: top_left}
        # Suits play no part, so all three are drawn as spades.
        suit: {value: '"spades"', at: top_left}
        pip: {value: '"spades"', label: Suit, at: middle}

  words:
    spades: {label: Spades, icon: spade}

  player:
    values:
      stake: {icon: coin}

  game:
    values:
      pot: {value: sum(everyone.stake), icon: coin, at: middle}
