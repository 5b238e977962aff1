"""Bringing sheets and folders in, each after a preview, and taking the questions out."""
