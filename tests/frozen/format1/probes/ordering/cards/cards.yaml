# The names are not in the order of the alphabet, so that sorting by name shows.
cards:
  - {name: Urn, type: relic, mark: 1}
  - {name: Bowl, type: relic, mark: 2, copies: 2}
  - {name: Mask, type: relic, mark: 3}
  - {name: Drum, type: relic, mark: 4}
  - {name: Vase, type: relic, mark: 5}
  - {name: Comb, type: relic, mark: 6, copies: 2}
  - {name: Ring, type: relic, mark: 7}
  - {name: Horn, type: relic, mark: 8}
  - {name: Toad, type: idol, mark: 9}
  - {name: Crow, type: idol, mark: 10}
  - {name: Wolf, type: idol, mark: 11, copies: 2}
  - {name: Lynx, type: idol, mark: 12}
  - name: Bull
    type: idol
    mark: 13
    copies: 3
    rules: |
      after players knock (n): note 200
      after players knock (n): note 201
      action "Ride {this}" in main: note 200
