# Curses, draining, and creatures that are worth more dead.
format: 1
cards:
  - {name: Belfry Bat, type: creature, cost: 2, power: 1, health: 1, winged: yes, draining: yes, text: Winged. Draining.}
  - {name: Pale Landlord, type: creature, cost: 5, power: 4, health: 4, draining: yes, text: Draining.}

  - name: Empty Coat
    type: creature
    cost: 2
    power: 2
    health: 1
    text: When this dies, summon a Moth token.
    rules: |
      after you lose this with (n) power:
        create "{this} (summon a Moth)" in triggers: summon 1 "Moth" token

  - name: Hired Mourner
    type: creature
    cost: 3
    power: 2
    health: 3
    text: When a creature of yours dies, deal 1 damage to your opponent.
    rules: |
      after you lose (c) with (n) power:
        create "{this} (deal 1 damage)" in triggers: deal 1 damage to foe

  - name: Snuff the Wick
    type: spell
    cost: 3
    quick: yes
    text: Quick. Destroy a creature with 3 power or less.
    targets: creatures where it.power <= 3
    effect: destroy target

  - name: Last Lamp Out
    type: spell
    cost: 6
    text: Destroy every creature.
    effect: destroy creatures

  - name: Knock Twice
    type: spell
    cost: 3
    text: Summon a creature from your grave.
    targets: grave where it is creature
    effect: summon target

  - name: Slow Leech
    type: charm
    cost: 3
    text: Attach to an enemy creature. When your turn begins, drain 1 life from your opponent.
    targets: enemies
    rules: |
      after your turn begins:
        create "{this} (drain 1 life)" in triggers: drain 1 life

  - name: Leaden Shoes
    type: charm
    cost: 2
    text: Attach to an enemy creature. It cannot attack.
    targets: enemies
    rules: modify this.host.can_attack to no

  - name: Moth Lantern
    type: tool
    cost: 3
    use_cost: 4
    text: Once a turn, pay 4 to summon a Moth token.
    ability: summon 1 "Moth" token
