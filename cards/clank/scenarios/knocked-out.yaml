# A player who is knocked out in their own turn still trashes what the turn had them trash.
format: 1
defaults:
  players: [Ann, Bob]
  setup: lay out the board
  given: |
    set location to card("Room F2")
    take 9 damage
    set black_in_bag to 0
    make 1 clank
  run: |
    phase turn:
      take card("Magic Spring")
      offer main to you until fate is not delving
scenarios:
  - name: The Magic Spring still trashes when Mister Whiskers knocks its finder out
    place: {Ann.hand: [Mister Whiskers, Burgle], Ann.discard: Stumble, Ann.tokens: Artifact 5}
    choices: [Play Mister Whiskers, The dragon attacks]
    expect: [fate is rescued, count(trashed) = 2, top(trashed) is "Stumble"]

  - name: The Magic Spring takes points from a knocked-out player whose cards all score
    place: {Ann.hand: [Mister Whiskers, Burgle], Ann.discard: Ruby, Ann.tokens: Artifact 5}
    choices: [Play Mister Whiskers, The dragon attacks]
    expect: [top(trashed) is "Mister Whiskers", score = 5 + 6]

  - name: A Dragon Shrine trashes as well when its user is knocked out
    place: {Ann.hand: [Mister Whiskers, Burgle], Ann.discard: [Stumble, Burgle], Ann.tokens: Artifact 5}
    run: |
      phase turn:
        take card("Magic Spring")
        use card("Dragon Shrine")
        offer main to you until fate is not delving
    choices: [Trash a card, Play Mister Whiskers, The dragon attacks]
    expect: [count(trashed) = 3, not discard, score = 5 + 1]

  - name: Master Burglar trashes one Burgle when its owner is knocked out
    place: {Ann.hand: [Master Burglar, Mister Whiskers], Ann.discard: 2 x Burgle, Ann.tokens: Artifact 5}
    run: "phase turn: offer main to you until fate is not delving"
    choices: [Play Master Burglar, Play Mister Whiskers, The dragon attacks]
    expect: [fate is rescued, 'trashed.name = ["Burgle"]']

  - name: Another player's knock-out does not hasten the trashing
    place: {Ann.hand: [Mister Whiskers, Burgle], Ann.discard: Stumble}
    given: |
      set black_in_bag to 0
      have Bob take 9 damage
      have Bob make 1 clank
    choices: [Play Mister Whiskers, The dragon attacks, Mister Whiskers]
    expect: [Bob.fate is lost, count(trashed) = 2, top(trashed) is "Mister Whiskers"]
