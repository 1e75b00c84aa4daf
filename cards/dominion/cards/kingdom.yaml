# The 26 kingdom cards, by cost.
format: 1
defaults: {type: action, copies: 10}
cards:
  - name: Cellar
    cost: 2
    text: Get 1 action. Swap as many cards as you like, discarding them all before you draw.
    effect: |
      get 1 action
      choose any cards from hand asking "Discard which cards, to draw as many?"
      discard cards
      draw count(cards) cards

  - name: Chapel
    cost: 2
    text: Choose at most 4 cards in your hand to trash.
    effect: |
      choose up to 4 cards from hand asking "Trash up to 4 cards"
      trash cards

  - name: Moat
    type: reaction
    cost: 2
    text: Draw 2 cards. Show it from your hand as an opponent plays an Attack, and that Attack passes you by.
    effect: draw 2 cards
    rules: |
      while in hand:
        action "Reveal {this}" in reacting(c) if you in victims:
          reveal this
          subtract you from victims

  - name: Harbinger
    cost: 3
    text: Draw 1 card and get 1 action. One card of your choice may go from your discard pile to the top of your deck.
    effect: |
      draw 1 card
      get 1 action
      may choose c from discard asking "Put which discarded card on your deck?":
        move c to deck

  - name: Merchant
    cost: 3
    text: Draw 1 card and get 1 action. This turn's first Silver gives 1 more coin.
    effect: |
      draw 1 card
      get 1 action
      if "Silver" not in in_play:
        until turn ends:
          after you play "Silver", once per turn: get 1 coin

  - name: Vassal
    cost: 3
    text: Get 2 coins. Your deck's top card is discarded, and if it is an Action you can play it for free.
    effect: |
      get 2 coins
      deal 1 from deck to discard as discarded
      for c in discarded where it is action:
        may "Play the discarded {c}?":
          move c to in_play
          play c

  - name: Village
    cost: 3
    text: Draw 1 card and get 2 actions.
    effect: |
      draw 1 card
      get 2 actions

  - name: Workshop
    cost: 3
    text: Gain any card that costs 4 or less.
    effect: gain one of (piles where it.cost <= 4) to discard

  - name: Bureaucrat
    type: attack
    cost: 4
    text: >-
      A Silver goes from the Supply to the top of your deck. Each opponent shows a Victory card in hand and returns it
      to the top of their deck, or shows a hand that has none.
    effect: |
      gain "Silver" to deck
      have victims:
        choose c from hand where it is victory asking "Put which Victory card on your deck?":
          reveal c
          move c to deck
        else: reveal hand

  - name: Gardens
    type: victory
    copies: 12
    cost: 4
    text: Scores 1 point for every full 10 cards that you own.
    points: count(all_cards) / 10

  - name: Militia
    type: attack
    cost: 4
    text: Get 2 coins. Opponents keep 3 cards in hand and discard the rest.
    effect: |
      get 2 coins
      have victims discard down to 3 cards

  - name: Moneylender
    cost: 4
    text: If you choose to trash a Copper that you hold, get 3 coins.
    effect: |
      may choose c from hand where it is "Copper" asking "Trash a Copper for 3 coins?":
        trash c
        get 3 coins

  - name: Poacher
    cost: 4
    text: Draw 1 card, and get 1 action and 1 coin. Then discard as many cards as there are empty piles.
    effect: |
      draw 1 card
      get 1 action
      get 1 coin
      discard down to max(0, count(hand) - empty_piles) cards

  - name: Remodel
    cost: 4
    text: Trash a card that you hold, and gain one that costs at most 2 more.
    effect: |
      choose c from hand asking "Trash which card, to gain a better one?":
        trash c
        gain one of (piles where it.cost <= c.cost + 2) to discard

  - name: Smithy
    cost: 4
    text: Draw 3 cards.
    effect: draw 3 cards

  - name: Throne Room
    cost: 4
    text: If you like, pick an Action that you hold and play it two times, for free.
    effect: |
      may choose c from hand where it is action asking "Play which Action twice?":
        repeat 2 times: play c

  - name: Bandit
    type: attack
    cost: 5
    text: >-
      Gain a Gold. Each opponent turns up 2 cards from their deck. They pick one Treasure among them to trash, never a
      Copper, and discard what is left.
    effect: |
      gain "Gold"
      have victims:
        deal 2 from deck to aside as revealed
        choose c from revealed where it is treasure and it is not "Copper" asking "Lose which Treasure?":
          trash c
        discard revealed where it in aside

  - name: Council Room
    cost: 5
    text: Draw 4 cards and get 1 buy. Your opponents draw 1 card each.
    effect: |
      draw 4 cards
      get 1 buy
      have opponents draw 1 card

  - name: Festival
    cost: 5
    text: Get 2 actions, 1 buy and 2 coins.
    effect: |
      get 2 actions
      get 1 buy
      get 2 coins

  - name: Laboratory
    cost: 5
    text: Draw 2 cards and get 1 action.
    effect: |
      draw 2 cards
      get 1 action

  - name: Library
    cost: 5
    text: Fill your hand to 7 cards, one at a time. Any Action that comes up may be set aside, to be discarded after.
    effect: |
      while count(hand) < 7 and (deck or discard):
        deal 1 from deck to looking
        let c = top(looking)
        if c is action:
          may "Set {c} aside?": move c to aside
        move looking to hand
      discard aside

  - name: Market
    cost: 5
    text: Draw 1 card, and get 1 action, 1 buy and 1 coin.
    effect: |
      draw 1 card
      get 1 action
      get 1 buy
      get 1 coin

  - name: Mine
    cost: 5
    text: If you choose to trash a Treasure that you hold, gain one that costs at most 3 more, straight into your hand.
    effect: |
      may choose c from hand where it is treasure asking "Trash which Treasure, to gain a better one?":
        trash c
        gain one of (piles where it is treasure and it.cost <= c.cost + 3) to hand

  - name: Sentry
    cost: 5
    text: >-
      Draw 1 card and get 1 action. See the next 2 cards of your deck, and trash, discard or return each one. You
      choose the order of those that return.
    effect: |
      draw 1 card
      get 1 action
      deal 2 from deck to looking
      choose any cards from looking asking "Trash which of these?": trash cards
      choose any cards from looking asking "Discard which of these?": discard cards
      choose all cards from looking asking "Put these back (the last goes on top)": move cards to deck

  - name: Witch
    type: attack
    cost: 5
    # allow: text-differs
    text: Draw 2 cards. Your opponents gain 1 Curse each.
    effect: |
      draw 2 cards
      have victims gain "Curse"

  - name: Artisan
    cost: 6
    text: Gain a card that costs 5 or less, straight into your hand. Then return a card that you hold to your deck.
    effect: |
      gain one of (piles where it.cost <= 5) to hand
      choose c from hand asking "Put which card on your deck?": move c to deck
