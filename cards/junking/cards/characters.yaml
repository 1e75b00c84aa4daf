format: 1
# A character shows its element, though no rule asks for it.
# allow in this file: unread-field
defaults: {type: character}
cards:
  - name: Baron Bric-a-Brac
    element: artifact
    points: 3
    text: Worth 1 more for each element among your items.
    rules: modify this.points by count(unique(items.element))

  - name: Granny Mulch
    element: organic
    points: 4
    text: "Ability: hoard an Organic card from your hand."
    ability: |
      choose c from hand where it.element is organic asking "Hoard which card?": hoard c
    hint: if any(hand where it.element is organic and it.appeal < 3) then 1 else 0

  - name: Sprocket
    element: mechanical
    points: 4
    text: "Ability: play an item from your hand."
    ability: play an extra item
    hint: max(hand.gain) / 2

  - name: Pip Lightfingers
    element: organic
    points: 3
    text: "Ability, then flip over: move a card to your Hoard from the largest opposing Hoard, or from each tied one."
    ability: |
      for p in highest(opponents, count(it.hoard)): raid p
      fall asleep
    hint: count(highest(opponents, count(it.hoard)) where it.hoard) + napping

  - name: Madame Mothball
    element: artifact
    points: 3
    text: "Ability, then flip over: look at the top 2 cards of the Junkpile and draw one of them."
    ability: |
      dig through 2 cards
      fall asleep
    hint: 2 + napping

  - name: Big Wrecka
    element: mechanical
    points: 6
    text: "Ability, then flip over: discard an opponent's item."
    ability: |
      choose c from targets asking "Discard whose item?": discard c
      fall asleep
    hint: harm(targets) + 2 * napping

  - name: Dredge
    element: organic
    points: 3
    text: "Ability, then flip over: play an item from the discard pile."
    ability: |
      choose c from discard where it is item asking "Play which item?": play c
      fall asleep
    hint: max(discard.gain) + napping

  - name: Old Snoozer
    element: artifact
    points: 5
    text: "Ability, then flip over: hoard up to 2 cards from your hand."
    ability: |
      choose up to 2 cs from hand asking "Hoard a card?": hoard cs
      fall asleep
    hint: min(2, count(spares)) + napping
