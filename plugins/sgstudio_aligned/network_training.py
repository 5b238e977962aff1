"""Fitting the encoder's network. Importing this loads torch, which answering does not need."""

import torch
from torch import nn
from torch.nn.functional import cross_entropy, normalize

from sgstudio.plugin_api import Arrays, ReportProgress
from sgstudio_aligned.pairs import PairSampler

HIDDEN = 192
DIMENSIONS = 40
DROPOUT = 0.2
BATCH = 192
RECOMBINED_SHARE = 0.5
TEMPERATURE = 0.18
PEAK_LEARNING_RATE = 5e-3
WEIGHT_DECAY = 0.05
# The updates grow with the root of the takes' steps, as questions have many signs in common.
UPDATES_PER_ROOT_STEP = 2.5
MIN_UPDATES = 40
# Making a pair costs more than learning from it, so each is used at least twice.
MAX_PAIRS = 12_000


def fit_network(moments: PairSampler, seed: int, progress: ReportProgress) -> Arrays:
    """Each moment must pick out its partner from a batch of others (InfoNCE)."""
    updates = max(MIN_UPDATES, round(UPDATES_PER_ROOT_STEP * len(moments) ** 0.5))
    pairs = torch.from_numpy(moments.draw(min(MAX_PAIRS, updates * BATCH // 2), RECOMBINED_SHARE))
    centre = pairs.mean(dim=(0, 1))
    pairs -= centre

    torch.manual_seed(seed)
    hidden, output = nn.Linear(len(centre), HIDDEN), nn.Linear(HIDDEN, DIMENSIONS)
    network = nn.Sequential(hidden, nn.ReLU(), nn.Dropout(DROPOUT), output)
    optimiser = torch.optim.AdamW(network.parameters(), weight_decay=WEIGHT_DECAY, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(
        optimiser, PEAK_LEARNING_RATE, updates, pct_start=0.1
    )
    partner = torch.arange(BATCH)
    for update in range(updates):
        batch = pairs[:, torch.randint(pairs.shape[1], (BATCH,))]
        first, second = normalize(network(batch), dim=-1)
        logits = first @ second.T / TEMPERATURE
        optimiser.zero_grad()
        (cross_entropy(logits, partner) + cross_entropy(logits.T, partner)).backward()
        optimiser.step()
        schedule.step()
        progress((update + 1) / updates)
    learned = {
        "hidden": hidden.weight.T,
        "hidden_bias": hidden.bias - hidden.weight @ centre,
        "output": output.weight.T,
        "output_bias": output.bias,
    }
    return {name: value.detach().contiguous().numpy() for name, value in learned.items()}
