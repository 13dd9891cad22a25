"""Making, changing and equipping characters (C)."""
