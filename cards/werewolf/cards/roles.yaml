format: 1
cards:
  - {name: Werewolf, copies: 3, text: You know the other wolves. Each night you and they kill someone.}
  - {name: Seer, text: Each night you see one player's role.}
  - {name: Villager, copies: 6, text: You sleep at night and vote by day.}
