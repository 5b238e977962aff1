"""Decoding and encoding video, on PyAV alone. It imports only `messages` and `storage`."""
