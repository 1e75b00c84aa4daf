format: 1
name: Dare
players: {min: 2, max: 5}
zones:
  deck: {seen_by: nobody, refill_from: discard}
  discard: {seen_by: everyone}
  haul: {seen_by: everyone}
variables:
  coins: {per: player}
types:
  find:
    starts_in: deck
    active_in: [haul]
    fields: {worth: number, when_found: effect}
