format: 1
defaults: {type: race, copies: 3}
cards:
  - name: Dwarf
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
    text: The dearest Item of your first sale each turn counts double. Discard a card to retry a first roll to escape.
    rules: |
      modify price(lot) by max(lot.gold) if you = current and not sold
      action "Roll again (discard a card)" in after_escape
          if you = runner and run_rolls = 1 and not escaped and can_pay:
        pay for this
        roll to escape

  - name: Half-Breed
    type: trait
    copies: 2
    text: Have two Races, or one without its drawbacks. Discard this when you have no Race.
    playable: races and not being(this)
    rules: |
      modify you.race_limit by 1
      modify you.races.upsides_only to yes if count(races) = 1
      before you check your character if not races: discard this
