// Draws a board, from what printing/boards.py has worked out. Its places and curves are in cells.

#import "/parts.typ": fit, icon, ink-on, setup

#let head = 24mm // pages.py leaves this much room for the name and the legend.
#let dark = rgb("#3d352a")

#let marks(values, ink) = {
  values
    .map(shown => box({
      let picture = icon(shown.icon, size: 1.3em, colour: ink)
      picture
      if shown.text != "" { strong(shown.text) } else if picture == none { shown.label }
    }))
    .join(" ")
}

#let legend(entries) = {
  entries
    .map(entry => box(inset: (right: 1em), {
      let colour = if entry.colour == none { white } else { rgb(entry.colour) }
      let picture = icon(entry.icon, size: 1.1em, colour: if setup.save_ink { dark } else { ink-on(colour) })
      let paint = if setup.save_ink { (stroke: 1.2pt + colour) } else { (fill: colour, stroke: 0.3pt + dark) }
      box(width: 1.5em, height: 1.5em, radius: 0.3em, baseline: 0.4em, ..paint, place(center + horizon, picture))
      h(0.3em)
      entry.label
    }))
    .join(" ")
}

#let map(drawing, cell) = {
  let point(at) = at.map(length => length * cell)
  // Puts the middle of `body` on a point.
  let centred(at, body) = place(dx: (at.at(0) - 0.5) * cell, dy: (at.at(1) - 0.5) * cell, {
    box(width: cell, height: cell, place(center + horizon, body))
  })
  for link in drawing.links {
    let (start, pull, end) = link.curve.map(point)
    let thickness = if setup.save_ink { 0.8pt } else { 0.05 * cell }
    place(curve(stroke: thickness + dark.lighten(35%), curve.move(start), curve.quad(pull, end)))
    if link.arrow != none {
      let corners = ((0.24, 0.1), (0, 0), (0.06, 0.1), (0, 0.2)).map(point)
      centred(link.arrow.at, rotate(link.arrow.degrees * 1deg, polygon(fill: dark, ..corners)))
    }
  }
  for spot in drawing.places {
    let colour = rgb(spot.colour)
    let ink = if setup.save_ink { dark } else { ink-on(colour) }
    let paint = if setup.save_ink { (fill: white, stroke: 1.5pt + colour) } else { (fill: colour, stroke: 0.6pt + dark) }
    centred(spot.at, block(width: 0.7 * cell, height: 0.66 * cell, radius: 0.16 * cell, inset: 0.04 * cell, ..paint, {
      set text(fill: ink)
      fit(what: "label", place-name: spot.name, largest: 0.11 * cell, align(center + horizon, {
        block(below: 0.5em, spot.name)
        if spot.values != () { block(above: 0.5em, marks(spot.values, ink)) }
      }))
    }))
  }
  for link in drawing.links.filter(link => link.values != ()) {
    let costs = text(size: calc.max(0.09 * cell, 6pt), marks(link.values, dark))
    centred(link.middle, box(fill: white, stroke: 0.4pt + dark, radius: 1mm, inset: 0.6mm, costs))
  }
}

#let board(drawing, width, height) = {
  let (across, down) = drawing.cells
  let cell = calc.min(width / across, (height - head) / down)
  set text(fill: dark)
  if not setup.save_ink { place(rect(width: width, height: height, outset: 5mm, fill: rgb("#f7f1e1"))) }
  place(block(width: width, height: head, inset: (x: 5mm, top: 4mm), grid(
    columns: 100%,
    rows: (7mm, 1fr),
    fit(what: "name", largest: 18pt, strong(drawing.name)),
    fit(what: "legend", largest: 9pt, legend(drawing.legend)),
  )))
  place(dx: (width - across * cell) / 2, dy: head, box(width: across * cell, height: down * cell, map(drawing, cell)))
}
