format: 1
defaults: {type: deck_card}
cards:
  - name: Amulet of Vigor
    cost: 7
    skill: 4
    points: 3
    text: 4 Skill. When bought, heal 1.
    acquire: heal 1 damage

  - name: Boots of Swiftness
    cost: 5
    boots: 3
    points: 3
    text: 3 Boots. When bought, gain 1 Boot.
    acquire: gain 1 boot

  - name: Bracers of Agility
    copies: 2
    cost: 5
    points: 2
    text: Draw 2 cards.
    play: draw 2 cards

  - name: Brilliance
    cost: 6
    text: Draw 3 cards.
    play: draw 3 cards

  - name: Dead Run
    copies: 2
    cost: 3
    boots: 2
    clank: 2
    text: 2 Boots, +2 Clank! Crystal Caves do not stop you this turn.
    rules: modify you.ignores_caves to yes

  - name: Elven Boots
    cost: 4
    skill: 1
    boots: 1
    points: 2
    text: 1 Skill, 1 Boot. Draw a card.
    play: draw 1 card

  - name: Elven Cloak
    cost: 4
    skill: 1
    clank: -2
    points: 2
    text: 1 Skill, -2 Clank! Draw a card.
    play: draw 1 card

  - name: Elven Dagger
    cost: 4
    skill: 1
    swords: 1
    points: 2
    text: 1 Skill, 1 Sword. Draw a card.
    play: draw 1 card

  - name: Flying Carpet
    cost: 6
    boots: 2
    points: 2
    text: 2 Boots. This turn, neither Crystal Caves nor tunnel monsters affect you.
    rules: |
      modify you.ignores_caves to yes
      modify (t: tunnel).monsters to 0

  - name: Lucky Coin
    copies: 2
    cost: 1
    skill: 1
    clank: 1
    points: 1
    text: 1 Skill, +1 Clank! Draw a card.
    play: draw 1 card

  - name: Move Silently
    copies: 2
    cost: 3
    boots: 2
    clank: -2
    text: 2 Boots, -2 Clank!

  - name: Pickaxe
    copies: 2
    cost: 4
    swords: 2
    points: 2
    text: 2 Swords. Gain 2 gold.
    play: gain 2 gold

  - name: Scepter of the Ape Lord
    cost: 3
    skill: 3
    clank: 3
    points: 3
    text: 3 Skill, +3 Clank!

  - name: Search
    copies: 2
    cost: 4
    skill: 2
    boots: 1
    text: 2 Skill, 1 Boot. Every gain of gold this turn, earlier or later, is 1 bigger.
    play: add gold_gains to gold
    rules: |
      before you gain (n) gold if n > 0:
        add 1 to n

  - name: Silver Spear
    copies: 2
    cost: 3
    swords: 3
    points: 2
    text: 3 Swords. When bought, gain 1 Sword.
    acquire: gain 1 sword

  - name: Singing Sword
    cost: 5
    skill: 3
    swords: 2
    clank: 1
    points: 2
    dragon: yes
    text: 3 Skill, 2 Swords, +1 Clank!

  - name: Sleight of Hand
    copies: 2
    cost: 2
    text: You may discard an unplayed card and draw 2.
    play: |
      may choose c from hand asking "Discard a card to draw 2?":
        move c to discard
        draw 2 cards

  - name: Sneak
    copies: 2
    cost: 2
    skill: 1
    boots: 1
    clank: -2
    text: 1 Skill, 1 Boot, -2 Clank!

  - name: Swagger
    copies: 2
    cost: 2
    boots: 1
    text: 1 Boot. Every Clank! that you make this turn, earlier or later, gives 1 Skill.
    play: gain (clank_made + clank_offset) skill
    rules: |
      after you place (n) cubes in the clank area:
        gain n skill
      after you offset (n) clank:
        gain n skill

  - name: Tattle
    copies: 2
    cost: 3
    skill: 2
    text: 2 Skill. Every opponent makes 1 Clank!
    play: have opponents make 1 clank

  - name: Treasure Map
    cost: 6
    text: Gain 5 gold.
    play: gain 5 gold

  - name: Underworld Dealing
    cost: 1
    text: Gain 1 gold, or pay 7 gold for 2 Secret Tomes.
    play: |
      choose one asking "Which deal?":
        "Gain 1 gold": gain 1 gold
        "Pay 7 gold for 2 Secret Tomes" if gold >= 7 and secret_tomes:
          subtract 7 from gold
          for c in top(secret_tomes, 2): acquire c

  - name: Wand of Recall
    copies: 2
    cost: 5
    skill: 2
    points: 1
    text: 2 Skill. Gain a teleport if you carry an artifact this turn.
    rules: |
      as soon as has_artifact, once per turn:
        gain 1 teleport

  - name: Wand of Wind
    cost: 6
    points: 3
    text: Gain a teleport, or take a secret from a neighbouring room.
    play: |
      let within_reach = location.neighbours where it.secrets
      choose one asking "What does the wind do?":
        "Gain a teleport": gain 1 teleport
        "Take a secret" if within_reach:
          choose r from within_reach asking "Take a secret from which room?":
            take top(r.secrets)
