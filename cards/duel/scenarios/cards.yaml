# The cards that mechanisms.yaml does not already try. Ann's creatures are ready, and both have energy to spare.
format: 1
defaults:
  players: [Ann, Bob]
  given: |
    refresh
    have players gain 10 energy
  run: |
    offer main to you
    fight
  auto_pass: yes
scenarios:
  - name: Soot Pup and Kiln Brawler attack on the turn that they arrive
    place: {Ann.hand: [Soot Pup, Kiln Brawler]}
    choices: [Cast Soot Pup, Cast Kiln Brawler, Soot Pup, Kiln Brawler]
    expect: [Bob.life = 16]

  - name: Chimney Drake can be blocked by Harbor Gull, and not by Old Mossback
    place: {Ann.field: Chimney Drake, Bob.field: [Harbor Gull, Old Mossback]}
    choices:
      - Chimney Drake
      - not_offered: Block Chimney Drake with Old Mossback
      - Block Chimney Drake with Harbor Gull
    expect: [Bob.life = 20, '"Harbor Gull" in Bob.grave']

  - name: Bellows Imp deals damage for a spell, and not for a creature
    place: {Ann.field: Bellows Imp, Ann.hand: [Scatter Seed, Bramble Hog]}
    choices: [Cast Scatter Seed, Cast Bramble Hog, Done]
    expect: [Bob.life = 19]

  - name: Falling Cinders spares your own creatures
    place: {Ann.hand: Falling Cinders, Ann.field: Soot Pup, Bob.field: [Harbor Gull, Bramble Hog]}
    choices: [Cast Falling Cinders, Done]
    expect: [Bob.life = 19, count(Bob.field) = 1, count(Ann.field) = 1]

  - name: Glowing Poker lets a new creature attack
    place: {Ann.hand: [Bramble Hog, Glowing Poker]}
    choices: [Cast Bramble Hog, Cast Glowing Poker, Bramble Hog]
    expect: [Bob.life = 16]

  - name: Coal Sling can be used once a turn
    place: {Ann.field: Coal Sling, Ann.hand: Well}
    choices: [Use Coal Sling, not_offered: Use Coal Sling]
    expect: [Bob.life = 19, energy = 8]

  - name: Orchard Nurse gains life for each token, and not for itself
    place: {Ann.hand: [Orchard Nurse, Scatter Seed]}
    choices: [Cast Orchard Nurse, Cast Scatter Seed, Orchard Nurse (gain 1 life)]
    expect: [Ann.life = 22]

  - name: Yearling Stag grows before it deals damage
    place: {Ann.field: Yearling Stag}
    choices: [Yearling Stag]
    expect: [Bob.life = 17, top(field).counters = 1]

  - name: Good Summer and Maypole strengthen only your creatures
    place: {Ann.hand: [Good Summer, Maypole], Ann.field: Bramble Hog, Bob.field: Soot Pup}
    choices: [Cast Good Summer, Cast Maypole, Done]
    expect: [top(friends).power = 4, top(friends).health = 4, top(enemies).power = 1]

  - name: Coat of Burrs adds power and health
    place: {Ann.hand: Coat of Burrs, Ann.field: Soot Pup}
    choices: [Cast Coat of Burrs, Done]
    expect: [top(field).power = 2, top(field).health = 4]

  - name: Lurking Eel can be cast in response, and then blocks
    place: {Ann.field: Yearling Stag, Bob.hand: Lurking Eel}
    choices: [Yearling Stag, Bob: [Cast Lurking Eel, Block Yearling Stag with Lurking Eel]]
    expect: [not creatures, Bob.life = 20]

  - name: Squall Heron draws when it strikes the opponent
    place: {Ann.field: Squall Heron, Ann.library: Well}
    choices: [Squall Heron]
    expect: [count(hand) = 1]

  - name: Squall Heron does not draw when it is blocked
    place: {Ann.field: Squall Heron, Ann.library: Well, Bob.field: Belfry Bat}
    choices: [Squall Heron, Block Squall Heron with Belfry Bat]
    expect: [not hand]

  - name: Pale Landlord drains as it attacks, and Belfry Bat as it blocks
    place: {Ann.field: Pale Landlord, Bob.field: Belfry Bat}
    choices: [Pale Landlord, Block Pale Landlord with Belfry Bat]
    expect: [Ann.life = 24, Bob.life = 21]

  - name: Empty Coat leaves a Moth, and Knock Twice brings it back
    place: {Ann.field: Empty Coat, Ann.hand: [Hot Coal, Knock Twice]}
    choices: [Cast Hot Coal, Cast Knock Twice]
    expect: ['"Moth" in field', '"Empty Coat" in field']

  - name: Hired Mourner sees all that dies with it to Last Lamp Out
    place: {Ann.field: [Soot Pup, Hired Mourner], Ann.hand: Last Lamp Out, Bob.field: Bramble Hog}
    choices: [Cast Last Lamp Out, Hired Mourner (deal 1 damage)]
    expect: [Bob.life = 18, not creatures]

  - name: Leaden Shoes stops a creature from attacking
    place: {Ann.hand: Leaden Shoes, Bob.field: Kiln Brawler}
    choices: [Cast Leaden Shoes]
    expect: [not top(enemies).can_attack, top(enemies).can_block]
