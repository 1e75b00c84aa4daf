format: 1
cards:
  - name: The Crown
    type: crown
    points: 10
    text: When you draw this, reveal it and score it. The game is over. Hoarding or discarding it counts as drawing it.
    when_drawn: |
      move this to trophy
      say "{you} has found The Crown!"
      score the game
    rules: |
      while in junkpile:
        instead of players hoard this: find this
        instead of players discard this: find this

  - name: Event Prompt
    type: prompt
    copies: 12
    text: When you draw this, discard it and follow the top Event. Do not draw again.
    when_drawn: |
      discard this
      start an event
