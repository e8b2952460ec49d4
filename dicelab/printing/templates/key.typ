#import "style.typ": *
#show: styled.with(
  data.title + ": key",
  size: 10pt,
  footer: context [dicelab #h(1fr) Key · Set #data.seed · Page #counter(page).display()],
)

#let label(sheet) = [Sheet #sheet.code#if sheet.name != "" [: #sheet.name]]

= Key: #data.title

Accept equal fractions, percentages and sensible rounding, unless a question asks for exactness.

#if data.sheets.len() > 1 {
  let count = data.sheets.first().questions.len() - 1
  heading(level: 2)[Answers at a glance]
  listing(
    (auto, 2fr) + (1fr,) * count,
    ("Sheet", "Pupil") + range(count).map(n => "Q" + str(n + 1)),
    data.sheets.map(sheet => (sheet.code, sheet.name) + sheet.questions.slice(0, count).map(it => it.short)),
  )
}

#let worked(sheet) = {
  heading(level: 2)[#label(sheet) (#sheet.level)]
  for (place, it) in sheet.questions.enumerate() {
    block(stroke: (top: 0.5pt + ink), inset: (top: 0.7em), width: 100%, above: 1em, breakable: false, {
      par[#strong[#(place + 1).] #it.text]
      if it.explain { par[#strong[Model answer:] #it.answer] } else {
        par[#strong(it.answer) \ #it.working.join(linebreak())]
        list(..it.mistakes)
      }
    })
  }
}

// A class set runs in two columns, to save paper.
#if data.sheets.len() == 1 { worked(data.sheets.first()) } else {
  set text(size: 8.3pt)
  set page(columns: 2)
  data.sheets.map(worked).join(v(1em))
}
