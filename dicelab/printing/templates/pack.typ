#import "style.typ": *
#show: styled.with(data.pages.first().title, footer: text(size: 9pt)[dicelab])

#let points(rules) = for (title, words) in rules { par[#strong(title + ".") #words] }

#let card(it) = {
  set text(size: 12pt)
  heading(it.title)
  align(center, picture(it.picture, width: 62%))
  panel(points(it.rules))
  grid(columns: (1fr, 1fr), gutter: 0.9em, ..it.charts.map(chart))
  if it.variations.len() > 0 {
    heading(level: 2)[Variations]
    set text(size: 11pt)
    points(it.variations)
  }
}

#let form(it) = {
  set text(size: if "poster" in it { 18pt } else { 11pt })
  heading(it.title)
  par(it.note)
  block(height: 1fr, table(
    columns: it.widths.map(width => width * 1fr),
    rows: (auto,) + (1fr,) * it.rows.len(),
    align: (x, y) => horizon + if x == 0 { left } else { center },
    stroke: 0.7pt + ink,
    fill: (x, y) => if y == 0 { tint },
    table.header(..it.headings.map(strong)),
    ..it.rows.flatten(),
  ))
}

#let board(it) = {
  heading(it.title)
  par(it.note)
  block(height: 1fr, width: 100%, picture(it.picture, width: 100%, height: 100%, fit: "contain"))
}

#let ruled(columns, cells) = grid(columns: columns, inset: (y: 0.36em, right: 0.8em), stroke: (top: 0.4pt + ink), ..cells)

#let draft(sections, size) = {
  set text(size: size)
  set par(leading: 0.5em)
  show heading: set block(above: 0.9em, below: 0.5em)
  for (title, rows, shape) in sections {
    heading(level: 2, text(size: 1.15 * size, title))
    let cells = rows.map(((left, right)) => (strong(left), right)).flatten()
    if shape == "pairs" {
      ruled((1fr, 1fr), rows.map(((word, meaning)) => [#strong(word + ":") #meaning]))
    } else {
      ruled((if shape == "halves" { 42% } else { 19% }, 1fr), cells)
    }
  }
}

// The fullest draft that fits, in the largest type that it fits in.
#let plan(it) = {
  heading(it.title)
  block(height: 1fr, width: 100%, layout(room => {
    let fits(sections, size) = measure(draft(sections, size), width: room.width).height <= room.height
    let sizes = (10.3pt, 10pt, 9.6pt, 9.3pt, 9pt)
    let sections = it.drafts.find(each => fits(each, sizes.last()))
    assert(sections != none, message: it.title + " is too long for one page")
    draft(sections, sizes.find(size => fits(sections, size)))
  }))
}

#let overview(it) = {
  set text(size: 9.6pt)
  heading(text(size: 20pt, it.title))
  par(it.note)
  let stop(step) = if step == "" { [skip] } else {
    box(circle(radius: 0.85em, fill: ink, inset: 0pt, align(center + horizon, text(fill: white, strong(step)))))
  }
  let band(words) = table.cell(colspan: 2 + it.routes.len(), fill: tint, inset: 0.6em, points(words))
  let lesson(it) = (
    [#strong(it.title) (#it.game) #if it.main { h(0.3em); text(size: 0.8em, badge("Main idea")) } \ #it.aim],
    text(size: 0.92em)[#it.england \ #it.common_core],
    ..it.stops.map(stop),
  )
  table(
    columns: (1fr, auto, ..it.routes.map(_ => auto)),
    align: (x, y) => horizon + if x < 2 { left } else { center },
    inset: (x: 0.55em, y: 0.6em),
    stroke: (x, y) => (bottom: 0.5pt + ink),
    table.header(
      strong[Lesson, game and aim], [#strong[England] \ #strong[Common Core]],
      ..it.routes.map(((title, ages)) => [#strong(title.replace(" ", "\n")) \ #ages]),
    ),
    band(it.before),
    ..it.lessons.map(lesson).flatten(),
    band(it.after),
  )
  points(it.notes)
}

#for it in data.pages {
  let draw = (card: card, form: form, board: board, plan: plan, overview: overview).at(it.kind)
  page(flipped: it.kind == "board" or it.at("wide", default: false), draw(it))
}
