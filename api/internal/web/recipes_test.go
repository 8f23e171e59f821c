package web_test

import (
	"flag"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/inkdoku/inkdoku/api"
	"github.com/inkdoku/inkdoku/internal/synth"
)

var allRecipes = flag.Bool("all-recipes", false, "also run the Kotlin and Dart recipes, which are slow to compile")

// recipe returns a language's code from the manual.
func recipe(t *testing.T, language string) string {
	t.Helper()
	manual, err := os.ReadFile("../../../docs/recipes.md")
	if err != nil {
		t.Fatal(err)
	}
	_, rest, _ := strings.Cut(string(manual), "```"+language+"\n")
	code, _, found := strings.Cut(rest, "```")
	if !found {
		t.Fatalf("the manual has no %s recipe", language)
	}
	return code
}

// Each recipe gets a photo with a misprint, and prints the solution that only the user's correction leads to.
func TestRecipes(t *testing.T) {
	s := startService(t, api.Config{})
	photo := photoFile(t, newspaper(synth.Puzzle{Givens: misprinted}))
	truth := strings.ReplaceAll(synth.Givens9, ".", "0")

	for _, r := range []struct {
		language, file, main, command string
		programs                      []string
		slow                          bool
	}{
		{language: "sh", file: "recipe.sh", command: "sh -e recipe.sh && test -s solved.jpg", programs: []string{"curl", "jq"}},
		{
			language: "kotlin", file: "Recipe.kt", programs: []string{"kotlinc", "java"}, slow: true,
			command: `json=/usr/share/java/json-android.jar
				kotlinc -cp $json Recipe.kt -include-runtime -d recipe.jar && java -cp $json:recipe.jar RecipeKt`,
			main: `fun main() = println(readSudoku(System.getenv("server"), java.io.File(System.getenv("photo")).readBytes()) {
					val name = it.getString("cell")
					System.getenv("truth")[(name[1] - '1') * 9 + (name[3] - '1')] - '0'
				}.getJSONArray("puzzles").getJSONObject(0).getString("solution"))`,
		},
		{
			language: "dart", file: "recipe.dart", command: "dart --disable-dart-dev recipe.dart", programs: []string{"dart"}, slow: true,
			main: `void main() async {
					final env = Platform.environment;
					final answer = await readSudoku(env['server']!, File(env['photo']!).readAsBytesSync(),
						(c) async => int.parse(env['truth']![int.parse(c['cell'][1]) * 9 + int.parse(c['cell'][3]) - 10]));
					print(answer['puzzles'][0]['solution']);
				}`,
		},
	} {
		t.Run(r.language, func(t *testing.T) {
			if r.slow && !*allRecipes {
				t.Skip("runs with -all-recipes")
			}
			for _, program := range r.programs {
				if _, err := exec.LookPath(program); err != nil {
					t.Skip(err)
				}
			}
			command := exec.Command("sh", "-c", r.command)
			command.Dir = filepath.Dir(tempFile(t, r.file, []byte(recipe(t, r.language)+r.main)))
			command.Env = append(os.Environ(), "server="+s.url, "photo="+photo, "truth="+truth, "no_proxy=127.0.0.1")
			if output, err := command.CombinedOutput(); err != nil || !strings.Contains(string(output), synth.Solution9) {
				t.Errorf("%v, with no solution in:\n%s", err, output)
			}
		})
	}

	t.Run("js", func(t *testing.T) {
		file, err := os.ReadFile(photo)
		if err != nil {
			t.Fatal(err)
		}
		got := evaluate[string](openTab(t, s.url), recipe(t, "js")+js(`
			readSudoku(location.origin, Uint8Array.from(atob(%s), c => c.charCodeAt(0)), ({cell}) => Number(%s[cell[1] * 9 + Number(cell[3]) - 10]))
				.then(answer => answer.puzzles[0].solution)`, file, truth))
		if got != synth.Solution9 {
			t.Errorf("the solution is %q", got)
		}
	})
}
