#import "style.typ": *
#show: styled.with(
  data.title + ": key",
  size: 9.5pt,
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
  pagebreak()
}

#for sheet in data.sheets {
  block(breakable: false, below: 1.6em, {
    heading(level: 2)[#label(sheet) (#sheet.level)]
    for (place, it) in sheet.questions.enumerate() {
      block(stroke: (top: 0.5pt + ink), inset: (top: 0.5em), width: 100%, above: 0.7em, {
        [#strong[#(place + 1).] #it.text \ ]
        if it.explain [#strong[Model answer:] #it.answer] else {
          [#strong(it.answer) #h(1em) #it.working.join("  |  ")]
          for (wrong, thought) in it.mistakes [\ #h(1em) If they wrote #wrong, they probably thought #thought.]
        }
      })
    }
  })
}
