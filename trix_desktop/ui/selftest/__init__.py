"""Checks an installed copy by using its real window."""
