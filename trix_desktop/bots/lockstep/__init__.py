"""The rules again, for thousands of deals at once: what the search and the trainer play on."""
