package main

// typedCommands are the subcommands that take typed puzzles.
type typedCommands struct{}
