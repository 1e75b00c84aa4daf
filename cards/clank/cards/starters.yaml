format: 1
defaults: {type: starter}
cards:
  - {name: Burgle, copies: 6, skill: 1, text: 1 Skill.}
  - {name: Stumble, copies: 2, clank: 1, text: +1 Clank!}
  - {name: Sidestep, boots: 1, text: 1 Boot.}
  - {name: Divert, skill: 1, boots: 1, text: "1 Skill, 1 Boot.", notes: Printed as Scramble.}
