format: 1
defaults:
  players: [Ann, Bob]
  setup: lay out the board
  run: "phase turn: offer main to you"
  unfinished: yes
scenarios:
  - name: "Ruling 1: the whole hand is played, actions interleave, and what is unspent is lost"
    place: {Ann.hand: [Explore, Elven Dagger], Ann.deck: Stumble, row: 2 x Tunnel Guide}
    choices:
      - Play Explore
      - Buy Tunnel Guide (Skill 1)
      - not_offered: End turn
      - Play Elven Dagger
      - Buy Tunnel Guide (Skill 1)
      - not_offered: End turn
      - Play Stumble
      - expect: [skill = 1, swords = 1, boots = 1]
      - End turn
    expect: [skill = 0, swords = 0, boots = 0]

  - name: "Ruling 2: discard, draw, refill and Arrive come before one attack"
    place: {Ann.hand: Burgle, row: [Sneak, Tattle, Search], dungeon_deck: [Ruby, Ogre, Overlord]}
    run: take a turn
    picks: [coloured, Bob, black]
    expect: [count(hand) = 5, count(discard) = 1, count(row) = 6, Bob.damage = 1, clank_in_bag = 1, black_in_bag = 23]

  - name: "Ruling 2: a dragon already in the Row does nothing"
    place: {row: [3 x Sapphire, 2 x Ruby], dungeon_deck: Sneak}
    run: take a turn
    expect: [count(row) = 6, black_in_bag = 24]

  - name: "Ruling 3: an attack draws the rage and one for each Danger"
    place: {row: [Kobold, Dragon Shrine]}
    given: |
      set rage_space to 3
      have players make 3 clank
    run: start a dragon attack
    picks: [black, coloured, Ann, coloured, Ann, coloured, Bob, black]
    expect:
      - everyone.damage = [2, 1] and everyone.clank_in_bag = [1, 2] and everyone.clank = [0, 0]
      - black_in_bag = 22 and black_set_aside = 2

  - name: "Ruling 3: a bag with too few cubes gives what it has"
    given: |
      set black_in_bag to 0
      make 1 clank
    run: start a dragon attack
    expect: [damage = 1, cubes_in_bag = 0, black_in_bag = 0]

  - name: "Ruling 4: an attack hits a player who has not yet gone in"
    given: make 2 clank
    run: start a dragon attack
    picks: [coloured, Ann, coloured, Ann]
    expect: [location.outside, damage = 2]

  - name: "Ruling 5: the Countdown's extra cubes are for its own attack, and Danger counts in both"
    place: {row: [Kobold, 2 x Sneak, 2 x Tattle], dungeon_deck: Ruby}
    given: be knocked out
    run: |
      advance the countdown
      have Bob:
        may "Refill?": refill the row
    choices: [expect: black_set_aside = 2 + 1 + 1, "Yes"]
    expect: black_set_aside = 4 + 2 + 1

  - name: "Ruling 6: the first player out moves the Countdown on each of their turns, and a second does not"
    players: [Ann, Bob, Cy]
    place: {Bob.tokens: Artifact 5, row: [2 x Sneak, 2 x Tattle, 2 x Ladder]}
    given: |
      have Bob escape
      have Cy be knocked out
      gain 2 skill
    run: take turns
    choices:
      - expect: countdown = 1
      - Ann: End turn
      - expect: [countdown = 2, black_set_aside = 3]
      - Ann: [Play all plain cards, End turn]
      - expect: [countdown = 3, black_set_aside + damage = 3 + 4]
      - Ann: [Play all plain cards, End turn]
      - expect: [countdown = 4, black_set_aside + damage = 3 + 4 + 5]
      - Ann: [Play all plain cards, End turn]
    unfinished: no
    expect: [countdown = 5, countdown_owner is Bob, Ann.fate is lost]

  - name: "Ruling 6: of two who fall in one attack, the first from the current player keeps time"
    players: [Ann, Bob, Cy]
    given: |
      have [Ann, Cy]:
        take 9 damage
        make 1 clank
      set current to Bob
    run: start a dragon attack
    picks: [coloured, Ann, coloured, Cy]
    expect: [countdown_owner is Cy, "players = [Bob]", countdown = 1]

  - name: "Ruling 7: a player who is out makes no Clank!, and their cubes hurt nobody"
    place: {Bob.tokens: Artifact 5, Ann.hand: [Tattle, Mister Whiskers], dungeon_deck: Watcher}
    given: |
      have Bob:
        make 2 clank
        escape
      bring 1 card into the row
    picks: [coloured, Bob, coloured, Bob]
    choices: [Play Tattle, expect: Bob.clank = 2, Play Mister Whiskers, The dragon attacks]
    expect: [Bob.damage = 0, Bob.set_aside = 2, Bob.fate is escaped, Ann.clank_in_bag = 1]

  - name: "Ruling 7: a player who is out has no turns"
    players: [Ann, Bob, Cy, Di]
    given: |
      have [Bob, Di] be knocked out
      set countdown_owner to Di
      have players gain 2 skill
      have Cy draw 2 cards
    run: take turns
    choices: [Ann: End turn]
    expect: [current is Cy, countdown = 1, not Bob.hand]

  - name: "Ruling 8: negative Clank! spares the bag, and the excess is credit"
    place: {Ann.hand: [Sneak, 2 x Stumble]}
    given: |
      set supply to 27
      set clank_in_bag to 3
      make 1 clank
    choices: [Play Sneak, expect: clank = 0, Play Stumble, expect: clank = 0, Play Stumble]
    expect: [clank = 1, clank_in_bag = 3, supply = 26]

  - name: "Ruling 8: credit lapses when the turn ends"
    place: {Ann.hand: Sneak, row: [Search, 2 x Tattle, 2 x Ladder], dungeon_deck: Overlord}
    run: take a turn
    choices: [End turn]
    expect: [clank = 1, clank_credit = 0]

  - name: "Ruling 9: with no cubes, Clank! does nothing and tunnel damage is not allowed"
    place: {Ann.hand: Stumble}
    given: |
      make 30 clank
      set location to card("Cave F8")
      gain 1 boot
      gain 1 sword
    choices:
      - Play Stumble
      - not_offered: Move to Cave F14 (Boots 1, Swords 0, damage 1)
      - offered: Move to Cave F14 (Boots 1, Swords 1, damage 0)
    expect: [clank = 30, supply = 0]

  - name: "Ruling 10: Swords are optional in a tunnel, but the tenth damage is not allowed"
    given: |
      take 8 damage
      set location to card("Cave F14")
      gain 1 boot
      gain 2 swords
    choices:
      - not_offered: Move to Market F19 (Boots 1, Swords 0, damage 2)
      - Move to Market F19 (Boots 1, Swords 1, damage 1)
    expect: [damage = 9, supply = 21, swords = 1, fate is delving]

  - name: "Ruling 11: a Crystal Cave stops Boots, even when entered and left by teleport"
    given: |
      set location to card("Room F3")
      gain 2 boots
      gain 2 teleports
    choices:
      - Teleport to Cave F8
      - not_offered: Move to Room F3 (Boots 1)
      - Teleport to Room F3
      - not_offered: Move to Room F2 (Boots 1)
    expect: boots = 2

  - name: "Ruling 11: starting a turn in a Crystal Cave is harmless"
    given: |
      set location to card("Cave F8")
      gain 2 boots
    choices: [Move to Room F3 (Boots 1), Move to Room F2 (Boots 1)]
    expect: location is "Room F2"

  - name: "Ruling 12: a teleport ignores Boots, arrows, monsters and locks, and entering still counts"
    place: {card("Room F6").secrets: Chalice}
    given: |
      set location to card("Room F4")
      gain 5 teleports
    choices:
      - not_offered: Teleport to Room F6
      - Teleport to Cave F10
      - Teleport to Room F5
      - Teleport to Room F6
      - a Major Secret card
      - Teleport to Room F11
    expect: [location is "Room F11", damage = 0, teleports = 1, score = 7, entered_cave]

  - name: "Ruling 13: a teleport can be saved, and can leave the dungeon"
    place: {Ann.hand: [Invoker of the Ancients, Sidestep], Ann.tokens: Artifact 5}
    given: set location to card("Room F3")
    choices: [Play Invoker of the Ancients, Play Sidestep, Move to Room F2 (Boots 1), Teleport to Outside F1]
    expect: [fate is escaped, score = 5 + 20 + 1]

  - name: "Ruling 14: a fountain heals on each entry, and not for staying"
    given: |
      set location to card("Fountain F12")
      take 3 damage
      gain 8 boots
    choices:
      - expect: damage = 3
      - Move to Room F17 (Boots 2)
      - Move to Fountain F12 (Boots 2)
      - expect: damage = 2
      - Move to Room F17 (Boots 2)
      - Move to Fountain F12 (Boots 2)
    expect: [damage = 1, supply = 29]

  - name: "Ruling 15: secrets are optional, one for each entry, and instant ones are not kept"
    place: {card("Room F3").secrets: 2 x Skill Boost}
    given: gain 6 boots
    choices:
      - Ann: [Move to Room F2 (Boots 1), Move to Room F3 (Boots 1), Done]
      - Ann: [Move to Room F2 (Boots 1), Move to Room F3 (Boots 1), a Minor Secret card]
      - not_offered: [a Minor Secret card, Use Skill Boost]
      - expect: skill = 2
      - Ann: [Move to Room F2 (Boots 1), Move to Room F3 (Boots 1), a Minor Secret card]
    expect: [skill = 4, not tokens]

  - name: "Ruling 16: by the 2016 rule an artifact is taken only on entering"
    place: {Ann.tokens: Artifact 5, card("Market F27").loot: Artifact 10}
    given: |
      set location to card("Market F27")
      gain 7 gold
      gain 2 boots
    choices:
      - Buy Backpack (gold 7)
      - not_offered: Take Artifact 10
      - Ann: [Move to Market F26 (Boots 1), Move to Market F27 (Boots 1), Artifact 10]
    expect: count(artifacts) = 2

  - name: "Ruling 16: by the 2019 rule it is taken at any time in its room"
    settings: {artifact_any_time: yes}
    place: {Ann.tokens: Artifact 5, card("Market F27").loot: Artifact 10}
    given: |
      set location to card("Market F27")
      gain 7 gold
    choices: [not_offered: Take Artifact 10, Buy Backpack (gold 7), Take Artifact 10]
    expect: [count(artifacts) = 2, rage_space = 2]

  - name: "Ruling 17: an artifact cannot be swapped for a better one"
    place: {Ann.tokens: Artifact 5, card("Room F2").loot: Artifact 30}
    given: gain 1 boot
    choices: [Move to Room F2 (Boots 1), not_offered: Artifact 30, offered: End turn]
    expect: score = 5

  - name: "Ruling 17: without an artifact you cannot leave"
    given: |
      set location to card("Room F2")
      gain 1 boot
      gain 1 teleport
    choices: [not_offered: [Move to Outside F1 (Boots 1), Teleport to Outside F1], Teleport to Room F3]
    expect: fate is delving

  - name: "Ruling 18: any Market room sells any number of items, with duplicates"
    given: |
      set location to card("Room F21")
      gain 27 gold
      gain 1 boot
    choices:
      - not_offered: Buy Backpack (gold 7)
      - Move to Market F20 (Boots 1)
      - Ann: [Buy Backpack (gold 7), Buy Backpack (gold 7), Buy Master Key (gold 7)]
      - not_offered: Buy Crown 10 (gold 7)
    expect: [gold = 6, artifact_limit = 3, opens_locks]

  - name: "Ruling 19: a condition that is met after the card was played pays, once"
    place: {Ann.hand: The Mountain King}
    given: |
      set location to card("Market F26")
      gain 14 gold
    choices: [Play The Mountain King, expect: swords = 1 and boots = 1, Buy Crown 10 (gold 7), Buy Crown 9 (gold 7)]
    expect: [swords = 2, boots = 2]

  - name: "Ruling 19: the Queen, the Kobold Merchant and each Archaeologist wait for their conditions too"
    place:
      Ann.hand: [The Queen of Hearts, Kobold Merchant, 2 x Archaeologist]
      card("Market F27").loot: Artifact 10
      card("Market F20").loot: Monkey Idol
    given: |
      set location to card("Market F26")
      take 2 damage
      gain 5 gold
      gain 2 boots
    choices:
      - Ann: [Play The Queen of Hearts, Play Kobold Merchant, Play Archaeologist, Play Archaeologist]
      - expect: [damage = 2, skill = 3]
      - Ann: [Buy Crown 10 (gold 7), Move to Market F27 (Boots 1), Artifact 10]
      - expect: [damage = 1, skill = 3 + 2]
      - Ann: [Move to Market F20 (Boots 1), Monkey Idol]
    expect: skill = 3 + 2 + 2 * 2

  - name: "Ruling 19: the same card pays again in a later turn"
    place: {Ann.hand: Kobold Merchant, Ann.tokens: Artifact 5}
    given: move deck + dungeon_deck to box
    run: "repeat 2 times: take a turn"
    choices: [expect: skill = 2, End turn]
    expect: [skill = 2, gold = 2 + 2]

  - name: "Ruling 20: only an unplayed card pays a discard, and it has no effect"
    place: {Ann.hand: [Sleight of Hand, Burgle, Stumble]}
    choices: [Play Burgle, Play Sleight of Hand, not_offered: Burgle, Stumble]
    expect: [clank = 0, count(hand) = 2]

  - name: "Ruling 20: with an empty hand there is no discard and no benefit"
    place: {Ann.hand: Sleight of Hand}
    choices: [Play Sleight of Hand, offered: End turn]
    expect: count(deck) = 10

  - name: "Ruling 21: a card is trashed from play area or discard pile when the turn ends, so it still works"
    place: {Ann.hand: [Explore, Elven Cloak], Ann.deck: Burgle, Ann.discard: Stumble, row: Dragon Shrine}
    given: gain 1 skill
    choices:
      - Ann: [Play Explore, Play Elven Cloak, Use Dragon Shrine (Skill 4), Trash a card, Play Burgle]
      - expect: [not trashed, skill = 1]
      - End turn
      - offered: [Stumble, Explore]
      - not_offered: Sidestep
      - Burgle
    expect: [top(trashed) is "Burgle", count(owned_cards) = 11]

  - name: "Ruling 21: a card in the deck is never trashed, and one name is offered once"
    place: {Ann.hand: [Burgle, Explore], Ann.discard: Burgle, Ann.deck: Mercenary}
    given: trash a card
    choices: [Play all plain cards, End turn, not_offered: Mercenary, offered: Explore, Burgle]
    expect: [count(trashed) = 1, top(trashed) is "Burgle"]

  - name: "Ruling 22: the Magic Spring cannot be declined or saved"
    place: {Ann.hand: [Sidestep, Secret Tome], card("Room F2").secrets: Magic Spring}
    choices:
      - Ann: [Play all plain cards, Move to Room F2 (Boots 1), a Minor Secret card, End turn]
      - not_offered: Done
      - Sidestep
    expect: [top(trashed) is "Sidestep", not tokens]

  - name: "Ruling 22: the Magic Spring trashes one card even if you escape on that turn"
    place: {Ann.tokens: Artifact 5, Ann.discard: [Secret Tome, Ruby], card("Room F2").secrets: Magic Spring}
    given: gain 2 boots
    choices: [Move to Room F2 (Boots 1), a Minor Secret card, Move to Outside F1 (Boots 1), Ruby]
    unfinished: no
    expect: [fate is escaped, score = 5 + 20 + 7]

  - name: "Ruling 23: only a draw from an empty deck reshuffles, with purchases and without the play area"
    place: {Ann.hand: [Elven Boots, Brilliance]}
    given: |
      move top(deck, 9) to box
      gain 2 skill
    choices: [Buy Mercenary (Skill 2), Play Elven Boots, expect: [not deck, count(discard) = 1], Play Brilliance]
    expect: [count(hand) = 2, top(hand) is "Mercenary", count(played) = 2, not discard]

  - name: "Ruling 24: Acquire fires only at purchase, and a device is used at once"
    place: {Ann.hand: Boots of Swiftness, row: Ladder}
    given: gain 3 skill
    choices: [Play Boots of Swiftness, expect: boots = 3, not_offered: Buy Ladder (Skill 3), Use Ladder (Skill 3)]
    expect: [boots = 5, top(dungeon_discard) is "Ladder", not discard]

  - name: "Ruling 25: Swagger earns nothing for Clank! that has no cube"
    place: {Ann.hand: [Swagger, Dead Run]}
    given: make 29 clank
    choices: [Play Swagger, Play Dead Run]
    expect: [skill = 1, clank = 30]

  - name: "Ruling 26: a Reserve pile runs out, and the Goblin does not"
    place: {Bob.discard: 14 x Explore}
    given: |
      gain 6 skill
      gain 4 swords
    choices:
      - Buy Explore (Skill 3)
      - not_offered: Buy Explore (Skill 3)
      - Fight Goblin (Swords 2)
      - offered: Fight Goblin (Swords 2)
    expect: [not explores, skill = 3]

  - name: "Ruling 27: the escaped and the rescued score everything, and the others lose"
    players: [Ann, Bob, Cy, Di]
    place:
      Ann.tokens: [Artifact 5, Chalice]
      Ann.deck: Ruby
      Bob.tokens: [Artifact 30, Master Key]
      Bob.hand: Secret Tome
      Cy.tokens: Artifact 25
      Di.discard: Diamond
    given: |
      have players gain 3 gold
      set Bob.location to card("Room F16")
      set Cy.location to card("Room F17")
      escape
      have players be knocked out
    run: score the game
    expect:
      - everyone.fate = [escaped, rescued, lost, lost]
      - each(everyone, result(it)) = [5 + 7 + 6 + 3 + 20, 30 + 5 + 7 + 3, 0, 0]
      - winners = [Bob]

  - name: "Ruling 27: the best single artifact breaks a tie"
    place: {Ann.tokens: [Backpack, Artifact 10, Artifact 15], Bob.tokens: [Artifact 20, Crown 10]}
    given: have players escape
    run: score the game
    expect: [result(Ann) = 50, result(Bob) = 50, "winners = [Bob]"]

  - name: "Ruling 27: if everyone is lost, nobody wins"
    given: have players be knocked out
    run: score the game
    expect: [not winners, not players]
