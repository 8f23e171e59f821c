package main

import (
	"strings"
	"testing"
)

func TestTheManPageHasEveryCommandAndFlag(t *testing.T) {
	page := shell{t: t}.run(exitYes, "--man").prints(".TH INKDOKU 1", "$INKDOKU_ADDR")
	for _, command := range silentParser().Model.Leaves(true) {
		_, section, _ := strings.Cut(page.stdout, ".SH INKDOKU "+strings.ToUpper(command.Name))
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
		if got := (shell{t: t}).run(exitYes, "inkdoku"); got.stdout+got.stderr != want {
			t.Errorf("%q completes as %q, want %q", line, got.stdout+got.stderr, want)
		}
	}
}
