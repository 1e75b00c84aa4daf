format: 1
defaults:
  players: [Ann, Bob]
  run: set up
scenarios:
  - name: The Dungeon deck has its 100 cards
    run: shuffle dungeon_deck
    expect:
      - count(dungeon_deck) = 100 and count(unique(dungeon_deck.name)) = 63
      - count(dungeon_deck where it is companion) = 25 and count(dungeon_deck where it is gem) = 9
      - count(dungeon_deck where it is device) = 10 and count(dungeon_deck where it is monster) = 20
      - count(dungeon_deck where it.dragon) = 26 and count(dungeon_deck where it.danger) = 5
      - count(dungeon_deck where it.arrive) = 8
      - count(major_pile) = 11 and count(minor_pile) = 18

  - name: Four players use every artifact, and start with 3, 2, 1 and 0 Clank!
    players: [Ann, Bob, Cy, Di]
    settings: {first_player: 3}
    given: move (dungeon_deck where it.arrive) to box
    expect:
      - current is Cy and rage_space = 1
      - everyone.clank = [1, 0, 3, 2]
      - count(rooms.loot where it is artifact) = 7
      - top(card("Market F27").loot) is "Artifact 10"
      - count(rooms.secrets where it is major_secret) = 9 and count(rooms.secrets where it is minor_secret) = 18
      - count(card("Monkey Shrine F24").loot) = 3 and count(market) = 7
      - count(everyone.hand) = 20 and count(everyone.deck) = 20
      - unique(everyone.location) = [card("Outside F1")]

  - name: Three players remove one artifact
    players: [Ann, Bob, Cy]
    settings: {board: back, first_player: 1}
    picks: [Artifact 20]
    expect:
      - rage_space = 2 and sum(rooms.loot.points) = 5 + 7 + 10 + 15 + 25 + 30 + 3 * 5
      - count(rooms.secrets) = 9 + 18
      - location is "Outside B1"

  - name: Two players remove two artifacts, and chance picks who starts
    picks: [Artifact 5, Artifact 30, Bob]
    given: move (dungeon_deck where it.arrive) to box
    expect:
      - rage_space = 3 and count(rooms.loot where it is artifact) = 5
      - current is Bob and everyone.clank = [2, 3]

  - name: The first Row has no dragon, and its cards arrive
    settings: {first_player: 1}
    given: move (dungeon_deck where not (it.dragon or it is "Watcher" or it is "Shrine")) to box
    expect:
      - count(row) = 6 and not any(row where it.dragon) and count(dungeon_deck) = 26
      - everyone.clank = [3 + 3, 2 + 3]

  - name: The first Row's cards arrive for the first player, whichever seat that is
    settings: {first_player: 2}
    given: move (dungeon_deck where it is not "Shrine") to box
    run: |
      phase round:
        until round ends:
          after players return (n) black cubes to the bag: have they gain 1 gold
        set up
    expect: everyone.gold = [0, 3]
