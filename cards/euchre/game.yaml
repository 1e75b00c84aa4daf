format: 1
name: Euchre
about: One hand of Euchre, for two teams of two. What one team scores, the other loses.
players: {min: 4, max: 4}
teams: 2

settings:
  stick_the_dealer: {kind: flag, default: yes, about: Whether the dealer must name trumps rather than pass twice.}
  allow_lone_defender: {kind: flag, default: no, about: Whether a defender may go alone too.}

zones:
  deck: {seen_by: nobody}
  upcard: {seen_by: everyone, about: The card whose suit is the first on offer as trumps.}
  hand: {per: player, seen_by: owner}
  trick: {seen_by: everyone, keeps_owner: yes, about: The cards played so far in this trick.}
  taken: {per: team, seen_by: everyone}

variables:
  dealer: {kind: player}
  maker: {kind: player, about: Who named trumps.}
  trumps: {one_of: [undecided, clubs, diamonds, hearts, spades]}
  alone: {per: team, kind: flag, about: Whether one of the team plays without the other.}
  tricks: {per: team}

types:
  card:
    starts_in: deck
    fields:
      suit: {one_of: [clubs, diamonds, hearts, spades]}
      rank: number
