# A recorded game. It holds for this seed and these cards: another card in the Dungeon deck changes every shuffle.
# A turn with nothing left to do ends by itself, so "End turn" is seldom a choice.
format: 1
scenarios:
  - name: A whole game, in which Bob escapes and starts the Countdown, and Ann is rescued and wins the tie
    players: [Ann, Bob]
    settings: {first_player: 1}
    seed: 26
    choices:
      - Ann: Play all plain cards
      - Ann: Buy Move Silently (Skill 3)
      - Bob: Play all plain cards
      - Bob: Move to Room F2 (Boots 1)
      - Bob: Use Ladder (Skill 3)
      - Bob: Move to Room F3 (Boots 1)
      - Bob: Move to Cave F8 (Boots 1)
      - Bob: Buy Tunnel Guide (Skill 1)
      - Ann: Play all plain cards
      - Ann: Move to Room F2 (Boots 1)
      - Ann: Move to Room F3 (Boots 1)
      - Ann: Buy Move Silently (Skill 3)
      - Bob: Play all plain cards
      - Bob: Move to Cave F14 (Boots 1, Swords 0, damage 1)
      - Bob: Buy Explore (Skill 3)
      - Ann: Play all plain cards
      - Ann: Move to Cave F8 (Boots 1)
      - Ann: Buy Mercenary (Skill 2)
      - Bob: Play all plain cards
      - Bob: Move to Cave F18 (Boots 2)
      - Bob: Artifact 5
      - expect: Bob.has_artifact and rage_space = 4
      - Bob: Buy Rebel Miner (Skill 2)
      - expect: Bob.damage = 1 + 2 and black_set_aside = 2  # rage 3, and 1 for the Dragon Shrine
      - Ann: Play all plain cards
      - Ann: Move to Room F13 (Boots 2)
      - Ann: a Minor Secret card
      - Ann: Buy Search (Skill 4)
      - Bob: Play all plain cards
      - Bob: Move to Room F13 (Boots 1)
      - Bob: a Minor Secret card
      - Bob: Buy Gem Collector (Skill 4)
      - Bob: Use Potion of Swiftness
      - Bob: Move to Cave F8 (Boots 2)
      - Ann: Play all plain cards
      - Ann: Move to Cave F18 (Boots 1)
      - Ann: Buy Mercenary (Skill 2)
      - Bob: Play all plain cards
      - Bob: Buy Silver Spear (Skill 3)
      - Bob: Buy Archaeologist (Skill 2)
      - Ann: Play Search
      - Ann: Play all plain cards
      - Ann: Move to Market F26 (Boots 1)
      - Ann: Buy Treasure Hunter (Skill 3)
      - Ann: Buy Mercenary (Skill 2)
      - Bob: Play all plain cards
      - Bob: Move to Room F3 (Boots 1)
      - Bob: Move to Room F2 (Boots 1)
      - Bob: Move to Outside F1 (Boots 1)
      - expect: Bob.fate is escaped and countdown_owner is Bob and countdown = 1
      - Ann: Play all plain cards
      - Ann: Move to Room F31 (Boots 1, Swords 2, damage 0)
      - Ann: Artifact 20
      - Ann: Use Dragon Shrine (Skill 4)
      - Ann: Gain 2 gold
      - Ann: Fight Goblin (Swords 2)
      - expect: countdown = 2 and rage_space = 5
      - Ann: Play Treasure Hunter
      - Ann: Treasure Map
      - Ann: Play all plain cards
      - Ann: Move to Market F26 (Boots 1, Swords 2, damage 0)
      - Ann: Move to Market F19 (Boots 1)
      - Ann: a Minor Secret card
      - Ann: Buy Emerald (Skill 5)
      - Ann: End turn
      - expect: countdown = 3
      - Ann: Play Search
      - Ann: Play all plain cards
      - Ann: Move to Cave F14 (Boots 1, Swords 2, damage 0)
      - Ann: Buy Rebel Soldier (Skill 2)
      - Ann: Buy Mercenary (Skill 2)
      - expect: countdown = 4
      - Ann: Play all plain cards
      - Ann: Move to Cave F8 (Boots 1, Swords 1, damage 0)
      - Ann: Buy Explore (Skill 3)
    expect:
      - everyone.fate = [rescued, escaped] and countdown = 5
      # Artifact 20, 5 gold, Emerald, Treasure Hunter, Rebel Soldier
      - result(Ann) = 20 + 5 + 5 + 1 + 1
      # Artifact 5, Deep Knowledge, Gem Collector, Silver Spear, Tunnel Guide, Rebel Miner, Archaeologist
      - result(Bob) = 5 + 20 + 2 + 2 + 1 + 1 + 1
      - winners = [Ann]
