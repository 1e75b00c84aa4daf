format: 1
defaults:
  players: [Ann, Bob, Cat]
  run: offer one using to you
scenarios:
  - name: Baron Bric-a-Brac gains a point for each different element
    place:
      Ann.character: [Baron Bric-a-Brac]
      Ann.stacked: [Propeller, Training Wheel]
      Ann.hand: [Bent Halo]
    run: offer one playing to you
    choices: [expect: top(Ann.character).points = 3 + 1, Ann: Play Bent Halo]
    expect: top(Ann.character).points = 3 + 2

  - name: Granny Mulch hoards an Organic card and stays awake
    place: {Ann.character: [Granny Mulch], Ann.hand: [Propeller, Slingshot, Sewer Rat]}
    choices: [Ann: Use Granny Mulch, not_offered: Propeller, Ann: Slingshot]
    expect: ['"Slingshot" in Ann.hoard', not Ann.asleep]

  - name: Sprocket plays an item and stays awake
    place: {Ann.character: [Sprocket], Ann.hand: [Pumpkin Shell]}
    choices: [Ann: [Use Sprocket, Pumpkin Shell]]
    expect: ['"Pumpkin Shell" in Ann.items', not Ann.asleep]

  - name: Pip Lightfingers raids the largest opposing Hoard and flips over
    place: {Ann.character: [Pip Lightfingers], Bob.hoard: [Propeller], Cat.hoard: [2 x Colander]}
    choices: [Ann: Use Pip Lightfingers]
    expect: [count(Ann.hoard) = 1, count(Bob.hoard) = 1, count(Cat.hoard) = 1, Ann.asleep]

  - name: Pip Lightfingers raids each of two tied Hoards
    place: {Ann.character: [Pip Lightfingers], Bob.hoard: [Propeller], Cat.hoard: [Colander]}
    choices: [Ann: Use Pip Lightfingers]
    expect: count(Ann.hoard) = 2

  - name: Madame Mothball draws one of the top two cards and flips over
    place: {Ann.character: [Madame Mothball], junkpile: [Propeller, Bent Halo, Colander]}
    choices: [Ann: Use Madame Mothball, not_offered: Colander, Ann: Bent Halo]
    expect: ['"Bent Halo" in Ann.hand', top(junkpile) is "Propeller", Ann.asleep]

  - name: Madame Mothball is still awake when she draws The Crown
    place: {Ann.character: [Madame Mothball], junkpile: [Propeller, The Crown]}
    choices: [Ann: [Use Madame Mothball, The Crown]]
    expect: result(Ann) = 10 + card("Madame Mothball").points

  - name: Big Wrecka discards an opponent's uncovered item and flips over
    place:
      Ann.character: [Big Wrecka]
      Ann.stacked: [Propeller]
      Bob.helm_slot: [Pumpkin Shell, Colander]
      Cat.stacked: [Bent Halo]
    choices: [Ann: Use Big Wrecka, not_offered: [Propeller, Colander], Ann: Pumpkin Shell]
    expect: ['"Pumpkin Shell" in discard', '"Colander" in Bob.items', Ann.asleep]

  - name: Dredge plays an item from the discard pile and flips over
    place: {Ann.character: [Dredge], discard: [Event Prompt, Propeller, Pumpkin Shell]}
    choices: [Ann: Use Dredge, not_offered: Event Prompt, Ann: Pumpkin Shell]
    expect: ['"Pumpkin Shell" in Ann.items', Ann.asleep]

  - name: Old Snoozer hoards two cards at most and flips over
    place: {Ann.character: [Old Snoozer], Ann.hand: [Propeller, Bent Halo, Colander]}
    choices: [Ann: [Use Old Snoozer, Propeller, Colander]]
    expect: [count(Ann.hoard) = 2, Ann.asleep]
