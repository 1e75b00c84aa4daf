format: 1
name: Clank!
about: Build a deck, steal an artifact from the dragon's dungeon, and get out before the noise gives you away.
players: {min: 2, max: 4}

settings:
  board: {one_of: [front, back], default: front, about: The side of the board.}
  first_player: {kind: number, default: 0, min: 0, max: 4, about: "The seat that starts, from 1. With 0, chance picks."}
  artifact_any_time:
    kind: flag
    default: no
    about: The 2019 rule. An artifact may be taken at any time while you are in its room, not just on entering.

zones:
  # Cards on offer
  row: {seen_by: everyone, holds: playing_card, about: The Dungeon Row.}
  dungeon_deck: {holds: playing_card, refill_from: dungeon_discard, about: The pile that fills the Row.}
  dungeon_discard: {seen_by: everyone, holds: playing_card, about: Used devices and beaten monsters.}
  reserve: {seen_by: everyone, holds: playing_card, shown: no, about: "The Goblin, and any cards added to the Reserve."}
  mercenaries: {seen_by: everyone, holds: deck_card, shown: no, about: A Reserve pile.}
  explores: {seen_by: everyone, holds: deck_card, shown: no, about: A Reserve pile.}
  secret_tomes: {seen_by: everyone, holds: deck_card, shown: no, about: A Reserve pile.}
  market: {seen_by: everyone, holds: item, about: The items for sale in every Market room.}
  trashed: {seen_by: everyone, shown: no, about: Trashed cards and spent secrets. Move a card here to trash it at once.}

  # Each player's things
  deck:
    {per: player, holds: deck_card, never_holds: [device, monster], refill_from: discard, about: Your draw pile.}
  hand:
    {per: player, seen_by: owner, holds: deck_card, never_holds: [device, monster], about: Cards still to play.}
  played: {per: player, seen_by: everyone, holds: deck_card, about: Your play area. Its cards' rules apply.}
  discard: {per: player, seen_by: everyone, holds: deck_card, about: Your discard pile.}
  tokens: {per: player, seen_by: everyone, holds: token, about: The tokens that you carry. Their rules apply.}

  # The board
  map: {seen_by: everyone, shown: no, about: The rooms and tunnels of the side in use.}
  secrets: {per: room, holds: secret, about: The face-down tokens in a room.}
  loot: {per: room, seen_by: everyone, holds: token, about: The face-up tokens in a room.}

  # Where things wait for set-up
  front_side: {seen_by: everyone, shown: no, about: The rooms and tunnels of the front board before set-up.}
  back_side: {seen_by: everyone, shown: no, about: The rooms and tunnels of the back board before set-up.}
  major_pile: {holds: secret, shown: no, about: Major Secrets that are not on the board.}
  minor_pile: {holds: secret, shown: no, about: Minor Secrets that are not on the board.}
  spare_tokens: {seen_by: everyone, holds: token, shown: no, about: Face-up tokens that are not on the board.}

# Most of what has `shown: no` is told by the notes in rules/table.rules instead.
variables:
  location: {per: player, kind: room, shown: no, about: The room that your pawn is in.}
  fate:
    per: player
    one_of: [delving, escaped, rescued, lost]
    shown: no
    about: Whether you are still in the dungeon, got out, or were knocked out with or without rescue.
  gold: {per: player, about: "Each is worth a point, unless you spend it."}

  # What lasts for one turn
  skill: {per: player, resets: turn, shown: no, about: Pays for cards and devices.}
  swords: {per: player, resets: turn, shown: no, about: Pay for fights.}
  boots: {per: player, resets: turn, shown: no, about: Pay for tunnels.}
  teleports: {per: player, resets: turn, shown: no, about: Free moves to a neighbouring room.}
  entered_cave: {per: player, kind: flag, resets: turn, shown: no, about: Whether you entered a Crystal Cave this turn.}
  clank_credit: {per: player, resets: turn, shown: no, private: yes, about: Negative Clank! that is still unused.}
  clank_made: {per: player, resets: turn, shown: no, about: The cubes that you put in the Clank! area this turn.}
  clank_offset: {per: player, resets: turn, shown: no, private: yes, about: Clank! that credit cancelled this turn.}
  gold_gains: {per: player, resets: turn, shown: no, about: How many times you gained gold this turn.}

  # Each of a player's 30 cubes is in one of five places.
  supply: {per: player, default: 30, shown: no, about: Your unused cubes.}
  clank: {per: player, about: Your cubes in the Clank! area.}
  clank_in_bag: {per: player, shown: no, about: Your cubes in the dragon's bag.}
  damage: {per: player, about: Your cubes on the Health Tracker.}
  set_aside: {per: player, shown: no, private: yes, about: Your cubes that were drawn when they could not hurt you.}

  # The dragon
  black_in_bag: {default: 24, shown: no, about: The dragon's own cubes in the bag.}
  black_set_aside: {shown: no, about: The dragon's own cubes that have been drawn.}
  rage_space: {default: 1, about: "The dragon's place on the Rage Track, from 1."}
  countdown: {shown: no, about: "The space reached on the Countdown Track, or 0 before it starts."}
  countdown_owner: {kind: player, shown: no, about: The player whose turns move the Countdown.}

  # Set-up works these out from the tunnels.
  tunnels: {per: room, kind: list of tunnel, shown: no, about: "The tunnels that touch a room, whichever way they run."}
  open_exits: {per: room, kind: list of room, shown: no, private: yes, about: Where anyone can walk from here.}
  locked_exits: {per: room, kind: list of room, shown: no, private: yes, about: Where only a key leads from here.}

types:
  playing_card:
    about: Any card that can lie in the Row or the Reserve.
    starts_in: dungeon_deck
    fields:
      cost: {kind: number, about: "In Skill; in Swords for a monster, and in gold for a Market item."}
      dragon: {kind: flag, about: The dragon attacks when this card refills the Row.}
      danger: {kind: flag, about: Attacks draw one more cube while this card is in the Row.}
      arrive: {kind: effect, about: What happens when it comes into the Row.}
      only_if: {kind: flag formula, default: yes, shown: no, about: "What must hold to buy, use, fight or take it."}
  deck_card:
    about: A card that joins a player's deck.
    extends: playing_card
    active_in: [played]
    fields:
      skill: {kind: number, about: Gained when it is played.}
      swords: {kind: number, about: Gained when it is played.}
      boots: {kind: number, about: "Gained when it is played; for a tunnel, what it costs to cross."}
      clank: {kind: number, about: "Made when it is played, or removed if negative."}
      points: {kind: formula, about: What it scores at the end.}
      play: {kind: effect, about: What else happens when it is played. A card without one is plain.}
      acquire: {kind: effect, about: "What happens once, when it is bought."}
  starter: {extends: deck_card, starts_in: deck, about: A card of each player's first deck.}
  companion: {extends: deck_card, about: A deck card that the Rebels count.}
  gem:
    about: A deck card that is worth many points, and is noisy to take. It draws a card, unless it has a `play` of its own.
    extends: deck_card
    fields:
      dragon: {default: yes}
      play: {default: draw 1 card}
      acquire: {default: make 2 clank}
  device:
    about: Paid for in Skill and used at once.
    extends: playing_card
    active_in: [row]
    fields:
      use: {kind: effect, about: What happens when a device or a potion is used.}
  monster:
    about: Beaten with Swords.
    extends: playing_card
    active_in: [row, reserve]
    fields:
      defeat: {kind: effect, about: The reward for beating it.}

  token:
    about: Something that a player carries outside their deck.
    starts_in: spare_tokens
    active_in: [tokens]
    fields:
      points: formula
      found: {kind: effect, about: What happens when it is taken.}
      kept: {kind: flag, default: yes, shown: no, about: Whether it stays with you after that.}
      only_if: {kind: flag formula, default: yes, shown: no}
  artifact:
    about: What you came for.
    extends: token
    fields:
      found: {default: enrage the dragon}
      only_if: {default: count(artifacts) < artifact_limit}
  idol: {extends: token, about: A Monkey Idol.}
  secret:
    about: A token that lies face down. One with a `use` is a potion.
    extends: token
    fields: {use: effect}
    rules: |
      action "Use {this}" in main if this.use:
        move this to trashed
        run this.use
  major_secret: {extends: secret, starts_in: major_pile, back: Major Secret, about: A Major Secret.}
  minor_secret: {extends: secret, starts_in: minor_pile, back: Minor Secret, about: A Minor Secret.}
  item:
    about: Sold in the Market.
    extends: token
    starts_in: market
    fields:
      cost: {kind: number, default: 7}
  crown:
    about: An item that is sold from the best down.
    extends: item
    fields:
      only_if: {default: this.points = max((market where it is crown).points)}

  room:
    about: A space on the board.
    fields:
      outside: {kind: flag, about: "Where everyone starts, and the way out."}
      depths: {kind: flag, about: Nobody is rescued from here.}
      cave: {kind: flag, about: "A Crystal Cave: entering it stops your Boots for the turn."}
      fountain: {kind: flag, about: Entering it heals 1 damage.}
      shop: {kind: flag, about: "A Market room: you can buy items here."}
      major_secrets: {kind: number, about: How many start here.}
      minor_secrets: {kind: number, about: How many start here.}
      idols: {kind: number, about: How many start here.}
      prize: {kind: artifact, about: The artifact that starts here.}
  tunnel:
    about: A link between two rooms.
    fields:
      joins: {kind: list of room, required: yes, about: Its two rooms.}
      boots: {kind: number, default: 1}
      monsters: {kind: number, about: Each costs a Sword or 1 damage.}
      locked: {kind: flag, about: It can be walked only with a Master Key.}
      one_way: {kind: flag, about: It can be walked only from its first room to its second.}
