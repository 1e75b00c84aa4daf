cards:
  - name: Saw
    type: blade
    use: |
      until round ends:
        action "Poke {10}" in main: note 10
      whisper
    spare: |
      until round ends:
        action "Poke {11}" in main: note 11
    rules: |
      action "Poke {12}" in main: note 12
      action "Poke {13}" in main: note 13
      action "Prod {14}" in main: note 14
  - name: Awl
    type: tool
    copies: 3
    use: |
      until round ends:
        action "Poke {20}" in main: note 20
        action "{this}: poke {21}" in main: note 21
    rules: |
      action "Poke {22}" in main: note 22
      action "Prod {23}" in main: note 23
      action "Prod {24}" in main: note 24
      after players hum, once per round for 0:
        until round ends:
          action "Poke {25}" in main: note 25
  - {name: "Odd, #1 @ home?", type: scrap, copies: 2}
  - {name: Ölkanne, type: scrap}
