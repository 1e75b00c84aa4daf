format: 1
game: munchkin
cards:
  - name: Free Level Door
    type: door
    play: go up 1 level
scenarios:
  - name: can be played
    players: [Ann, Bob, Cat]
    place: {Ann.hand: Free Level Door}
    run: offer main to Ann
    choices: [Ann: Play Free Level Door]
    auto_pass: yes
    expect: Ann.level = 2
