// One question on a worksheet, with room that is shaped for its work.
#import "style.typ": *

#let bold = text.with(weight: 800)  // strong is tagged, which costs memory.
#let indent = 2.1em
#let faint = rgb("#aab3c5")
#let squared = tiling(size: (5mm, 5mm), square(size: 5mm, stroke: 0.3pt + faint))
#let ruled = tiling(size: (220mm, 8.5mm), place(dy: 8.3mm, line(length: 220mm, stroke: 0.5pt + ink)))

#let drawing(it, scale) = picture(data.pictures.at(it.picture), width: data.pictures.at(it.picture).width * scale * 1mm)
#let standing(it) = if it.picture != none { data.pictures.at(it.picture).place }
#let stands-beside(it) = standing(it) in ("beside", "beside the answer")
#let empty(width: 4.2em) = h(0.12em) + box(width: width, height: 1.85em, baseline: 0.58em, radius: 0.25em, fill: white, stroke: 0.9pt + ink) + h(0.15em)
#let ring(choices) = choices.map(it => box(inset: (x: 0.55em, y: 0.2em), outset: (y: 0.2em), radius: 1em, stroke: (paint: ink, thickness: 0.5pt, dash: "dotted"), bold(it))).join(h(0.5em))
#let cell(pieces) = for it in pieces { if type(it) == str { it } else if it.len() == 0 { empty() } else { ring(it) } }

// In a table, a box that is alone in its cell is the cell.
#let sideways(rows) = table(
  columns: (auto,) * rows.first().len(),
  align: (x, y) => horizon + if x == 0 { left } else { center },
  inset: (x: 0.45em, y: 0.58em),
  stroke: 0.7pt + ink,
  fill: (x, y) => if x == 0 { tint },
  ..rows.map(row => row.enumerate().map(((column, it)) => {
    if column == 0 { bold(cell(it)) } else if it == ("", (), "") { h(3.4em) } else { box(inset: (x: 0.4em), cell(it)) }
  })).flatten(),
)

#let cards(things) = par(leading: 0.4em, for (place, it) in things.enumerate() {
  box(inset: (x: 0.55em, y: 0.5em), radius: 0.3em, stroke: 0.8pt + ink)[#bold(numbering("A", place + 1)) #h(0.35em) #cell(it)]
  h(0.6em, weak: true)
})

#let slots(it) = {
  let given = if it.frame.len() > 0 { it.frame.first().map(cell => cell.first().split()) } else { () }
  let slot(places) = box(stack(dir: ltr, ..places.map(n => box(width: 1.6em, height: 1.7em, stroke: 0.6pt + ink, align(center + horizon, bold(n))))))
  par(leading: 0.6em, range(it.slots).map(n => slot(given.at(n, default: ("",) * it.set-size))).join(h(1.5em, weak: true)))
}

#let frame(it) = if it.form == "list" { slots(it) } else if it.frame.len() == 0 or it.form == "explain" { none } else if it.form == "order" {
  cards(it.frame.first())
} else if it.table { sideways(it.frame) } else {
  for row in it.frame { block(above: if row.first().len() > 1 { 0.75em } else { 0.7em }, par(cell(row.first()))) }
}

#let answer(it) = if it.form == "order" [
  #bold[In order] #h(0.3em) #it.frame.first().map(_ => empty(width: 1.85em)).join(h(0.1em))
] else if it.unit in ("£", "$", "€") [
  #bold[Answer] #it.unit #empty(width: 6em)
] else [
  #bold[Answer] #h(0.2em) #empty(width: 6em) #it.unit
]

#let squares = rect(width: 100%, height: 100%, fill: squared, stroke: 0.3pt + faint)

#let room(it) = if it.room in ("squares", "answer") {
  if it.room == "squares" { squares }
  place(bottom + right, box(fill: white, inset: (x: 0.6em, top: 0.3em), outset: 0.5pt, answer(it)))
} else if it.room == "jottings" {
  layout(size => if size.height > 11mm { squares })
} else if it.room != "none" {
  rect(width: 100%, height: 100%, fill: ruled, stroke: none)
  if it.room == "reason" { place(top + left, dy: 5mm, box(fill: white, outset: (y: 2mm, right: 1mm), text(size: 0.85em)[How I know:])) }
}

// Typst keeps every trial layout, and a grid tries each cell more than once. So a question is
// plain blocks where it can be, which lets 500 sheets fit in memory.
#let question(number, it, scale) = {
  let least = it.least * 1mm
  let is-headed = standing(it) == "beside the answer"
  let scale = if is-headed { 1 } else { scale }
  let words = {
    if not is-headed { par(it.text) }
    if it.picture != none and not stands-beside(it) { drawing(it, scale) }
    frame(it)
    if it.choices.len() > 0 { block(above: 1em)[Ring one: #h(0.3em) #ring(it.choices)] }
    if it.form == "explain" {
      for row in it.frame { block(above: 1.4em, par[#cell(row.first()) #blank(1fr)]) }
    }
  }
  let aside = if stands-beside(it) { data.pictures.at(it.picture).width * scale * 1mm + 1em } else { 0mm }
  // Beside a picture, the room can start part of the way down it.
  let shared = if stands-beside(it) and it.room not in ("none", "jottings") { least } else { 0mm }
  block(breakable: false, width: 100%, stroke: (top: 0.8pt + ink), inset: (top: 0.85em, left: indent), above: 0.7em, below: 0pt, {
    place(dx: -indent, dy: -0.3em, badge(str(number), side: if number > 9 { 0.2em } else { 0.5em }))
    if is-headed { par(it.text) }
    if stands-beside(it) {
      stack(dir: ltr, spacing: 1em, block(width: 100% - aside, inset: (bottom: shared + 0.6em), words), drawing(it, scale))
    } else { words }
    block(height: least - shared, above: if shared == 0mm { 0.6em } else { 0pt })
  })
  // The page's spare height becomes more room. Having no height of its own, this block always
  // stays with its question.
  block(height: it.share * 1fr, width: 100%, above: 0pt, below: 0pt, {
    place(dx: indent, dy: -least, block(width: 100% - indent - if shared > 0mm { aside } else { 0mm }, height: 100% + least, room(it)))
  })
}
