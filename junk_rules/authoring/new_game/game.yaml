format: 1
name: $quoted_name
players: {min: 2, max: 4}

zones:
  deck: {seen_by: nobody}
  hand: {per: player, seen_by: owner}
  table: {per: player, seen_by: everyone}

variables:
  gold: {per: player}

types:
  trinket:
    starts_in: deck
    active_in: [table]
    fields:
      points: {kind: number, about: What it scores on your table.}
      play: {kind: effect, about: What happens when you play it.}
