"""The torch original of the talker mask."""

import torch
from torch import Tensor, nn

from wakeful.models.frontend.features import MEL_BINS
from wakeful.train.networks.speech import ConvBlock

MASK_FRAMES = 2  # mel frames in one step
RELATIVE_FLOOR = 1e-7  # of the window's loudest cell
LOG_SCALE = 1 / 4


class MaskNetwork(nn.Module):
    """Gives the share of each cell of mel power that comes straight from the window's loudest talker."""

    WIDTH = 192
    DILATIONS = (1, 2, 4, 8, 2, 1)
    SUMMARY_AFTER = (1, 3)  # these blocks are followed by a summary of the whole window: its room and its main voice

    def __init__(self) -> None:
        super().__init__()
        self.stem = nn.Linear(2 * MASK_FRAMES * MEL_BINS, self.WIDTH)
        self.blocks = nn.ModuleList(ConvBlock(self.WIDTH, dilation, 0) for dilation in self.DILATIONS)
        self.attention = nn.ModuleList(nn.Linear(self.WIDTH, 1) for _ in self.SUMMARY_AFTER)
        self.summaries = nn.ModuleList(nn.Linear(self.WIDTH, self.WIDTH) for _ in self.SUMMARY_AFTER)
        self.output = nn.Linear(self.WIDTH, MASK_FRAMES * MEL_BINS)
        # A cell's own level goes straight to its logit, so the blocks need only estimate a smooth threshold.
        self.slope = nn.Parameter(torch.ones(MEL_BINS))
        nn.init.zeros_(self.output.weight)
        nn.init.constant_(self.output.bias, 1.0)

    def forward(self, mel: Tensor) -> Tensor:
        """[batch, an even number of frames, bins] to shares of the same shape."""
        level = (mel / mel.amax((1, 2), keepdim=True).clamp(min=1e-20) + RELATIVE_FLOOR).log() * LOG_SCALE
        below_band_peak = level - level.amax(1, keepdim=True) + 1
        features = torch.cat([level + 2, below_band_peak], 2)
        stream = self.stem(features.reshape(len(mel), -1, 2 * MASK_FRAMES * MEL_BINS))
        for index, block in enumerate(self.blocks):
            stream = block(stream)
            if index in self.SUMMARY_AFTER:
                at = self.SUMMARY_AFTER.index(index)
                stream = stream + self.summaries[at](self.attention[at](stream).softmax(1).mT @ stream)
        logits: Tensor = self.output(stream).reshape(mel.shape) + self.slope * below_band_peak
        return logits.sigmoid()
