"""Running FFmpeg filters that make one picture of each, and remember none."""

import threading
from functools import lru_cache

import av
from av.filter import Graph

Filter = tuple[str, str | None]

GRAPHS_KEPT = 16


def filtered(frame: av.VideoFrame, filters: tuple[Filter, ...]) -> av.VideoFrame:
    source = (
        f"video_size={frame.width}x{frame.height}:pix_fmt={frame.format.name}:time_base=1/1000:"
        f"colorspace={int(frame.colorspace)}:range={int(frame.color_range)}"
    )
    graph, lock = _graph((("buffer", source), *filters, ("buffersink", None)))
    with lock:
        try:
            graph.vpush(frame)
            return graph.vpull()
        except BaseException:
            # The picture may still be inside, and must not come out as another video's.
            _graph.cache_clear()
            raise


# Shared by all videos: tone mapping takes seconds to set up, and a graph that is dropped keeps
# its pictures' memory until Python's next full collection.
@lru_cache(GRAPHS_KEPT)
def _graph(filters: tuple[Filter, ...]) -> tuple[Graph, threading.Lock]:
    graph = Graph()
    graph.threads = 1
    graph.link_nodes(*(graph.add(name, arguments) for name, arguments in filters)).configure()
    return graph, threading.Lock()
