format: 1
defaults:
  run: deal the roles
scenarios:
  - name: Five players have one wolf and a Seer
    players: 5
    expect: [count(wolves) = 1, count(seer) = 1, not any(players where count(it.role) != 1), not deck]

  - name: Six players have one wolf
    players: 6
    expect: [count(wolves) = 1, count(seer) = 1, count(players.role) = 6]

  - name: Seven players have two wolves
    players: 7
    expect: [count(wolves) = 2, count(seer) = 1, count(players.role) = 7]

  - name: Nine players have two wolves
    players: 9
    expect: [count(wolves) = 2, count(seer) = 1, count(players.role) = 9]

  - name: Ten players have three wolves
    players: 10
    expect: [count(wolves) = 3, count(seer) = 1, count(players.role) = 10]
