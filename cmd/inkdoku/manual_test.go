package main

import (
	"strings"
	"testing"

	"github.com/inkdoku/inkdoku/cmd/inkdoku/internal/clitest"
	"github.com/inkdoku/inkdoku/cmd/inkdoku/internal/console"
)

func TestTheManPageHasEveryCommandAndFlag(t *testing.T) {
	page := clitest.Shell{T: t}.Run(console.Yes, "--man").Prints(".TH INKDOKU 1", "$INKDOKU_ADDR")
	for _, command := range clitest.Program.Parser(console.New(nil, nil, nil), nil).Model.Leaves(true) {
		_, section, _ := strings.Cut(page.Stdout, ".SH INKDOKU "+strings.ToUpper(command.Name))
		section, _, _ = strings.Cut(section, ".SH")
		for _, flag := range command.Flags {
			if !flag.Hidden && !strings.Contains(section, "--"+flag.Name) {
				t.Errorf("%s --%s is missing", command.Name, flag.Name)
			}
		}
	}
}

func TestTheShellIsToldWhatCanFollow(t *testing.T) {
	for line, want := range map[string]string{
		"inkdoku sc":                 "scan\n",
		"inkdoku scan a.jpg --jso":   "--json\n",
		"inkdoku serve --log-form":   "--log-format\n",
		"inkdoku scan --json photos": "", // which leaves it to offer files
	} {
		t.Setenv("COMP_LINE", line)
		if got := (clitest.Shell{T: t}).Run(console.Yes, "inkdoku"); got.Stdout+got.Stderr != want {
			t.Errorf("%q completes as %q, want %q", line, got.Stdout+got.Stderr, want)
		}
	}
}
