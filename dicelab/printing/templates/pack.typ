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

#let plan(it) = {
  set text(size: 10.3pt)
  heading(it.title)
  for (title, rows) in it.sections {
    heading(level: 2, title)
    grid(
      columns: (if title.starts-with("Ask") { 42% } else { 24% }, 1fr),
      inset: (y: 0.4em, right: 0.8em),
      stroke: (top: 0.4pt + ink),
      ..rows.map(((left, right)) => (strong(left), right)).flatten(),
    )
  }
}

#for it in data.pages {
  let draw = (card: card, form: form, board: board, plan: plan).at(it.kind)
  page(flipped: it.kind == "board" or it.at("wide", default: false), draw(it))
}
