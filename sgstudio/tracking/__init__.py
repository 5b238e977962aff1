"""From video or a `.pose` file to a track. It may import `video`, `plugin_api` and `jobs`.

Only the `litert` subpackage loads OpenCV and LiteRT, and only once a frame is tracked.
"""
