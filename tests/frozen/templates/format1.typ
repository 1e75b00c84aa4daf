// format: 1
#import "/parts.typ": fit, icon, ink-on, lines, setup

#let front(card) = pad(3mm, fit(largest: 9pt, smallest: 6pt)[
  #text(fill: rgb(card.colour), card.name) is #card.type_label (#card.type) in #setup.game. \
  #if card.icon != none { icon(card.icon, size: 1em, colour: ink-on(white)) }
  #for value in card.values.filter(each => each.at != none) [#value.name, #value.label, #value.text, #value.at; ]
  #for value in card.values.filter(each => each.icon != none and each.colour != none) [#value.icon #value.colour; ] \
  Price #card.fields.price, by #card.extra.at("Artist", default: "anyone"). \
  #if not card.shows_rules { lines(card.text) } #card.flavor
  #if card.art != none { image(card.art, width: 1cm) }
  #if not (setup.save_ink or setup.is_plain) [#calc.round(setup.width / 1mm) by #calc.round(setup.height / 1mm)]
])

#let back(side) = pad(3mm, text(fill: rgb(side.colour), side.name))
