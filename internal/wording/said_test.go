package wording

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/inkdoku/inkdoku/internal/puzzle"
)

func understand(text string) Said { return Understand(Text{Paragraphs: []Paragraph{{Text: text}}}) }

// summary lists the rules that are stated, and after '-' those that are denied.
func summary(said Said) string {
	var names []string
	for _, name := range slices.Sorted(maps.Keys(said.Rules)) {
		if said.Rules[name] < 0 {
			name = "-" + name
		}
		names = append(names, name)
	}
	return strings.Join(names, " ")
}

func TestRulesAreKnownByNameAndByDescription(t *testing.T) {
	for want, texts := range map[string][]string{
		"anti-knight": {
			"No Horse Sudoku", "ANTI-KNIGHT", "Anti-Springer-Sudoku", "Paardensprongsudoku", "Sudoku anticaballo",
			"No two cells a knight's move apart may hold the same number.",
			"Felder im Rösselsprung-Abstand enthalten verschiedene Zahlen.",
			"Gleiche Zahlen dürfen keinen Springerzug entfernt sein.",
			"Un même chiffre ne peut pas se trouver à un saut de cavalier.",
			"Dos casillas a salto de caballo no pueden contener el mismo número.",
			"Antlknight", "Cells a knlght's rnove apart differ", "anti- knight",
		},
		"anti-king": {
			"Untouch", "Anti-König-Sudoku", "Anti-Kénig", "Sudoku anti-roi",
			"Identical digits cannot touch each other, not even diagonally.",
			"Gleiche Ziffern dürfen sich nicht berühren, auch nicht diagonal.",
			"Deux chiffres identiques ne se touchent pas, même en diagonale.",
			"Gelijke cijfers mogen elkaar niet schuin raken.",
			"Los números iguales no pueden estar a un movimiento de rey.",
		},
		"anti-king anti-knight": {"Cells a knight's move or a king's move apart hold different digits."},
		"non-consecutive": {
			"Non-Consecutive Sudoku", "Sudoku non consécutif", "Sudoku no consecutivo",
			"Neighbouring digits must not differ by 1.",
			"Benachbarte Felder dürfen keine aufeinanderfolgenden Zahlen enthalten.",
			"Las casillas adyacentes no pueden tener números consecutivos.",
			"Aangrenzende vakjes bevatten geen opeenvolgende cijfers.",
		},
		"disjoint-groups": {
			"Disjoint Groups", "Ziffern an der gleichen Position in den Blöcken sind verschieden.",
			"Un chiffre n'occupe jamais la même position dans deux blocs.",
			"Een cijfer staat nooit op dezelfde plaats in twee blokken.",
		},
		"all-kropki all-white-dots": {
			"All possible dots are given.", "Alle Punkte sind eingezeichnet.", "Tous les points sont indiqués.",
			"Se dan todos los puntos.", "Alle stippen zijn gegeven.", "Digits do not repeat, and all dots are shown.",
		},
		"-all-kropki -all-white-dots": {
			"Not all dots are given.", "All dots are not necessarily given.", "Es sind nicht alle Punkte gegeben.",
			"Tous les points ne sont pas indiqués.", "No se dan todos los puntos.", "Niet alle stippen zijn gegeven.",
		},
		"all-xv":        {"All Xs and Vs are given."},
		"-anti-king":    {"The anti-king rule does not apply.", "Sudoku without anti-king"},
		"little-killer": {"Little Killer"},
		"sandwich":      {"Die Zahlen am Rand geben die Summe der Ziffern zwischen der 1 und der 9 an."},
		"skyscraper":    {"Gratte-ciel", "Wolkenkrabbers"},
		"thermometer":   {"Termómetros", "Les chiffres sont croissants à partir du bulbe."},
		"whisper":       {"Adjacent digits on a line must differ by at least 5."},
		"": {
			"Fill the grid so that every row, every column and every 3x3 box contains the digits 1 to 9.",
			"Fill in the grid so that no digit is repeated in a row, a column or a box.",
			"Jede Ziffer darf in jeder Zeile, jeder Spalte und jedem Block nur einmal vorkommen.",
			"Chaque ligne, chaque colonne et chaque carré contient une seule fois tous les chiffres de 1 à 9.",
			"Rellene las casillas vacías con cifras del 1 al 9, sin repetir ninguna en una misma fila o columna.",
			"Vul het diagram zo in dat elke rij, kolom en elk blok de cijfers 1 tot en met 9 één keer bevat.",
			"No house holds a digit twice. Move to the right at night. Knight's Daily. The King Street puzzle.",
		},
	} {
		for _, text := range texts {
			if got := summary(understand(text)); got != want {
				t.Errorf("%q says %q, want %q", text, got, want)
			}
		}
	}
}

// A reprint states its rules in these words, and must be read back.
func TestEachRuleIsKnownByItsOwnSentence(t *testing.T) {
	for _, rule := range puzzle.Rules() {
		if len(rule.Words.Descriptions) > 0 && understand(rule.InWords()).Rules[rule.Name] <= 0 {
			t.Errorf("%q does not state %s", rule.InWords(), rule.Name)
		}
		for name, odds := range understand(rule.InWords()).Rules {
			if other := puzzle.RuleOf(name); odds > 0 && other != rule && other.Needs == "" && other.Completes == "" {
				t.Errorf("%q also states %s", rule.InWords(), name)
			}
		}
	}
}

func TestDescriptionsUseOnlyTheVocabulary(t *testing.T) {
	for _, rule := range puzzle.Rules() {
		for _, term := range strings.Fields(strings.ReplaceAll(strings.Join(rule.Words.Descriptions, " "), "|", " ")) {
			if vocabulary[strings.TrimPrefix(term, "-")] == "" {
				t.Errorf("%s: there is no term %q", rule.Name, term)
			}
		}
	}
}

func TestAColourGoesToTheLineThatItIsNamedWith(t *testing.T) {
	said := understand("Green lines are German whispers, and renban lines are pink. Black dots join doubles.")
	if said.Line("whisper", "green") <= said.Kind("whisper") || said.Line("whisper", "purple") >= said.Line("renban", "purple") ||
		said.Line("renban", "") != said.Kind("renban") || len(said.Colours) != 2 {
		t.Errorf("%+v", said)
	}
}

func TestANeighboursTextCountsForLess(t *testing.T) {
	shared := Understand(Text{Paragraphs: []Paragraph{{Text: "Untouch", Shared: true}}}).Rules["anti-king"]
	if own := understand("Untouch").Rules["anti-king"]; shared <= 0 || shared >= own {
		t.Errorf("shared text adds %v, and a grid's own %v", shared, own)
	}
}

func TestOtherPuzzlesAreKnownByTheirTitles(t *testing.T) {
	for text, want := range map[string]string{
		"KenKen Medium No 4226": "KenKen", "Calcudoku": "KenKen", "KAKURO": "Kakuro", "Str8ts 12": "Str8ts",
		"Futoshiki\nAs in a sudoku, no digit is repeated in any row.":                        "Futoshiki",
		"Killer Sudoku\nKakuro is on page 9":                                                 "",
		"If you like this sudoku, then try the Kakuro that we print on Mondays and Fridays.": "",
	} {
		if got := understand(text).Other; got != want {
			t.Errorf("%q is %q, want %q", text, got, want)
		}
	}
}
