format: 1
name: Munchkin
about: Kick open doors, fight monsters and hinder your friends. The first to level 10 wins.
players: {min: 3, max: 6}
wake_on: [combat]

settings:
  death_keeps_level:
    kind: flag
    default: no
    about: A dead player comes back at the same level, as the publisher has it, and not at level 1.
  shared_treasure_face_up:
    kind: flag
    default: no
    about: Treasure won with a helper is drawn face up, as the publisher has it, and not face down.
  trade_offers:
    kind: number
    default: 1
    min: 0
    max: 20
    about: How many trades a player may offer from the start of one of their turns to the start of the next.

zones:
  door_deck: {seen_by: nobody, refill_from: door_discards, about: The Doors to draw.}
  treasure_deck: {seen_by: nobody, refill_from: treasure_discards, about: The Treasures to draw.}
  door_discards: {seen_by: everyone, shown: no, about: Discarded Doors.}
  treasure_discards: {seen_by: everyone, shown: no, about: Discarded Treasures.}
  doorway: {seen_by: everyone, about: The Door that has just been kicked open.}
  monsters: {seen_by: everyone, holds: monster, about: The monsters in the fight.}
  monster_aid: {seen_by: everyone, holds: one_shot, about: One-shots used for the monsters.}
  spent: {seen_by: everyone, shown: no, private: yes, about: Used cards that wait for the combat to end.}
  spoils: {seen_by: everyone, about: Treasures drawn face up and waiting to be split.}
  body: {seen_by: everyone, about: A dead player's cards while they are looted.}
  shop: {seen_by: everyone, holds: item, private: yes, about: The Items in a sale.}
  hand: {per: player, seen_by: owner, never_holds: [compulsory], about: Cards that are not in play.}
  traits: {per: player, seen_by: everyone, holds: trait, about: "Races, Classes and the cards that allow a second."}
  worn: {per: player, seen_by: everyone, holds: item, about: Equipped Items.}
  carried: {per: player, seen_by: everyone, holds: item, about: Items in play that are not equipped.}
  assets: {per: player, seen_by: everyone, about: Treasures in play that are not Items.}
  curses: {per: player, seen_by: everyone, holds: curse, about: Lasting Curses.}
  revealed: {per: player, seen_by: everyone, about: A card while it takes effect.}
  party_aid: {per: player, seen_by: everyone, holds: one_shot, about: One-shots that this player used for the fighters.}
  face_down_spoils:
    per: player
    seen_by: owner
    never_holds: [compulsory]
    private: yes
    about: Treasures drawn face down and waiting to be split.
  pledged:
    per: player
    seen_by: everyone
    holds: one_shot
    private: yes
    about: A one-shot that is promised to the helper. It cannot be used from here.
  attached: {per: card, seen_by: everyone, about: Cards played on a monster or an Item.}

variables:
  level: {per: player, default: 1, about: From 1 to 10.}
  sex: {per: player, one_of: [male, female], about: Chosen at the start.}
  dead: {per: player, kind: flag, shown: no, about: From a death until the next turn begins.}
  needs_cards: {per: player, kind: flag, shown: no, private: yes, about: Has died and not yet drawn a new hand.}

  fought: {kind: flag, resets: turn, shown: no, about: There has been a battle this turn.}
  may_loot: {kind: flag, resets: turn, shown: no, about: The current player may loot the room in spite of a fight.}
  sold: {per: player, kind: flag, resets: turn, shown: no, private: yes, about: Has sold at a double price this turn.}
  sale_is_plain: {kind: flag, shown: no, private: yes, about: The seller keeps a double price out of this sale.}
  cards_moved: {kind: flag, shown: no, private: yes, about: Someone has done something that others may answer.}
  offers_made: {per: player, shown: no, private: yes, about: Trades offered since the player's turn last began.}
  undressed: {per: player, kind: flag, shown: no, private: yes, about: Has unequipped since their turn last began.}
  tendered: {kind: cards, resets: trade, shown: no, private: yes, about: What the proposer would give.}
  wanted: {kind: cards, resets: trade, shown: no, private: yes, about: What the proposer would get.}
  bearer: {per: item, kind: card, about: The card that holds this Item for its owner.}

  fighter: {kind: player, resets: combat, shown: no, about: Whose fight it is.}
  helper: {kind: player, resets: combat, shown: no, about: Who has joined the fighter.}
  forced: {kind: flag, resets: combat, shown: no, about: The helper had no choice.}
  share: {resets: combat, shown: no, private: yes, about: How many Treasures the helper is promised.}
  helper_picks_first: {kind: flag, resets: combat, shown: no, private: yes, about: As was agreed.}
  promised_item: {kind: card, resets: combat, shown: no, private: yes, about: The helper gets it after a win.}
  pleas: {per: player, resets: combat, shown: no, private: yes, about: How often this player was asked to help.}
  levels_earned: {per: player, resets: combat, shown: no, about: Levels for kills. They are paid if the fight is won.}
  treasures_earned: {per: player, resets: combat, shown: no, private: yes, about: Treasures for kills.}
  treasures_left: {resets: combat, shown: no, about: Treasures left behind for whoever wins the fight.}
  killed_under_force:
    per: player
    kind: flag
    resets: combat
    shown: no
    private: yes
    about: The player's latest kill was made with a forced helper.
  splitting: {per: player, kind: flag, resets: combat, shown: no, private: yes, about: Is drawing Treasure to split.}
  battle_lost: {kind: flag, resets: combat, shown: no, private: yes, about: The players must run.}
  rewards_forfeited: {kind: flag, resets: combat, shown: no, private: yes, about: Nothing can make this fight pay.}

  pursuers: {per: player, kind: list of monster, resets: combat, shown: no, about: The monsters still to run from.}
  caught: {per: player, kind: flag, resets: combat, shown: no, private: yes, about: Has suffered Bad Stuff.}
  runner: {kind: player, resets: chase, shown: no, about: Who is running away now.}
  pursuer: {kind: monster, resets: chase, shown: no, about: The monster that the runner is running from.}
  run_rolls: {resets: chase, shown: no, about: How often the runner has rolled against this monster.}
  run_total: {resets: chase, shown: no, about: The runner's last roll with all its bonuses.}
  slipped_away: {kind: flag, resets: chase, shown: no, private: yes, about: The roll does not matter.}
  pips: {shown: no, about: The face that the die shows.}

types:
  card:
    about: Any card.
    fields:
      playable: {kind: flag formula, default: this.plainly_played, shown: no, about: Whether its holder could play it.}
      play:
        kind: effect
        shown: no
        about: What `play` does with it. It is then discarded unless this moved it.
        fallback_rules: |
          while in hand:
            modify this.plainly_played to yes
            action "Play {this}" in main if this.playable: play this
  door: {starts_in: door_deck, back: Door, about: A card of the Door deck.}
  treasure: {starts_in: treasure_deck, back: Treasure, active_in: [assets], about: A card of the Treasure deck.}
  compulsory:
    about: A card that takes effect as soon as anyone gets it. Use one of the two types below.
    fields:
      on_receipt: {kind: effect, required: yes, about: What it does for whoever gets it.}
  compulsory_door: {extends: [door, compulsory], about: A Door that takes effect as soon as anyone gets it.}
  compulsory_treasure: {extends: [treasure, compulsory], about: A Treasure that does so.}

  monster:
    extends: door
    about: Its rules apply while it is in the fight.
    active_in: [monsters]
    fields:
      level: {kind: number, required: yes, about: Its strength before any bonus.}
      treasures: {kind: number, default: 1, about: "The Treasures that a monster gives, or an enhancer adds."}
      levels: {kind: number, default: 1, about: The levels that killing it gives.}
      undead: {kind: flag, about: It may join any fight that has an Undead monster in it.}
      spares: {kind: number, shown: no, about: It does not pursue a player of this level or less.}
      inescapable: {kind: flag, shown: no, about: No roll and no card escapes it.}
      bad_stuff: {kind: effect, about: What happens to a player whom it catches.}
  enhancer:
    extends: door
    about: Anyone may play it on a monster in a battle.
    active_in: [attached]
    fields:
      bonus: {kind: number, about: What it adds to strength.}
      treasures: {kind: number, about: What it adds to the monster's Treasures.}
    rules: |
      modify this.enhanced.strength by this.bonus
      modify this.enhanced.treasures by this.treasures
      while in hand:
        action "Play {this} on {m}" in battle for m in monsters: move this to m.attached
  curse:
    extends: door
    about: It strikes whoever kicks it open, or is played on anyone at any time.
    active_in: [curses]
    fields:
      harm: {kind: effect, about: What happens to the victim.}
      lasting: {kind: flag, about: Its rules apply while it stays in the victim's `curses`.}
      victims: {kind: players formula, default: living, shown: no, about: "For bots: whom it would hurt now."}
      playable: {default: yes}
      play: {default: cast this}
    rules: |
      while in hand:
        action "Play {this}" in hexing: play this
  trait:
    extends: door
    about: A Race, a Class, or a card that changes how many of them you may have.
    active_in: [traits]
    fields:
      playable: {default: not being(this)}
      play: {default: become this}
    rules: |
      while in hand:
        action "Play {this}" in any_time or opening or overload
            if (you = current or during(setup)) and this.playable:
          play this
  race: {extends: trait, about: A player with none is human.}
  class: {extends: trait, about: Its powers are its rules.}

  item:
    extends: treasure
    about: Equipment. Its bonus and its rules apply while it is worn by someone who can use it.
    active_in: [worn]
    active_if: this.usable
    fields:
      bonus: {kind: number, about: What it adds to strength.}
      gold: {kind: number, about: What it sells for.}
      slot: {one_of: [none, headgear, armor, footgear], default: none, about: A player wears one Item in each slot.}
      hands: {kind: number, about: How many of a player's two hands it takes.}
      big: {kind: flag, about: It counts against the limit on Big Items and cannot be stolen.}
      usable_if: {kind: flag formula, default: yes, shown: no, about: What its owner must be.}
      fire: {kind: flag, shown: no, about: It burns.}
      stick: {kind: flag, shown: no, about: "It is a wand, a pole or a staff."}
      legwear: {kind: flag, shown: no, about: It is worn on the legs and is not Footgear.}
      potential: {kind: formula, default: 0, shown: no, about: The strength that using it now would add.}
      playable: {default: not this.big or room_for_big}
      play: {default: carry this}
    rules: |
      modify you.strength by this.bonus if this.counts
      while in hand:
        action "Play {this}" in main or opening if this is not one_shot and this.playable: play this
  one_shot:
    extends: item
    about: An Item that is never worn and is used once. Put its actions under `while in hand or carried:`.
    rules: |
      while in hand:
        action "Put {this} on the table for later" in main or opening if this.playable: play this
      while in party_aid: modify fighter.strength by this.bonus if this.counts
      while in monster_aid: modify monster_strength by this.bonus
  booster:
    extends: one_shot
    about: A one-shot that gives its bonus to either side of a battle.
    fields:
      potential: {default: if this.counts then this.bonus else 0}
    rules: |
      while in hand or carried:
        action "Use {this} for the players" in battle: move this to party_aid
        action "Use {this} for the monsters" in battle: move this to monster_aid
  level_up:
    extends: treasure
    about: Go Up a Level. It is played on anyone at any time, but never for the winning level.
    fields:
      recipients: {kind: players formula, default: climbers, shown: no, about: Whom it may be played on.}
      playable: {default: any(this.recipients)}
      play: {default: grant a level with this}
    rules: |
      while in hand:
        action "Play {this}" in any_time if this.playable: play this
