format: 1
defaults: {type: treasure}
cards:
  - name: Hireling
    text: >-
      Play at any time, for +1. He holds one Item for you beyond all limits, which is lost with him. Discard him to
      escape a monster.
    playable: yes
    play: move this to assets
    rules: |
      modify you.strength by 1 if bonuses_count
      modify (c: item).exempt to yes if c.bearer = this
      before players part with this: discard worn where it.bearer = this

      action "Hand {this} an Item" in any_time or opening or overload if exemptible, once per turn:
        choose c from exemptible asking "Which Item does {this} hold?"
        unequip worn where it.bearer = this
        move c to worn
        set c.bearer to this
        check your character

      action "Discard {this} to escape" in before_escape if you = runner:
        discard this
        slip away

      while in hand:
        action "Play {this}" in any_time or opening: play this

  - name: Really Impressive Title
    text: Stays in play for +3. It is not an Item.
    playable: yes
    play: move this to assets
    rules: |
      modify you.strength by 3 if bonuses_count
      while in hand:
        action "Play {this}" in main or opening: play this

  - name: Hoard!
    type: compulsory_treasure
    text: As soon as you get this card, draw 3 Treasures. They are face up if it was.
    on_receipt: |
      if this in spoils: turn up 3 treasures
      else: draw 3 treasures

  - name: Steal a Level
    # allow: text-differs
    text: Another player goes down a level and you go up one, but not to level 10.
    playable: you in climbers and any(living - you where it.level > 1)
    play: |
      choose p from living - you where it.level > 1 asking "Steal a level from whom?":
        have p lose 1 level
        go up 1 level
    rules: |
      while in hand:
        action "Play {this}" in any_time if this.playable: play this
