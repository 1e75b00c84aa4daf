format: 1
cards:
  - name: Mercenary
    type: companion
    starts_in: mercenaries
    copies: 15
    cost: 2
    skill: 1
    swords: 2
    text: 1 Skill, 2 Swords.

  - name: Explore
    type: deck_card
    starts_in: explores
    copies: 15
    cost: 3
    skill: 2
    boots: 1
    text: 2 Skill, 1 Boot.

  - name: Secret Tome
    type: deck_card
    starts_in: secret_tomes
    copies: 12
    cost: 7
    points: 7
    text: Only worth points.

  - name: Goblin
    type: monster
    starts_in: reserve
    cost: 2
    text: Gain 1 gold. It stays, so you can fight it again.
    defeat: gain 1 gold
