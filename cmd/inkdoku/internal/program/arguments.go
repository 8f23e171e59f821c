package program

import (
	"slices"
	"strings"

	"github.com/alecthomas/kong"
)

// flagsFirst moves a subcommand's operands behind its flags. People write `scan a.jpg --json b.jpg`,
// but kong ends a list of operands at the first flag. What it cannot follow it leaves for kong to refuse.
func flagsFirst(app *kong.Application, args []string) []string {
	at := slices.IndexFunc(app.Children, func(command *kong.Node) bool { return command.Name == args[0] })
	if at < 0 {
		return args
	}
	flags, operands := []string{args[0]}, []string{"--"}
	for i := 1; i < len(args); i++ {
		switch arg := args[i]; {
		case arg == "--":
			return slices.Concat(flags, operands, args[i+1:])
		case arg == "-" || !strings.HasPrefix(arg, "-"):
			operands = append(operands, arg)
		case !wantsValue(app.Children[at], arg):
			flags = append(flags, arg)
		case i+1 == len(args):
			return args
		default:
			flags = append(flags, arg, args[i+1])
			i++
		}
	}
	return append(flags, operands...)
}

// wantsValue tells whether arg is a flag whose value is the next argument.
func wantsValue(command *kong.Node, arg string) bool {
	return slices.ContainsFunc(command.Flags, func(flag *kong.Flag) bool {
		name, long := strings.CutPrefix(arg, "--")
		return !flag.IsBool() && (long && (name == flag.Name || slices.Contains(flag.Aliases, name)) || arg == "-"+string(flag.Short))
	})
}
