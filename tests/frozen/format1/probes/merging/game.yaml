format: 1
name: Merging
players: {min: 3, max: 3}
zones:
  stock: {seen_by: everyone}
  row: {seen_by: everyone}
  pile: {seen_by: nobody}
  hand: {per: player, seen_by: owner}
  table: {per: player, seen_by: everyone}
  attached: {per: token, seen_by: everyone}
variables:
  trace: {}
  charge: {per: token}
  target: {kind: card}
  marked: {kind: cards}
  favourite: {per: player, kind: card}
types:
  token: {starts_in: stock, active_in: [table]}
  charm: {starts_in: stock}
