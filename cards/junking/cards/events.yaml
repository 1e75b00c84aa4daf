format: 1
defaults: {type: event}
cards:
  - name: Lucky Find
    text: Draw 2 cards.
    effect: draw 2 cards

  - name: Fresh Delivery
    text: Everyone draws a card.
    effect: have players draw 1 card

  - name: Bin Day
    text: Everyone discards down to 3 cards.
    effect: have players discard down to 3

  - name: Howling Gale
    text: Everyone discards one of their Helms in play.
    effect: |
      have players choose c from items where it is helm asking "Give up which item?": discard c

  - name: Potholes
    text: Everyone takes one of their Mounts in play back into their hand.
    effect: |
      have players choose c from items where it is mount asking "Give up which item?": take c

  - name: Acid Rain
    text: Everyone discards one of their Mechanical items in play.
    effect: |
      have players choose c from items where it.element is mechanical asking "Give up which item?": discard c

  - name: Creeping Rot
    text: Everyone hoards one of their Organic items in play.
    effect: |
      have players choose c from items where it.element is organic asking "Give up which item?": hoard c

  - name: Restless Spirits
    text: Everyone may hoard up to 2 Artifact cards from their hand.
    effect: |
      have players choose up to 2 cs from hand where it.element is artifact asking "Hoard a card?": hoard cs

  - name: Swap Meet
    text: Everyone passes a card from their hand to the left, all at once.
    effect: |
      have players choose c from hand asking "Pass which card to the left?": move c to passed
      have players move passed to next(you).hand

  - name: Stampede
    text: Everyone's top Mount moves on top of the Mounts of the player to their left. Stackable ones stay.
    effect: |
      let herd = each(players where it.mount_slot, top(it.mount_slot))
      for c in herd: move c to next(c.owner).mount_slot

  - name: Siesta
    text: Every Character falls asleep.
    effect: have players fall asleep

  - name: Dawn Chorus
    text: Every Character wakes up. Whoever was awake already may hoard a card from their hand.
    effect: |
      have players:
        if asleep: wake up
        else:
          may choose c from hand asking "Hoard a card?": hoard c

  - name: Raccoon Raid
    text: Move a card to your Hoard from each Hoard that is larger than yours.
    effect: |
      for p in opponents where count(it.hoard) > count(hoard): raid p

  - name: Charity Drive
    text: Whoever has the fewest points hoards the top 2 cards of the discard pile. Tied players do so in turn.
    effect: have lowest(players, it.score) hoard top(discard, 2)

  - name: Yard Sale
    text: Everyone takes an item from the discard pile into their hand, while there are any.
    effect: |
      have players choose c from discard where it is item asking "Take which item?": take c

  - name: Spring Cleaning
    text: Everyone hoards all their covered items.
    effect: have players hoard covered

  - name: Repair Fair
    text: Everyone may play an item from their hand.
    effect: have players play an extra item

  - name: Second Wind
    text: You may play an item and then use an ability, beside those that your turn allows.
    effect: |
      offer one playing to you
      offer one using to you
