format: 1
name: Ordering
players: {min: 3, max: 3}
zones:
  deck: {seen_by: nobody}
  row: {seen_by: everyone}
  hand: {per: player, seen_by: owner}
  table: {per: player, seen_by: everyone}
  attached: {per: relic, seen_by: everyone}
variables:
  trace: {}
  alarm: {kind: flag}
types:
  relic:
    starts_in: deck
    active_in: [row, table, attached]
    fields: {mark: number}
    rules: |
      before players knock (n): set n to (n * 3 + this.mark) mod 1009
      after players knock (n): note this.mark
      instead of players whistle, once per round: note this.mark
      after players sweep (cs): note this.mark
      after round begins: note this.mark
      after round ends: note this.mark
      as soon as alarm: note this.mark
      modify players.rank to this.mark
      modify players.ranks by [this.mark]
      action "Rub {this}" in main: note this.mark
      action "Polish {this}" in side: note this.mark
  idol:
    extends: relic
    back: Idol
    rules: |
      after players knock (n): note 100
      action "Praise {this}" in main: note 100
