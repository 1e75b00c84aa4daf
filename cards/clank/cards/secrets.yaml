format: 1
cards:
  - name: Chalice
    type: major_secret
    copies: 3
    points: 7
    text: Worth 7 points. It is not an artifact.

  - name: Greater Treasure
    type: major_secret
    copies: 2
    kept: no
    text: Gain 5 gold.
    found: gain 5 gold

  - name: Greater Skill Boost
    type: major_secret
    copies: 2
    kept: no
    text: Gain 5 Skill at once.
    found: gain 5 skill

  - name: Flash of Brilliance
    type: major_secret
    copies: 2
    kept: no
    text: Draw 3 cards at once.
    found: draw 3 cards

  - name: Potion of Greater Healing
    type: major_secret
    copies: 2
    text: Use it once, on your turn, to heal 2.
    use: heal 2 damage

  - name: Dragon Egg
    type: minor_secret
    copies: 3
    points: 3
    text: Worth 3 points. Finding it moves the dragon up the Rage Track.
    found: enrage the dragon

  - name: Treasure
    type: minor_secret
    copies: 3
    kept: no
    text: Gain 2 gold.
    found: gain 2 gold

  - name: Skill Boost
    type: minor_secret
    copies: 3
    kept: no
    text: Gain 2 Skill at once.
    found: gain 2 skill

  - name: Potion of Healing
    type: minor_secret
    copies: 3
    text: Use it once, on your turn, to heal 1.
    use: heal 1 damage

  - name: Potion of Strength
    type: minor_secret
    copies: 2
    text: Use it once, on your turn, for 2 Swords.
    use: gain 2 swords

  - name: Potion of Swiftness
    type: minor_secret
    copies: 2
    text: Use it once, on your turn, for 1 Boot.
    use: gain 1 boot

  - name: Magic Spring
    type: minor_secret
    copies: 2
    kept: no
    text: When this turn ends, you must trash a played or discarded card.
    found: trash a card
