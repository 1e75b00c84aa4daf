# How a table shows the game. Each colour has an icon too, so nobody has to tell colours apart.
format: 1
look:
  zones:
    deck: {lie: pile}
    hand: {lie: fan}
    fireworks: {lie: pile, at: middle}
    discard: {lie: pile, label: Discards}

  types:
    card:
      values:
        # As text, a rank is drawn with no label. The left corner is for the card's place in its hand.
        rank:
          value: |
            if this.rank = 1 then "1" else if this.rank = 2 then "2" else if this.rank = 3 then "3"
            else if this.rank = 4 then "4" else "5"
          at: top_right
        color: {at: top_right}
        pip: {value: this.color, label: Color, at: middle}

  words:
    red: {label: Red, icon: flame, colour: red}
    yellow: {label: Yellow, icon: sun, colour: yellow}
    green: {label: Green, icon: leaf, colour: green}
    white: {label: White, icon: moon, colour: "#8b93a1"}
    blue: {label: Blue, icon: drop, colour: blue}

  game:
    values:
      hints: {label: Hints left, icon: eye}
      lives: {label: Lives left, icon: heart}
      turns_left: {value: count(players) - last_turns, if: not deck, label: Turns to come, icon: clock}
      last_turns: {shown: no}

      # How high each firework is.
      red_height: {value: height(red), label: Red, icon: flame, at: middle}
      yellow_height: {value: height(yellow), label: Yellow, icon: sun, at: middle}
      green_height: {value: height(green), label: Green, icon: leaf, at: middle}
      white_height: {value: height(white), label: White, icon: moon, at: middle}
      blue_height: {value: height(blue), label: Blue, icon: drop, at: middle}

  score:
    values:
      red_height: {value: height(red), label: Red, icon: flame}
      yellow_height: {value: height(yellow), label: Yellow, icon: sun}
      green_height: {value: height(green), label: Green, icon: leaf}
      white_height: {value: height(white), label: White, icon: moon}
      blue_height: {value: height(blue), label: Blue, icon: drop}
      lost: {value: -count(fireworks), if: lives = 0, label: Lost with the last life, icon: skull}
