#import "style.typ": *
#show: styled.with(data.title + ": class report", size: 9.5pt, footer: context [dicelab #h(1fr) #counter(page).display()])

// The three bands differ in more than colour, so that they photocopy.
#let banded(band, words) = table.cell(
  fill: ("secure": rgb("#dff2e1"), "got there": rgb("#fff2c9"), "not yet": rgb("#eda274")).at(band, default: none),
  if band == "not yet" { strong(words) } else if band == "got there" [#words\*] else { words },
)
#let key(bands) = text(size: 0.85em, table(columns: (auto,) * 3, stroke: none, inset: 0.4em, column-gutter: 0.6em, ..bands.map(it => banded(..it))))
#let pupils(headings, rows) = table(
  columns: (8.5em, ..(1fr,) * (headings.len() - 1)),
  inset: (x: 0.3em, y: 0.33em),
  align: (x, y) => (if x == 0 { left } else { center }) + (if y == 0 { bottom } else { horizon }),
  stroke: 0.4pt + ink,
  table.header(..headings.map(it => table.cell(fill: tint, text(size: 0.8em, it)))),
  ..rows.flatten(),
)
#let across(count, draw) = for some in range(count).chunks(8) { draw(some) }

#if data.titles.len() > 0 [
  = Progress across the unit
  #data.unit
  #across(data.titles.len(), some => pupils(
    ([*Pupil*], ..some.map(n => strong(data.titles.at(n)))),
    data.progress.map(((pupil, cells)) => (pupil, ..some.map(n => banded(..cells.at(n).rev())))),
  ))
  #key(data.shares)
  #for (title, rows) in data.growth { block(breakable: false)[== #title
    #listing((1fr, auto, auto), data.growth-headings, rows)] }
]

#for lesson in data.lessons [
  #pagebreak(weak: true)
  = Class report: #lesson.title
  #grid(columns: (1fr,) * 3, gutter: 0.8em, ..lesson.figures.map(((label, value)) => panel[
    #text(size: 1.8em, strong(value)) \ #label
  ]))
  #if lesson.missing.len() > 0 [*Missing:* #lesson.missing.map(it => it + if it in lesson.absent { " (absent)" }).join(", ")]

  #if lesson.rows.len() > 0 [
    == What to teach again
    #if lesson.misconceptions.len() == 0 [No known misconception turned up.] else {
      listing(
        (auto, 2fr, 1.4fr, 3fr),
        ("How many", "They probably thought", "Reveal step to teach again", "Pupils"),
        lesson.misconceptions.map(it => (strong(str(it.pupils.len())), it.thought, it.step, it.pupils.join(", "))),
      )
    }
  ]

  #if lesson.guesses.len() > 0 {
    let most = calc.max(..lesson.guesses.map(it => it.pupils.len()))
    block(breakable: false)[
      == Guesses
      #lesson.prediction
      #grid(columns: (13em, 1fr), gutter: 0.7em, ..lesson.guesses.map(it => (
        [#strong(it.option) #if it.is_right { badge[the answer] }],
        [
          #box(width: 90% * it.pupils.len() / most, height: 0.9em, baseline: 10%, stroke: 0.6pt + ink, fill: if it.is_right { ink } else { tint })
          #strong(str(it.pupils.len())) \
          #text(size: 0.85em, it.pupils.join(", "))
        ],
      )).flatten())
    ]
  }

  #if lesson.rows.len() > 0 { block(breakable: lesson.rows.len() > 36 or lesson.columns.len() > 8)[
    == Pupils by skill
    #across(lesson.columns.len(), some => pupils(
      ([*Pupil*], [*Right first time*], [*Hints*], ..some.map(n => [#lesson.columns.at(n).level \ *#lesson.columns.at(n).skill*])),
      (
        ..lesson.rows.map(row => (
          row.pupil,
          if row.out_of > 0 [*#row.right of #row.out_of*#if not row.is_finished { text(size: 0.8em)[ unfinished] }] else [],
          if row.hints > 0 { str(row.hints) } else [],
          ..some.map(n => {
            let cell = row.cells.at(n)
            if cell == none [] else { banded(cell.at(0), str(cell.at(1)) + "/" + str(cell.at(2))) }
          }),
        )),
        ([*Can do it*], [], [], ..some.map(n => strong(lesson.columns.at(n).can))),
      ),
    ))
    #key(data.bands)
  ] }

  #if lesson.explanations.len() > 0 [
    == Explanations
    #block(sticky: true)[#lesson.exit_question]
    #panel[*A good answer:* #lesson.good_answer]
    #let words(it) = [#strong(it.pupil) #text(size: 0.8em, it.note) \ #it.words]
    #let is-long(it) = it.words.len() > 500 or it.words.split("\n").len() > 12
    #grid(
      columns: (1fr,) * 3, inset: 0.55em, stroke: 0.4pt + ink,
      ..lesson.explanations.filter(it => not is-long(it)).map(it => grid.cell(breakable: false, words(it))),
    )
    #for it in lesson.explanations.filter(is-long) { block(width: 100%, inset: 0.55em, stroke: 0.4pt + ink, words(it)) }
  ]

  #if lesson.labs.len() > 0 [
    == Code lab
    #block(sticky: true, data.labs)
    #listing((9em, auto, 1fr), ("Pupil", "Right", "Exercises"), lesson.labs.map(it => (it.pupil, it.words, it.note)))
  ]
]

#if data.pooled.len() > 0 [
  = Race results
  #list(..data.pooled)
]

#if data.remarks.len() > 0 [
  = Files to look at
  #listing((auto, 3fr, 2fr), ("What", "File", "Why"), data.remarks)
]
