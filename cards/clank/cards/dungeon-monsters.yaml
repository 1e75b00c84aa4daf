format: 1
defaults: {type: monster}
cards:
  - name: Animated Door
    copies: 2
    cost: 1
    dragon: yes
    text: Gain 1 Boot.
    defeat: gain 1 boot

  - name: Belcher
    copies: 2
    cost: 2
    dragon: yes
    text: Gain 4 gold, and +2 Clank!
    defeat: |
      gain 4 gold
      make 2 clank

  - name: Cave Troll
    cost: 4
    dragon: yes
    text: Only in the Depths. Gain 3 gold and draw 2 cards.
    only_if: location.depths
    defeat: |
      gain 3 gold
      draw 2 cards

  - name: Crystal Golem
    copies: 2
    cost: 3
    text: Only in a Crystal Cave. Gain 3 Skill.
    only_if: location.cave
    defeat: gain 3 skill

  - name: Kobold
    copies: 3
    cost: 1
    dragon: yes
    danger: yes
    text: Gain 1 Skill. Danger.
    defeat: gain 1 skill

  - name: Ogre
    copies: 2
    cost: 3
    dragon: yes
    text: Gain 5 gold.
    defeat: gain 5 gold

  - name: Orc Grunt
    copies: 3
    cost: 2
    dragon: yes
    text: Gain 3 gold.
    defeat: gain 3 gold

  - name: Overlord
    copies: 2
    cost: 2
    text: Draw 2 cards. On arrival, everyone makes 1 Clank!
    arrive: have players make 1 clank
    defeat: draw 2 cards

  - name: Watcher
    copies: 3
    cost: 3
    text: Gain 3 gold, and every opponent makes 1 Clank! On arrival, everyone makes 1 Clank!
    arrive: have players make 1 clank
    defeat: |
      gain 3 gold
      have opponents make 1 clank
