"""These tests are a package so that they share one Chromium, which closes after the last."""
