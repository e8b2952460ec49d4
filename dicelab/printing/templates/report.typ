#import "style.typ": *
#show: styled.with(data.title + ": class report", size: 9.5pt, footer: [dicelab #h(1fr) Set #data.number])

= Class report: #data.title

#grid(columns: (1fr,) * 3, gutter: 0.8em, ..data.figures.map(((label, value)) => panel[
  #text(size: 2em, strong(value)) \ #label
]))

== What to teach again
#if data.held.len() == 0 [No known misconception turned up.] else {
  listing((3fr, 3fr, 4fr), ("They probably thought", "Go back to", "Who"), data.held)
}

== Who needs what
#if data.needs.len() == 0 [Every answer that was marked is right.] else {
  listing((5fr, auto, 6fr), ("Skill", "Right", "Who needs it"), data.needs)
}
#if data.ready.len() > 0 [*All right:* #data.ready.join(", ")]

#if data.to-read [
  == Left for you
  Answers in words, and any that could not be read, are on the To check sheet of marks.xlsx.
  They are not counted as wrong.
]

#if data.problems != "" [
  == Pupils to look at
  The Pupils to look at sheet of marks.xlsx lists them all (#data.problems).
  #list(..data.examples)
]

// A cross is bold on a tint, so that it survives a photocopier.
#for some in range(data.skills.len()).chunks(calc.div-euclid(data.skills.len() - 1, calc.div-euclid(data.skills.len() + 9, 10)) + 1) {
  block(above: 1.4em, breakable: data.pupils.len() > 36)[
    == Pupils by skill
    #table(
      columns: (9em, auto) + (1fr,) * some.len(),
      inset: (x: 0.3em, y: 0.33em), stroke: 0.4pt + ink,
      align: (x, y) => (if x == 0 { left } else { center }) + (if y == 0 { bottom } else { horizon }),
      table.header(..("Pupil", "Score", ..some.map(n => data.skills.at(n))).map(it => table.cell(fill: tint, text(size: 0.8em, strong(it))))),
      ..data.pupils.map(((name, score, cells)) => (name, strong(score), ..some.map(n => {
        let it = cells.at(n)
        if it in ("not yet", "not tried") { table.cell(fill: rgb("#eda274"), strong(it)) } else { it }
      }))).flatten(),
    )
  ]
}
