format: 1
defaults: {type: one_shot}
cards:
  - {name: Electric Radioactive Acid Potion, type: booster, bonus: 5, gold: 200, text: +5 to either side of a fight.}
  - {name: Magic Missile, type: booster, bonus: 5, gold: 300, text: +5 to either side of a fight.}
  - {name: Pretty Balloons, type: booster, bonus: 5, gold: 0, text: +5 to either side of a fight.}
  - {name: Cotion of Ponfusion, type: booster, bonus: 3, gold: 100, text: +3 to either side of a fight.}
  - {name: Flaming Poison Potion, type: booster, bonus: 3, gold: 100, fire: yes, text: +3 to either side. It burns.}
  - {name: Freezing Explosive Potion, type: booster, bonus: 3, gold: 100, text: +3 to either side of a fight.}
  - {name: Nasty-Tasting Sports Drink, type: booster, bonus: 2, gold: 200, text: +2 to either side of a fight.}
  - {name: Potion of Idiotic Bravery, type: booster, bonus: 2, gold: 100, text: +2 to either side of a fight.}
  - {name: Sleep Potion, type: booster, bonus: 2, gold: 100, text: +2 to either side of a fight.}

  - name: Potion of Halitosis
    type: booster
    bonus: 2
    gold: 100
    text: +2 to either side, or kill the Floating Nose.
    rules: |
      while in hand or carried:
        action "Use {this} to kill {m}" in battle for m in monsters if m is "Floating Nose":
          use up this
          kill m

  - name: Yuppie Water
    gold: 100
    text: +2 for each Elf in the fight.
    potential: if this.counts then 2 * count(fighters.traits where it is "Elf") else 0
    rules: |
      while in hand or carried:
        action "Use {this} for the players" in battle if "Elf" in fighters.traits: move this to party_aid
      while in party_aid: modify this.bonus by this.potential

  - name: Doppleganger
    gold: 300
    text: In your own fight with no helper, your strength counts twice. Nobody may then help you.
    potential: if you = fighter and not helper and this.counts then strength else 0
    rules: |
      while in hand or carried:
        action "Use {this} for the players" in battle if you = fighter and not helper: move this to party_aid
      while in party_aid:
        modify you.strength times 2 if you = fighter and this.counts
        modify help_allowed to no if you = fighter

  - name: Friendship Potion
    gold: 200
    text: Discard all the monsters in any combat, for no reward. The current player may then loot the room.
    rules: |
      while in hand or carried:
        action "Use {this}" in battle:
          use up this
          for m in monsters: dismiss m
          set may_loot to yes

  - name: Pollymorph Potion
    gold: 1300
    text: Remove a monster from any combat. It leaves its Treasure, and gives no level.
    rules: |
      while in hand or carried:
        action "Use {this} on {m}" in battle for m in monsters:
          use up this
          drive off m

  - name: Magic Lamp
    gold: 500
    text: >-
      On your turn, even after a failed escape, remove a monster. You get its Treasure if it was the only one, and no
      level.
    rules: |
      while in hand or carried:
        action "Use {this} on {m}" in battle for m in monsters if you = current: rub this at m
        action "Use {this} on {pursuer}" in before_escape or after_escape
            if you = current and you = runner and not escaped:
          rub this at pursuer
          end chase

  - name: Transferral Potion
    gold: 300
    text: Another player takes over any fight, and its rewards. The current player may then loot the room.
    rules: |
      while in hand or carried:
        action "Use {this}" in battle if living - fighter:
          use up this
          choose p from living - fighter asking "Who takes over the fight?": hand the fight to p
          set may_loot to yes

  - name: Instant Wall
    gold: 300
    text: Before the roll, one or two willing players escape the whole fight.
    rules: |
      while in hand or carried:
        action "Use {this}" in before_escape:
          use up this
          let builder = you
          choose 1 to 2 sheltered from fighters where it = runner or (it.pursuers and not it.dead)
            asking "Who may escape behind the wall?"
          have (sheltered - builder) may "Escape behind {this}?": say "{you} ducks behind the wall."
          else: subtract you from sheltered
          until combat ends: modify sure_escape(p, m) to yes if p in sheltered
          slip away if runner in sheltered

  - name: Invisibility Potion
    gold: 200
    text: After you fail a roll to escape, escape anyway.
    rules: |
      while in hand or carried:
        action "Use {this}" in after_escape if you = runner and run_rolls > 0 and not escaped:
          use up this
          slip away

  - name: Flask of Glue
    gold: 100
    text: A player who has just escaped, even without rolling, must roll again.
    rules: |
      while in hand or carried:
        action "Use {this}" in after_escape if escaped:
          use up this
          have runner roll to escape

  - name: Loaded Die
    gold: 300
    text: After you roll the die, turn it to any face.
    rules: |
      while in hand or carried:
        action "Use {this}" in rolled(roller) if you = roller:
          use up this
          choose n from range(1, 6) asking "Turn the die to which face?"
          set pips to n
          say "{you} turns the die to {n}."

  - name: Wand of Dowsing
    gold: 1100
    stick: yes
    text: At any time, take any one card from the discards.
    rules: |
      while in hand or carried:
        action "Use {this}" in any_time if door_discards or treasure_discards: dowse with this
        action "Use {this}" in just_received(gains) if this in gains and (door_discards or treasure_discards):
          dowse with this

  - name: Wishing Ring
    copies: 2
    gold: 500
    text: Cancel any Curse, as it strikes or while it lasts.
    rules: |
      while in hand or carried:
        action "Use {this} to cancel {c}" in cursing(c) if c in c.owner.revealed:
          use up this
          discard c
        action "Use {this} to lift {c} from {c.owner}" in any_time for c in players.curses:
          use up this
          discard c
        action "Use {this} to lift {c} from {c.owner}" in just_received(gains) for c in players.curses if this in gains:
          use up this
          discard c

rules: |
  private to dowse with (wand: card):
    move wand to revealed
    choose c from door_discards + treasure_discards asking "Take which card from the discards?"
    use up wand
    if c is compulsory: receive c
    else:
      move c to hand
      # Anyone who wanted to curse during the search does so before the card can be played.
      offer hexing to opponents
      take in [c] where it in hand

  private to rub (lamp: card) at (m: monster):
    use up lamp
    if count(monsters) = 1: drive off m
    else: dismiss m
