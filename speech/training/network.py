"""DeBERTa-v3 (He, Gao and Chen 2021) with its weights frozen, a low-rank adapter (Hu et al. 2021) and two heads.

`speech/src/models/deberta.rs` builds the same network for play.
"""

import math

import torch
from torch import Tensor, nn
from torch.nn import functional

WIDTH = 384
HEADS = 6
LAYERS = 12
NORM_EPSILON = 1e-7
# Up to this distance, the model gives each relative position a row of its own.
MOST_TOKENS = 96
# The row of the relative embeddings that stands for a distance of zero.
ZERO_DISTANCE = 256
RANK = 12
ADAPTER_SCALE = 2.0
DROPOUT = 0.05

Weights = dict[str, Tensor]


class AdaptedLinear(nn.Module):
    """A frozen linear layer, plus a trained product of two thin matrices."""

    def __init__(self, base: Weights, name: str, precision: torch.dtype) -> None:
        super().__init__()
        self.name = name
        self.weight = base[f"{name}.weight"].to(precision)
        self.bias = base[f"{name}.bias"].to(precision)
        outputs, inputs = self.weight.shape
        self.down = nn.Parameter(torch.randn(RANK, inputs) / math.sqrt(3 * inputs))
        self.up = nn.Parameter(torch.zeros(outputs, RANK))

    def forward(self, rows: Tensor) -> Tensor:
        rows = rows.to(self.weight.dtype)
        frozen = functional.linear(rows, self.weight, self.bias)
        narrow = functional.linear(rows, self.down.to(rows.dtype))
        up = (self.up * ADAPTER_SCALE).to(rows.dtype)
        return torch.addmm(frozen, narrow, up.T)


def normalise(rows: Tensor, base: Weights, name: str) -> Tensor:
    return functional.layer_norm(rows, [WIDTH], base[f"{name}.weight"], base[f"{name}.bias"], NORM_EPSILON)


class Layer(nn.Module):
    """Attention that scores content against content and against relative position, then a feed-forward step."""

    def __init__(self, base: Weights, index: int, precision: torch.dtype) -> None:
        super().__init__()
        self.base = base
        self.name = f"deberta.encoder.layer.{index}"
        self.query = AdaptedLinear(base, f"{self.name}.attention.self.query_proj", precision)
        self.key = AdaptedLinear(base, f"{self.name}.attention.self.key_proj", precision)
        self.value = AdaptedLinear(base, f"{self.name}.attention.self.value_proj", precision)
        self.merge = AdaptedLinear(base, f"{self.name}.attention.output.dense", precision)
        self.widen = AdaptedLinear(base, f"{self.name}.intermediate.dense", precision)
        self.narrow = AdaptedLinear(base, f"{self.name}.output.dense", precision)

    def forward(self, rows: Tensor, positions: Tensor, distances: Tensor, padding: Tensor) -> Tensor:
        batch, _, length, _ = distances.shape

        def by_head(projected: Tensor, count: int) -> Tensor:
            return projected.view(count, -1, HEADS, WIDTH // HEADS).transpose(1, 2)

        queries = by_head(self.query(rows), batch)
        keys = by_head(self.key(rows), batch)
        values = by_head(self.value(rows), batch)
        position_queries = by_head(self.query(positions), 1)[0]
        position_keys = by_head(self.key(positions), 1)[0]

        to_content = (queries @ keys.mT).float()
        to_position = torch.einsum("bhid,hpd->bhip", queries, position_keys).gather(-1, distances)
        from_position = torch.einsum("bhjd,hpd->bhjp", keys, position_queries).gather(-1, distances.mT).mT
        scores = (to_content + to_position + from_position) / math.sqrt(3 * WIDTH // HEADS)
        attention = (scores + padding).softmax(-1).to(values.dtype)
        attended = (attention @ values).transpose(1, 2).reshape(batch * length, WIDTH)

        rows = normalise(rows + self.merge(attended), self.base, f"{self.name}.attention.output.LayerNorm")
        widened = functional.gelu(self.widen(rows))
        return normalise(rows + self.narrow(widened), self.base, f"{self.name}.output.LayerNorm")


class PairReader(nn.Module):
    """Reads a reply with the line before it, and scores each kind of answer and each kind of care."""

    def __init__(self, base: Weights, answers: int, cares: int, precision: torch.dtype) -> None:
        super().__init__()
        self.base = base
        self.layers = nn.ModuleList(Layer(base, index, precision) for index in range(LAYERS))
        self.pooler = AdaptedLinear(base, "pooler.dense", torch.float32)
        self.answer = nn.Linear(WIDTH, answers)
        self.care = nn.Linear(WIDTH, cares)

    def forward(self, tokens: Tensor) -> tuple[Tensor, Tensor]:
        batch, length = tokens.shape
        words = self.base["deberta.embeddings.word_embeddings.weight"][tokens.flatten()]
        rows = normalise(words, self.base, "deberta.embeddings.LayerNorm")
        rows = functional.dropout(rows, DROPOUT, self.training)

        relative = self.base["deberta.encoder.rel_embeddings.weight"]
        in_reach = relative[ZERO_DISTANCE - length + 1 : ZERO_DISTANCE + length]
        positions = normalise(in_reach, self.base, "deberta.encoder.LayerNorm")
        places = torch.arange(length)
        distances = (places[:, None] - places[None, :] + length - 1).expand(batch, HEADS, -1, -1)
        padding = torch.where(tokens == 0, -1e4, 0.0)[:, None, None, :]

        for layer in self.layers:
            rows = layer(rows, positions, distances, padding)
        pooled = functional.gelu(self.pooler(rows.view(batch, length, WIDTH)[:, 0]))
        return self.answer(pooled), self.care(pooled)

    def resume_from(self, added: Weights) -> None:
        """Takes up what `additions` once gave."""
        for module in self.modules():
            if isinstance(module, AdaptedLinear):
                module.down.data = added[f"{module.name}.down"].float()
                module.up.data = added[f"{module.name}.up"].float() / ADAPTER_SCALE
        for name, head in [("answer", self.answer), ("care", self.care)]:
            head.weight.data = added[f"{name}.weight"].float()
            head.bias.data = added[f"{name}.bias"].float()

    def additions(self) -> Weights:
        """What training has added. A layer's weight in play is its frozen one, plus `up` times `down`."""
        added: Weights = {}
        for module in self.modules():
            if isinstance(module, AdaptedLinear):
                added[f"{module.name}.down"] = module.down
                added[f"{module.name}.up"] = module.up * ADAPTER_SCALE
        for name, head in [("answer", self.answer), ("care", self.care)]:
            added[f"{name}.weight"] = head.weight
            added[f"{name}.bias"] = head.bias
        return {name: tensor.detach().to(torch.float16).contiguous() for name, tensor in added.items()}
