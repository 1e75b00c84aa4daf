format: 1
defaults:
  players: [Ann, Bob]
  run: set up
scenarios:
  - name: Each player starts with 7 Copper and 3 Estate, and holds 5 of them
    expect:
      - count(Ann.hand) = 5 and count(Ann.deck) = 5
      - count(Bob.hand) = 5 and count(Bob.deck) = 5
      - count(Bob.all_cards where it is "Copper") = 7
      - count(Bob.all_cards where it is "Estate") = 3

  - name: The Supply for two players
    players: 2
    settings: {kingdom: size_distortion}
    expect:
      - count(pile("Copper")) = 46 and count(pile("Silver")) = 40 and count(pile("Gold")) = 30
      - count(pile("Estate")) = 8 and count(pile("Duchy")) = 8 and count(pile("Province")) = 8
      - count(pile("Curse")) = 10
      - count(pile("Gardens")) = 8 and count(pile("Witch")) = 10

  - name: The Supply for three players
    players: 3
    settings: {kingdom: size_distortion}
    expect:
      - count(pile("Copper")) = 39 and count(pile("Silver")) = 40 and count(pile("Gold")) = 30
      - count(pile("Estate")) = 12 and count(pile("Duchy")) = 12 and count(pile("Province")) = 12
      - count(pile("Curse")) = 20
      - count(pile("Gardens")) = 12 and count(pile("Witch")) = 10

  - name: The Supply for four players
    players: 4
    settings: {kingdom: size_distortion}
    expect:
      - count(pile("Copper")) = 32 and count(pile("Silver")) = 40 and count(pile("Gold")) = 30
      - count(pile("Estate")) = 12 and count(pile("Duchy")) = 12 and count(pile("Province")) = 12
      - count(pile("Curse")) = 30
      - count(pile("Gardens")) = 12 and count(pile("Witch")) = 10

  - name: A random kingdom has ten different piles
    expect: [count(unique(supply.face)) = 17, count(piles where not it.basic) = 10, empty_piles = 0]

  - name: A kingdom that names a few cards is filled up to ten
    run: use kingdom ["Witch", "Moat"]
    expect: [count(unique(supply.face)) = 17, '"Witch" in supply and "Moat" in supply']

  - name: The attacks kingdom holds Smithy, Witch, Militia and Moat
    settings: {kingdom: attacks}
    expect: [count(piles) = 17, '"Smithy" in supply and "Witch" in supply and "Militia" in supply and "Moat" in supply']
