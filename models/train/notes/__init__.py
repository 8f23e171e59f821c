"""The notes net: its rendered cells and its training. See models/notes.md."""
