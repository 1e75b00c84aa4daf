format: 1
cards:
  - {name: Artifact 5, type: artifact, points: 5, text: Worth 5 points. Taking it enrages the dragon.}
  - {name: Artifact 7, type: artifact, points: 7, text: Worth 7 points. Taking it enrages the dragon.}
  - {name: Artifact 10, type: artifact, points: 10, text: Worth 10 points. Taking it enrages the dragon.}
  - {name: Artifact 15, type: artifact, points: 15, text: Worth 15 points. Taking it enrages the dragon.}
  - {name: Artifact 20, type: artifact, points: 20, text: Worth 20 points. Taking it enrages the dragon.}
  - {name: Artifact 25, type: artifact, points: 25, text: Worth 25 points. Taking it enrages the dragon.}
  - {name: Artifact 30, type: artifact, points: 30, text: Worth 30 points. Taking it enrages the dragon.}

  - {name: Monkey Idol, type: idol, copies: 3, points: 5, text: Worth 5 points.}

  - name: Deep Knowledge
    type: token
    copies: 4
    points: 20
    text: Worth 20 points. You get it by escaping.
    notes: Printed as the Mastery token.
