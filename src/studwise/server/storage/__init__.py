"""What the table keeps on disk: one SQLite file for each campaign, and one for its seats."""
