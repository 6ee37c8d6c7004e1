"""Start-up, and the one place that knows every page and where each leads."""
