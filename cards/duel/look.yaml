# How a table shows the game.
format: 1
look:
  zones:
    library: {lie: pile}
    hand: {lie: fan}
    wells: {lie: row}
    field: {lie: row}
    grave: {lie: pile}
    attached: {lie: row, label: Charms}
    stack: {lie: row, label: The stack (last goes first), at: middle}
    triggers: {lie: row, at: middle}

  types:
    card:
      values:
        cost: {if: this not in field and not this.host, icon: bolt, at: top_left}
        quick: {if: this not in field, icon: clock, at: top_right}
        aim: {if: this.aim and this.aim is not this, label: Aimed at, icon: arrow, at: middle}
    well:
      colour: "#56b4e9"
      icon: bolt
      values:
        cost: {shown: no}
        quick: {shown: no}
        aim: {shown: no}
    creature:
      colour: "#009e73"
      icon: claw
      values:
        power: {icon: sword, at: bottom_left}
        health: {icon: heart, at: bottom_right}
        damage: {label: Damage this turn, icon: drop, at: bottom_right}
        winged: {icon: wing, at: top_right}
        attacking: {icon: flame, at: middle}
        blocking: {if: this.blocking, label: Blocks, icon: shield, at: middle}
        tired: {if: not this.attacking, icon: moon, at: middle}
        held_back:
          value: not this.can_attack
          if: this in field and not this.tired
          label: Cannot attack
          icon: lock
          at: middle
        counters: {label: +1/+1 counters, icon: star, at: middle}
        boost: {label: Boost this turn, icon: triangle, at: middle}
    spell: {colour: "#b3261e", icon: flame}
    charm: {colour: "#5e3c99", icon: star}
    relic: {colour: "#8c6239", icon: gem}
    tool:
      icon: cog
      values:
        use_cost: {label: Energy to use, icon: cog, at: bottom_right}

  player:
    values:
      life: {icon: heart}
      energy: {icon: bolt}

  game:
    values:
      unblocked_power:
        value: sum((attackers where not it.blocked).power)
        if: during(combat)
        label: Unblocked damage
        icon: sword
        at: middle
