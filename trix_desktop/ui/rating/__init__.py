"""The rating's page."""
