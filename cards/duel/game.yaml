format: 1
name: Duel
about: A collectible card game for two. Bring a deck, summon creatures, and take your opponent's life to 0.
players: {min: 2, max: 2}
wake_on: [combat]

zones:
  library:
    per: player
    brought: {min: 30, max: 60, most_copies: 3}  # What makes a deck list legal.
    about: The deck that a player brought.
  hand: {per: player, seen_by: owner, about: The cards that a player holds.}
  wells: {per: player, seen_by: everyone, about: Each gives 1 energy a turn.}
  field: {per: player, seen_by: everyone, about: A player's creatures and relics.}
  grave: {per: player, seen_by: everyone, about: Cards that are used up or destroyed.}
  # With `keeps_owner`, a card in these zones still belongs to whoever put it there.
  attached: {per: creature, seen_by: everyone, keeps_owner: yes, about: The charms on a creature.}
  stack: {seen_by: everyone, keeps_owner: yes, about: What waits to resolve. The top goes first.}
  triggers: {seen_by: everyone, keeps_owner: yes, about: Triggers that are about to go on the stack.}

variables:
  life: {per: player, default: 20, about: A player loses at 0.}
  energy: {per: player, min: 0, about: Pays for cards. What is left lasts through the opponent's turn.}
  aim: {per: card, kind: card, shown: no, about: What a card on the stack is aimed at.}
  target: {kind: card, shown: no, about: What the card that is now resolving was aimed at.}
  # A card's variables reset when it moves. With `kept_in`, they stay when it is stolen.
  counters: {per: creature, kept_in: [field], about: Each gives +1/+1.}
  boost: {per: creature, kept_in: [field], resets: turn, about: Extra power and health for this turn.}
  damage: {per: creature, kept_in: [field], resets: turn, about: The damage taken this turn.}
  tired: {per: creature, kind: flag, shown: no, about: "It cannot attack or block until its owner's next turn."}
  settled: {per: creature, kind: flag, shown: no, about: Its owner has had it since their turn began.}
  attacking: {per: creature, kind: flag, resets: combat, shown: no, about: It is attacking.}
  blocked: {per: creature, kind: flag, resets: combat, shown: no, about: "It was blocked, even if the blocker has gone."}
  blocking: {per: creature, kind: card, resets: combat, shown: no, about: The attacker that it blocks.}

types:
  card:
    active_in: [wells, field, attached]
    fields:
      cost: {kind: number, about: The energy that it takes to cast.}
      quick: {kind: flag, about: "Keyword: it can also be cast in response, and after blocks."}
      targets:
        kind: cards formula
        default: this  # A card with no target aims at itself, so it never misses.
        shown: no
        about: What it can be aimed at, such as `creatures`, `friends` or `enemies where it.cost < 3`.
  well: {about: Play one a turn. It is not cast.}
  creature:
    about: Stays on the field, attacks and blocks.
    fields:
      power: {kind: number, required: yes, about: The damage that it deals.}
      health: {kind: number, required: yes, about: The damage in one turn that destroys it.}
      swift: {kind: flag, about: "Keyword: it can attack on the turn that it arrives."}
      winged: {kind: flag, about: "Keyword: only a winged creature can block it."}
      draining: {kind: flag, about: "Keyword: its owner gains life for the damage that it deals in combat."}
    rules: |
      modify this.power by this.counters + this.boost
      modify this.health by this.counters + this.boost
  spell:
    about: Does its effect, and goes to the grave.
    fields:
      effect: {kind: effect, required: yes, about: What it does. `target` is what it was aimed at.}
  charm:
    about: Is attached to its target, which its rules call `this.host`.
    fields:
      targets: {default: creatures}
  relic: {about: "Stays on the field, and does not fight."}
  tool:
    extends: relic
    about: A relic with an ability to pay for.
    fields:
      use_cost: {kind: number, about: The energy that it takes to use.}
      ability: {kind: effect, required: yes, about: What it does when it is used.}
    rules: |
      action "Use {this}" in main if energy >= this.use_cost, once per turn: use this
