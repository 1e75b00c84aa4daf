cards:
  - name: Coin
    type: token
    copies: 4
    rules: |
      action "Spend {this}" in main: note charge_of(this)
  - name: Bell
    type: token
    copies: 4
    rules: |
      while in table or hand or pile:
        action "Ring {this}" in ringing, twice per scene: note 1
  - {name: Bead, type: charm, copies: 3}
