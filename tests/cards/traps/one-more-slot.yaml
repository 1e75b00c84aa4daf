format: 1
game: munchkin
types:
  steed:
    extends: item
    fields:
      slot: {one_of: [none, headgear, armor, footgear, steed], default: steed}
cards:
  - {name: Dire Pony, type: steed, bonus: 3, gold: 600}
  - {name: Mule, type: steed, bonus: 1}
scenarios:
  - name: A second steed is carried, and not worn
    players: [Ann, Bob, Cat]
    place: {Ann.hand: [Dire Pony, Mule]}
    run: offer main to Ann
    choices: [Play Dire Pony, Play Mule]
    auto_pass: yes
    expect: [Ann.strength = 1 + 3, '"Mule" in Ann.carried']
