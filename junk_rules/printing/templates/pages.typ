// The document: it puts each card, back, board and crop mark where printing/pages.py says.

#import "/parts.typ": does-not-fit, job, setup
#import "/board.typ": board
#import "/card.typ" as usual
#import "/template/card.typ" as own

#set document(title: job.game)
#set text(font: job.fonts, size: 10pt, hyphenate: false, top-edge: 0.75em, bottom-edge: -0.2em)
#set par(leading: 0.2em)

// An author's template need not have both sides.
#let (front, back) = ("front", "back").map(side => dictionary(own).at(side, default: dictionary(usual).at(side)))
#assert("front" in dictionary(own) or "back" in dictionary(own), message: "A template needs `#let front(card) = ...`.")

#let card-sized = block.with(width: setup.width, height: setup.height, breakable: false)

#let drawn(piece) = {
  let data = job.at(piece.kind).at(piece.number)
  if piece.kind == "board" {
    let (width, height) = piece.whole.map(length => length * 1mm)
    let (dx, dy) = piece.skipped.map(length => -length * 1mm)
    return place(dx: dx, dy: dy, block(width: width, height: height, board(data, width, height)))
  }
  let card = if piece.kind == "back" {
    back(data)
  } else {
    front(data + (art: if data.art != none { job.pictures.at(data.art, default: none) }))
  }
  // An author's template need not use `fit`, and may then run off the card.
  if job.has_own_template {
    context if measure(block(width: setup.width, card)).height > setup.height + 0.1mm { does-not-fit(piece.kind) }
  }
  place(center + horizon, rotate(piece.degrees * 1deg, card-sized(align(top + start, card))))
}

#let cut-out(piece) = place(dx: (piece.x - piece.bleed) * 1mm, dy: (piece.y - piece.bleed) * 1mm, block(
  width: (piece.width + 2 * piece.bleed) * 1mm,
  height: (piece.height + 2 * piece.bleed) * 1mm,
  inset: piece.bleed * 1mm,
  clip: true,
  drawn(piece),
))

// Each is black on white, so that it shows on any colour.
#let crop-marks(marks) = for stroke in (0.6pt + white, 0.25pt + black) {
  for (x, y, to-x, to-y) in marks {
    place(line(start: (x * 1mm, y * 1mm), end: (to-x * 1mm, to-y * 1mm), stroke: stroke))
  }
}

#let caption(sheet) = {
  let last = sheet.pieces.last()
  let below = last.y + last.height + last.bleed + 1
  place(dx: (sheet.pieces.first().x + 2) * 1mm, dy: below * 1mm, text(size: 6pt, fill: luma(90), sheet.caption))
}

#for sheet in job.pages {
  let (width, height) = sheet.size.map(length => length * 1mm)
  page(width: width, height: height, margin: 0pt, bleed: sheet.bleed * 1mm, {
    for piece in sheet.pieces { cut-out(piece) }
    crop-marks(sheet.marks)
    if sheet.caption != "" { caption(sheet) }
  })
}
