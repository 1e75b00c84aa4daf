format: 1
# allow: text-differs
defaults: {type: level_up, text: "A player goes up a level, but not to level 10."}
cards:
  - name: 1,000 Gold Pieces
  - name: Boil an Anthill
  - name: Bribe GM with Food
  - name: Convenient Addition Error
  - name: Invoke Obscure Rules
  - name: Potion of General Studliness

  - name: Kill the Hireling
    # allow: text-differs
    text: Discard anyone's Hireling from play. A player goes up a level, but not to level 10.
    recipients: if "Hireling" in players.assets then climbers else []
    play: |
      grant a level with this
      discard last(players.assets where it is "Hireling")

  - name: Mutilate the Bodies
    # allow: text-differs
    text: After any combat, a player goes up a level, but not to level 10.
    recipients: if fought and not during(combat) then climbers else []

  - name: Whine at the GM
    # allow: text-differs
    text: A player goes up a level, but not to level 10, and not one who has or shares the top level.
    recipients: climbers where it.level < max(players.level)
