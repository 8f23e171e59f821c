# With COMP_LINE set, inkdoku prints what can follow. fish adds the files.
complete -c inkdoku -a '(env COMP_LINE=(commandline -cp | string collect) inkdoku)'
