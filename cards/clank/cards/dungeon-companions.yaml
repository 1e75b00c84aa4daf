format: 1
defaults: {type: companion}
cards:
  - name: Apothecary
    cost: 3
    points: 2
    text: You may discard an unplayed card for 3 Swords, 2 gold or 1 healing.
    play: |
      may choose c from hand asking "Discard a card for a remedy?":
        move c to discard
        choose one asking "Which remedy?":
          "Gain 3 Swords": gain 3 swords
          "Gain 2 gold": gain 2 gold
          "Heal 1": heal 1 damage

  - name: Archaeologist
    copies: 2
    cost: 2
    points: 1
    text: Draw a card. Gain 2 Skill if you carry a Monkey Idol this turn.
    play: draw 1 card
    rules: |
      as soon as has_idol, once per turn:
        gain 2 skill

  - name: Cleric of the Sun
    copies: 2
    cost: 3
    skill: 2
    swords: 1
    points: 1
    text: 2 Skill, 1 Sword. When bought, heal 1.
    acquire: heal 1 damage

  - name: Dwarven Peddler
    cost: 4
    boots: 1
    text: 1 Boot. Gain 2 gold. Scores 4 with two kinds among Chalice, Dragon Egg and Monkey Idol.
    play: gain 2 gold
    points: if count(["Chalice", "Dragon Egg", "Monkey Idol"] where it in tokens) >= 2 then 4 else 0

  - name: Gem Collector
    cost: 4
    skill: 2
    clank: -2
    points: 2
    text: 2 Skill, -2 Clank! For the rest of this turn, gems cost 2 less.
    rules: |
      modify (c: gem).cost by -2

  - name: Invoker of the Ancients
    cost: 4
    clank: 1
    points: 1
    text: +1 Clank! Gain a teleport.
    play: gain 1 teleport

  - name: Kobold Merchant
    cost: 3
    points: 1
    text: Gain 2 gold. Gain 2 Skill if you carry an artifact this turn.
    play: gain 2 gold
    rules: |
      as soon as has_artifact, once per turn:
        gain 2 skill

  - name: Master Burglar
    copies: 2
    cost: 3
    skill: 2
    points: 2
    text: 2 Skill. When the turn ends, trash a played or discarded Burgle.
    play: trash a copy of "Burgle"

  - name: Mister Whiskers
    cost: 1
    points: 1
    dragon: yes
    text: Start a dragon attack, or take -2 Clank!
    play: |
      choose one asking "What does the cat do?":
        "The dragon attacks": start a dragon attack
        "Remove 2 Clank!": remove 2 clank

  - name: MonkeyBot 3000
    cost: 5
    clank: 3
    points: 1
    dragon: yes
    text: +3 Clank! Draw 3 cards.
    play: draw 3 cards

  - name: Rebel Captain
    cost: 3
    skill: 2
    points: 1
    text: 2 Skill. Draw a card if you play another companion this turn.
    rules: |
      as soon as count(companions_in_play) >= 2, once per turn:
        draw 1 card

  - name: Rebel Miner
    cost: 2
    points: 1
    text: Gain 2 gold. Draw a card if you play another companion this turn.
    play: gain 2 gold
    rules: |
      as soon as count(companions_in_play) >= 2, once per turn:
        draw 1 card

  - name: Rebel Scout
    cost: 3
    boots: 2
    points: 1
    text: 2 Boots. Draw a card if you play another companion this turn.
    rules: |
      as soon as count(companions_in_play) >= 2, once per turn:
        draw 1 card

  - name: Rebel Soldier
    cost: 2
    swords: 2
    points: 1
    text: 2 Swords. Draw a card if you play another companion this turn.
    rules: |
      as soon as count(companions_in_play) >= 2, once per turn:
        draw 1 card

  - name: The Duke
    cost: 5
    skill: 2
    swords: 2
    text: 2 Skill, 2 Swords. Scores 1 for every 5 gold.
    points: gold / 5

  - name: The Mountain King
    cost: 6
    skill: 2
    swords: 1
    boots: 1
    points: 3
    text: 2 Skill, 1 Sword, 1 Boot. Gain 1 more Sword and Boot if you carry a Crown this turn.
    rules: |
      as soon as has_crown, once per turn:
        gain 1 sword
        gain 1 boot

  - name: The Queen of Hearts
    cost: 6
    skill: 3
    swords: 1
    points: 3
    text: 3 Skill, 1 Sword. Heal 1 if you carry a Crown this turn.
    rules: |
      as soon as has_crown, once per turn:
        heal 1 damage

  - name: Treasure Hunter
    copies: 2
    cost: 3
    skill: 2
    swords: 2
    points: 1
    text: 2 Skill, 2 Swords. Swap a card of the Row for a new one, which starts no attack.
    play: |
      choose c from row asking "Replace which card?":
        move c to dungeon_discard
        bring 1 card into the row

  - name: Tunnel Guide
    copies: 2
    cost: 1
    swords: 1
    boots: 1
    points: 1
    text: 1 Sword, 1 Boot.

  - name: Wizard
    cost: 6
    skill: 3
    text: 3 Skill. Scores 2 for each of your Secret Tomes.
    points: 2 * count(owned_cards where it is "Secret Tome")
