"""Getting about (M, T)."""
