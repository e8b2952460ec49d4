"""Which choice a typed sentence makes. Words that we do not know might turn its sense."""

import re
from difflib import get_close_matches

from dicelab.questions.question import Question
from dicelab.questions.sense import words_in
from dicelab.words.reading import tidy

PLAIN = set(
    """a again all always an and answer any are average be before best better by came carry chance
    chances choice choose chose climb climbing comes consistent d definitely does every exactly
    faster first for get gets go goes going got hard has have he hill i in is it its just keep
    likely line ll long m maybe more most normal now obviously of often on one option other pick
    plan play please point points probably quicker remains roll run race runner s safe safer say
    score scores she should still stay stays step team the they think time to true usual was ways
    we will win winner winners winning wins with won would yes you""".split()
)
# In these games, less of each is better.
PRAISE = re.compile(
    r"\b(less|least|fewe\w+|lowe\w+|smalle\w+) (spread( out)?|range|score|points|mean|average|time)"
)
BREAK = re.compile(r"[,;:!?()–—]|\.(?!\d)| - |\b(?:bec\w+|bc|co[sz]|cause|as|since|so|rather)\b")
OVER = r"\b(?:than|instead of|beats?|not) (?:to |go\w* |team |climb\w* )*"
REGRET = re.compile(r"\b(worse|worst|wrong|bad|lose|loses|lost|losing|losers?)$")
ALSO_SAID = {"same": "equal unchanged"}


def _marked(text: str, choices: tuple[str, ...]) -> str:
    """The text with each word for a choice, even one a letter out, as #0, #1 and so on.

    "The other team" is #9.
    """
    forms = {
        form: f"#{n}"
        for n, word in enumerate(map(tidy, choices))
        for form in f"{word} {word}es {word}ing {word[:-1]}ily {ALSO_SAID.get(word, '')}".split()
    }

    def mark(word: re.Match[str]) -> str:
        is_plain = len(word[0]) < 4 or word[0] in PLAIN or word[0].startswith(("un", "in"))
        near = [] if is_plain else get_close_matches(word[0], forms, 1, 0.8)
        return forms.get(near[0] if near else word[0], word[0])

    return re.sub(r"[^\W\d]+", mark, re.sub(r"\bthe other \w+", "#9", text))


def _named(clause: str) -> set[str]:
    return set(re.findall(r"#(\d)", clause))


def _goes_back_on(clause: str, chosen: set[str]) -> bool:
    """Such as "because steady is better", or "because it is worse"."""
    if _named(clause) <= chosen:
        return bool(REGRET.search(clause))
    prefers = r"(?<!with )(?<!for )(?<!or )#\d( is| will| would)?( (wins?|won|better|best)\b|$)"
    return bool(re.search(prefers, clause))


def read_choice(typed: str, question: Question) -> str | None:
    text = tidy(typed).replace("#", " ")
    begun = [each for each in question.choices if tidy(each).startswith(text.strip(".! "))]
    if len(begun) == 1:
        return begun[0]
    text = _marked(PRAISE.sub("better", text), question.choices)
    clauses = [each.strip() for each in BREAK.split(re.sub(rf"{OVER}#\d", "", text))]
    claim = next(filter(_named, clauses), "")
    chosen, lead = _named(claim), " ".join(clauses[: clauses.index(claim) + 1] if claim else [])
    names = words_in(" ".join(filter(str.istitle, question.text.split())))
    if len(chosen) != 1 or "9" in chosen or words_in(lead) - PLAIN - names:
        return None
    if any(_goes_back_on(clause, chosen) for clause in clauses):
        return None
    return question.choices[int(*chosen)]
