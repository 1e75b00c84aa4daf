format: 1
cards:
  - {name: Oasis, type: town, x: 0, y: 0}
  - {name: Port, type: town, x: 2, y: 1}
  - {name: Dry Road, type: road, ends: [Oasis, Port], downhill: yes, toll: 2}
