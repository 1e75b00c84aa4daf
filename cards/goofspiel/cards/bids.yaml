format: 1
defaults: {type: bid}
cards:
  - {name: Bid 1, rank: 1}
  - {name: Bid 2, rank: 2}
  - {name: Bid 3, rank: 3}
  - {name: Bid 4, rank: 4}
  - {name: Bid 5, rank: 5}
  - {name: Bid 6, rank: 6}
  - {name: Bid 7, rank: 7}
  - {name: Bid 8, rank: 8}
  - {name: Bid 9, rank: 9}
  - {name: Bid 10, rank: 10}
  - {name: Bid 11, rank: 11}
  - {name: Bid 12, rank: 12}
  - {name: Bid 13, rank: 13}
