"""The window. It sees views only, and asks the engine for everything else."""
