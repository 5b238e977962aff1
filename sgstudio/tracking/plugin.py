"""Registers the default tracker, without loading its libraries."""

from functools import cached_property
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from sgstudio.plugin_api import Tracker, hookimpl
from sgstudio.tracking.settings import RateSettings

if TYPE_CHECKING:
    from sgstudio.tracking.litert.signer import Signer


class LiteRTTracker(Tracker):
    name = "litert"
    title = "Fast tracker (MediaPipe's networks on LiteRT)"
    Settings = RateSettings

    @cached_property
    def _signer(self) -> "Signer":
        from sgstudio.tracking.litert.signer import Signer

        return Signer()

    def reset(self) -> None:
        vars(self).pop("_signer", None)

    def track(
        self, image: NDArray[np.uint8], time: float
    ) -> tuple[NDArray[np.float32], NDArray[np.bool_]]:
        return self._signer.follow(image, time)


@hookimpl
def sgstudio_trackers() -> list[type[Tracker]]:
    return [LiteRTTracker]
