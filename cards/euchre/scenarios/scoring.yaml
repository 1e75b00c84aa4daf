# Ann has named trumps, and Cat is her partner.
format: 1
defaults:
  players: [Ann, Bob, Cat, Dan]
  setup: set maker to Ann
  run: score the hand
scenarios:
  - name: Three tricks score 1 for both makers, and cost both defenders as much
    given: set Ann.tricks to 3
    expect: [result(Ann) = 1, result(Cat) = 1, result(Bob) = -1, result(Dan) = -1, Cat in winners]

  - name: Four tricks score 1, even alone
    given: |
      set Ann.tricks to 4
      set Ann.alone to yes
    expect: result(Ann) = 1

  - name: A march of all five scores 2
    given: set Ann.tricks to 5
    expect: result(Ann) = 2

  - name: A march alone scores 4
    given: |
      set Ann.tricks to 5
      set Ann.alone to yes
    expect: [result(Ann) = 4, result(Cat) = 4]

  - name: Makers with two tricks are euchred, and the defenders score 2
    given: set Ann.tricks to 2
    expect: [result(Ann) = -2, result(Bob) = 2]

  - name: A lone defender scores 4 for a euchre
    given: set Bob.alone to yes
    expect: [result(Ann) = -4, result(Dan) = 4]
