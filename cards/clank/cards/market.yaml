format: 1
cards:
  - name: Master Key
    type: item
    copies: 2
    points: 5
    text: Worth 5 points. You can walk through locked tunnels.
    rules: modify you.opens_locks to yes

  - name: Backpack
    type: item
    copies: 2
    points: 5
    text: Worth 5 points. You can carry one more artifact.
    rules: modify you.artifact_limit by 1

  - {name: Crown 10, type: crown, points: 10, text: Worth 10 points.}
  - {name: Crown 9, type: crown, points: 9, text: Worth 9 points.}
  - {name: Crown 8, type: crown, points: 8, text: Worth 8 points.}
