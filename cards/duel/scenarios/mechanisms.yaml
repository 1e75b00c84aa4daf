# One or more scenarios for each mechanism. Unless it says otherwise, each is Ann's main step, with energy to spare.
format: 1
defaults:
  players: [Ann, Bob]
  given: have players gain 10 energy
  run: offer main to you
scenarios:
  - name: "Resources: one Well a turn, and each gives 1 energy"
    place: {Ann.wells: Well, Ann.hand: [Well, Bramble Hog, Soot Pup], Ann.library: Well}
    given: set energy to 0
    run: take a turn
    choices:
      - not_offered: Cast Bramble Hog
      - Play Well
      - not_offered: Play Well
      - Cast Bramble Hog
    expect: [energy = 0, count(wells) = 2, '"Bramble Hog" in field', '"Soot Pup" in hand']

  - name: "Attacking and blocking: a blocker trades damage, and the other attacker gets through"
    place: {Ann.field: [Kiln Brawler, Soot Pup], Bob.field: Bramble Hog}
    run: fight
    choices: [Ann: [Kiln Brawler, Soot Pup], Bob: Block Kiln Brawler with Bramble Hog]
    expect: [Bob.life = 19, '"Kiln Brawler" in Ann.grave', '"Bramble Hog" in Bob.grave', top(Ann.field).tired]

  - name: "Attacking and blocking: a new creature cannot attack, and a tired one cannot block"
    place: {Ann.field: [Old Mossback, Soot Pup], Bob.field: Bramble Hog}
    given: set top(Bob.field).tired to yes
    run: fight
    choices: [not_offered: Old Mossback, Soot Pup]
    expect: [Bob.life = 19]

  - name: "Attacking and blocking: an attacker stays blocked when its blocker is gone"
    place: {Ann.field: Kiln Brawler, Ann.hand: Hot Coal, Bob.field: Harbor Gull}
    run: fight
    choices:
      - Kiln Brawler
      - Bob: Block Kiln Brawler with Harbor Gull
      - Ann: [Cast Hot Coal, Aim at Bob's Harbor Gull]
    expect: [Bob.life = 20, not Bob.field, top(Ann.field).damage = 0]

  - name: "The stack: Rising Sap in response resolves first, and saves a creature from Hot Coal"
    place: {Ann.hand: Hot Coal, Bob.hand: Rising Sap, Bob.field: Harbor Gull}
    choices: [Ann: Cast Hot Coal, Bob: Cast Rising Sap]
    expect: [top(Bob.field).health = 3, top(Bob.field).damage = 2, not stack]

  - name: "Countering a spell: Drown Out sends it to its caster's grave"
    place: {Ann.hand: Scatter Seed, Bob.hand: Drown Out}
    choices: [Ann: Cast Scatter Seed, Bob: Cast Drown Out]
    expect: [not Ann.field, '"Scatter Seed" in Ann.grave', '"Drown Out" in Bob.grave']

  - name: "Countering a counter: the first spell resolves after all"
    place: {Ann.hand: [Scatter Seed, Drown Out], Bob.hand: Drown Out}
    choices: [Ann: Cast Scatter Seed, Bob: Cast Drown Out, Ann: Cast Drown Out]
    expect: [count(Ann.field) = 2]

  - name: "Countering a pending effect: Acorn Carrier arrives, and its Seedling does not"
    place: {Ann.hand: Acorn Carrier, Bob.hand: Drown Out}
    choices: [Ann: Cast Acorn Carrier, Bob: [Let it resolve, Cast Drown Out]]
    expect: [count(Ann.field) = 1, not Ann.grave, not stack]

  - name: "Targets: they are chosen on casting, and a spell with none cannot be cast"
    place:
      Ann.hand: [Hot Coal, Knock Twice]
      Ann.field: Soot Pup
      Bob.field: Soot Pup
      Bob.hand: Drown Out
    choices:
      - not_offered: Cast Knock Twice
      - Cast Hot Coal
      - offered: [Aim at Ann's Soot Pup, Aim at Bob's Soot Pup]
      - Aim at Bob's Soot Pup
      - expect: top(stack).aim is top(Bob.field)
      - Bob: Let it resolve
    expect: [count(Ann.field) = 1, not Bob.field]

  - name: "Illegal targets: Swept Ashore takes the creature away, and no part of Open the Furnace happens"
    place: {Ann.hand: Open the Furnace, Bob.hand: Swept Ashore, Bob.field: Bramble Hog}
    choices: [Ann: Cast Open the Furnace, Bob: Cast Swept Ashore]
    expect: [Bob.life = 20, '"Bramble Hog" in Bob.hand', '"Open the Furnace" in Ann.grave']

  - name: "Illegal targets: the creature grows too large for Snuff the Wick"
    place: {Ann.hand: Snuff the Wick, Bob.hand: Rising Sap, Bob.field: Bramble Hog}
    choices: [Ann: Cast Snuff the Wick, Bob: Cast Rising Sap]
    expect: ['"Bramble Hog" in Bob.field', '"Snuff the Wick" in Ann.grave']

  - name: "Illegal targets: a creature that left and came back by Duck Under is a new creature"
    place: {Ann.hand: Hot Coal, Bob.hand: Duck Under, Bob.field: Harbor Gull, Bob.library: Well}
    choices: [Ann: Cast Hot Coal, Bob: Cast Duck Under]
    expect: ['"Harbor Gull" in Bob.field', top(Bob.field).damage = 0, '"Well" in Bob.hand']

  - name: "Targets: a creature that is only stolen is still the target"
    place: {Ann.hand: Hot Coal, Bob.field: Harbor Gull}
    run: |
      cast top(hand)
      steal top(Bob.field)
      settle the stack
    expect: ['"Harbor Gull" in Bob.grave']

  - name: "Ordering triggers: their owner has Chart Reader's resolve before Orchard Nurse's"
    place: {Ann.hand: Chart Reader, Ann.field: Orchard Nurse, Ann.library: Well, Bob.hand: Drown Out}
    choices:
      - Cast Chart Reader
      - Bob: Let it resolve
      - Ann: Orchard Nurse (gain 1 life)
      - Bob: Let it resolve
      - expect: count(Ann.hand) = 1 and Ann.life = 20
      - Bob: Let it resolve
    expect: [Ann.life = 21]
    auto_pass: yes

  - name: "Ordering triggers: the current player's resolve last"
    place: {Ann.hand: Last Lamp Out, Ann.field: Powder Beetle, Bob.field: Powder Beetle}
    given: |
      gain 6 energy
      for p in players: set p.life to 2
    choices: [Cast Last Lamp Out]
    expect: [Bob in winners, Bob.life = 2]

  - name: "Tokens: Scatter Seed makes them, and one that leaves play ceases to exist"
    place: {Ann.hand: [Scatter Seed, Swept Ashore]}
    choices: [Cast Scatter Seed, expect: count(field) = 2, Cast Swept Ashore, Aim at Ann's Seedling]
    expect: [count(field) = 1, not hand, count(grave) = 2]

  - name: "Tokens: one does not come back from Duck Under"
    place: {Ann.hand: Duck Under, Ann.library: Well}
    given: |
      gain 1 energy
      summon 1 "Moth" token
    choices: [Cast Duck Under]
    auto_pass: yes
    expect: [not field, count(grave) = 1]

  - name: "Copying a creature: Face in the Pool has its trigger, and not its counters"
    place: {Ann.hand: Face in the Pool, Bob.field: Acorn Carrier}
    given: |
      gain 3 energy
      put 2 counters on Bob.field
    choices: [Cast Face in the Pool]
    expect: [first(field) is "Acorn Carrier", first(field).created, first(field).power = 2, '"Seedling" in field']

  - name: "Copying a spell on the stack: Second Wave's copy has a new owner and a new target"
    place: {Ann.hand: Open the Furnace, Ann.field: Kiln Brawler, Bob.hand: Second Wave, Bob.field: Bramble Hog}
    choices:
      - Ann: [Cast Open the Furnace, Aim at Bob's Bramble Hog]
      - Bob: [Cast Second Wave, Aim at Ann's Kiln Brawler]
    expect: [not creatures, Ann.life = 18, Bob.life = 18, count(Ann.grave) = 2, count(Bob.grave) = 2]

  - name: "Copying a pending effect on the stack: a copy of Moth Lantern's ability works for whoever made it"
    place: {Ann.field: Moth Lantern, Bob.hand: Second Wave}
    choices: [Ann: Use Moth Lantern, Bob: Cast Second Wave]
    expect: ['"Moth" in Ann.field', '"Moth" in Bob.field']

  - name: "Stealing: Luring Song's creature keeps its counters, and goes to its bringer's grave"
    place: {Ann.hand: [Luring Song, Snuff the Wick], Bob.field: Soot Pup}
    given: |
      gain 10 energy
      put 2 counters on Bob.field
    choices:
      - Cast Luring Song
      - Let it resolve
      - expect: top(Ann.field).counters = 2 and top(Ann.field).power = 3
      - Cast Snuff the Wick
    expect: ['"Soot Pup" in Bob.grave', not creatures]

  - name: "Stealing: a stolen Powder Beetle dies for the thief"
    place: {Ann.hand: [Luring Song, Hot Coal], Bob.field: Powder Beetle}
    choices: [Cast Luring Song, Let it resolve, Cast Hot Coal]
    expect: [Bob.life = 18, Ann.life = 20]

  - name: "Attachments: Slow Leech on an enemy creature works for whoever cast it"
    place: {Ann.hand: Slow Leech, Bob.field: Bramble Hog, Ann.library: Well, Bob.library: Well}
    run: |
      offer main to you
      take turns until not Bob.library: take a turn
    choices: [Ann: Cast Slow Leech, Bob: Done]
    auto_pass: yes
    expect: [top(top(Bob.field).attached).owner is Ann, Ann.life = 21, Bob.life = 19]

  - name: "Attachments: when the creature leaves, each goes to its own player's grave"
    place: {Ann.hand: [Leaden Shoes, Snuff the Wick], Bob.field: Bramble Hog, Bob.hand: Coat of Burrs}
    given: |
      gain 5 energy
      move Bob.hand to top(Bob.field).attached
    choices: [Cast Leaden Shoes, Let it resolve, Cast Snuff the Wick]
    expect: ['"Leaden Shoes" in Ann.grave', '"Coat of Burrs" in Bob.grave']

  - name: "Last known values: Powder Beetle deals the power that it had in play"
    place: {Ann.field: [Powder Beetle, Maypole], Ann.hand: [Glowing Poker, Hot Coal]}
    choices: [Cast Glowing Poker, Let it resolve, Cast Hot Coal]
    expect: [Bob.life = 15, card("Powder Beetle").power = 2]

  - name: "Last known values: a token copy of Powder Beetle has them too"
    place: {Bob.field: Powder Beetle}
    run: |
      summon a copy of top(Bob.field)
      put 3 counters on friends
      destroy friends
      settle the stack
    expect: [Bob.life = 15, not Ann.grave]

  - name: "The turn: damage and boosts wear off, and counters stay"
    place: {Ann.field: Bramble Hog}
    run: |
      phase turn:
        put 1 counter on friends
        boost friends by 2
        deal 5 damage to friends
        check the table
    expect: [top(field).health = 4, top(field).damage = 0]

  - name: "The end: a player who must draw from an empty library loses"
    run: take a turn
    expect: [Bob in winners, Ann not in winners]

  - name: "The end: nobody wins if both run out of life at once"
    run: |
      for p in players: deal 20 damage to p
      check the table
    expect: [not winners]
