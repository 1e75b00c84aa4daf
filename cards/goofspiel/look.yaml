# How a table shows the game.
format: 1
look:
  zones:
    deck: {lie: pile, label: Prizes to come, at: middle}
    table: {lie: row, label: The prize, at: middle}
    hand: {lie: fan}
    spent: {lie: pile, label: Last bid, at: middle}
    won: {lie: pile, label: Prizes won}

  types:
    card:
      values:
        # As text, a rank is drawn with no label.
        rank:
          value: |
            if this.rank = 1 then "1" else if this.rank = 2 then "2" else if this.rank = 3 then "3"
            else if this.rank = 4 then "4" else if this.rank = 5 then "5" else if this.rank = 6 then "6"
            else if this.rank = 7 then "7" else if this.rank = 8 then "8" else if this.rank = 9 then "9"
            else if this.rank = 10 then "10" else if this.rank = 11 then "11" else if this.rank = 12 then "12"
            else "13"
          at: top_left
    prize:
      colour: "#e69f00"
      values:
        pip: {value: '"prize"', label: Kind, at: middle}
    bid:
      colour: blue
      values:
        pip: {value: '"bid"', label: Kind, at: middle}

  words:
    prize: {icon: gem}
    bid: {icon: coin}

  player:
    values:
      points: {value: sum(won.rank), icon: gem}

  game:
    values:
      # The deck is hidden, so this counts what has been won or tied.
      points_left:
        value: size * (size + 1) / 2 - sum(everyone.won.rank) - sum((box where it is prize and it.rank <= size).rank)
        label: Points still to win
        icon: gem
