package scanning

import (
	"cmp"
	"context"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"maps"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/inkdoku/inkdoku/api/wire"
	"github.com/inkdoku/inkdoku/cmd/inkdoku/internal/console"
	"github.com/inkdoku/inkdoku/cmd/inkdoku/internal/disk"
	"github.com/inkdoku/inkdoku/cmd/inkdoku/internal/worker"
	"github.com/inkdoku/inkdoku/internal/plaintext"
	"github.com/inkdoku/inkdoku/internal/puzzle"
	"github.com/inkdoku/inkdoku/scan"
	"github.com/inkdoku/inkdoku/solver"
)

// maxTableBytes is room for the table of some 100,000 sheets.
const maxTableBytes = 32 << 20

// place is where a grid is, as its row in the table says.
type place struct {
	file           string // absolute
	page, position int
}

func placeOf(file string, page, position int) place {
	absolute, _ := filepath.Abs(file) // without a working directory no photo opens either
	return place{absolute, page, position}
}

// editedRow is a row of the table, which a person may have changed.
type editedRow struct {
	line            int
	givens, entries string
	review          []string // nil if the table has no such column
}

// corrections are the table of --corrections. Only what differs from a fresh reading counts as a
// correction: to take every cell for a person's word would settle doubts that nobody looked at.
type corrections map[place]editedRow

func readCorrections(path string) (corrections, error) {
	if path == "" {
		return nil, nil
	}
	file, err := disk.ReadFile(path, maxTableBytes)
	var table corrections
	if err == nil {
		table, err = parseCorrections(string(plaintext.Bytes(file)))
	}
	if err != nil {
		return nil, wire.Problemf(wire.BadRequest, "corrections: %s: %v", console.Printable(path), disk.Cause(err))
	}
	return table, nil
}

var (
	// delimiter is whatever the spreadsheet saved the table with: the first to be found, which is in the header.
	delimiter = regexp.MustCompile(`[,;\t]`)
	// formulaGuard is what asSpreadsheetText adds.
	formulaGuard = regexp.MustCompile(`(^|;)'([\s\pZ"]*[=+\-@])`)
	// rounded is what a spreadsheet makes of a full grid, which it takes for a number.
	rounded = regexp.MustCompile(`^\d{15,17}0+$|^\d[.,]?\d*[Ee]\+\d+$`)
)

func parseCorrections(text string) (corrections, error) {
	reader := csv.NewReader(strings.NewReader(text))
	reader.Comma, reader.FieldsPerRecord = rune(cmp.Or(delimiter.FindString(text), ",")[0]), -1
	header, _ := reader.Read()
	has := func(name string) bool { return slices.Contains(header, name) }
	if !has("file") || !has("givens") && !has("entries") {
		return nil, errors.New("it must be the table of --format csv, with the columns file, and givens or entries")
	}
	table := corrections{}
	for {
		record, err := reader.Read()
		if errors.Is(err, io.EOF) {
			return table, nil
		}
		if err != nil {
			return nil, err
		}
		line, _ := reader.FieldPos(0)
		err = table.add(line, has("review"), func(name string) string {
			if at := slices.Index(header, name); at >= 0 && at < len(record) {
				return record[at]
			}
			return ""
		})
		if err != nil {
			return nil, fmt.Errorf("line %d: %w", line, err)
		}
	}
}

func (c corrections) add(line int, hasReview bool, column func(name string) string) error {
	edited := editedRow{line: line, givens: strings.TrimSpace(column("givens")), entries: strings.TrimSpace(column("entries"))}
	if edited.givens == "" && edited.entries == "" { // a file that gave no puzzle
		return nil
	}
	if hasReview {
		edited.review = append([]string{}, strings.FieldsFunc(strings.ToLower(column("review")), func(r rune) bool { return r == ' ' || r == ',' })...)
	}
	page, pageErr := strconv.Atoi(cmp.Or(strings.TrimSpace(column("page")), "1"))
	position, positionErr := strconv.Atoi(cmp.Or(strings.TrimSpace(column("position")), "1"))
	if pageErr != nil || positionErr != nil {
		return errors.New("its page and position must be whole numbers")
	}
	file := formulaGuard.ReplaceAllString(column("file"), "$1$2")
	if plain, err := strconv.Unquote(file); err == nil && console.Printable(plain) == file {
		file = plain
	}
	at := placeOf(file, page, position)
	if earlier, twice := c[at]; twice {
		return fmt.Errorf("line %d is about the same grid", earlier.line)
	}
	c[at] = edited
	return nil
}

// apply scans a page again if the table corrects any of its grids.
func (c corrections) apply(ctx context.Context, path string, file *worker.File, options scan.Options, read *scan.Result) (*scan.Result, error) {
	sheets := map[int]scan.SheetOptions{}
	maps.Copy(sheets, options.Sheets)
	changed := false
	for index, p := range read.Puzzles {
		edited, listed := c[placeOf(path, read.Page, p.Position)]
		if !listed {
			continue
		}
		givens, entries, err := edited.changes(p)
		if err != nil {
			problem := wire.Problemf(wire.BadRequest, "corrections: line %d: %v", edited.line, err)
			problem.Pages = read.Pages
			return nil, problem
		}
		if strings.Trim(givens, "?") != "" {
			own := sheets[index]
			own.Givens, own.Entries = givens, entries
			sheets[index], changed = own, true
		}
	}
	if options.Sheets = sheets; !changed {
		return read, nil
	}
	return file.Scan(ctx, options)
}

// changes gives grids of corrections: the cells that were edited, or taken out of review, with '?' in the rest.
func (e editedRow) changes(read scan.Puzzle) (givens, entries string, err error) {
	newGivens, givensErr := editedGrid("givens", e.givens, read.Givens)
	newEntries, entriesErr := editedGrid("entries", e.entries, read.Entries)
	if err := cmp.Or(givensErr, entriesErr); err != nil {
		return "", "", err
	}
	geometry := puzzle.Geometry{Size: read.Size}
	for cell := range newGivens {
		name := geometry.CellName(cell)
		confirmed := e.review != nil && slices.Contains(read.Review, solver.Cell(name)) && !slices.Contains(e.review, name)
		if !confirmed && newGivens[cell] == read.Givens[cell] && newEntries[cell] == read.Entries[cell] {
			newGivens[cell], newEntries[cell] = '?', '?'
		}
	}
	return string(newGivens), string(newEntries), nil
}

// editedGrid is a grid of the table as a line, with the cells that it leaves open as they were read.
func editedGrid(name, edited, read string) ([]byte, error) {
	if edited == "" || edited == read || strings.Count(read, ".") < 2 && rounded.MatchString(edited) {
		return []byte(read), nil
	}
	line, err := solver.ParseGrid(edited)
	if err != nil || len(line) != len(read) {
		return nil, fmt.Errorf("%s must have a character for each of the %d cells", name, len(read))
	}
	grid := []byte(line)
	for cell, symbol := range grid {
		if symbol == '?' {
			grid[cell] = read[cell]
		}
	}
	return grid, nil
}

// reportUnused names the rows for which no grid was scanned. If that is all of them, the table is not of this run.
func (c corrections) reportUnused(con *console.Console, rows []*row) {
	unused := maps.Clone(c)
	for _, r := range rows {
		delete(unused, placeOf(r.file, r.page, r.Position))
	}
	var lines []int
	for _, edited := range unused {
		lines = append(lines, edited.line)
	}
	slices.Sort(lines)
	switch {
	case len(lines) == 0:
	case len(lines) == len(c):
		con.Fail(errors.New("corrections: none was used, as no row names a grid that was read; the file names must hold from this folder"))
	default:
		con.Warn("corrections: %s not used, as no such grid was read; the first is on line %d", counted(len(lines), "row"), lines[0])
	}
}
