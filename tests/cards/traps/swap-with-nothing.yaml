format: 1
game: junking
cards:
  - name: Horseshoe Magnet
    type: device
    points: 2
    ability: |
      hoard this
      choose mine from items where it is device
      choose theirs from targets where it is device
      swap mine with theirs
scenarios:
  - name: I have no other Device
    players: [Ann, Bob]
    place: {Ann.left_slot: Horseshoe Magnet, Bob.left_slot: Golden Plunger}
    run: offer one using to Ann
    choices: [Ann: Use Horseshoe Magnet]
    expect: '"Golden Plunger" in Bob.left_slot'
