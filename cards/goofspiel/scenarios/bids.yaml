format: 1
defaults:
  players: [Ann, Bob, Cat]
  place: {deck: Prize 7}
  run: sell a prize
scenarios:
  - name: The highest bid wins the prize, and every bid is spent
    choices: [Ann: Bid 2, Bob: Bid 9, Cat: Bid 5]
    expect: ['"Prize 7" in Bob.won', '"Bid 2" in Ann.spent', count(everyone.hand) = 36]

  - name: Bids come in any order, and none is on the table until all are in
    choices: [Cat: Bid 5, Ann: Bid 2, expect: not everyone.spent, Bob: Bid 4]
    expect: ['"Prize 7" in Cat.won', '"Bid 4" in Bob.spent']

  - name: A tie for the highest bid loses the prize
    choices: [Ann: Bid 9, Bob: Bid 9, Cat: Bid 5]
    expect: ['"Prize 7" in box', not everyone.won]

  - name: A tie below the highest bid does not matter
    choices: [Ann: Bid 5, Bob: Bid 9, Cat: Bid 5]
    expect: '"Prize 7" in Bob.won'

  - name: A card can be bid only once
    run: "repeat 2 times: sell a prize"
    choices: [Ann: Bid 2, Bob: Bid 9, Cat: Bid 5, offered: Bid 9, not_offered: Bid 2]
    unfinished: yes
    expect: count(Ann.hand) = 12
