format: 1
defaults:
  players: [Ann, Bob, Cat, Dan, Eve, Fay, Gus]
  place:
    Ann.role: Werewolf
    Bob.role: Werewolf
    Cat.role: Seer
    Dan.role: Villager
    Eve.role: Villager
    Fay.role: Villager
    Gus.role: Villager
scenarios:
  - name: The wolves know each other before the first night
    run: play the nights and days
    unfinished: yes
    seen_by: {Werewolf: [Ann, Bob], Seer: Cat}

  - name: The wolves attack anyone but a wolf, and the last has the final word
    run: pass the night
    choices: [not_offered: [Ann, Bob], Ann: Dan, Bob: Eve, Cat: Fay]
    expect: [Dan in players, Eve not in players]

  - name: The Seer alone sees a role, even on the night that the Seer dies
    run: pass the night
    choices: [Ann: Cat, Bob: Cat, not_offered: Cat, Cat: Ann]
    seen_by: {Werewolf: [Ann, Bob, Cat]}

  - name: A dead player's role is shown to all
    run: have Cat die
    expect: count(players) = 6
    seen_by: {Seer: everyone}

  - name: The dead are neither asked nor attacked
    given: have [Bob, Cat] die
    run: pass the night
    choices: [not_offered: [Bob, Cat], Ann: Dan]
    expect: count(players) = 4

  - name: All vote at once, and whoever has the most votes dies
    run: hold a vote
    choices:
      - Gus: Ann
      - Cat: Ann
      - Dan: Ann
      - Eve: Bob
      - Fay: Gus
      - Bob: Cat
      - expect: not Gus.vote
      - not_offered: Ann
      - Ann: Cat
    expect: [Ann not in players, count(players) = 6]

  - name: Nobody dies of a tied vote
    run: hold a vote
    choices: [Ann: Cat, Bob: Cat, Cat: Ann, Dan: Ann, Eve: Bob, Fay: Gus, Gus: Fay]
    expect: count(players) = 7

  - name: The village wins when the last wolf dies, and so do its dead
    given: have [Ann, Dan] die
    run: have Bob die
    expect: [count(winners) = 5, Dan in winners, Ann not in winners, Bob not in winners]

  - name: The wolves win when they are half of the living, and so do their dead
    given: have [Ann, Cat, Dan, Eve] die
    run: have Fay die
    expect: [count(winners) = 2, Ann in winners, Bob in winners]

  - name: Night and day follow one another
    run: play the nights and days
    choices: [
      Ann: Dan, Bob: Dan, Cat: Ann,
      Ann: Cat, Bob: Cat, Cat: Ann, Eve: Ann, Fay: Ann, Gus: Ann,
      Bob: Eve, Cat: Bob,
      Bob: Cat, Cat: Bob, Fay: Bob, Gus: Bob]
    expect: [count(winners) = 5, Cat in winners]
