format: 1
defaults: {type: mount}
cards:
  - {name: Carousel Unicorn, element: artifact, points: 5}
  - {name: Clawfoot Bathtub, element: mechanical, points: 4}
  - {name: Lucky Horseshoe, element: artifact, points: 2, stackable: yes, text: Stackable.}
  - {name: Mossy Saddle, element: organic, points: 2, stackable: yes, text: Stackable.}
  - {name: Training Wheel, element: mechanical, points: 1, stackable: yes, text: Stackable., copies: 2}

  - name: Sewer Rat
    copies: 2
    element: organic
    points: 2
    text: "Ability: hoard this to take a random card from an opponent's hand."
    ability: |
      hoard this
      choose p from opponents where it.hand asking "Rob whom?":
        pick from p.hand as c
        take c
    hint: 1 + spending(this)

  - name: Billy Goat
    element: organic
    points: 3
    text: "Ability: hoard this to discard an opponent's Mount."
    ability: |
      hoard this
      choose c from targets where it is mount asking "Discard whose item?": discard c
    hint: harm(targets where it is mount) + spending(this)

  - name: Flying Doormat
    element: artifact
    points: 3
    text: "Ability: hoard this to take another turn after this one."
    ability: |
      hoard this
      add 1 to extra_turns
    hint: 3 + spending(this)

  - name: Wheelbarrow
    element: mechanical
    points: 3
    text: "Ability: hoard any of your covered items."
    ability: |
      choose any cs from covered asking "Hoard a covered item?": hoard cs
    hint: count(covered)

  - name: Shopping Cart
    element: mechanical
    points: 2
    text: If this is in play after your draw, you may play one more item in that turn.
    rules: modify you.plays by 1
    hint: 2

  - name: Giant Snail
    element: organic
    points: 7
    text: You do not draw at the start of your turn.
    rules: modify you.draws by -1
    hint: -6

  - name: Rocking Horse
    element: artifact
    points: 3
    text: At the end of your turn, wake your Character.
    rules: |
      after your turn ends: wake up
    hint: 1

  - name: Old Tortoise
    element: organic
    text: Worth 2, and the points of the Mount right under it.
    points: 2 + (if this in mount_slot then beneath(this).points else 0)
    hint: if this in mount_slot then 0 else top(mount_slot).points

  - name: Robot Vacuum
    element: mechanical
    points: 3
    text: The first time in each turn that an opponent discards an item, hoard that item.
    rules: |
      after opponents discard (c: item) if c in discard, once per turn: hoard c
    hint: 1

  - name: Haunted Armchair
    element: artifact
    points: 3
    text: When an opponent plays an Artifact Device, draw a card.
    rules: |
      after opponents play (c: device) if c.element is artifact: draw a card
    hint: 1

  - name: Guard Goose
    element: organic
    points: 3
    text: When an opponent would draw The Crown, you may hoard this to shuffle The Crown back into the Junkpile.
    rules: |
      before opponents find (c: crown):
        reveal c
        may "Hoard {this} to shuffle The Crown back?":
          hoard this
          shuffle junkpile
          cancel
    hint: 1
