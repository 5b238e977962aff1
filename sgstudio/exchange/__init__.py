"""Sheets, folders of video and captions, in and out. An import is planned, shown, then applied."""
