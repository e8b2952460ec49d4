#import "style.typ": *
#show: styled.with(data.title + ": feedback slips", size: 10pt)

#for slip in data.slips {
  cut-out(slip.name, [#data.title · Set #data.number · Sheet #slip.code #h(0.6em) #badge(slip.score)], {
    grid(
      columns: (1.6em, 6em, 1fr),
      row-gutter: 0.65em,
      ..slip.lines.enumerate().map(((place, (result, words))) => (str(place + 1), strong(result), words)).flatten(),
    )
  })
}
