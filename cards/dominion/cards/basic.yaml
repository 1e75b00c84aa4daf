# The seven piles of every game. Copper and Estate also make the starting decks.
format: 1
defaults: {basic: yes}
cards:
  - {name: Copper, type: treasure, copies: 60, pile_size: 60, cost: 0, worth: 1, text: Gives 1 coin.}
  - {name: Silver, type: treasure, copies: 40, pile_size: 40, cost: 3, worth: 2, text: Gives 2 coins.}
  - {name: Gold, type: treasure, copies: 30, pile_size: 30, cost: 6, worth: 3, text: Gives 3 coins.}

  - {name: Estate, type: victory, copies: 24, cost: 2, points: 1, text: Scores 1 point.}
  - {name: Duchy, type: victory, copies: 12, cost: 5, points: 3, text: Scores 3 points.}
  - {name: Province, type: victory, copies: 12, cost: 8, points: 6, text: Scores 6 points.}

  - name: Curse
    type: curse
    copies: 30
    pile_size: 10 * (count(everyone) - 1)
    cost: 0
    points: -1
    text: Loses you 1 point.
