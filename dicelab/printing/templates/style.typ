// The look that every printed page shares. Tints are pale and lines are dark, for photocopying.
#let data = json(bytes(sys.inputs.data))
#let fonts = (
  font: json(bytes(sys.inputs.fonts)).map(((name, leaves)) => if leaves == "" { name } else {
    (name: name, covers: regex("[^" + leaves + "]"))
  }),
  fallback: false,
)
#let ink = rgb("#1f2a44")
#let blue = rgb("#11679b")
#let tint = rgb("#eef5fa")

#let styled(title, size: 11pt, footer: none, body) = {
  set document(title: title, author: "dicelab", date: none)
  set text(..fonts, size: size, fill: ink, lang: "en", region: "gb", hyphenate: false)
  set page(paper: data.paper, margin: (x: 16mm, top: 15mm, bottom: 17mm), footer: footer)
  set par(leading: 0.55em, spacing: 0.75em)
  show heading.where(level: 1): set text(size: 1.45em, fill: blue)
  show heading.where(level: 2): set text(size: 0.95em, fill: blue)
  // A number and its unit stay on one line.
  show regex("\\S*[0-9] (s|m|km)\\b\\S*"): box
  body
}

#let picture(it, ..size) = image(bytes(it.svg), format: "svg", alt: it.alt, ..size)
#let blank(width) = box(width: width, height: 0.8em, stroke: (bottom: 0.7pt + ink))
#let badge(words, side: 0.5em) = box(fill: ink, radius: 0.3em, inset: (x: side, y: 0.35em), text(fill: white, strong(words)))
#let panel(body) = block(width: 100%, fill: tint, stroke: (left: 3pt + blue), inset: 0.75em, breakable: false, body)

#let cut-out(name, about, body) = block(breakable: false, width: 100%, inset: 1em, spacing: 0pt, stroke: (dash: "dashed", paint: ink, thickness: 0.6pt), {
  grid(columns: (1fr, auto), align: horizon, text(size: 0.7em, heading(if name == "" [Name #blank(12em)] else { name })), about)
  body
})

#let chart(it) = table(
  columns: (auto, 1fr, auto),
  align: (left, left, right),
  inset: (x: 0.45em, y: 0.38em),
  stroke: (x, y) => (y: 0.5pt + ink),
  fill: (x, y) => if y == 0 { tint },
  table.header(table.cell(colspan: 3)[#strong(it.title) #h(1fr) #it.dice]),
  ..it.rows.map(((rolls, name, effect)) => (strong(rolls), name, strong(effect))).flatten(),
)

#let listing(columns, headings, rows) = table(
  columns: columns,
  inset: 0.45em,
  stroke: (x, y) => (bottom: 0.5pt + ink),
  fill: (x, y) => if y == 0 { tint },
  table.header(..headings.map(strong)),
  ..rows.flatten(),
)
