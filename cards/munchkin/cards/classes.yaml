format: 1
defaults: {type: class, copies: 3}
cards:
  - name: Cleric
    text: >-
      Resurrection: take face-up draws from the top of the discards, and discard a card from your hand for each.
      Turning: against Undead, discard up to 3 cards for +3 each.
    rules: |
      before you turn up (n) cards from (deck) onto (place):
        let pile = discards_of(deck)
        let most = min([n, count(pile), count(hand)])
        choose taken from range(0, most) asking "Resurrect how many of {top(pile, most)}?"
        move top(pile, taken) to place
        subtract taken from n
        choose taken cards from hand asking "Discard from your hand for Resurrection": discard cards

      action "Turn the Undead for +3 (discard a card)" in battle
          if fighting and facing_undead and bonuses_count and can_pay, 3 times per combat for you:
        pay for this
        until combat ends: modify you.strength by 3 if facing_undead and bonuses_count

  - name: Thief
    text: >-
      Backstab: discard a card to give a player in combat -2, once each. Theft: out of combat, discard a card and roll.
      On 4 or more take a small Item, and otherwise lose a level.
    rules: |
      action "Backstab {p} for -2 (discard a card)" in battle for p in fighters if can_pay and p != you,
          once per combat for [you, p]:
        pay for this
        until combat ends: modify p.strength by -2

      action "Try to steal an Item (discard a card)" in any_time if not fighting and can_pay and stealable:
        choose c from stealable asking "Steal which Item?"
        say "{you} tries to steal {c} from {c.owner}."
        pay for this
        roll the die as n
        if n >= 4: take c
        else: lose 1 level

  - name: Warrior
    text: "Your side wins ties. Berserk: in combat, discard up to 3 cards for +1 each."
    rules: |
      modify ties_won to yes if you in fighters
      action "Berserk for +1 (discard a card)" in battle if fighting and bonuses_count and can_pay,
          3 times per combat for you:
        pay for this
        until combat ends: modify you.strength by 1 if bonuses_count

  - name: Wizard
    text: >-
      Flight: after a roll to escape, discard up to 3 cards for +1 each. Charm: discard a whole hand of 3 or more to
      remove a monster from your fight, for its Treasure but no level.
    rules: |
      action "Fly for +1 (discard a card)" in after_escape
          if you = runner and run_rolls > 0 and not escaped and can_pay, 3 times per chase for you:
        pay for this
        add 1 to run_total

      action "Charm {m} (discard your hand)" in battle for m in monsters if fighting and count(hand) >= 3:
        discard hand
        drive off m

  - name: Super Munchkin
    type: trait
    copies: 2
    # allow: text-differs
    text: Have two Classes, or one without its drawbacks. Discard this when you have no Class.
    playable: classes and not being(this)
    rules: |
      modify you.class_limit by 1
      modify you.classes.upsides_only to yes if count(classes) = 1
      before you check your character if not classes: discard this

rules: |
  show "On top of the discards: {top(door_discards) + top(treasure_discards)}."
    if being("Cleric") and (door_discards or treasure_discards)

  # The small Items in play of the other players who are not in combat.
  private define stealable = (opponents where not it.fighting).gear where not it.big
