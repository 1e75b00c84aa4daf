// What a template can use. docs/printing.md describes each.

#let job = json("/job.json")

#let setup = (
  game: job.game,
  width: job.size.at(0) * 1mm,
  height: job.size.at(1) * 1mm,
  save_ink: job.save_ink,
  is_plain: job.is_plain,
)

// Black or white, whichever can be read on this colour.
#let ink-on(colour) = {
  let (r, g, b) = rgb(colour).components().slice(0, 3).map(part => calc.pow(part / 100%, 2.2))
  if 0.2126 * r + 0.7152 * g + 0.0722 * b > 0.19 { rgb("#14100a") } else { white }
}

// A built-in icon, or a picture of the package's. One that is missing leaves no gap.
#let icon(name, size: 1em, colour: black) = {
  let hex = rgb(colour).to-hex()
  let drawn(path, paint) = bytes(
    "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 24 24'><path d='" + path + "' " + paint + "/></svg>",
  )
  let line = "' fill='none' stroke-width='2.2' stroke-linecap='round' stroke-linejoin='round'"
  let source = if name == none {
    none
  } else if name in job.outlines {
    drawn(job.outlines.at(name), "stroke='" + hex + line)
  } else if name in job.solids {
    drawn(job.solids.at(name), "fill-rule='evenodd' fill='" + hex + "'")
  } else {
    job.pictures.at(name, default: none)
  }
  if source != none { box(baseline: 18%, image(source, width: size, height: size, fit: "contain")) }
}

// An author's text, line by line, with its indentation. Hebrew and Arabic run from the right.
#let lines(words) = {
  let first-letter = words.find(regex("\p{Alphabetic}"))
  let is-from-the-right = first-letter != none and regex("[\p{Hebrew}\p{Arabic}]") in first-letter
  set text(dir: rtl) if is-from-the-right
  for line in words.split("\n") {
    let bare = line.trim(" ", at: start)
    let indent = calc.min(line.len() - bare.len(), 16) * 0.4em
    block(width: 100%, above: 0.55em, below: 0.55em, inset: (left: indent), bare)
  }
}

// A run of characters in which a line cannot be broken. Chinese, Japanese, Korean and Thai can break without spaces.
#let long-word = regex("[^\s\p{Han}\p{Hiragana}\p{Katakana}\p{Hangul}\p{Thai}]{5,}")

// `print` looks for these. `smallest` is the size of text that was tried last, if any was.
#let does-not-fit(what, place-name: none, smallest: none) = context {
  [#metadata((page: here().page(), what: what, place: place-name, smallest: smallest)) <does-not-fit>]
}

// Fills the box that it stands in with `body`, at the largest size of text that leaves `spare` over.
// What does not fit even at the smallest is cut off with a mark, and `print` reports it under the name `what`.
#let fit(body, largest: 10pt, smallest: 6pt, spare: 0pt, what: "text", place-name: none) = layout(room => {
  let at-size(size, with-a-wide-word) = text(size: size, {
    show long-word: word => context if measure(word).width > room.width { with-a-wide-word(word) } else { word }
    body
  })
  if room.height.pt() == float.inf { return text(size: smallest, body) } // It is only being measured.
  let fits(content) = measure(block(width: room.width, content)).height + spare <= room.height + 0.01pt
  let filled = block.with(width: room.width, height: room.height)

  let size = calc.max(largest, smallest)
  while size >= smallest {
    // A word that is too wide is made too tall, since only a height can be measured here.
    if fits(at-size(size, word => box(height: room.height + 1cm))) { return filled(text(size: size, body)) }
    size = if size > smallest { calc.max(smallest, size - calc.max(0.5pt, size / 20)) } else { 0pt }
  }
  let broken = at-size(smallest, word => word.text.clusters().join(sym.zws))
  if fits(broken) { return filled(broken) }

  place(does-not-fit(what, place-name: place-name, smallest: smallest.pt()))
  filled(clip: true, {
    place(top, block(width: 100%, height: measure(block(width: room.width, broken)).height + spare, broken))
    place(bottom + right, box(fill: red, inset: 2pt, text(fill: white, size: 6pt, weight: "bold", "cut off")))
  })
})
