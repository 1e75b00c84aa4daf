format: 1
name: Werewolf
about: Wolves kill by night and the village votes by day. There is a Seer, and no talk.
players: {min: 5, max: 10}
wake_on: [night, day]

zones:
  deck: {seen_by: nobody, shown: no}
  role: {per: player, seen_by: owner}
  graveyard: {per: player, seen_by: everyone, about: The role of a player who has died.}

variables:
  victim: {kind: player, seen_by: nobody, resets: night, about: Whom the wolves mean to kill tonight.}
  vote: {per: player, kind: player, resets: day}
