#import "style.typ": *
#show: styled.with("Feedback slips", size: 10pt)

#if data.slips.len() == 0 [No hand-in has a guess or an answer in it, so there are no slips.]

#for slip in data.slips {
  cut-out(slip.name, [#slip.title #h(0.6em) #badge(slip.score)], {
    par(slip.guess)
    let lists = (("You can now", slip.can), ("Still to practise", slip.at("not"))).filter(it => it.at(1).len() > 0)
    grid(columns: (1fr, 1fr), gutter: 1em, ..lists.map(((title, skills)) => [#strong(title) #list(..skills)]))
    for (question, words) in slip.again {
      panel(grid(columns: (1fr, 1fr), gutter: 1em, [*Look again.* #question], words))
    }
  })
}
