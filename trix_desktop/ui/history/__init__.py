"""The history and the statistics: the pages that read the archive."""
