format: 1
defaults: {type: helm}
cards:
  - {name: Gilded Chamber Pot, element: artifact, points: 5}
  - {name: Pumpkin Shell, element: organic, points: 4}
  - {name: Bent Halo, element: artifact, points: 2, stackable: yes, text: Stackable.}
  - {name: Propeller, element: mechanical, points: 2, stackable: yes, text: Stackable.}
  - {name: Pigeon Feather, element: organic, points: 1, stackable: yes, text: Stackable., copies: 2}

  - name: Colander
    copies: 2
    element: mechanical
    points: 2
    text: "Ability: hoard this to draw 2 cards."
    ability: |
      hoard this
      draw 2 cards
    hint: 3 + spending(this)

  - name: Moulted Antlers
    element: organic
    points: 3
    text: "Ability: hoard this to discard an opponent's Helm."
    ability: |
      hoard this
      choose c from targets where it is helm asking "Discard whose item?": discard c
    hint: harm(targets where it is helm) + spending(this)

  - name: Lampshade
    element: artifact
    points: 3
    text: "Ability: look at the top card of the Junkpile. You may hoard this to draw it."
    ability: |
      look at top(junkpile)
      may "Hoard {this} to draw {top(junkpile)}?":
        hoard this
        draw 1 card
    hint: 1

  - name: Bird's Nest
    element: organic
    points: 2
    text: At the end of your turn, you may hoard an Organic card from your hand.
    rules: |
      after your turn ends:
        may choose c from hand where it.element is organic asking "Hoard a card?": hoard c
    hint: 1

  - name: Traffic Cone
    element: mechanical
    points: 2
    text: When an opponent plays a Mount, you may hoard a card from your hand.
    rules: |
      after opponents play (c: mount):
        may choose spare from hand asking "Hoard a card?": hoard spare
    hint: 1

  - name: Hard Hat
    element: mechanical
    points: 3
    text: Your items are protected, so opponents' items and Characters cannot touch them.
    rules: |
      modify (c: item).protected to yes if c.owner is you
    hint: 1

  - name: Tinfoil Hat
    element: mechanical
    points: 3
    text: When an Event is drawn, you may hoard this to cancel it.
    rules: |
      before players follow (e):
        may "Hoard {this} to cancel {e}?":
          hoard this
          cancel

  - name: Diving Helmet
    element: mechanical
    points: 6
    # allow: text-differs
    text: At the end of your turn, discard down to 2 cards, not 5.
    rules: modify you.hand_limit to 2
    hint: -1

  - name: Nightcap
    element: artifact
    points: 3
    text: Your Character scores its points even while asleep.
    rules: modify you.score by you.waking_points if asleep
    hint: 1

  - name: Paper Crown
    element: artifact
    points: 1
    text: Worth 5 more if an opponent draws The Crown.
    rules: modify this.points by 5 if opponents.trophy
    hint: 4

  - name: Wizard's Sock
    element: artifact
    text: Worth 2 for each of your Artifact items, this one too.
    points: 2 + 2 * count(items - this where it.element is artifact)
