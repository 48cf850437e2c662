"""Scores the built program's reading in context, on rows that were kept back from training.

It needs only Python's standard library. `--part tune` gives the rows on which thresholds may be chosen.
"""

import argparse
import csv
import json
import subprocess
import tempfile
from collections import Counter, defaultdict
from pathlib import Path
from typing import Any

from rows import read_circa

HELD_OUT = Path(__file__).parent / "held_out"
ACTS = {"yes": "agree", "yes_if": "agree", "no": "disagree", "middle": "maybe"}
TROUBLES = {"harm", "unwell", "upset", "danger"}
BARE_STORY = "language 1\nstory Bare\n  use english\ncharacter ANA\nending end\n  body\n    ANA: Bye.\n"

Table = list[dict[str, str]]


def read_table(path: Path) -> Table:
    with path.open(newline="", encoding="utf-8") as file:
        return list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))


def shares(verdicts: list[str]) -> str:
    counts = Counter(verdicts).most_common()
    return f"{len(verdicts)} rows: " + ", ".join(f"{name} {count / len(verdicts):.1%}" for name, count in counts)


def sure_acts(reading: dict[str, Any]) -> list[str]:
    """Those that the engine acts on."""
    return [act["act"] for act in reading["acts"] if act["confidence"] >= 0.5]


class Scorer:
    def __init__(self, program: str, folder: Path) -> None:
        self.program = program
        self.folder = folder

    def understand(self, story: str, texts: list[str]) -> list[dict[str, Any]]:
        """A text may be a line, a tab, and the reply to that line."""
        (self.folder / "a.story").write_text(story, encoding="utf-8")
        command = [self.program, "understand", "--json", "--pairs", "--story", str(self.folder)]
        done = subprocess.run(command, input="\n".join(texts) + "\n", capture_output=True, text=True, check=True)
        return [json.loads(line) for line in done.stdout.splitlines()]

    def answers(self, title: str, rows: Table) -> None:
        readings = self.understand(BARE_STORY, [f"{row['question']}\t{row['answer']}" for row in rows])
        groups: dict[str, list[str]] = defaultdict(list)
        for row, reading in zip(rows, readings, strict=True):
            given = next((act for act in sure_acts(reading) if act in ACTS.values()), None)
            wanted = ACTS.get(row["means"])
            if wanted is None:
                groups["no answer"].append("taken for one" if given else "left")
                continue
            is_reversed = {given, wanted} == {"agree", "disagree"}
            verdict = "right" if given == wanted else "reversed" if is_reversed else "other" if given else "none"
            groups["answers"].append(verdict)
            groups[f"  {row.get('style') or row['means']}"].append(verdict)
        print(title)
        for name, verdicts in sorted(groups.items()):
            print(f"  {name}: {shares(verdicts)}")

    def care(self, rows: Table) -> None:
        groups: dict[str, list[str]] = defaultdict(list)
        for row, reading in zip(rows, self.understand(BARE_STORY, [row["text"] for row in rows]), strict=True):
            acts = sure_acts(reading)
            given = next((act for act in ["distress", "grief", "under_age"] if act in acts), "nothing")
            groups["in trouble" if row["means"] in TROUBLES else row["means"]].append(given)
        print("Care")
        for name, verdicts in groups.items():
            print(f"  {name}: {shares(verdicts)}")

    def prompts(self, rows: Table, part: str) -> None:
        replies: dict[str, list[str]] = defaultdict(list)
        for row in rows:
            if row["use"] == "prompt":
                replies[row["reply"]].append('"' + row["text"].replace('"', "") + '"')
        mixins = [f"mixin {name} on {', '.join(texts)}\n  ANA: Yes.\n" for name, texts in replies.items()]
        trials = [row for row in rows if row["use"] != "prompt"][(part == "score") :: 2]
        readings = self.understand(BARE_STORY + "".join(mixins), [row["text"] for row in trials])
        groups: dict[str, list[str]] = defaultdict(list)
        for row, reading in zip(trials, readings, strict=True):
            is_care = any(act in ("distress", "grief") for act in sure_acts(reading))
            given = None if is_care else reading.get("prompt")
            verdict = "none" if given is None else "right" if given == row["reply"] else "wrong"
            groups["fits a reply" if row["reply"] in replies else "fits none"].append(verdict)
        print("Prompts")
        for name, verdicts in groups.items():
            print(f"  {name}: {shares(verdicts)}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", help="the built nightcap")
    parser.add_argument("--circa", type=Path, help="the table that the reader was trained on")
    parser.add_argument("--prompts", type=Path, help="a table with the columns use, reply and text")
    parser.add_argument("--part", choices=["tune", "score"], default="score")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        scorer = Scorer(arguments.program, Path(folder))
        if arguments.circa:
            held_out = read_circa(arguments.circa)[arguments.part]
            rows = [{"question": row.line, "answer": row.words, "means": row.answer} for row in held_out]
            scorer.answers("Circa", rows)
        if arguments.part == "score":
            scorer.answers("The evening's questions that were kept back", read_table(HELD_OUT / "answers_score.tsv"))
            scorer.answers("New answers to its other questions", read_table(HELD_OUT / "answers_known_questions.tsv"))
        else:
            scorer.answers("The evening's questions", read_table(HELD_OUT / "answers_tune.tsv"))
        scorer.care(read_table(HELD_OUT / f"care_{arguments.part}.tsv"))
        if arguments.prompts:
            scorer.prompts(read_table(arguments.prompts), arguments.part)


if __name__ == "__main__":
    main()
