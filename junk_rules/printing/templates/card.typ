// format: 1
//
// How a card is drawn, in typst (https://typst.app/docs). Change it as you like, and give it to `print --template`.
//
// `front` and `back` each fill a box of the card's size. What they draw beyond its edges shows as far as the bleed.
// "Printing cards" in the manual lists all that `card`, `side` and `setup` have.

#import "/parts.typ": fit, icon, ink-on, lines, setup

// Lengths are for a poker card, and grow or shrink with the card.
#let scale = calc.min(setup.width / 63mm, setup.height / 88mm)
#let border = calc.max(3.2mm * scale, 2mm)
#let dark = rgb("#241d13")

// One of a card's values: its icon and its number, with its label below.
#let value(shown, colour, size: 1.5em, has-label: true) = box(inset: (x: 0.25em), {
  let tint = rgb(if shown.colour == none { colour } else { shown.colour })
  let picture = icon(shown.icon, size: size, colour: if ink-on(tint) == white { tint } else { tint.darken(35%) })
  let words = if shown.text.len() > 4 { shown.text } else if shown.text != "" { text(size: size, shown.text) }
  set align(center)
  if picture == none and words == none { return emph(strong(shown.label)) }
  stack(
    spacing: 0.3em,
    (picture, if words != none { strong(words) }).filter(part => part != none).join(h(0.12em)),
    ..if has-label and shown.label != "" { (text(size: calc.max(6pt * scale, 5pt), shown.label),) },
  )
})

#let values-at(card, at) = card.values.filter(shown => shown.at == at)

#let row(card, at, ..how) = values-at(card, at).map(shown => value(shown, card.colour, ..how)).join(" ")

#let corners(card, edge) = {
  let (first, last) = (row(card, edge + "_left"), row(card, edge + "_right"))
  if first != none or last != none {
    block(grid(columns: (auto, 1fr, auto), align(left, first), h(1mm), align(right, last)))
  }
}

// With no art, the type's icon takes whatever room is left.
#let picture(card) = block(width: 100%, height: 4fr, layout(room => block(width: room.width, height: room.height, {
  if card.art != none and not setup.save_ink {
    image(card.art, width: 100%, height: 100%, fit: "contain")
  } else if room.height > 8mm and not setup.save_ink {
    let size = calc.min(room.height * 80%, room.width * 45%)
    place(center + horizon, icon(card.icon, size: size, colour: rgb(card.colour).lighten(70%)))
  }
})))

#let panel(card) = {
  set align(center)
  set block(spacing: 0.6em)
  corners(card, "top")
  picture(card)
  for at in ("middle", none) { if values-at(card, at) != () { block(row(card, at)) } }
  v(0.5fr)
  if card.text != "" { align(if card.shows_rules { start } else { center }, lines(card.text)) }
  if card.flavor != "" { block(above: 0.9em, text(fill: dark.lighten(25%), emph(lines(card.flavor)))) }
  v(1fr)
  corners(card, "bottom")
}

// In a common deck, the values at the top left stand one below the other, and again upside down, to be read in a fan.
#let plain-panel(card) = {
  let index = stack(spacing: 0.5em, ..values-at(card, "top_left").map(shown => {
    align(center, value(shown, card.colour, size: 2em, has-label: shown.text != ""))
  }))
  set block(spacing: 0.4em)
  block(grid(columns: (auto, 1fr), index, align(right, row(card, "top_right"))))
  v(1fr)
  align(center, for at in ("middle", none) { block(row(card, at, size: 4em)) })
  v(1fr)
  corners(card, "bottom")
  align(right, rotate(180deg, box(index)))
}

#let front(card) = {
  let colour = rgb(card.colour)
  let ink = if setup.save_ink { dark } else { ink-on(colour) }
  let has-art = card.art != none and not setup.save_ink
  if not setup.save_ink { place(rect(width: 100%, height: 100%, outset: 5mm, fill: colour)) }
  set text(fill: ink)
  pad(x: border, top: border * 0.7, bottom: border * 0.7, grid(
    columns: 100%,
    rows: (calc.max(9mm * scale, 6mm), 1fr, calc.max(4mm * scale, 3mm)),
    row-gutter: 0.6mm,
    fit(what: "name", largest: 14pt * scale, align(center + horizon, par(leading: 0.25em, strong(card.name)))),
    block(
      width: 100%,
      height: 100%,
      inset: 2mm * scale,
      radius: 2mm * scale,
      fill: white,
      stroke: if setup.save_ink { 0.6pt + colour },
      text(fill: dark, fit(
        largest: calc.max(11pt * scale, 8pt),
        spare: if has-art { 18mm * scale } else { 0pt },
        if setup.is_plain { plain-panel(card) } else { panel(card) },
      )),
    ),
    fit(what: "type", largest: 8pt * scale, align(center + horizon, {
      if not setup.is_plain [#icon(card.icon, colour: ink) #card.type_label]
    })),
  ))
}

// A white edge hides it if the printer does not put the backs just behind the fronts.
#let back(side) = pad(border, {
  let colour = rgb(side.colour)
  let ink = if setup.save_ink { colour } else { white }
  let frame = block.with(width: 100%, height: 100%, radius: 2mm * scale, inset: 2mm * scale)
  frame(fill: if not setup.save_ink { colour }, frame(stroke: 0.6pt + ink, {
    set text(fill: ink)
    fit(what: "name", largest: 24pt * scale, align(center + horizon, {
      strong(side.name)
      if side.name != setup.game { block(above: 0.6em, text(size: 0.5em, setup.game)) }
    }))
  }))
})
