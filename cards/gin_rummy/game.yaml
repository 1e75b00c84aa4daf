format: 1
name: Gin Rummy
about: One hand of Gin Rummy, for two. What one player scores, the other loses.
players: {min: 2, max: 2}

zones:
  stock: {seen_by: nobody}
  discard: {seen_by: everyone, about: Its top card is the upcard.}
  hand: {per: player, seen_by: owner}
  books: {per: player, seen_by: everyone, about: Melds of one rank that have been laid down.}
  runs: {per: player, seen_by: everyone, about: Melds of one suit that have been laid down.}

variables:
  knocker: {kind: player, about: Who has knocked.}
  taken: {kind: card, resets: turn, private: yes, shown: no, about: The upcard that was taken in this turn.}
  idle_turns: {max: 2, private: yes, shown: no, about: How many turns in a row have put back the upcard that they took.}
  upcards_taken: {max: 50, private: yes, shown: no, about: How many upcards have been taken after the first turn.}

types:
  card:
    starts_in: stock
    fields:
      suit: {one_of: [clubs, diamonds, hearts, spades]}
      rank: number
      points: number
