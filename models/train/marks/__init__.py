"""Trains the two nets that read a variant's marks. See models/marks.md."""
