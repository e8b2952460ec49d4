#import "style.typ": *
#show: styled.with(data.title + ": codes", size: 10pt)

// One sheet for the whole class gets a page of the same slip.
#let slips = if data.slips.first().first() == "" { data.slips * calc.max(1, calc.quo(14, data.slips.len())) } else { data.slips }

#grid(columns: (1fr, 1fr), ..slips.map(((name, sheet, code)) => cut-out(name, badge[Sheet #sheet], {
  par[#data.title · Set #data.number]
  par(text(size: if code.len() > 22 { 1.1em } else { 1.7em }, tracking: 0.05em, strong(code)))
  par(text(size: 0.9em)[Open dicelab, choose *Homework*, and type this code.])
})))
