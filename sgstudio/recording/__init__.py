"""The booth's engine: from camera frames to checked takes. It imports no Qt.

`turns` needs only numpy, so that the server can use it too.
"""
