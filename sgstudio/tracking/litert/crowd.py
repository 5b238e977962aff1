"""Following everyone who might be the signer, each with the others' faces hidden."""

import math
from typing import cast

import cv2
import numpy as np
from numpy.typing import NDArray

from sgstudio.plugin_api import Row
from sgstudio.tracking.litert.body import Body, find_body
from sgstudio.tracking.litert.exposure import Exposure
from sgstudio.tracking.litert.networks import Image, load_all
from sgstudio.tracking.litert.signer import Signer
from sgstudio.tracking.settings import plain_if

# Each costs as much time as the first.
MAX_PEOPLE = 3
# Of the largest person's shoulders. A child's are wider; with narrower, one is only passing behind.
MIN_SIZE = 1 / 3
SECONDS_BETWEEN_SEARCHES = 0.3
# A shaking camera always shows movement, so each search that finds nobody doubles the wait.
MAX_SECONDS_BETWEEN_SEARCHES = 1.2
# The picture is watched for movement in this many cells across, each of a few samples.
CELLS, SAMPLES_A_CELL = 32, 3
MIN_CHANGE = 30
# In shoulder widths around a person's points: room for their hair, sleeves and shadow.
OWN_MARGIN = 0.4


class Crowd:
    """The people of one clip. Each keeps their place in the list for as long as they are seen."""

    def __init__(self) -> None:
        load_all()
        self._people = [Signer()]
        self._exposure = Exposure()
        self._rows: list[Row] = []
        self._searched: Image | None = None
        self._theirs = np.zeros((CELLS, CELLS), np.bool_)
        self._search_time, self._wait = -math.inf, SECONDS_BETWEEN_SEARCHES

    def follow(self, image: Image, time: float) -> list[Row]:
        first = next((row for row in self._rows if row[1].any()), None)
        image = self._exposure.corrected(np.ascontiguousarray(image), first)
        # In dim light a hand is barely found as it is, and rounding would lose more.
        with plain_if(self._exposure.clarity < 1):
            return self._follow(image, time)

    def _follow(self, image: Image, time: float) -> list[Row]:
        for person in self._present() or self._people[:1]:
            person.follow(image, time, self._bodies(but=person), self._exposure.clarity)
        self._rows = [person.row() for person in self._people]
        if 0 < len(self._present()) < MAX_PEOPLE and self._search_is_due(image, time):
            self._search(image, time)
            self._rows = [person.row() for person in self._people]
        return self._rows

    def _present(self) -> list[Signer]:
        return [person for person in self._people if person.body]

    def _bodies(self, but: Signer | None = None) -> list[Body]:
        return [person.body for person in self._people if person.body and person is not but]

    def _search_is_due(self, image: Image, time: float) -> bool:
        """At first, and then when the picture has changed where none of the known people are."""
        if time - self._search_time < self._wait:
            return False
        self._search_time, cells = time, _cells(image)
        theirs = _cells_of(self._bodies(), image)
        if self._searched is not None:
            change = cv2.absdiff(cells, self._searched).max(axis=2)
            if not (change[~(theirs | self._theirs)] > MIN_CHANGE).any():
                return False
            self._wait = min(2 * self._wait, MAX_SECONDS_BETWEEN_SEARCHES)
        self._searched, self._theirs = cells, theirs
        return True

    def _search(self, image: Image, time: float) -> None:
        known = self._bodies()
        found = find_body(image, known)
        if not found or found.shoulder_width < MIN_SIZE * max(b.shoulder_width for b in known):
            return
        place = next((n for n, one in enumerate(self._people) if not one.body), len(self._people))
        self._people[place : place + 1] = [newcomer := Signer(found)]
        newcomer.follow(image, time, known, self._exposure.clarity)
        self._searched, self._wait = None, SECONDS_BETWEEN_SEARCHES


def _cells(image: Image) -> Image:
    side = CELLS * SAMPLES_A_CELL
    samples = cv2.resize(image, (side, side), interpolation=cv2.INTER_LINEAR)
    return cast(Image, cv2.resize(samples, (CELLS, CELLS), interpolation=cv2.INTER_AREA))


def _cells_of(bodies: list[Body], image: Image) -> NDArray[np.bool_]:
    """The cells that these people may have changed, down to the bottom of the picture."""
    theirs, cell = np.zeros((CELLS, CELLS), np.bool_), np.array(image.shape[1::-1]) / CELLS
    for body in bodies:
        places, margin = body.points[:, :2], OWN_MARGIN * body.shoulder_width
        left, top = ((places.min(axis=0) - margin) / cell).clip(0, CELLS).astype(int)
        right, _ = ((places.max(axis=0) + margin) / cell).clip(0, CELLS).astype(int)
        theirs[top:, left : right + 1] = True
    return theirs
