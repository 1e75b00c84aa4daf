format: 1
defaults: {type: prize}
cards:
  - {name: Prize 1, rank: 1}
  - {name: Prize 2, rank: 2}
  - {name: Prize 3, rank: 3}
  - {name: Prize 4, rank: 4}
  - {name: Prize 5, rank: 5}
  - {name: Prize 6, rank: 6}
  - {name: Prize 7, rank: 7}
  - {name: Prize 8, rank: 8}
  - {name: Prize 9, rank: 9}
  - {name: Prize 10, rank: 10}
  - {name: Prize 11, rank: 11}
  - {name: Prize 12, rank: 12}
  - {name: Prize 13, rank: 13}
