"""Parts that more than one page uses, and that know about projects."""
