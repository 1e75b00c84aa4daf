# Tokens, counters and large creatures.
format: 1
cards:
  - {name: Bramble Hog, type: creature, cost: 2, power: 2, health: 3, text: It has no abilities.}
  - {name: Old Mossback, type: creature, cost: 5, power: 5, health: 6, text: It has no abilities.}

  - name: Acorn Carrier
    type: creature
    cost: 3
    power: 2
    health: 2
    text: When you summon this, summon a Seedling token.
    rules: |
      after you summon this:
        create "{this} (summon a Seedling)" in triggers: summon 1 "Seedling" token

  - name: Orchard Nurse
    type: creature
    cost: 2
    power: 1
    health: 2
    text: When you summon another creature, gain 1 life.
    rules: |
      after you summon (c: creature) if c is not this:
        create "{this} (gain 1 life)" in triggers: gain 1 life

  - name: Yearling Stag
    type: creature
    cost: 3
    power: 2
    health: 2
    text: When you attack with this, put a counter on it.
    rules: |
      after you attack with this:
        create "{this} (grow)" in triggers: put 1 counter on this

  - name: Scatter Seed
    type: spell
    cost: 2
    text: Summon 2 Seedling tokens.
    effect: summon 2 "Seedling" tokens

  - name: Rising Sap
    type: spell
    cost: 1
    quick: yes
    text: Quick. Your creature gets +2/+2 this turn.
    targets: friends
    effect: boost target by 2

  - name: Good Summer
    type: spell
    cost: 3
    text: Put a counter on each of your creatures.
    effect: put 1 counter on friends

  - name: Coat of Burrs
    type: charm
    cost: 2
    text: Attach to your creature. It has +1 power and +3 health.
    targets: friends
    rules: |
      modify this.host.power by 1
      modify this.host.health by 3

  - name: Maypole
    type: relic
    cost: 3
    text: Your creatures have +1 power.
    rules: modify friends.power by 1
