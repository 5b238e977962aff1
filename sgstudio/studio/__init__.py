"""The Qt studio, one folder a page: a thin front over `corpus`, `exchange` and `workflow`.

Its process never loads OpenCV, torch, the tracker or a plugin; those run in `jobs`.
"""
