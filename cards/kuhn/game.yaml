format: 1
name: Kuhn
about: The smallest whole poker game.
players: {min: 2, max: 2}

zones:
  deck: {seen_by: nobody}
  hand: {per: player, seen_by: owner}

variables:
  stake: {per: player, default: 1, about: The ante and any bet.}

types:
  card:
    starts_in: deck
    fields: {rank: number}
