package program

import (
	"io"
	"strings"
	"time"

	"github.com/alecthomas/kong"
	"github.com/muesli/roff"
)

// manFlag prints the man page, which says what the help of every command says.
type manFlag bool

// BeforeReset is kong's hook, which runs before a missing command is refused.
func (manFlag) BeforeReset(app *kong.Kong) error {
	_, err := io.WriteString(app.Stdout, manPage(app.Model))
	if err == nil {
		app.Exit(0)
	}
	return err
}

func manPage(app *kong.Application) string {
	page := manual{roff.NewDocument()}
	summary, rest, _ := strings.Cut(app.Help, "\n")
	page.Heading(1, app.Name, "User Commands", time.Now())
	page.Section("Name")
	page.prose(app.Name + " - " + summary)
	page.Section("Synopsis")
	for _, command := range app.Leaves(true) {
		page.Paragraph()
		page.TextBold(app.Name)
		page.prose(" " + command.Summary())
	}
	page.Section("Description")
	page.prose(rest)
	page.flags(app.Flags)
	for _, command := range app.Leaves(true) {
		page.Section(app.Name + " " + command.Name)
		page.prose(command.Help + "\n" + command.Detail)
		for _, argument := range command.Positional {
			page.entry(argument.Summary(), argument.Help)
		}
		page.flags(command.Flags)
	}
	page.Section("See also")
	page.prose("The manual, in /usr/share/doc/inkdoku.")
	return page.String() + "\n"
}

type manual struct{ *roff.Document }

// prose makes a paragraph of each line. roff takes its text for a format.
func (m manual) prose(text string) {
	m.Text(strings.NewReplacer("%", "%%", "\n\n", "\n").Replace(strings.Trim(text, "\n")))
}

func (m manual) flags(flags []*kong.Flag) {
	for _, flag := range flags {
		help := flag.Help
		for _, variable := range flag.Envs {
			help += " Also $" + variable + "."
		}
		if !flag.Hidden {
			m.entry(flag.String(), help)
		}
	}
}

func (m manual) entry(name, help string) {
	m.TaggedParagraph(-1)
	m.TextBold(name)
	m.EndSection()
	m.prose(help)
}
