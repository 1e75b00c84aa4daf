format: 1
name: Caravan
about: A game that has every sort of file, and every key of a look.
players: {min: 2, max: 2}
zones:
  pack: {per: player, brought: {min: 4, max: 8, most_copies: 3}}
  spares: {per: player, brought: {min: 0, max: 2}}
  hand: {per: player, seen_by: owner}
  stall: {seen_by: everyone, keeps_owner: yes}
  land: {seen_by: everyone}
variables:
  coins: {per: player}
  offer_made: {per: player, seen_by: owner, min: 0, max: 2}
  camp: {per: player, kind: town}
  day: {}
types:
  ware:
    back: Wares
    fields:
      price: number
      sort: {one_of: [spice, cloth], default: spice}
      weight: number
  town: {starts_in: land}
  road: {starts_in: land, fields: {ends: list of town, downhill: flag, toll: number}}
