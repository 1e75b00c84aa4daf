format: 1
cards:
  - {name: Jack, rank: 1}
  - {name: Queen, rank: 2}
  - {name: King, rank: 3}
