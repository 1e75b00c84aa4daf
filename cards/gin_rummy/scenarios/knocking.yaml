# Ann has drawn. She holds a run of clubs, two books, a 10 and a King.
format: 1
defaults:
  players: [Ann, Bob]
  place:
    Ann.hand: [3 of Clubs, 4 of Clubs, 5 of Clubs, 6 of Diamonds, 6 of Hearts, 6 of Spades,
               9 of Diamonds, 9 of Hearts, 9 of Spades, 10 of Clubs, King of Hearts]
    Bob.hand: [2 of Clubs, 6 of Clubs, 7 of Clubs, 8 of Clubs, 9 of Clubs,
               Jack of Clubs, Jack of Hearts, Jack of Spades]
  run: discard or knock
  unfinished: yes
scenarios:
  - name: A player may knock with 10 left, and must discard so as to keep to that
    choices: [Ann: Knock, offered: [10 of Clubs, King of Hearts], not_offered: [3 of Clubs, 9 of Hearts]]

  - name: A player may not knock with 11 left
    place:
      Ann.hand: [3 of Clubs, 4 of Clubs, 5 of Clubs, 6 of Clubs, 9 of Clubs, 9 of Diamonds, 9 of Hearts, 9 of Spades,
                 Ace of Hearts, Queen of Clubs, King of Hearts]
    choices: [not_offered: Knock]

  - name: A player may knock if any way of melding allows it, here with two runs and not with two books
    place:
      Ann.hand: [2 of Spades, 5 of Spades, 6 of Spades, 3 of Clubs, 4 of Clubs, 5 of Clubs, 6 of Clubs,
                 2 of Diamonds, 4 of Hearts, 5 of Hearts, 6 of Hearts]
    choices: [offered: Knock]

  - name: The knocker must lay down enough, and no meld that would spoil the knock
    place:
      Ann.hand: [6 of Clubs, 7 of Clubs, 8 of Clubs, 6 of Spades, 7 of Spades, 8 of Spades, 8 of Hearts,
                 Ace of Clubs, Ace of Hearts, Ace of Spades, King of Hearts]
    choices:
      - Ann: [Knock, King of Hearts]
      - {prompt: Choose the cards of a meld, offered: [8 of Clubs, Ace of Clubs]}
      - not_offered: [8 of Hearts, Done]

  - name: The other player may lay off on a book, and one card after another on either end of a run
    choices:
      - Ann: [Knock, King of Hearts, 3 of Clubs, 6 of Hearts]
      - offered: [Lay off 2 of Clubs, Lay off 6 of Clubs, Lay off 9 of Clubs, Done]
      - not_offered: [Lay off 7 of Clubs, Lay off Jack of Clubs]
      - Bob: [Lay off 6 of Clubs, Lay off 7 of Clubs, Lay off 8 of Clubs, Done, Lay down a meld]
    unfinished: no
    expect: [count(Ann.runs) = 6, count(Bob.books) = 3, Ann.deadwood = 10, Bob.deadwood = 11]
    seen_by: {10 of Clubs: everyone, 2 of Clubs: everyone}

  - name: Nothing is laid off on a gin
    place:
      Ann.hand: [3 of Clubs, 4 of Clubs, 5 of Clubs, 6 of Clubs, 7 of Clubs, King of Hearts]
      Bob.hand: 2 of Clubs
    choices: [Ann: [Knock, King of Hearts, 3 of Clubs, 7 of Clubs]]
    unfinished: no
    expect: [Ann.deadwood = 0, Bob.deadwood = 2]
