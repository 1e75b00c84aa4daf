# Swagger pays for Clank! that is made, whether or not negative Clank! came first.
format: 1
defaults:
  players: [Ann, Bob]
  setup: lay out the board
  run: "phase turn: offer main to you"
  unfinished: yes
scenarios:
  - name: Swagger pays the same whether Sneak comes before or after Stumble
    place: {Ann.hand: [Swagger, Sneak, Stumble, Burgle]}
    choices: [Play Swagger, Play Sneak, Play Stumble]
    expect: [skill = 2, clank = 0]

  - name: Swagger pays for a Stumble that Sneak then takes back
    place: {Ann.hand: [Swagger, Sneak, Stumble, Burgle]}
    choices: [Play Swagger, Play Stumble, Play Sneak]
    expect: [skill = 2, clank = 0]

  - name: Swagger played last pays for Clank! that credit cancelled
    place: {Ann.hand: [Swagger, Sneak, Stumble, Burgle]}
    choices: [Play Sneak, Play Stumble, Play Swagger]
    expect: [skill = 2, clank = 0]

  - name: Two Swaggers each pay for Clank! that credit cancels in part
    place: {Ann.hand: [2 x Swagger, Move Silently, Scepter of the Ape Lord]}
    choices: [Play Swagger, Play Move Silently, Play Scepter of the Ape Lord, Play Swagger]
    expect: [skill = 3 + 2 * 3, clank = 1]

  - name: Swagger pays for a gem's Clank! that credit cancels
    place: {Ann.hand: [Swagger, Move Silently], row: Sapphire}
    given: gain 4 skill
    choices: [Play Swagger, Play Move Silently, Buy Sapphire (Skill 4)]
    expect: [skill = 2, clank = 0]

  - name: Credit does not make Swagger pay for Clank! that has no cube
    place: {Ann.hand: [Swagger, Move Silently, Dead Run]}
    given: |
      set supply to 1
      set clank_in_bag to 29
    choices: [Play Swagger, Play Move Silently, Play Dead Run]
    expect: [skill = 1, clank = 0]

  - name: Swagger does not pay for Clank! that credit cancelled in an earlier turn
    place: {Ann.hand: [Swagger, Burgle]}
    run: |
      phase turn:
        remove 2 clank
        make 2 clank
      phase turn: offer main to you
    choices: [Play Swagger]
    expect: skill = 0
