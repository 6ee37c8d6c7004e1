"""Games and chips, in one SQLite file. No Qt."""
