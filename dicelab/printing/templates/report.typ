#import "style.typ": *
#show: styled.with(data.title + ": class report", size: 10pt, footer: [dicelab #h(1fr) Set #data.seed])

= Class report: #data.title

#grid(columns: (1fr,) * 3, gutter: 0.8em, ..data.figures.map(((label, value)) => panel[
  #text(size: 2em, strong(value)) \ #label
]))

== What to teach again
#if data.misconceptions.len() == 0 [No known misconception turned up.] else {
  listing((auto, 1fr, 1fr), ("How many", "They probably thought", "Go back to"), data.misconceptions)
}

== The hardest questions
#if data.hardest.len() == 0 [Every answer that was marked is right.] else {
  listing((auto, 1fr, auto), ("Question", "For example", "Right"), data.hardest)
}

== Left for you
Answers in words, and any that could not be read, are on the To check sheet of marks.xlsx.
They are not counted as wrong.

#if data.problems != "" [
  The Pupils to look at sheet lists rows that need you (#data.problems).
  #list(..data.examples)
]
