# yaml-language-server: $$schema=../cards.schema.json
format: 1
defaults: {type: trinket}
cards:
  - name: Pebble
    copies: 10
    points: 2

  - name: Purse
    copies: 8
    text: Gain 3 gold.
    play: gain 3 gold

  - name: Map
    copies: 4
    points: 1
    text: Draw a card.
    play: draw 1 card

  - name: Magnet
    copies: 2
    text: Whenever you gain gold, gain 1 more.
    rules: |
      before you gain (n) gold:
        add 1 to n
