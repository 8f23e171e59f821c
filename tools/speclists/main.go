// Speclists rewrites the lists of rules and kinds of clue in an OpenAPI file from the puzzle model.
// Run it with "go generate ./tools/speclists" after adding one.
package main

//go:generate go run . ../../api/openapi.yaml

import (
	"fmt"
	"log"
	"os"
	"regexp"
	"slices"
	"strings"

	"github.com/inkdoku/inkdoku/solver"
)

func main() {
	if len(os.Args) != 2 {
		log.Fatal("usage: speclists OPENAPI.yaml")
	}
	spec, err := os.ReadFile(os.Args[1])
	if err != nil {
		log.Fatal(err)
	}
	lists := map[string][]string{}
	for _, rule := range solver.Rules() {
		lists["rules"] = append(lists["rules"], string(rule.Name))
		for _, clue := range rule.Clues {
			lists["kinds"] = append(lists["kinds"], clue.Kind)
		}
	}
	for name, list := range lists {
		spec = rewrite(spec, name, list)
	}
	if err := os.WriteFile(os.Args[1], spec, 0o600); err != nil {
		log.Fatal(err)
	}
}

// rewrite replaces the enum that follows the comment which names a list.
func rewrite(spec []byte, name string, list []string) []byte {
	const perLine = 8
	enum := regexp.MustCompile(`(# The ` + name + `, written by .*\n)( *)enum: \[[^]]*]`)
	if !enum.Match(spec) {
		log.Fatalf("the file has no list of %s", name)
	}
	var lines []string
	for line := range slices.Chunk(list, perLine) {
		lines = append(lines, strings.Join(line, ", "))
	}
	return enum.ReplaceAll(spec, fmt.Appendf(nil, "${1}${2}enum: [%s]", strings.Join(lines, ",\n${2}       ")))
}
