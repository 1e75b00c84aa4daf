# How a table shows the game. Each number that the notes tell has a value here.
format: 1
look:
  zones:
    junkpile: {lie: pile, label: The Junkpile}
    discard: {lie: pile, label: Discards}
    event_deck: {lie: pile, label: Events}
    happening: {lie: row, label: Happening now}
    event_discard: {lie: pile, label: Past Events}
    spare_characters: {lie: away}
    character: {lie: row}
    # Only the top card of a slot counts.
    helm_slot: {lie: pile, label: Helm}
    mount_slot: {lie: pile, label: Mount}
    left_slot: {lie: pile, label: Left Device}
    right_slot: {lie: pile, label: Right Device}
    stacked: {lie: row, label: Stackable items}
    trophy: {lie: row, label: The Crown}
    hand: {lie: fan}
    passed: {lie: fan, label: Being passed}
    hoard: {lie: pile}

  types:
    card:
      values:
        points: {icon: star, at: top_left}
        element: {if: this.element is not none, at: top_right}
    character:
      colour: "#5e3c99"
      icon: person
      values:
        asleep: {value: you.asleep, if: this in character and asleep, icon: moon, at: middle}
    junk: {colour: "#66757f", icon: box}
    helm: {colour: "#0072b2", icon: helm}
    mount: {colour: "#009e73", icon: boot}
    device: {colour: "#d55e00", icon: hand}
    crown: {colour: "#f0e442", icon: crown, values: {element: {shown: no}}}
    prompt: {label: Event Prompt, colour: "#e8a0c4", icon: bolt, values: {points: {shown: no}, element: {shown: no}}}
    event: {colour: "#a8327f", icon: bolt, values: {points: {shown: no}, element: {shown: no}}}

  # These have no colours, so that a card keeps that of its slot.
  words:
    artifact: {label: Artifact, icon: crystal}
    mechanical: {label: Mechanical, icon: cog}
    organic: {label: Organic, icon: leaf}

  player:
    values:
      # It reads only how many cards a Hoard has, which everyone may count.
      score: {label: Points on the table, icon: star}
      banked: {if: series_length > 1 and games_played > 0, label: Points from finished games}
      extra_turns: {if: extra_turns > 0}
      draws: {if: draws != 1, label: Draws a turn}
      plays: {if: plays != 1, label: Plays a turn}
      uses: {if: uses != 1, label: Abilities a turn}
      hand_limit: {if: hand_limit != 5 or count(hand) > hand_limit}

  game:
    values:
      game_number: {value: games_played + 1, if: series_length > 1 and games_played < series_length, label: Game}
      series_length: {if: series_length > 1, label: Games in the series}

  score:
    values:
      # The last game is banked by now too.
      earlier_games: {value: banked - you.score, if: series_length > 1, icon: clock}
      character: {value: sum((in_play - items).points), icon: person}
      items: {value: sum(items.points), icon: helm}
      hoard: {value: count(hoard), icon: box}
      crown: {value: sum(trophy.points), label: The Crown, icon: crown}
      # What a card adds to the score itself, as the Nightcap does.
      bonuses: {value: you.score - sum(in_play.points) - count(hoard) - sum(trophy.points), icon: star}
