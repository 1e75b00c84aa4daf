# How a table shows the game.
format: 1
look:
  zones:
    stock: {lie: pile, at: middle}
    discard: {lie: pile, label: Discards, at: middle}
    hand: {lie: fan}
    books: {lie: row}
    runs: {lie: row}

  types:
    card:
      values:
        # As text, a rank is drawn with no label.
        rank:
          value: |
            if this.rank = 1 then "A" else if this.rank = 2 then "2" else if this.rank = 3 then "3"
            else if this.rank = 4 then "4" else if this.rank = 5 then "5" else if this.rank = 6 then "6"
            else if this.rank = 7 then "7" else if this.rank = 8 then "8" else if this.rank = 9 then "9"
            else if this.rank = 10 then "10" else if this.rank = 11 then "J" else if this.rank = 12 then "Q"
            else "K"
          at: top_left
        suit: {at: top_left}
        pip: {value: this.suit, label: Suit, at: middle}
        points: {shown: no}

  words:
    clubs: {label: Clubs, icon: club, colour: black}
    diamonds: {label: Diamonds, icon: diamond, colour: red}
    hearts: {label: Hearts, icon: heart, colour: red}
    spades: {label: Spades, icon: spade, colour: black}

  game:
    values:
      # It adds up a hand, so it is only for whoever is looking.
      deadwood: {value: you.deadwood, if: you in players, label: Your deadwood}
      knock_limit: {if: not knocker}
      knocker: {if: knocker, label: Knocked}

  # A hand that nobody knocks in is a draw, and has no parts.
  score:
    values:
      their_deadwood: {value: next(you).deadwood, if: knocker, label: Opponent's deadwood}
      own_deadwood: {value: -you.deadwood, if: knocker, label: Own deadwood}
      gin: {value: if you is knocker then gin_bonus else -gin_bonus, if: knocker and gin, icon: star}
      undercut:
        value: if you is knocker then -undercut_bonus else undercut_bonus
        if: knocker and not gin and next(knocker).deadwood < knocker.deadwood
        icon: bolt
