# How a table shows the game.
format: 1
look:
  zones:
    deck: {lie: away}
    hand: {lie: fan}
    passed: {lie: fan, label: Being passed}
    trick: {lie: row, label: This trick, at: middle}
    taken: {lie: pile, label: Tricks won}

  types:
    card:
      values:
        # As text, a rank is drawn with no label.
        rank:
          value: |
            if this.rank = 2 then "2" else if this.rank = 3 then "3" else if this.rank = 4 then "4"
            else if this.rank = 5 then "5" else if this.rank = 6 then "6" else if this.rank = 7 then "7"
            else if this.rank = 8 then "8" else if this.rank = 9 then "9" else if this.rank = 10 then "10"
            else if this.rank = 11 then "J" else if this.rank = 12 then "Q" else if this.rank = 13 then "K"
            else "A"
          at: top_left
        suit: {at: top_left}
        pip: {value: this.suit, label: Suit, at: middle}
        points: {shown: no}

  words:
    clubs: {label: Clubs, icon: club, colour: black}
    diamonds: {label: Diamonds, icon: diamond, colour: red}
    hearts: {label: Hearts, icon: heart, colour: red}
    spades: {label: Spades, icon: spade, colour: black}

  player:
    values:
      points: {label: Points taken}

  game:
    values:
      led: {value: led.suit, if: trick, label: Suit led}
      broken: {label: Hearts are broken, icon: heart}

  score:
    values:
      start: {value: "26", label: To start with}
      hearts_taken: {value: -count(taken where it.suit is hearts), label: Hearts taken, icon: heart}
      queen_taken: {value: -sum((taken where it.suit is spades).points), label: Queen of Spades, icon: spade}
      moon:
        value: if you.points = 26 then 26 else -26
        if: 26 in everyone.points
        label: Shooting the moon
        icon: moon
