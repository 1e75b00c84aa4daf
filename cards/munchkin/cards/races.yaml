format: 1
defaults: {type: race, copies: 3}
cards:
  - name: Dwarf
    # allow: text-differs
    text: Carry any number of Big Items, and keep 6 cards in your hand.
    rules: |
      modify you.big_limit to 1000
      modify you.hand_limit by 1

  - name: Elf
    text: +1 to escape. As a helper, go up a level for each monster killed.
    rules: |
      modify run_bonus(you, m) by 1
      after players kill (m) if you = helper: add 1 to levels_earned

  - name: Halfling
    text: In one sale each turn, your dearest Item counts double. Discard a card to retry a first roll to escape.
    rules: |
      modify price(lot) by max(lot.gold) if you = current and not sold and not sale_is_plain

      # The double price is kept if it would buy no level, and you are asked if the sale can do without it.
      before you close the sale if not sold:
        let with_double = levels_for_sale
        set sale_is_plain to yes
        stop if levels_for_sale = with_double
        let optional = levels_for_sale > 0
        set sale_is_plain to no
        offer one doubling_a_price to you if optional
      action "Save the double price for a later sale" in doubling_a_price: set sale_is_plain to yes
      after you close the sale:
        set sold to yes if not sale_is_plain
        set sale_is_plain to no

      action "Roll again (discard a card)" in after_escape
          if you = runner and run_rolls = 1 and not escaped and can_pay:
        pay for this
        roll to escape

  - name: Half-Breed
    type: trait
    copies: 2
    # allow: text-differs
    text: Have two Races, or one without its drawbacks. Discard this when you have no Race.
    playable: races and not being(this)
    rules: |
      modify you.race_limit by 1
      modify you.races.upsides_only to yes if count(races) = 1
      before you check your character if not races: discard this

rules: |
  # For a Halfling whose sale would buy a level even at the plain price.
  private window doubling_a_price asking "The double price would buy more levels" passing "Take the double price"
