format: 1
defaults:
  players: [Ann, Bob, Cat]
scenarios:
  - name: The box holds 8 Characters, 70 Junkpile cards and 18 Events
    run: shuffle junkpile
    expect:
      - count(every(character)) = 8
      - count(every(junk)) = 70
      - count(every(event)) = 18
      - count(every(crown)) = 1
      - count(faces(item)) >= 40
      - not any(every(item) where it.element is none)

  - name: Everyone is dealt a Character and five cards, none of them an Event Prompt or The Crown
    players: 6
    run: set up
    expect:
      - not any(everyone where count(it.character) != 1 or it.asleep)
      - not any(everyone where count(it.hand) != 5)
      - not any(everyone.hand where it is not item)
      - count(spare_characters) = 2
      - count(event_deck) = 18

  - name: An Event Prompt in an opening hand is discarded and replaced, again if need be, and starts no Event
    players: [Ann, Bob]
    place:
      junkpile:
        [2 x Event Prompt, 2 x Colander, Propeller, 2 x Sewer Rat, 2 x Slingshot, Bent Halo,
         Event Prompt, Lampshade, Hard Hat]
    run: deal the hands
    expect:
      - count(Ann.hand) = 5 and "Lampshade" in Ann.hand and "Hard Hat" in Ann.hand
      - count(Bob.hand) = 5
      - count(discard) = 3 and not any(discard where it is not prompt)
      - count(event_deck) = 18

  - name: The Crown is shuffled into the bottom half, and the top half stays as it was
    run: |
      repeat 100 times:
        move card("The Crown") to box
        let upper = top(junkpile, 35)
        bury the crown
        add 1 to Ann.banked if "The Crown" in bottom(junkpile, 35) and top(junkpile, 35) = upper
        add 1 to Bob.banked if bottom(junkpile) is not crown
    expect: [Ann.banked = 100, Bob.banked > 50]

  - name: The first seat starts unless the setting says otherwise
    choices: [expect: current is Ann]
    unfinished: yes

  - name: The setting first_player names who last threw something away
    settings: {first_player: 3}
    choices: [expect: current is Cat]
    unfinished: yes

  - name: A first_player beyond the last seat counts on round the table
    settings: {first_player: 5}
    run: decide who starts
    expect: current is Bob

  - name: With first_player 0, chance decides
    settings: {first_player: 0}
    picks: [Bob]
    run: decide who starts
    expect: current is Bob
