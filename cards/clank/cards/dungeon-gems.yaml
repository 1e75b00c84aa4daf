# Every gem shows the dragon, draws a card and makes 2 Clank! when bought: see the type in game.yaml.
format: 1
defaults: {type: gem}
cards:
  - name: Sapphire
    copies: 3
    cost: 4
    points: 4
    text: Draw a card. When bought, +2 Clank!

  - name: Emerald
    copies: 2
    cost: 5
    points: 5
    text: Draw a card. When bought, +2 Clank!

  - name: Ruby
    copies: 2
    cost: 6
    points: 6
    text: Draw a card. When bought, +2 Clank!

  - name: Diamond
    cost: 8
    points: 8
    text: Draw a card. When bought, +2 Clank!

  - name: Dragon's Eye
    cost: 5
    text: Draw a card. When bought, +2 Clank! Sold only in the Depths. Scores 10 if you escape.
    only_if: location.depths
    points: if "Deep Knowledge" in tokens then 10 else 0
