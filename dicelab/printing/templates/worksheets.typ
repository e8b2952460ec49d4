#import "style.typ": *
#show: styled.with(data.title + ": worksheets", size: if data.large { 16pt } else { 12pt })

#let widths = (grid: 42mm, time-line: 125mm, lanes: 112mm, places: 110mm, bars: 92mm, axes: 92mm)
#let kind(it) = if it.picture != none { data.pictures.at(it.picture).kind }
#let drawing(it, scale: 1) = picture(data.pictures.at(it.picture), width: widths.at(kind(it)) * scale)
#let indent = 2.2em

#let answer-line(it) = if it.choices.len() > 0 [
  Ring one: #h(0.6em) #it.choices.map(strong).join(h(1.5em))
] else if it.unit in ("£", "$", "€") [
  #strong[Answer] #it.unit #blank(6em)
] else [
  #strong[Answer] #blank(6em) #it.unit
]

// Typst keeps every trial layout, and a grid tries each cell more than once. So a question is
// plain blocks where it can be, which lets 500 sheets fit in memory.
#let question(number, it) = {
  let beside = kind(it) in ("grid", "bars", "axes")
  block(breakable: false, width: 100%, stroke: (top: 0.8pt + ink), inset: (top: 1em, left: indent), below: 0pt, {
    place(dx: -indent, dy: -0.3em, badge(str(number), side: if number > 9 { 0.2em } else { 0.5em }))
    if it.explain {
      par(it.text)
      for _ in range(if data.large { 3 } else { 4 }) { block(above: 1.1em, blank(100%)) }
    } else if beside {
      stack(
        dir: ltr,
        spacing: 1em,
        block(width: 100% - 1em - widths.at(kind(it)), inset: (bottom: 2.5em), par(it.text)),
        drawing(it),
      )
    } else {
      par(it.text)
      if it.picture != none { drawing(it) }
      v(if it.picture == none { 3em } else { 1.6em })
    }
  })
  // The page's spare height becomes room to work. Having no height of its own, this block
  // always stays with its question.
  if not it.explain {
    block(height: 1fr, width: 100%, above: 0pt, place(bottom + left, dx: indent, dy: -0.2em, answer-line(it)))
  }
}

#let example(it) = panel({
  let words = {
    par[#strong[Worked example.] #it.text]
    for step in it.working { par(step) }
    par(strong[Answer: #it.answer])
  }
  if kind(it) == "bars" {
    grid(columns: (1fr, auto), column-gutter: 1em, words, drawing(it, scale: 0.8))
  } else { words }
})

#for (order, sheet) in data.sheets.enumerate() {
  set page(footer: text(size: 9pt)[dicelab #h(1fr) #data.title · Set #data.seed · Sheet #sheet.code])
  // Each sheet starts a new leaf, so printing double-sided never mixes two pupils.
  pagebreak(to: "odd", weak: true)
  grid(columns: (1fr, auto), align: horizon, heading(data.title), badge[Sheet #sheet.code])
  v(0.5em)
  par[Name #if sheet.name == "" { blank(1fr) } else [#h(0.4em) #strong(sheet.name) #h(1fr)] #h(1em) Date #blank(7em)]
  if data.charts.len() > 0 {
    set text(size: if data.large { 14pt } else { 9.5pt })
    let across = if data.large { 2 } else { calc.max(2, data.charts.len()) }
    let width = (100% - (across - 1) * 1em) / across
    if sheet.own-charts {
      block(below: 0.5em, strong[The usual charts. If a question has its own, use that.])
    }
    for row in data.charts.chunks(across) {
      block(breakable: false, stack(dir: ltr, spacing: 1em, ..row.map(it => block(width: width, chart(it)))))
    }
  }
  if sheet.example != none { example(sheet.example) }
  let first-side = if data.large { 1 } else { calc.max(3, calc.quo(sheet.questions.len(), 2)) }
  for (place, it) in sheet.questions.enumerate() {
    if place == first-side {
      // Turn over here, unless a tall question has already done so.
      // The mark stands before the break. Asking where the break itself is never settles.
      let mark = label("turn-" + str(order))
      [#metadata(none)#mark]
      context if query(mark).all(it => calc.odd(it.location().page())) { pagebreak(weak: true) }
    }
    question(place + 1, it)
  }
}
