"""Glosses: their page, the timeline under a take, and completion wherever they are typed."""
