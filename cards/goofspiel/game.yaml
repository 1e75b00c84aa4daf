format: 1
name: Goofspiel
about: Bid for prizes with sealed bids. Each card of your hand can be bid once.
players: {min: 2, max: 10}

settings:
  order: {one_of: [random, descending, ascending], about: The order in which the prizes come up.}
  size: {kind: number, default: 13, min: 1, max: 13, about: 'How many prizes there are, and cards in each hand.'}

zones:
  deck: {seen_by: nobody, holds: prize, private: yes}
  table: {seen_by: everyone, holds: prize, private: yes, about: The prize that is being bid for.}
  hand: {per: player, seen_by: everyone, holds: bid, private: yes, about: 'All start alike, so none is a secret.'}
  spent: {per: player, seen_by: everyone, holds: bid, private: yes, about: The latest bid is on top.}
  won: {per: player, seen_by: everyone, holds: prize, private: yes}

types:
  card:
    fields: {rank: number}
  prize: {starts_in: deck}
  bid: {starts_in: hand}
