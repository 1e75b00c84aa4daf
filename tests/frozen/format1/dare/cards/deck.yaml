format: 1
cards:
  - {name: Penny, copies: 10, worth: 1}
  - {name: Purse, copies: 4, worth: 3}
  - name: Skull
    copies: 4
    text: Your turn ends, and you bank nothing.
    when_found: end turn
  - name: Polish
    text: Each Penny in the haul is worth 1 more.
    rules: |
      modify (c: find).worth by 1 if c is "Penny"
