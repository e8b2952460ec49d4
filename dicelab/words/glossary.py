"""The unit's words, each with a definition that a child can read.

A definition must hold under any rules, and must give away no lesson's answer.
"""

from typing import NamedTuple


class Word(NamedTuple):
    """`forms` is a pattern, if there is more to it than a plural in s.

    A word with other senses is this one `only` where one pattern fits the text round it, and
    `never` where another does. In both, @ stands for the word.
    """

    term: str
    meaning: str
    forms: str = ""
    only: str = ""
    never: str = ""


_DATA = (
    Word("average", "One number that stands for a whole group. The mean is one kind of average."),
    Word(
        "mean",
        "The share that each would get if all were equal. Add up, then divide by how many.",
        only=r"\b(the|a|its|their|your|whose|same|true|equal|better|best|overall|exact|new|two"
        r"|higher|lower|each|\w+['’]s|order of) @|@,? (and |or )?(median|mode)\b",
        never=r"@ (to|by)\b",
    ),
    Word("median", "The middle value, when the values are in order."),
    Word("mode", "The value that comes up most often.", never=r"\b(dark|light|edit|screen) @"),
    Word("range", "The highest value take away the lowest.", never=r"@ from|\b(wide|can|in) @"),
    Word("frequency", "How many times something happens.", "frequency|frequencies"),
    Word("tally", "A count made with one mark for each thing, in fives.", "tally|tallies"),
    Word("bar chart", "A chart where the height of each bar shows how many."),
    Word("axis", "The numbered line along the bottom or up the side of a chart.", "axis|axes"),
    Word("centre", "The middle of a group of results, where they gather.", "centre[sd]?"),
    Word("spread", "How far apart the results are.", never=r"@ (the|them|it|your)\b"),
    Word("consistent", "Getting nearly the same result each time.", "consistent(?:ly)?"),
    Word("sample", "A few results, used to find out about many more.", never="@ space"),
    Word(
        "pool",
        "To put everybody's results together.",
        "pool(?:s|ed|ing)?",
        never=r"\b(swimming|a|the) @(?! (class|results|rate|mean))",
    ),
    Word("rate", "How much for each one, such as squares for each roll.", never="at any @"),
    Word("typical", "Like what usually happens, with no extra good luck or bad luck."),
)
_CHANCE = (
    Word(
        "chance",
        "How likely something is. A coin has a 1 in 2 chance of landing on heads.",
        never=r"\bby @|\b(a|another|last|your) @ to\b",
    ),
    Word("equally likely", "Having just the same chance as each other."),
    Word("outcome", "One of the things that could happen."),
    Word(
        "expect",
        "What you would get on average. The real result may be a bit more or less.",
        "expect(?:s|ed)?",
    ),
    Word("fair", "Giving no player, plan or result an advantage.", never=r"@ (enough|bit)\b"),
    Word(
        "at random", "Picked by luck alone, like names from a hat.", "at random|randomly|by chance"
    ),
    Word(
        "simulate",
        "To act something out many times, often on a computer.",
        "simulat(?:e[sd]?|ing|ions?)",
        never=r"\b(press|tap) @",
    ),
    Word("gamble", "A choice that could turn out well or badly."),
    Word(
        "set",
        "A group of things that go together, such as the places that a team takes.",
        only=r"@ of (\w+ )?places|\b(every|each|one|no|that|different|many|\d+) @",
        never=r"@ (of (\w+ )?questions|out|off|up|finished|by)\b",
    ),
)
_MEASURES = (
    Word("total", "What you get when you add numbers together."),
    Word(
        "difference",
        "How much bigger one number is than another. Take away to find it.",
        never=r"\b(no|any|makes? an?( \w+)?) @",
    ),
    Word(
        "gap",
        "How far apart two racers, or two numbers, are.",
        only=r"@ (between|of \d|in (metres|squares|seconds|kilometres)|is (a diff|\d))|is the @",
        never=r"@ between (the |its )?bars",
    ),
    Word("kilometre", "A distance of 1,000 metres. It is written km for short."),
    Word("number line", "A line with numbers in order along it, evenly spaced."),
    Word("decimal place", "A digit after the decimal point. 4.75 has two decimal places."),
)
_GAMES = (
    Word(
        "lead",
        "How far ahead you are in a race.",
        "lead(?:s|ing)?",
        never=r"@ (on |back |you |us )?(to|into)\b|\bthe @ (boat|runner|crew)|\b(in|takes?) the @",
    ),
    Word("tie", "A draw: both sides have the same score.", "tie[sd]?", never=r"@ \w+ (shoe|lace)"),
    Word("rival", "Somebody that you are racing against."),
    Word("lap", "Once round the course: the flat, the hill and the mud."),
    Word(
        "push",
        "To go hard up the hill. You roll the dice to see how it goes.",
        "push(?:es|ed|ing)?",
        never=r"\b(press|tap) @|@ (the |a |this )?button",
    ),
    Word(
        "steady",
        "Climbing the hill at an even pace, with no dice to roll.",
        "steady|steadily",
        never=r"\b(press|tap|ready,|holds?|stays?) @",
    ),
    Word("sprint", "A burst of top speed: the end of a run, or a very long stroke in rowing."),
    Word("crew", "The rowers in one boat."),
    Word("stroke", "One pull on the oars. Each roll of the dice is a stroke.", never="@ of luck"),
    Word("crab", "When an oar gets stuck in the water. The boat does not move on that turn."),
    Word("regatta", "A day of boat races."),
    Word("cox", "The person who steers a boat and calls to the rowers.", "cox(?:es)?"),
    Word("commentator", "Somebody who tells the crowd what is happening in a race."),
)
GLOSSARY = {word.term: word for word in (*_DATA, *_CHANCE, *_MEASURES, *_GAMES)}
