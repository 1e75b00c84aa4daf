# Ann plays first. Neither hand is near a knock.
format: 1
defaults:
  players: [Ann, Bob]
  place:
    stock: [King of Spades, Queen of Spades]
    discard: 7 of Hearts
    Ann.hand: [Ace of Clubs, 3 of Clubs, 5 of Clubs, 9 of Clubs, Jack of Clubs,
               2 of Hearts, 4 of Hearts, 6 of Hearts, 10 of Hearts, Queen of Hearts]
    Bob.hand: [Ace of Diamonds, 3 of Diamonds, 5 of Diamonds, 9 of Diamonds, Jack of Diamonds,
               2 of Spades, 4 of Spades, 6 of Spades, 8 of Spades, 10 of Spades]
  run: play the hand
  unfinished: yes
scenarios:
  - name: Each player is dealt ten cards, and one is turned up
    place: {}
    run: play the game
    expect: [count(Ann.hand) = 10, count(Bob.hand) = 10, count(discard) = 1, count(stock) = 31]

  - name: The first player may take the first upcard, but not draw from the stock
    choices:
      - not_offered: Draw from the stock
      - Ann: Take the upcard
      - not_offered: Knock
      - Ann: Discard Queen of Hearts
      - {player: Bob, offered: [Take the upcard, Draw from the stock]}
    seen_by: {7 of Hearts: everyone}

  - name: If the first player passes, the second may take it
    choices: [Ann: Pass, Bob: Take the upcard, Bob: Discard 10 of Spades, Ann: Take the upcard]
    expect: ['"7 of Hearts" in Bob.hand', '"10 of Spades" in Ann.hand']

  - name: If both pass, the first player draws from the stock
    choices: [Ann: Pass, Bob: Pass, {player: Ann, offered: Discard King of Spades}]
    seen_by: {King of Spades: Ann}

  - name: Two turns in a row that put back the upcard make a draw
    choices: [Ann: Take the upcard, Ann: Discard 7 of Hearts, Bob: Take the upcard, Bob: Discard 7 of Hearts]
    unfinished: no
    expect: [result(Ann) = 0, result(Bob) = 0]

  - name: Two such turns with another between them do not
    choices:
      - Ann: [Take the upcard, Discard 7 of Hearts]
      - Bob: [Draw from the stock, Discard King of Spades]
      - Ann: [Take the upcard, Discard King of Spades]
      - {player: Bob, offered: Draw from the stock}

  - name: Taking the fiftieth upcard makes a draw
    given: set upcards_taken to 48
    choices:
      - Ann: [Take the upcard, Discard Ace of Clubs]
      - Bob: [Take the upcard, Discard 2 of Spades]
      - Ann: Take the upcard
    unfinished: no
    expect: [result(Ann) = 0, result(Bob) = 0]

  - name: With two cards left in the stock, a player who cannot knock has a draw
    given: move bottom(stock, 28) to box
    choices: [Ann: Pass, Bob: Pass, Ann: Discard King of Spades, not_offered: Knock, Bob: Pass]
    unfinished: no
    expect: [count(stock) = 2, result(Ann) = 0, result(Bob) = 0]

  - name: A player may still knock then, with the upcard
    place:
      discard: 4 of Clubs
      Ann.hand: [Ace of Clubs, 2 of Clubs, 3 of Clubs, 7 of Clubs, 7 of Hearts, 7 of Spades,
                 9 of Clubs, 9 of Hearts, 9 of Spades, King of Hearts]
    given: move bottom(stock, 39) to box
    run: take a turn
    choices: [not_offered: Draw from the stock, Ann: Knock]
    expect: [knocker is Ann, '"4 of Clubs" in Ann.hand']
