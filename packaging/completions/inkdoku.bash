# With COMP_LINE set, inkdoku prints what can follow. Where it prints nothing, bash offers files.
complete -o default -C inkdoku inkdoku
