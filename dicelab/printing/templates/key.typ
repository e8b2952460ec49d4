#import "style.typ": *
#show: styled.with(
  data.title + ": key",
  size: 10pt,
  footer: context [dicelab #h(1fr) Key · Set #data.number · Seed #data.seed · Page #counter(page).display()],
)

#let level(sheet) = if sheet.level != "" [ (#sheet.level)]
#let label(sheet) = [Sheet #sheet.code#if sheet.name != "" [: #sheet.name]#level(sheet)]
#let marked(sheet) = sheet.questions.filter(it => not it.explain)
#let stripes = (x, y) => if calc.even(y) { tint }

= Key: #data.title

Accept equal fractions, percentages and sensible rounding, unless a question asks for exactness.

// One sheet's answers stand down the left in large type, to be run down with a finger.
#let down-the-page(sheet) = {
  heading(level: 2, label(sheet))
  table(
    columns: (auto, 11.5em, 1fr), inset: 0.55em, stroke: (x, y) => (y: 0.5pt + ink),
    fill: (x, y) => if x < 2 { tint },
    ..sheet.questions.enumerate().map(((place, it)) => (
      badge(str(place + 1)),
      if it.explain [In words] else { text(size: 1.4em, strong(it.short)) },
      text(size: 0.88em, {
        par[#if it.skill != "" { strong(it.skill + ".") } #it.text]
        if it.explain { par[#strong[Model answer:] #it.answer] } else {
          if it.short != it.answer and not it.answer.starts-with(it.short.split(";").first()) { par(it.answer) }
          par(it.working.join(linebreak()))
          list(..it.mistakes)
        }
      }),
    ).map(it => table.cell(breakable: false, it))).flatten(),
  )
}

// A row for each pupil. Those with the same skills share a table, which names them.
#let at-a-glance(sheets) = {
  let skills(sheet) = marked(sheet).map(it => it.skill)
  let alike = sheets.map(skills).dedup()
  let groups = if alike.len() > 3 { (sheets,) } else { alike.map(it => sheets.filter(sheet => skills(sheet) == it)) }
  for group in groups {
    let count = marked(group.first()).len()
    heading(level: 2)[Answers at a glance#if alike.len() <= 3 { level(group.first()) }]
    for some in range(count).chunks(if count > 8 { calc.div-euclid(count + 1, 2) } else { count }) {
      set text(size: 8.8pt)
      table(
        columns: (auto, 1.2fr) + (1fr,) * some.len(), inset: 0.42em, fill: stripes,
        stroke: (x, y) => if y == 0 { (bottom: 0.8pt + ink) } + if x > 1 { (left: 0.4pt + ink) },
        table.header([*No.*], [*Pupil*], ..some.map(n => [*Q#(n + 1)* #if alike.len() <= 3 [\ #text(size: 0.82em, skills(group.first()).at(n))]])),
        ..group.map(sheet => (sheet.code, sheet.name) + some.map(n => strong(sheet.questions.at(n).short))).flatten(),
      )
    }
  }
}

#let worked(sheet) = {
  heading(level: 2, label(sheet))
  for (place, it) in sheet.questions.enumerate() {
    block(stroke: (top: 0.5pt + ink), inset: (top: 0.7em), width: 100%, above: 1em, breakable: false, {
      par[#strong[#(place + 1).] #it.text]
      if it.explain { par[#strong[Model answer:] #it.answer] } else {
        par[#strong(it.answer) \ #it.working.join(linebreak())]
        par(it.mistakes.join(linebreak()))
      }
    })
  }
}

// A class set's working runs in two columns, to save paper.
#if data.sheets.len() == 1 { down-the-page(data.sheets.first()) } else {
  at-a-glance(data.sheets)
  set text(size: 8.3pt)
  set page(columns: 2)
  data.sheets.map(worked).join(v(1em))
}
