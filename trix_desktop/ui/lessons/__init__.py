"""The lessons on screen: their list, their page, and their words."""
