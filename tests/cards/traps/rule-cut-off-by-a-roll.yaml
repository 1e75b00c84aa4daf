format: 1
game: munchkin
cards:
  - name: Lucky Horseshoe
    type: item
    gold: 400
    rules: |
      after you kill (m: monster):
        roll the die as pip
        if pip = 6: draw a treasure
scenarios:
  - name: Horseshoe draws an extra Treasure
    players: [Ann, Bob, Cat]
    place: {door_deck: Lame Goblin, Ann.worn: Lucky Horseshoe, treasure_deck: [Leather Armor, Slimy Armor]}
    given: set Ann.level to 3
    dice: [6]
    run: kick open the door
    auto_pass: yes
    expect: count(Ann.hand) = 2
