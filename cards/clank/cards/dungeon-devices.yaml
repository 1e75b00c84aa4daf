format: 1
defaults: {type: device}
cards:
  - name: Dragon Shrine
    copies: 2
    cost: 4
    danger: yes
    text: Gain 2 gold, or trash a card when the turn ends. Danger.
    use: |
      choose one asking "Which blessing?":
        "Gain 2 gold": gain 2 gold
        "Trash a card": trash a card

  - name: Ladder
    copies: 2
    cost: 3
    text: Gain 2 Boots.
    use: gain 2 boots

  - name: Shrine
    copies: 3
    cost: 2
    text: Gain 1 gold, or heal 1. On arrival, 3 black cubes go back in the bag.
    arrive: return 3 black cubes to the bag
    use: |
      choose one asking "Which blessing?":
        "Gain 1 gold": gain 1 gold
        "Heal 1": heal 1 damage

  - name: Teleporter
    copies: 2
    cost: 4
    text: Gain a teleport.
    use: gain 1 teleport

  - name: The Vault
    cost: 3
    dragon: yes
    text: Only in the Depths. Gain 5 gold, and +3 Clank!
    only_if: location.depths
    use: |
      gain 5 gold
      make 3 clank
