format: 1
defaults:
  players: [Ann, Bob]
  run: draw 1 card
scenarios:
  - name: The Crown ends the game at once, and is worth 10 to whoever drew it
    place: {junkpile: [The Crown], Ann.hand: [Propeller]}
    run: take a turn
    expect: [result(Ann) = 10, result(Bob) = 0, Ann in winners]

  - name: The Crown ends the game in the middle of an ability
    place: {junkpile: [The Crown, Propeller], Ann.helm_slot: [Colander]}
    run: use top(helm_slot)
    expect: [result(Ann) = 11, not Ann.hand]

  - name: The Crown may be drawn in another player's turn
    place: {junkpile: [Event Prompt, Propeller, The Crown], event_deck: [Fresh Delivery]}
    expect: [result(Bob) = 10, Bob in winners]

  - name: Hoarding The Crown counts as drawing it
    place: {junkpile: [The Crown]}
    run: hoard top(junkpile)
    expect: result(Ann) = 10

  - name: Discarding The Crown counts as drawing it
    place: {junkpile: [The Crown]}
    run: discard top(junkpile)
    expect: result(Ann) = 10

  - name: Character, uncovered items and Hoard score, the hand does not, and the most points win
    place:
      junkpile: [The Crown]
      Bob.character: [Sprocket]
      Bob.helm_slot: [Pumpkin Shell, Gilded Chamber Pot]
      Bob.stacked: [Propeller]
      Bob.hoard: [Golden Plunger, Carousel Unicorn, Prize Marrow]
      Bob.hand: [Giant Snail]
    expect: [result(Bob) = card("Sprocket").points + 4 + 2 + 3, result(Ann) = 10, Bob in winners]

  - name: A sleeping Character scores nothing
    place: {junkpile: [The Crown], Bob.character: [Sprocket]}
    given: have Bob fall asleep
    expect: result(Bob) = 0

  - name: Tied players share the win
    place: {junkpile: [The Crown], Bob.helm_slot: [Gilded Chamber Pot], Bob.left_slot: [Golden Plunger]}
    expect: count(winners) = 2

  - name: With no Crown in it, an empty Junkpile ends the game
    place: {Bob.hoard: [Propeller]}
    given: move junkpile to box
    run: play to the end
    expect: [result(Bob) = 1, Bob in winners]

  - name: The next game of a series is dealt afresh, keeps the points, and starts one seat to the left
    players: [Ann, Bob, Cat]
    settings: {games: 2, first_player: 2}
    place: {junkpile: [The Crown], Cat.hoard: [Propeller]}
    given: |
      decide who starts
      have Ann fall asleep
      have players set first_turn to no
    unfinished: yes
    expect:
      - Ann.banked = 0 and Bob.banked = 10 and Cat.banked = 1
      - starter is Cat and current is Cat
      - Cat.plays = 2
      - not Ann.asleep and not Cat.hoard
      - '"The Crown" in junkpile'

  - name: The highest total wins a series
    settings: {games: 2}
    place: {junkpile: [The Crown]}
    given: |
      set games_played to 1
      set Ann.banked to 20
      set Bob.banked to 31
    expect: [result(Ann) = 30, result(Bob) = 31, Bob in winners]

  - name: With games 0, a series goes on until there has been a game for each player
    players: [Ann, Bob, Cat]
    settings: {games: 0}
    place: {junkpile: [The Crown]}
    given: set games_played to 1
    unfinished: yes
    expect: [series_length = 3, games_played = 2, not winners]
