# Fast creatures and damage.
format: 1
cards:
  - {name: Soot Pup, type: creature, cost: 1, power: 1, health: 1, swift: yes, text: Swift.}
  - {name: Kiln Brawler, type: creature, cost: 3, power: 3, health: 2, swift: yes, text: Swift.}
  - {name: Chimney Drake, type: creature, cost: 5, power: 4, health: 3, winged: yes, text: Winged.}

  - name: Powder Beetle
    type: creature
    cost: 2
    power: 2
    health: 1
    text: When this dies, deal damage equal to its power to your opponent.
    rules: |
      after you lose this with (n) power:
        create "{this} (deal {n} damage)" in triggers: deal n damage to foe

  - name: Bellows Imp
    type: creature
    cost: 2
    power: 2
    health: 2
    text: When you cast a spell, deal 1 damage to your opponent.
    rules: |
      after you cast (c: spell):
        create "{this} (deal 1 damage)" in triggers: deal 1 damage to foe

  - name: Hot Coal
    type: spell
    cost: 1
    quick: yes
    text: Quick. Deal 2 damage to a creature.
    targets: creatures
    effect: deal 2 damage to target

  - name: Open the Furnace
    type: spell
    cost: 4
    text: Deal 4 damage to a creature and 2 damage to its owner.
    targets: creatures
    effect: |
      deal 4 damage to target
      deal 2 damage to target.owner

  - name: Falling Cinders
    type: spell
    cost: 3
    text: Deal 1 damage to each enemy creature and to your opponent.
    effect: |
      deal 1 damage to enemies
      deal 1 damage to foe

  - name: Glowing Poker
    type: charm
    cost: 1
    text: Attach to your creature. It has +2 power and is swift.
    targets: friends
    rules: |
      modify this.host.power by 2
      modify this.host.swift to yes

  - name: Coal Sling
    type: tool
    cost: 2
    use_cost: 2
    text: Once a turn, pay 2 to deal 1 damage to your opponent.
    ability: deal 1 damage to foe
