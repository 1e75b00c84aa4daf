format: 1
name: Hanabi
about: Build five fireworks together, from cards that only the others can see.
players: {min: 2, max: 5}
goal: score

zones:
  deck: {seen_by: nobody, private: yes}
  hand: {per: player, seen_by: others, ordered: yes, private: yes, about: Card 1 is the oldest.}
  fireworks: {seen_by: everyone, private: yes, about: The cards that have been played in order. Each is a point.}
  discard: {seen_by: everyone, private: yes}

variables:
  hints: {default: 8, min: 0, max: 8, private: yes, about: The hints that may still be given.}
  lives: {default: 3, min: 0, max: 3, private: yes}
  last_turns: {private: yes, about: The turns that have begun with an empty deck.}

types:
  card:
    starts_in: deck
    fields:
      color: {one_of: [red, yellow, green, white, blue]}
      rank: number
