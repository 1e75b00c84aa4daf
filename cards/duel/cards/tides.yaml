# Wings, and answers: countering, copying and stealing.
format: 1
cards:
  - {name: Harbor Gull, type: creature, cost: 2, power: 2, health: 1, winged: yes, text: Winged.}
  - {name: Lurking Eel, type: creature, cost: 3, power: 3, health: 2, quick: yes, text: Quick.}

  - name: Chart Reader
    type: creature
    cost: 3
    power: 1
    health: 3
    text: When you summon this, draw a card.
    rules: |
      after you summon this:
        create "{this} (draw a card)" in triggers: draw 1 card

  - name: Squall Heron
    type: creature
    cost: 5
    power: 3
    health: 3
    winged: yes
    text: Winged. When this strikes your opponent, draw a card.
    rules: |
      after you strike foe with this:
        create "{this} (draw a card)" in triggers: draw 1 card

  - name: Drown Out
    type: spell
    cost: 2
    quick: yes
    text: Quick. Counter an opponent's card or effect on the stack.
    targets: stack where it.owner is foe
    effect: counter target

  - name: Second Wave
    type: spell
    cost: 2
    quick: yes
    text: Quick. Copy a card or effect on the stack, other than a Second Wave. You aim the copy.
    targets: stack where it is not "Second Wave"
    effect: copy target

  - name: Swept Ashore
    type: spell
    cost: 2
    quick: yes
    text: Quick. Return a creature to the hand of whoever brought it.
    targets: creatures
    effect: return target to hand

  - name: Duck Under
    type: spell
    cost: 1
    quick: yes
    text: Quick. Your creature leaves play and is summoned again. Draw a card.
    targets: friends
    effect: |
      blink target
      draw 1 card

  - name: Face in the Pool
    type: spell
    cost: 3
    text: Summon a token that is a copy of a creature.
    targets: creatures
    effect: summon a copy of target

  - name: Luring Song
    type: spell
    cost: 6
    text: Steal an enemy creature.
    targets: enemies
    effect: steal target
