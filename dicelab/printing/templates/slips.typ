#import "style.typ": *
#show: styled.with(data.title + ": feedback slips", size: 10pt)

#for slip in data.slips {
  block(breakable: false, width: 100%, inset: 1em, spacing: 0pt, stroke: (dash: "dashed", paint: ink, thickness: 0.6pt), {
    grid(
      columns: (1fr, auto),
      align: horizon,
      text(size: 0.7em, heading(if slip.name == "" [Name #blank(12em)] else { slip.name })),
      [#data.title · Set #data.seed · Sheet #slip.code #h(0.6em) #badge(slip.score)],
    )
    grid(
      columns: (1.6em, 6em, 1fr),
      row-gutter: 0.65em,
      ..slip.lines.enumerate().map(((place, (result, words))) => (str(place + 1), strong(result), words)).flatten(),
    )
  })
}
