format: 1
name: JunKing
about: Dress your imp in the finest junk before someone digs up The Crown.
players: {min: 2, max: 6}

settings:
  first_player:
    kind: number
    default: 1
    min: 0
    max: 6
    about: The seat that starts, which is whoever last threw something away. With 0, chance decides.
  games:
    kind: number
    default: 1
    min: 0
    max: 12
    about: How many games make the series. With 0, there is one for each player.

zones:
  junkpile: {seen_by: nobody, holds: junk, counted: no, about: The pile that everyone draws from. Nobody may count it.}
  discard: {seen_by: everyone, holds: junk, about: The Junkpile's discard pile.}
  event_deck: {seen_by: nobody, holds: event, refill_from: event_discard, about: The Events still to come.}
  happening: {seen_by: everyone, holds: event, shown: no, about: An Event while it is being followed.}
  event_discard: {seen_by: everyone, holds: event, about: The Events that are over.}
  spare_characters: {seen_by: nobody, holds: character, shown: no, about: The Characters that nobody was dealt.}
  character: {per: player, seen_by: everyone, holds: character, about: A player's Character.}
  helm_slot: {per: player, seen_by: everyone, holds: item, about: Helms. The top one covers the rest.}
  mount_slot: {per: player, seen_by: everyone, holds: item, about: Mounts. The top one covers the rest.}
  left_slot: {per: player, seen_by: everyone, holds: item, about: Devices on the left. The top one covers the rest.}
  right_slot: {per: player, seen_by: everyone, holds: item, about: Devices on the right. The top one covers the rest.}
  stacked: {per: player, seen_by: everyone, holds: item, about: "Stackable items, which neither cover nor are covered."}
  trophy: {per: player, seen_by: everyone, holds: crown, shown: no, about: "The Crown, once this player has drawn it."}
  hand:
    per: player
    seen_by: owner
    holds: junk
    never_holds: [prompt, crown]
    about: The items that a player holds.
  passed:
    per: player
    seen_by: owner
    holds: junk
    never_holds: [prompt, crown]
    shown: no
    about: Cards on their way to another hand.
  hoard:
    per: player
    seen_by: nobody
    holds: junk
    never_holds: [crown]
    remembered: no
    about: Used junk, worth 1 point a card. Even its owner may only count it.

variables:
  asleep: {per: player, kind: flag, shown: no, about: Whether the player's Character is on its sleeping side.}
  first_turn: {per: player, kind: flag, default: yes, shown: no, about: Whether the player has yet to finish a turn.}
  extra_turns: {per: player, shown: no, about: Turns that the player takes before play moves on.}
  banked: {per: player, resets: never, shown: no, about: Points from the finished games of the series.}
  games_played: {resets: never, shown: no, about: How many games of the series are finished.}
  starter: {kind: player, resets: never, shown: no, about: Who went first in this game.}

types:
  card:
    fields:
      points: {kind: formula, about: What it scores while it is face up and uncovered.}
      element: {one_of: [none, artifact, mechanical, organic], about: Its element. Other cards ask for it.}
      ability: {kind: effect, about: What its owner may do in the third step of a turn.}
      hint:
        kind: formula
        default: if this.ability then 2 else 0
        shown: no
        about: "For bots: about how many points its ability or standing rule is worth now."

  character:
    about: A player's imp. Asleep, it has no points, ability or rules.
    starts_in: spare_characters
    active_in: [character]
    active_if: not asleep
    back: Character

  junk:
    about: Any card of the Junkpile.
    starts_in: junkpile
    back: Junk
    fields:
      when_drawn: {kind: effect, about: What happens in place of its going to the hand.}

  item:
    about: A Helm, Mount or Device. Its rules apply while it is in play and uncovered.
    extends: junk
    active_in: [helm_slot, mount_slot, left_slot, right_slot, stacked]
    active_if: this is top(this.zone) or this.stackable
    fields:
      stackable: {kind: flag, about: Whether it is played beside other items and not over them.}
      protected: {kind: flag, about: Whether opponents' cards must leave it alone.}

  helm: {extends: item, about: An item worn above the Character.}
  mount: {extends: item, about: An item ridden below the Character.}
  device: {extends: item, about: An item held on either side of the Character.}
  prompt: {extends: junk, about: A card that starts an Event.}
  crown: {extends: junk, starts_in: box, about: The card that ends the game.}

  event:
    about: A card of the Event deck.
    starts_in: event_deck
    back: Event
    fields:
      effect: {kind: effect, about: What happens. `you` is whoever drew it.}
