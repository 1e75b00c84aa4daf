format: 1
name: Hearts
about: One hand of Hearts, with passing. A score is 26 less the points taken.
players: {min: 4, max: 4}

settings:
  passing:
    one_of: [random, none, left, across, right]
    about: Where three cards go before play.

zones:
  deck: {seen_by: nobody, shown: no}
  hand: {per: player, seen_by: owner}
  passed: {per: player, seen_by: owner, about: Cards on their way to another hand.}
  trick: {seen_by: everyone, keeps_owner: yes, about: The cards played so far in this trick.}
  taken: {per: player, seen_by: everyone}

variables:
  broken: {kind: flag, about: Whether a card worth points has been played.}

types:
  card:
    starts_in: deck
    fields:
      suit: {one_of: [clubs, diamonds, hearts, spades]}
      rank: number
      points: number
