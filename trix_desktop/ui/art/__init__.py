"""Pictures, drawn once for each size in device pixels so that they are sharp on any screen."""
