format: 1
defaults:
  players: [Ann, Bob]
scenarios:
  - name: Prizes are shuffled, and come up one at a time
    on_top: [Prize 4]
    unfinished: yes
    expect: [top(table) is "Prize 4", count(deck) = 12, count(Ann.hand) = 13]
    seen_by: {Prize 4: everyone, Prize 5: nobody}

  - name: Prizes may come up from the highest
    settings: {order: descending}
    choices: [expect: top(table) is "Prize 13", Ann: Bid 1, Bob: Bid 2]
    unfinished: yes
    expect: top(table) is "Prize 12"

  - name: Prizes may come up from the lowest
    settings: {order: ascending}
    choices: [expect: top(table) is "Prize 1", Ann: Bid 1, Bob: Bid 2]
    unfinished: yes
    expect: top(table) is "Prize 2"

  - name: A smaller game leaves out the high cards
    settings: {size: 4}
    unfinished: yes
    expect: [max(Ann.hand.rank) = 4, count(deck + table) = 4]

  - name: A score is the sum of the prizes won, and the last bid makes itself
    settings: {size: 4, order: descending}
    choices: [Ann: Bid 4, Bob: Bid 1, Ann: Bid 3, Bob: Bid 2, Ann: Bid 1, Bob: Bid 3]
    expect: [result(Ann) = 7, result(Bob) = 3, Ann in winners, count(winners) = 1]

  - name: Equal scores share the win
    settings: {size: 3, order: descending}
    choices: [Ann: Bid 3, Bob: Bid 1, Ann: Bid 1, Bob: Bid 2]
    expect: [result(Ann) = 3, result(Bob) = 3, count(winners) = 2]
