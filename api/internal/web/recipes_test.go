package web_test

import (
	"bytes"
	"encoding/json"
	"flag"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/inkdoku/inkdoku/api"
	"github.com/inkdoku/inkdoku/scan"
	"github.com/inkdoku/inkdoku/tools/synth"
)

var allRecipes = flag.Bool("all-recipes", false, "also run the Kotlin and Dart recipes, which are slow to compile")

// codeIn joins a page's blocks of one language.
func codeIn(t *testing.T, page, language string) (code string) {
	t.Helper()
	manual, err := os.ReadFile("../../../docs/" + page)
	if err != nil {
		t.Fatal(err)
	}
	for _, rest := range strings.Split(string(manual), "```"+language+"\n")[1:] {
		block, _, _ := strings.Cut(rest, "```")
		code += block
	}
	if code == "" {
		t.Fatalf("%s has no %s", page, language)
	}
	return code
}

func recipe(t *testing.T, language string) string {
	t.Helper()
	return codeIn(t, "recipes.md", language)
}

func needPrograms(t *testing.T, programs ...string) {
	t.Helper()
	for _, program := range programs {
		if _, err := exec.LookPath(program); err != nil {
			t.Skip(err)
		}
	}
}

// startBrokenProxy answers as a proxy does whose service is down.
func startBrokenProxy(t *testing.T) (url string) {
	proxy := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		_, _ = io.Copy(io.Discard, r.Body)
		w.Header().Set("Content-Type", "text/html")
		if r.Method == http.MethodPost {
			w.WriteHeader(http.StatusBadGateway)
		}
		_, _ = io.WriteString(w, "<h1>Bad Gateway</h1>")
	}))
	t.Cleanup(proxy.Close)
	return proxy.URL
}

// Each recipe gets a photo with a misprint, and prints the solution that only the user's correction leads to.
// Each also meets a broken proxy, and tells its status.
func TestRecipes(t *testing.T) {
	s := startService(t, api.Config{})
	photo := photoFile(t, newspaper(synth.Puzzle{Givens: misprinted}))
	proxy := startBrokenProxy(t)
	truth := strings.ReplaceAll(synth.Givens9, ".", "0")

	for _, r := range []struct {
		language, file, main, command string
		programs                      []string
		slow                          bool
	}{
		{language: "sh", file: "recipe.sh", command: "sh -e recipe.sh && test -s solved.jpg && ! server=$proxy sh -e recipe.sh", programs: []string{"curl", "jq"}},
		{
			language: "kotlin", file: "Recipe.kt", programs: []string{"kotlinc", "java"}, slow: true,
			command: `json=/usr/share/java/json-android.jar
				kotlinc -cp $json Recipe.kt -include-runtime -d recipe.jar && java -cp $json:recipe.jar RecipeKt`,
			main: `fun main() {
				try { scan(System.getenv("proxy"), ByteArray(1)) } catch (p: Problem) { println(p.message) }
				println(readSudoku(System.getenv("server"), java.io.File(System.getenv("photo")).readBytes()) {
					val name = it.getString("cell")
					System.getenv("truth")[(name[1] - '1') * 9 + (name[3] - '1')] - '0'
				}.getJSONArray("puzzles").getJSONObject(0).getString("solution")) }`,
		},
		{
			language: "dart", file: "recipe.dart", command: "dart --disable-dart-dev recipe.dart", programs: []string{"dart"}, slow: true,
			main: `void main() async {
					final env = Platform.environment;
					try { await scan(env['proxy']!, [0]); } on Problem catch (p) { print(p.detail); }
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
			needPrograms(t, r.programs...)
			command := exec.Command("sh", "-c", r.command)
			command.Dir = filepath.Dir(tempFile(t, r.file, []byte(recipe(t, r.language)+r.main)))
			command.Env = append(os.Environ(), "server="+s.url, "photo="+photo, "truth="+truth, "proxy="+proxy, "no_proxy=127.0.0.1")
			output, err := command.CombinedOutput()
			if err != nil || !strings.Contains(string(output), synth.Solution9) || !strings.Contains(string(output), ": 502\n") {
				t.Errorf("%v, with no solution or no status in:\n%s", err, output)
			}
		})
	}

	t.Run("js", func(t *testing.T) {
		file, err := os.ReadFile(photo)
		if err != nil {
			t.Fatal(err)
		}
		b := openTab(t, s.url)
		got := evaluate[string](b, recipe(t, "js")+js(`
			readSudoku(location.origin, Uint8Array.from(atob(%s), c => c.charCodeAt(0)), ({cell}) => Number(%s[cell[1] * 9 + Number(cell[3]) - 10]))
				.then(answer => answer.puzzles[0].solution)`, file, truth))
		if got != synth.Solution9 {
			t.Errorf("the solution is %q", got)
		}
		b.expectedFailures = []string{"status of 502"}
		b.do(chromedp.Navigate(proxy))
		if got := evaluate[string](b, recipe(t, "js")+`scan(location.origin, "x").catch(e => e.cause + ", " + e.message)`); got != "unexpected, Unexpected answer: 502" {
			t.Errorf("behind a broken proxy: %s", got)
		}
	})
}

func TestBuildingAScanner(t *testing.T) {
	const page = "building-a-scanner.md"
	s := startService(t, api.Config{})
	t.Run("sh", func(t *testing.T) {
		needPrograms(t, "bash", "convert", "curl", "jq")
		photo, _ := filepath.Abs("../../../samples/handwritten.jpg")
		command := exec.Command("bash", "-eo", "pipefail", "-c", codeIn(t, page, "sh")+"identify grid.jpg; head -c 4 puzzle.pdf")
		command.Dir, command.Env = t.TempDir(), append(os.Environ(), "server="+s.url, "photo="+photo, "no_proxy=127.0.0.1")
		output, err := command.CombinedOutput()
		for _, want := range []string{`"ready":true`, `"reason":"dark"`, `{"verdict":"`, "grid.jpg JPEG", "%PDF"} {
			if err != nil || !strings.Contains(string(output), want) || strings.Contains(string(output), "null") {
				t.Fatalf("%v, with a null or no %s in:\n%s", err, want, output)
			}
		}
	})
	t.Run("js", func(t *testing.T) {
		got := evaluate[string](openTab(t, s.url), codeIn(t, page, "js")+`(async () => {
			const preview = Object.assign(new Image(), {src: "samples/puzzle.jpg"}), shown = [];
			await preview.decode();
			Object.assign(preview, {videoWidth: preview.width, videoHeight: preview.height});
			await aim(location.origin, preview, found => shown.push(found.grids[0].size));
			return shown.join();
		})()`)
		if got != "9,9" {
			t.Errorf("it showed grids of the sizes %s", got)
		}
	})
}

// With truthful answers, a hidden given stays a given, and no right digit is called a mistake.
func TestARecipeRecoversCoveredDigits(t *testing.T) {
	const photos = "../../../../shared/photos/"
	labels, err := os.ReadFile(photos + "labels.jsonl")
	if err != nil {
		t.Skip("no labelled photos: ", err)
	}
	b := openTab(t, startService(t, api.Config{}).url)
	b.expectedFailures = []string{"status of 422"}
	b.run(recipe(t, "js"))
	tried := 0
	for line := range bytes.Lines(labels) {
		var label struct {
			Image, Givens, Entries string
			Mistakes               []string
		}
		if err := json.Unmarshal(line, &label); err != nil {
			t.Fatal(err)
		}
		if !strings.HasPrefix(label.Image, "measure/covered/") || label.Entries == "" {
			continue
		}
		photo, err := os.ReadFile(photos + label.Image)
		if err != nil {
			t.Fatal(err)
		}
		got := evaluate[scan.Puzzle](b, js(`readSudoku(location.origin, Uint8Array.fromBase64(%s), ({cell}) => Number(%s[cell[1] * 9 + Number(cell[3]) - 10]))
			.then(answer => answer.puzzles[0])`, photo, strings.ReplaceAll(merged(label.Givens, label.Entries), ".", "0")))
		tried++
		for i := range label.Givens {
			if label.Givens[i] != '.' && got.Givens[i] != label.Givens[i] {
				t.Errorf("%s: the given in cell %d is lost; the entry there is %c", label.Image, i, got.Entries[i])
			}
		}
		for _, mistake := range got.Check.Mistakes {
			if !slices.Contains(label.Mistakes, string(mistake.Cell)) {
				t.Errorf("%s: %s is right, and is called a mistake", label.Image, mistake.Cell)
			}
		}
	}
	t.Logf("%d photos", tried)
	if tried == 0 {
		t.Error("no photo was tried")
	}
}
