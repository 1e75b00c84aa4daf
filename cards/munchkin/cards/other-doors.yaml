format: 1
defaults: {type: door}
cards:
  - name: Wandering Monster
    copies: 3
    text: Add a monster from your hand to any combat.
    rules: |
      while in hand:
        action "Play {this} with {m}" in battle for m in hand where it is monster:
          use up this
          send in m

  - name: Mate
    # allow: text-differs
    text: A twin of one monster joins the fight. The two share their enhancers.
    rules: |
      while in hand:
        action "Play {this} on {m}" in battle for m in monsters:
          move this to monsters
          turn this into m.face
          let pair = [m, this]
          until combat ends:
            modify (e: enhancer).enhanced to pair if e.host in pair
            before players dismiss (gone) if gone in pair:
              for twin in (pair - gone) where it in monsters: move gone.attached to twin.attached
          meet this

  - name: Illusion
    text: Discard a monster in any combat with its enhancers, and put one from your hand in its place.
    rules: |
      while in hand:
        action "Play {this} with {m}" in battle for m in hand where it is monster:
          use up this
          reveal m
          choose old from monsters asking "Which monster does {m} replace?": dismiss old
          send in m

  - name: Out to Lunch
    text: Discard all the monsters in any combat. They leave 2 Treasures in all, and give no level.
    rules: |
      while in hand:
        action "Play {this}" in battle:
          use up this
          add 2 to treasures_left
          for m in monsters: dismiss m

  - name: Help Me Out Here!
    text: While you are losing a fight, take another player's Item that makes you win. You may discard an Item first.
    rules: |
      while in hand:
        action "Play {this}" in battle if fighting and not winning and lifelines:
          use up this
          choose c from lifelines asking "Take which Item to win the fight?"
          say "{you} reaches for {c}."
          if rescues(c, nothing):
            may choose old from sacrifices(c) asking "Discard an Item first?"
            grab c dropping old
          else:
            choose old from sacrifices(c) asking "Discard which Item to make room?"
            grab c dropping old

  - name: Cheat!
    text: Equip one Item whatever it asks of you. It takes no slot, hand or Big allowance. Discard this with the Item.
    active_in: [attached]
    playable: any(exemptible)
    play: |
      choose c from exemptible asking "Cheat with which Item?":
        move c to worn
        move this to c.attached
    rules: |
      modify this.host.exempt to yes
      while in hand:
        action "Play {this}" in any_time or opening or overload if this.playable: play this
        # An Item that you just received may be played with it, even out of turn.
        action "Cheat with {c}" in just_received(gains) for c in hand where it is item
            if c in gains and c is not one_shot:
          move c to worn
          move this to c.attached

  - name: Divine Intervention
    type: compulsory_door
    text: As soon as anyone gets this card, every Cleric goes up a level. That level can win the game.
    on_receipt: |
      offer opening to players if during(setup)
      have (players where "Cleric" in it.traits) earn 1 level
      look for a winner

rules: |
  # What Help Me Out Here! may take, and what may be discarded first.
  private define lifelines = opponents.gear where rescues(it, nothing) or sacrifices(it)
  private define sacrifices(c: item) =
    (gear - spoken_for) where ((it.big and c.big) or it in in_the_way(c)) and rescues(c, it)
  private define rescues(c: item, old: card) =
    (not overloaded and shortfall <= c.potential)
      supposing (grab c dropping old)

  private to grab (c: item) dropping (old: card):
    discard old
    part with c
    move c to carried
    carry c
