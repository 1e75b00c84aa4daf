format: 1
defaults: {type: enhancer}
cards:
  - {name: Ancient, bonus: 10, treasures: 2, text: "A monster gets +10, and gives 2 more Treasures."}
  - {name: Humongous, bonus: 10, treasures: 2, text: "A monster gets +10, and gives 2 more Treasures."}
  - {name: Enraged, bonus: 5, treasures: 1, text: "A monster gets +5, and gives 1 more Treasure."}
  - {name: Intelligent, bonus: 5, treasures: 1, text: "A monster gets +5, and gives 1 more Treasure."}

  - name: Baby
    bonus: -5
    treasures: -1
    text: A monster gets -5, and gives 1 Treasure fewer, but at least 1.
    rules: modify this.enhanced.treasures at least 1
