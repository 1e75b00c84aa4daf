format: 1
defaults:
  players: [Ann, Bob]
  setup: lay out the board
  run: "phase turn: offer main to you"
  unfinished: yes
scenarios:
  - name: Apothecary trades a card for Swords
    place: {Ann.hand: [Apothecary, Stumble]}
    choices: [Play Apothecary, Stumble, Gain 3 Swords]
    expect: [swords = 3, gold = 0, clank = 0, top(discard) is "Stumble"]

  - name: Apothecary trades a card for gold
    place: {Ann.hand: [Apothecary, Stumble]}
    choices: [Play Apothecary, Stumble, Gain 2 gold]
    expect: [swords = 0, gold = 2]

  - name: Apothecary trades a card for healing
    place: {Ann.hand: [Apothecary, Stumble]}
    given: take 2 damage
    choices: [Play Apothecary, Stumble, Heal 1]
    expect: damage = 1

  - name: Archaeologist draws, and pays once an idol is taken
    place: {Ann.hand: Archaeologist, card("Room F2").loot: Monkey Idol}
    given: gain 1 boot
    choices: [Play Archaeologist, expect: skill = 0, Move to Room F2 (Boots 1), Monkey Idol]
    expect: [count(hand) = 1, skill = 2]

  - name: Cleric of the Sun heals when bought
    place: {row: Cleric of the Sun}
    given: |
      take 2 damage
      gain 3 skill
    choices: [Buy Cleric of the Sun (Skill 3)]
    expect: damage = 1

  - name: Dwarven Peddler scores 4 with two kinds of curio
    place: {Ann.hand: Dwarven Peddler, Ann.tokens: [Dragon Egg, Monkey Idol]}
    choices: [Play Dwarven Peddler]
    expect: [boots = 1, gold = 2, score = 2 + 3 + 5 + 4]

  - name: Dwarven Peddler scores nothing with two of one kind
    place: {Ann.discard: Dwarven Peddler, Ann.tokens: [2 x Chalice, Crown 8]}
    expect: score = 7 + 7 + 8

  - name: Gem Collector lowers the price of later gems, with no refund
    place: {Ann.hand: Gem Collector, row: [Sapphire, Ruby, Tattle]}
    given: gain 7 skill
    choices:
      - Buy Sapphire (Skill 4)
      - Play Gem Collector
      - expect: [skill = 5, clank = 0]
      - offered: Buy Tattle (Skill 3)
      - Buy Ruby (Skill 4)
    expect: skill = 1

  - name: Invoker of the Ancients makes Clank! and teleports
    place: {Ann.hand: Invoker of the Ancients}
    choices: [Play Invoker of the Ancients, Teleport to Room F2]
    expect: [clank = 1, location is "Room F2", teleports = 0]

  - name: Kobold Merchant gives Skill with an artifact
    place: {Ann.hand: Kobold Merchant, Ann.tokens: Artifact 5}
    choices: [Play Kobold Merchant]
    expect: [gold = 2, skill = 2]

  - name: Kobold Merchant gives only gold with a Chalice
    place: {Ann.hand: Kobold Merchant, Ann.tokens: Chalice}
    choices: [Play Kobold Merchant]
    expect: [gold = 2, skill = 0]

  - name: Master Burglar trashes a Burgle and nothing else
    place: {Ann.hand: Master Burglar, Ann.discard: [Stumble, Burgle]}
    choices: [Play Master Burglar, expect: skill = 2, End turn]
    expect: [count(trashed) = 1, top(trashed) is "Burgle", count(owned_cards) = 10]

  - name: Master Burglar asks nothing when Burgles lie in both places, and works on the turn you escape
    place: {Ann.hand: [Master Burglar, Burgle], Ann.discard: Burgle, Ann.tokens: Artifact 5}
    given: |
      set location to card("Room F2")
      gain 1 boot
    choices: [Play Master Burglar, Play Burgle, Move to Outside F1 (Boots 1)]
    unfinished: no
    expect: [fate is escaped, count(trashed) = 1, top(trashed) is "Burgle"]

  - name: Master Burglar finds no Burgle in the deck
    place: {Ann.hand: Master Burglar, Ann.discard: Stumble}
    choices: [Play Master Burglar, End turn]
    expect: not trashed

  - name: Mister Whiskers removes two Clank!
    place: {Ann.hand: Mister Whiskers}
    given: make 3 clank
    choices: [Play Mister Whiskers, Remove 2 Clank!]
    expect: [clank = 1, black_in_bag = 24]

  - name: Mister Whiskers starts an attack that can end his owner's turn
    place: {Ann.hand: [Mister Whiskers, Burgle]}
    given: |
      take 9 damage
      make 1 clank
    picks: [coloured, Ann, black]
    choices: [Play Mister Whiskers, The dragon attacks]
    unfinished: no
    expect: [fate is lost, countdown_owner is Ann, count(hand) = 1]

  - name: MonkeyBot 3000 is loud and draws three
    place: {Ann.hand: MonkeyBot 3000}
    choices: [Play MonkeyBot 3000]
    expect: [clank = 3, count(hand) = 3]

  - name: Rebel Captain draws nothing alone, and one card with a Tunnel Guide
    place: {Ann.hand: [Rebel Captain, Tunnel Guide]}
    choices: [Play Rebel Captain, expect: count(deck) = 10, Play Tunnel Guide]
    expect: [count(deck) = 9, skill = 2, swords = 1, boots = 1]

  - name: Rebel Miner, Rebel Scout and Rebel Soldier each draw once
    place: {Ann.hand: [Rebel Miner, Rebel Scout, Rebel Soldier]}
    choices: [Play Rebel Miner, Play Rebel Scout, expect: count(deck) = 8, Play Rebel Soldier]
    expect: [count(deck) = 7, gold = 2, boots = 2, swords = 2]

  - name: The Duke scores one for each whole five gold
    place: {Ann.hand: The Duke}
    given: gain 14 gold
    choices: [Play The Duke]
    expect: [skill = 2, swords = 2, score = 14 + 2]

  - name: The Mountain King gives more with a Crown
    place: {Ann.hand: The Mountain King, Ann.tokens: Crown 8}
    choices: [Play The Mountain King]
    expect: [skill = 2, swords = 2, boots = 2]

  - name: The Queen of Hearts heals once with two Crowns
    place: {Ann.hand: The Queen of Hearts, Ann.tokens: [Crown 10, Crown 9]}
    given: take 3 damage
    choices: [Play The Queen of Hearts]
    expect: [skill = 3, swords = 1, damage = 2]

  - name: The Queen of Hearts does not heal without a Crown
    place: {Ann.hand: The Queen of Hearts}
    given: take 3 damage
    choices: [Play The Queen of Hearts]
    expect: damage = 3

  - name: Treasure Hunter's new card starts no attack, then or at the end of the turn
    place: {Ann.hand: Treasure Hunter, row: [2 x Sneak, 2 x Tattle, 2 x Ladder], dungeon_deck: Ruby}
    run: take a turn
    choices: [Ladder, expect: [skill = 2, swords = 2], End turn]
    expect: [top(row) is "Ruby", count(row) = 6, top(dungeon_discard) is "Ladder", black_in_bag = 24]

  - name: Treasure Hunter's new card arrives
    place: {Ann.hand: Treasure Hunter, row: [Sneak, Tattle], dungeon_deck: Watcher}
    choices: [Play Treasure Hunter, Sneak]
    expect: [Ann.clank = 1, Bob.clank = 1]

  - name: Wizard scores two for each Secret Tome
    place: {Ann.hand: Wizard, Ann.deck: Secret Tome, Ann.discard: Secret Tome, Bob.deck: Secret Tome}
    choices: [Play Wizard]
    expect: [skill = 3, score = 7 + 7 + 4]
