"""Reads the training data, and pairs remarks with lines that they do not answer."""

import csv
import random
import re
import zlib
from dataclasses import dataclass, replace
from pathlib import Path

# The heads' outputs, in the order of `Answer` and `Concern` in speech/src/models/pair_reader.rs.
ANSWERS = ["yes", "no", "middle", "yes_if", "other"]
CARES = ["none", "harm", "unwell", "upset", "danger", "grief", "young"]

ANSWER_LETTERS = {"y": "yes", "n": "no", "m": "middle", "c": "yes_if", "x": "other"}
OWN_DATA = Path(__file__).parent / "data"
# One of Circa's questions in this many is kept back for tuning, and another for scoring.
HELD_OUT_EVERY = 40
# A shorter answer, such as "I'd love to", may well answer any question.
LEAST_SPECIFIC_WORDS = 7
# The rows are nearly all indirect, and in many a leading yes or no is ironic. In life it is mostly meant.
PLAIN_WORDS = {"yes": ["yes", "yeah", "oh yes", "yep", "sure"], "no": ["no", "no", "nah", "oh no", "nope"]}
PLAIN_SHARE = 0.2


@dataclass(frozen=True)
class Row:
    """A visitor's words, the line before them (which may be empty), and what they mean."""

    line: str
    words: str
    answer: str
    care: str = "none"


def as_spoken(words: str) -> str:
    """Lower case with no punctuation, so that every recogniser's words and typed ones read alike."""
    plain = words.lower().replace("\u2019", "'")
    return " ".join(re.findall(r"[^\W_]+(?:'[^\W_]+)*", plain))


def read_circa(path: Path) -> dict[str, list[Row]]:
    """Circa's rows, split by whole questions into `train`, `tune` and `score`."""
    parts: dict[str, list[Row]] = {"train": [], "tune": [], "score": []}
    with path.open(newline="", encoding="utf-8") as file:
        for cells in csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE):
            lot = zlib.crc32(as_spoken(cells["question"]).encode()) % HELD_OUT_EVERY
            part = {0: "tune", 1: "score"}.get(lot, "train")
            parts[part].append(Row(cells["question"], cells["answer"], cells["means"]))
    return parts


def read_lines(path: Path) -> list[str]:
    return [line.strip() for line in path.read_text(encoding="utf-8").splitlines() if line.strip()]


def read_exchanges(path: Path) -> list[Row]:
    """Blocks of `? LINE` rows and then replies, each with a letter for each line. `-` skips a line."""
    rows = []
    for block in re.split(r"\n\s*\n", path.read_text(encoding="utf-8").strip()):
        texts = block.splitlines()
        lines = [text.removeprefix("? ") for text in texts if text.startswith("? ")]
        for text in texts[len(lines) :]:
            letters, _, words = text.partition(" ")
            if len(letters) != len(lines) or not set(letters) <= {*ANSWER_LETTERS, "-"}:
                raise ValueError(f"{path}: this reply needs {len(lines)} of the letters y, n, m, c, x, -: {text}")
            for line, letter in zip(lines, letters, strict=True):
                if letter != "-":
                    rows.append(Row(line, words, ANSWER_LETTERS[letter]))
    return rows


def read_remarks() -> list[Row]:
    """Words that answer no question: asides, and the sentences that teach care."""
    asides = [Row("", words, "other") for words in read_lines(OWN_DATA / "asides.txt")]
    return asides + read_care("*.txt")


def read_care(pattern: str) -> list[Row]:
    """A file's name starts with what its sentences mean."""
    rows = []
    for path in sorted((OWN_DATA / "care").glob(pattern)):
        care = path.stem.split("_")[0]
        rows += [Row("", words, "other", care) for words in read_lines(path)]
    return rows


class Curriculum:
    """Draws the rows of each epoch."""

    def __init__(self, circa: list[Row], chance: random.Random) -> None:
        self.circa = circa
        self.chance = chance
        self.exchanges = [row for path in sorted((OWN_DATA / "answers").glob("*.txt")) for row in read_exchanges(path)]
        self.evening = read_exchanges(OWN_DATA / "evening.txt")
        self.remarks = read_remarks()

    def some(self, rows: list[Row], share: float) -> list[Row]:
        return self.chance.sample(rows, round(len(rows) * share))

    def epoch(self, circa_share: float, own_share: float) -> list[Row]:
        """Answers to the evening's own questions are in every epoch whole."""
        specific = [row for row in self.circa if len(row.words.split()) >= LEAST_SPECIFIC_WORDS]
        asides = [row for row in self.remarks if row.care == "none"]

        own = [self.perhaps_plain(row) for row in self.exchanges] + self.remarks
        own += self.after_other_lines(self.remarks, self.exchanges + self.evening)
        own += self.after_other_lines(self.chance.sample(specific, 600), self.exchanges)
        own += self.after_other_lines(self.chance.sample(asides, 600), self.circa)
        # Between questions the model reads words alone, and nearly all of those need no care.
        ordinary = self.chance.sample(self.exchanges, 1500) + self.chance.sample(self.circa, 700)
        own += [replace(row, line="", answer="other") for row in ordinary]
        answers = self.some(self.circa, circa_share) + self.evening
        return self.some(own, own_share) + [self.perhaps_plain(row) for row in answers]

    def drill(self) -> list[Row]:
        """Ordinary talk that is easily taken for trouble, such as a goodbye or long advice, beside all real trouble."""
        hard = read_care("*_hard.txt")
        trouble = [row for row in self.remarks if row.care != "none"]
        return hard + self.after_other_lines(hard, self.evening) + trouble

    def perhaps_plain(self, row: Row) -> Row:
        """Now and then, the same answer with its plain word before it, or that word alone."""
        says_it = {"yes", "yeah", "no", "nah", "sure", "oh"} & set(as_spoken(row.words).split())
        if row.answer not in PLAIN_WORDS or says_it or self.chance.random() > PLAIN_SHARE:
            return row
        word = self.chance.choice(PLAIN_WORDS[row.answer])
        return replace(row, words=word if self.chance.random() < 0.05 else f"{word} {row.words}")

    def after_other_lines(self, rows: list[Row], lines: list[Row]) -> list[Row]:
        return [replace(row, line=self.chance.choice(lines).line, answer="other") for row in rows]
