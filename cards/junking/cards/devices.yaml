format: 1
defaults: {type: device}
cards:
  - {name: Golden Plunger, element: artifact, points: 5}
  - {name: Prize Marrow, element: organic, points: 4}

  - name: Slingshot
    copies: 2
    element: organic
    points: 2
    text: "Ability: hoard this to discard an opponent's item that is worth 3 or less."
    ability: |
      hoard this
      choose c from targets where it.points <= 3 asking "Discard whose item?": discard c
    hint: harm(targets where it.points <= 3) + spending(this)

  - name: Fishing Rod
    element: organic
    points: 2
    text: "Ability: hoard this to take an item from the discard pile into your hand."
    ability: |
      hoard this
      choose c from discard where it is item asking "Take which item?": take c
    hint: max(discard.gain) / 2 + spending(this)

  - name: Fridge Magnet
    element: mechanical
    points: 2
    text: "Ability: hoard this to take an opponent's Mechanical item into your hand."
    ability: |
      hoard this
      choose c from targets where it.element is mechanical asking "Take whose item?": take c
    hint: 2 * harm(targets where it.element is mechanical) + spending(this)

  - name: Trash Compactor
    element: mechanical
    points: 2
    text: "Ability: hoard a card from your hand."
    ability: |
      choose c from hand asking "Hoard which card?": hoard c
    hint: min(1, count(spares))

  - name: Potato Sack
    element: organic
    points: 1
    text: "Ability: hoard this and up to 3 cards from your hand."
    ability: |
      hoard this
      choose up to 3 cs from hand asking "Hoard a card?": hoard cs
    hint: min(3, count(spares)) + spending(this)

  - name: Sticky Glove
    element: organic
    points: 2
    text: "Ability: hoard this to move 2 cards from an opponent's Hoard to yours."
    ability: |
      hoard this
      choose p from opponents where it.hoard asking "Raid whose Hoard?":
        repeat 2 times: raid p
    hint: min(2, max(each(opponents, count(it.hoard)))) + spending(this)

  - name: Metal Detector
    element: mechanical
    points: 3
    text: "Ability: hoard this to look at the top 4 cards of the Junkpile and draw one of them."
    ability: |
      hoard this
      dig through 4 cards
    hint: 3 + spending(this)

  - name: Alarm Clock
    element: mechanical
    points: 3
    text: "Ability: hoard this to use your Character's ability. It ends up awake, even if it was asleep."
    ability: |
      hoard this
      use top(character)
      wake up
    hint: (if asleep then 3 else 1) + spending(this)

  - name: Music Box
    element: artifact
    points: 3
    text: "Ability: hoard this to put every opponent's Character to sleep."
    ability: |
      hoard this
      have opponents fall asleep
    hint: 2 + spending(this)

  - name: Snow Globe
    element: artifact
    points: 3
    text: "Ability: hoard this to follow the top Event."
    ability: |
      hoard this
      start an event
    hint: spending(this)

  - name: Cracked Mirror
    element: artifact
    points: 2
    text: "Ability: discard this to use the ability of an opponent's item. If that hoards it, it goes to your Hoard."
    ability: |
      discard this
      choose c from targets where it.ability asking "Use whose item?": use c
    hint: 2 * harm(targets where it.ability) + spending(this) - 1

  - name: Monkey's Paw
    element: artifact
    points: 0
    text: "Ability: this changes places with an opponent's Device."
    ability: |
      choose c from targets - this where it is device asking "Take whose item?": swap this with c
    hint: if worth_swapping then max(worth_swapping.points) else -1

  - name: Stinky Cheese
    element: organic
    points: -1
    text: "Ability: put this on top of an opponent's Device."
    ability: |
      choose c from targets - this where it is device asking "Cover whose item?": move this to c.zone
    hint: if worth_covering(this) then 2 + spending(this) else -1

  - name: Mousetrap
    element: mechanical
    points: 2
    text: When an opponent plays a Device, you may hoard this to discard that Device.
    rules: |
      after opponents play (c: device) if c in targets:
        may "Hoard {this} to discard {c}?":
          hoard this
          discard c
    hint: 1

  - name: Pretender's Sceptre
    element: artifact
    points: 3
    text: The Crown is worth 5 less to an opponent.
    rules: |
      modify (c: crown).points by -5 if c.owner in opponents
    hint: 1

  - name: Piggy Bank
    element: artifact
    text: Worth 1 for each card in your Hoard, up to 6.
    points: min(6, count(hoard))
    hint: 1

  - name: Tangle of Cables
    element: mechanical
    text: Worth 2 for each of your Mechanical items, this one too.
    points: 2 + 2 * count(items - this where it.element is mechanical)

  - name: Window Box
    element: organic
    text: Worth 2 for each of your Organic items, this one too.
    points: 2 + 2 * count(items - this where it.element is organic)
