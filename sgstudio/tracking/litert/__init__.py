"""The default tracker: MediaPipe's networks on LiteRT, each run only when it has news to tell."""
