format: 1
name: Dominion
about: The deck-building game, with the base set of its second edition.
players: {min: 2, max: 4}

settings:
  kingdom:
    one_of:
      [random, first_game, size_distortion, deck_top, sleight_of_hand, improvements, silver_and_gold, attacks]
    about: Which ten kingdom piles are used.
  turn_limit:
    kind: number
    default: 200
    min: 1
    max: 1000
    about: The game is scored once everyone has had this many turns, so that a stalemate ends.

zones:
  supply: {seen_by: everyone, about: "The cards of all the piles. Take one with `gain`, which keeps `piles` true."}
  trash: {seen_by: everyone, about: Cards that have been trashed.}
  deck: {per: player, seen_by: nobody, refill_from: discard, about: The cards that a player draws from.}
  hand: {per: player, seen_by: owner, about: The cards that a player holds.}
  in_play: {per: player, seen_by: everyone, about: The cards played this turn.}
  discard: {per: player, seen_by: everyone, about: It is shuffled into a new deck when one is needed.}
  aside: {per: player, seen_by: everyone, about: Cards that an effect has revealed or set aside for a moment.}
  looking: {per: player, seen_by: owner, about: Cards that a player is looking at for a moment.}

variables:
  actions: {default: 1, resets: turn, shown: no, about: How many more Action cards may be played this turn.}
  buys: {default: 1, resets: turn, shown: no, about: How many more cards may be bought this turn.}
  coins: {resets: turn, shown: no, about: What is left to spend this turn.}
  turns: {per: player, shown: no, about: How many turns a player has begun.}
  piles: {kind: faces, shown: no, about: "The Supply piles that still have cards, cheapest first."}
  empty_piles: {about: How many Supply piles have run out.}
  victims: {kind: players, shown: no, about: The opponents whom the Attack being played affects.}

types:
  card:
    active_in: [in_play]
    fields:
      cost: {kind: number, required: yes, about: Its price in coins.}
      effect: {kind: effect, about: What happens when it is played.}
      points: {kind: formula, about: Victory points at the end of the game.}
      basic: {kind: flag, shown: no, about: Whether its pile is in every game. Any other card is a kingdom card.}
      pile_size: {kind: formula, default: 10, shown: no, about: How many cards its Supply pile starts with.}
  treasure:
    about: Played in the Buy phase.
    fields:
      worth: {kind: number, about: The coins that it gives when played.}
  victory:
    about: Worth points at the end.
    fields:
      pile_size: {default: "if count(everyone) = 2 then 8 else 12"}
  curse: {about: Costs points at the end.}
  action: {about: Played in the Action phase.}
  attack: {extends: action, about: An Action that opponents may react to. Its effect speaks of `victims`.}
  reaction: {extends: action, about: An Action with a use from the hand at some other time.}
