"""Child processes: batches on every core (`children`), and the window's jobs (`jobs`)."""
