"""Trains the pair reader's adapter on one processor core. `./train PATH` runs this with what it needs."""

import argparse
import random
from collections import Counter
from pathlib import Path

import torch
from huggingface_hub import hf_hub_download
from safetensors.torch import load_file, save_file
from tokenizers import Tokenizer
from torch import Tensor
from torch.nn import functional

from network import MOST_TOKENS, PairReader
from rows import ANSWERS, CARES, Curriculum, Row, as_spoken, read_circa

BASE_MODEL = "cross-encoder/nli-deberta-v3-xsmall"
ADAPTER = Path(__file__).parent.parent / "src" / "models" / "pair_reader.safetensors"
SEED = 1
BATCH = 32
WARM_UP = 0.05
LABEL_SMOOTHING = 0.02
# Each round has a peak learning rate, and epochs. An epoch has one share of Circa's rows, and another of the
# project's own.
ROUNDS = [
    (1e-3, [(1.0, 1.0), (0.4, 1.0), (0.2, 1.0)]),
    (6e-4, [(0.15, 1.0), (0.1, 1.0)]),
    (5e-4, [(0.06, 0.3), (0.06, 0.3)]),
    (5e-4, [(0.1, 0.6), (0.1, 0.6)]),
]
# Training ends with one epoch that adds the drill. `--resume` takes the present adapter through only that, which is
# enough after adding rows to a `_hard` file.
DRILL_RATE = 3e-4
DRILL_SHARES = (0.03, 0.15)
# The tokens are [CLS] words [SEP] line [SEP]. A long line keeps its end, where the question is.
START = 1
SEPARATOR = 2
MOST_LINE_TOKENS = 32

Batch = list[tuple[list[int], Row]]


def tokens_of(row: Row, tokenizer: Tokenizer) -> list[int]:
    line = tokenizer.encode(row.line, add_special_tokens=False).ids[-MOST_LINE_TOKENS:]
    words = tokenizer.encode(as_spoken(row.words), add_special_tokens=False).ids
    room = MOST_TOKENS - MOST_LINE_TOKENS - 3
    return [START, *words[:room], SEPARATOR, *line, SEPARATOR]


def batches_of(rows: list[Row], tokenizer: Tokenizer, chance: random.Random) -> list[Batch]:
    """Batches of rows of like length, so that little is padding."""
    encoded = [(tokens_of(row, tokenizer), row) for row in rows]
    encoded.sort(key=lambda pair: len(pair[0]) + chance.uniform(0, 4))
    batches = [encoded[start : start + BATCH] for start in range(0, len(encoded), BATCH)]
    chance.shuffle(batches)
    return batches


def padded(batch: Batch) -> Tensor:
    length = max(len(tokens) for tokens, _ in batch)
    return torch.tensor([tokens + [0] * (length - len(tokens)) for tokens, _ in batch])


def loss_of(model: PairReader, batch: Batch) -> Tensor:
    answers, cares = model(padded(batch))
    wanted_answers = torch.tensor([ANSWERS.index(row.answer) for _, row in batch])
    wanted_cares = torch.tensor([CARES.index(row.care) for _, row in batch])
    answer_loss = functional.cross_entropy(answers, wanted_answers, label_smoothing=LABEL_SMOOTHING)
    return answer_loss + functional.cross_entropy(cares, wanted_cares)


def report(model: PairReader, batches: list[Batch]) -> str:
    """How the model alone does on yes and no rows, with no threshold."""
    verdicts: Counter[str] = Counter()
    model.eval()
    with torch.no_grad():
        for batch in batches:
            chosen = model(padded(batch))[0].argmax(-1).tolist()
            for index, (_, row) in zip(chosen, batch, strict=True):
                given = ANSWERS[index].removesuffix("_if")
                if row.answer in ("yes", "no"):
                    verdicts["right" if given == row.answer else "reversed" if given in ("yes", "no") else "lost"] += 1
    model.train()
    return ", ".join(f"{verdict} {count / verdicts.total():.1%}" for verdict, count in verdicts.most_common())


def train(model: PairReader, epochs: list[list[Batch]], peak_rate: float) -> None:
    """The rate rises briefly, and then falls in a straight line to nothing."""
    batches = [batch for epoch in epochs for batch in epoch]
    steps = len(batches)
    optimiser = torch.optim.AdamW(model.parameters(), lr=peak_rate, weight_decay=0.01, fused=True)
    schedule = torch.optim.lr_scheduler.LambdaLR(
        optimiser, lambda step: min((step + 1) / (steps * WARM_UP), (steps - step) / (steps * (1 - WARM_UP)))
    )
    for step, batch in enumerate(batches, start=1):
        loss = loss_of(model, batch)
        loss.backward()
        torch.nn.utils.clip_grad_norm_(model.parameters(), 1.0)
        optimiser.step()
        optimiser.zero_grad()
        schedule.step()
        if step % 100 == 0:
            print(f"step {step} of {steps}: loss {loss.item():.3f}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("circa", type=Path, help="a table with the columns question, answer and means")
    parser.add_argument("--resume", action="store_true", help="start from the present adapter")
    arguments = parser.parse_args()
    circa = read_circa(arguments.circa)

    torch.set_num_threads(1)
    torch.manual_seed(SEED)
    chance = random.Random(SEED)
    tokenizer = Tokenizer.from_file(hf_hub_download(BASE_MODEL, "tokenizer.json"))
    base = load_file(hf_hub_download(BASE_MODEL, "model.safetensors"))
    has_fast_halves = torch.cpu.get_capabilities().get("avx512_bf16", False)
    model = PairReader(base, len(ANSWERS), len(CARES), torch.bfloat16 if has_fast_halves else torch.float32)

    curriculum = Curriculum(circa["train"], chance)
    held_out = batches_of(circa["tune"], tokenizer, chance)
    if arguments.resume:
        model.resume_from(load_file(ADAPTER))
    rounds = [] if arguments.resume else ROUNDS
    plan = [(peak_rate, [curriculum.epoch(*share) for share in shares]) for peak_rate, shares in rounds]
    plan.append((DRILL_RATE, [curriculum.epoch(*DRILL_SHARES) + curriculum.drill()]))
    for peak_rate, epochs in plan:
        train(model, [batches_of(rows, tokenizer, chance) for rows in epochs], peak_rate)
        print(f"questions kept back for tuning: {report(model, held_out)}", flush=True)
        save_file(model.additions(), ADAPTER)


if __name__ == "__main__":
    main()
