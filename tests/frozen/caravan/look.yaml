format: 1
look:
  zones:
    stall: {lie: row, label: The Stall, at: middle}
    land: {lie: map}
    spares: {lie: away}
  types:
    ware:
      label: Goods
      colour: "#aa3322"
      icon: bag
      values:
        price: {at: top_left, icon: coin}
        sort: {at: top_right}
        weight: {shown: no, printed: yes}
        double: {value: this.price * 2, if: this.price > 3, label: At the port}
    road:
      values:
        toll: {at: middle, icon: coin}
  words:
    cloth: {label: Cloth, colour: blue, icon: tag}
  player:
    values:
      sold: {value: count(stall where it.owner is you), label: Wares sold}
  game:
    values:
      day: {at: left}
  score:
    values:
      coins: {icon: coin}
  map: {places: town, links: road, joins: ends, one_way: downhill, pawn: camp}
  routine: [Rest]
