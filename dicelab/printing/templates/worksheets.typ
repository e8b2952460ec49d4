#import "style.typ": *
#import "question.typ": bold, drawing, question, stands-beside
#show: styled.with(data.title + ": worksheets", size: 11.5pt)

#let example(it, large) = panel({
  par[#strong(if it.again == "" [Worked example.] else [Look again.]) #it.text]
  if it.again != "" { par(it.again) }
  let working = par((..it.working, strong[Answer: #it.answer]).join(linebreak()))
  if it.picture == none { working } else if large and not stands-beside(it) { working; drawing(it, 1) } else {
    let scale = if stands-beside(it) { 0.85 } else { 0.75 }
    let width = data.pictures.at(it.picture).width * scale * 1mm
    stack(dir: ltr, spacing: 0.5em, block(width: 100% - width - 0.5em, working), drawing(it, scale))
  }
})

// A table for each chart on each of 500 sheets would take half of the memory.
#let chart(it) = {
  let inset = (x: 0.45em, y: 0.42em)
  block(width: 100%, fill: tint, inset: inset, stroke: (y: 0.5pt + ink), below: 0pt)[#bold(it.title) #h(1fr) #it.dice]
  block(width: 100%, inset: inset, stroke: (bottom: 0.5pt + ink), above: 0pt, {
    set par(leading: 0.6em)
    it.rows.map(((rolls, name, effect)) => [#box(width: 3.8em, bold(rolls))#name #h(1fr) #bold(effect)]).join(linebreak())
  })
}

#let charts(sheet) = {
  set text(size: if sheet.large { 13pt } else { 9.5pt })
  let across = if sheet.large { 2 } else { calc.clamp(data.charts.len(), 2, 3) }
  let width = (100% - (across - 1) * 1em) / across
  if sheet.own-charts {
    block(below: 0.5em, strong[The usual charts. If a question has its own, use that.])
  }
  for row in data.charts.chunks(across) {
    block(breakable: false, stack(dir: ltr, spacing: 1em, ..row.map(it => block(width: width, chart(it)))))
  }
}

#let leaves(order, sheet) = {
  set page(footer: text(size: 9pt)[dicelab #h(1fr) #data.title · Set #data.number · Sheet #sheet.code])
  set text(size: 11.5pt * sheet.zoom)
  let scale = calc.min(sheet.zoom, 1.2)
  text(size: if sheet.large { 13pt } else { 11.5pt }, grid(columns: (1fr, auto), align: horizon, heading(data.title), badge[Sheet #sheet.code]))
  v(0.5em)
  par[Name #if sheet.name == "" { blank(1fr) } else [#h(0.4em) #strong(sheet.name) #h(1fr)] #h(1em) Date #blank(7em)]
  if data.charts.len() > 0 { charts(sheet) }
  if sheet.example != none { example(sheet.example, sheet.large) }
  for (place, it) in sheet.questions.enumerate() {
    if place == sheet.turn and place > 0 {
      // Turn over here, unless a tall question has already done so.
      // The mark stands before the break. Asking where the break itself is never settles.
      let mark = label("turn-" + str(order))
      [#metadata(none)#mark]
      context if query(mark).all(it => calc.odd(it.location().page())) { pagebreak(weak: true) }
    }
    question(place + 1, it, scale)
  }
}

#for (order, sheet) in data.sheets.enumerate() {
  // Each sheet starts a new leaf, so printing double-sided never mixes two pupils.
  pagebreak(to: "odd", weak: true)
  leaves(order, sheet)
}
