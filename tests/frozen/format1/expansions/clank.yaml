# New cards for Clank!. They are shuffled into the Dungeon deck. `junk-rules show clank` lists the words you can use.
format: 1
game: clank
cards:
  - name: Lamplighter
    type: companion  # or deck_card, gem, device, monster
    copies: 2
    cost: 3
    skill: 1  # swords, boots and clank are gained in the same way
    points: 1
    text: 1 Skill. Draw a card. Gain 2 gold whenever you beat a monster this turn.
    play: draw 1 card
    # Rules apply while the card is in your play area.
    rules: |
      after you defeat (m):
        gain 2 gold

  - name: Cave Bat
    type: monster
    cost: 1  # in Swords
    dragon: yes  # The dragon attacks when it refills the Row.
    text: Gain 1 Boot, and -1 Clank!
    defeat: |
      gain 1 boot
      remove 1 clank

scenarios:
  - name: Lamplighter pays for beating a Cave Bat
    players: [Ann, Bob]
    setup: lay out the board
    place: {Ann.hand: [Lamplighter, Mercenary], row: Cave Bat}
    run: take a turn
    choices: [Play Lamplighter, Play Mercenary, Fight Cave Bat (Swords 1)]
    unfinished: yes
    expect: [gold = 2, boots = 1, count(hand) = 1]
