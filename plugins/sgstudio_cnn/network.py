"""The network and its training loop. Importing this loads torch."""

import math
from collections.abc import Callable
from itertools import pairwise

import numpy as np
import torch
from numpy.typing import NDArray
from torch import nn

from sgstudio.features.body import Floats
from sgstudio.features.paper import HAND_FEATURES, POSE_FEATURES
from sgstudio.plugin_api import Arrays, ReportProgress
from sgstudio_cnn import FRAMES

CHANNELS = (64, 128, 256, 512, 1024)

# The paper gives no optimiser or schedule. These are common choices.
BATCH = 32
# A small exhibit still needs enough updates for batch norm's statistics to settle.
MIN_BATCHES = 4
PEAK_LEARNING_RATE = 2e-3
WEIGHT_DECAY = 0.05
LABEL_SMOOTHING = 0.1


def build(questions: int) -> nn.Sequential:
    layers: list[nn.Module] = []
    for before, after in pairwise((HAND_FEATURES + POSE_FEATURES, *CHANNELS)):
        convolution = nn.Conv1d(before, after, kernel_size=3, padding=1)
        layers += [convolution, nn.BatchNorm1d(after), nn.ReLU(), nn.MaxPool1d(2)]
    left = CHANNELS[-1] * FRAMES // 2 ** len(CHANNELS)
    return nn.Sequential(*layers, nn.Flatten(), nn.Linear(left, questions))


def train(
    inputs: Floats, labels: NDArray[np.int_], epochs: int, seed: int, progress: ReportProgress
) -> Arrays:
    device = torch.device("cuda" if torch.cuda.is_available() else "cpu")
    torch.manual_seed(seed)
    torch.backends.cudnn.deterministic = True
    network = build(int(labels.max()) + 1).to(device)
    clips, wanted = torch.tensor(inputs, device=device), torch.tensor(labels, device=device).long()
    batches = max(math.ceil(len(clips) / BATCH), min(MIN_BATCHES, math.ceil(len(clips) / 4)))
    optimiser = torch.optim.AdamW(network.parameters(), weight_decay=WEIGHT_DECAY, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, PEAK_LEARNING_RATE, epochs * batches)
    loss = nn.CrossEntropyLoss(label_smoothing=LABEL_SMOOTHING)
    for epoch in range(epochs):
        for batch in torch.randperm(len(clips)).tensor_split(batches):
            optimiser.zero_grad()
            loss(network(clips[batch]), wanted[batch]).backward()
            optimiser.step()
            schedule.step()
        progress((epoch + 1) / epochs)
    return {name: value.cpu().numpy() for name, value in network.state_dict().items()}


def predictor(arrays: Arrays, questions: int) -> Callable[[Floats], Floats]:
    """One clip → logits, on the CPU so that every machine gives the same answer."""
    network = build(questions).eval()
    network.load_state_dict({name: torch.tensor(arrays[name]) for name in network.state_dict()})

    @torch.inference_mode()
    def predict(clip: Floats) -> Floats:
        return network(torch.tensor(clip)[None])[0].numpy()

    return predict
