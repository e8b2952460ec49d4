#import "style.typ": *
#show: styled.with(data.title + ": worksheets", size: if data.large { 16pt } else { 11pt })

#let widths = (grid: 38mm, time-line: 118mm, lanes: 118mm, places: 78mm, bars: 88mm, axes: 88mm)
#let beside = ("grid", "bars", "axes")

#let drawing(it, scale: 1) = {
  let found = data.pictures.at(it.picture)
  picture(found, width: widths.at(found.kind) * scale * if data.large { 1.3 } else { 1 })
}

#let answer-line(it) = if it.choices.len() > 0 [
  Ring one: #h(0.6em) #it.choices.map(strong).join(h(1.5em))
] else [
  Answer #blank(6em) #it.unit
]

#let question(number, it) = block(breakable: false, width: 100%, grid(
  columns: (2.2em, 1fr),
  badge(str(number)),
  pad(top: 0.3em, if it.explain {
    par(it.text)
    for _ in range(3) { block(above: 1.1em, blank(100%)) }
  } else if it.picture != none and data.pictures.at(it.picture).kind in beside and not data.large {
    grid(columns: (1fr, auto), column-gutter: 1em, [#par(it.text) #v(17mm) #answer-line(it)], drawing(it))
  } else {
    par(it.text)
    let aid = if it.picture == none { v(13mm) } else { drawing(it) }
    if data.large and it.picture != none and data.pictures.at(it.picture).kind != "grid" {
      aid
      align(right, answer-line(it))
    } else {
      grid(columns: (1fr, auto), align: (left, bottom), aid, answer-line(it))
    }
  }),
))

#let example(it) = panel({
  let words = {
    par[#strong[Worked example.] #it.text]
    for step in it.working { par(step) }
    par(strong[Answer: #it.answer])
  }
  if it.picture != none and data.pictures.at(it.picture).kind == "bars" {
    grid(columns: (1fr, auto), column-gutter: 1em, words, drawing(it, scale: 0.8))
  } else { words }
})

#for sheet in data.sheets {
  set page(footer: text(size: 9pt)[dicelab #h(1fr) #data.title · Set #data.seed · Sheet #sheet.code])
  // Each sheet starts a new leaf, so printing double-sided never mixes two pupils.
  pagebreak(to: "odd", weak: true)
  grid(columns: (1fr, auto), align: horizon, heading(data.title), badge[Sheet #sheet.code])
  par[Name #if sheet.name == "" { blank(1fr) } else [#h(0.4em) #strong(sheet.name) #h(1fr)] #h(1em) Date #blank(7em)]
  if data.charts.len() > 0 {
    set text(size: if data.large { 14pt } else { 9.5pt })
    let across = if data.large { 2 } else { 3 }
    grid(columns: (1fr,) * calc.min(across, calc.max(2, data.charts.len())), gutter: 0.8em, ..data.charts.map(chart))
  }
  example(sheet.example)
  v(0.3em)
  let first-side = if data.large { 1 } else { 3 }
  for (place, it) in sheet.questions.enumerate() {
    if place == first-side {
      // Turn over here, unless a tall question has already done so.
      context if calc.odd(here().page()) { pagebreak(weak: true) }
    }
    question(place + 1, it)
    v(1fr)
  }
}
