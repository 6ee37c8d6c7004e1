"""Controls, and the window with its pages and panels. They know nothing of any one page."""
