# How a table shows the game. A score has no parts, so the result shows each team's tricks.
format: 1
look:
  zones:
    deck: {lie: pile, label: Kitty}
    upcard: {lie: pile, label: Turned up}
    hand: {lie: fan}
    trick: {lie: row, label: This trick, at: middle}
    taken: {lie: pile, label: Tricks won}

  types:
    card:
      values:
        # As text, a rank is drawn with no label.
        rank:
          value: |
            if this.rank = 9 then "9" else if this.rank = 10 then "10" else if this.rank = 11 then "J"
            else if this.rank = 12 then "Q" else if this.rank = 13 then "K" else "A"
          at: top_left
        suit: {at: top_left}
        pip: {value: this.suit, label: Suit, at: middle}
        trump:
          value: suit_of(this) is trumps
          if: maker
          label: Trump
          icon: crown
          at: top_right

  words:
    clubs: {label: Clubs, icon: club, colour: black}
    diamonds: {label: Diamonds, icon: diamond, colour: red}
    hearts: {label: Hearts, icon: heart, colour: red}
    spades: {label: Spades, icon: spade, colour: black}

  player:
    values:
      tricks: {if: maker, label: Team's tricks}
      alone: {label: Team goes alone}

  game:
    values:
      trumps: {if: maker}
      led: {if: trick, label: Suit led}
      dealer:
      maker: {if: maker, label: Named trumps}
