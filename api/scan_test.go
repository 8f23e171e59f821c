package api

import (
	"bytes"
	"context"
	"encoding/base64"
	"encoding/binary"
	"fmt"
	"image"
	_ "image/jpeg"
	_ "image/png"
	"net/http"
	"net/url"
	"os"
	"reflect"
	"regexp"
	"strings"
	"testing"

	"github.com/inkdoku/inkdoku/api/wire"
	"github.com/inkdoku/inkdoku/scan"
	"github.com/inkdoku/inkdoku/solver"
	"github.com/inkdoku/inkdoku/tools/synth"
)

type scanAnswer struct {
	Puzzles []scan.Puzzle
	Overlay string
}

func wantPicture(t *testing.T, file []byte, format string, width int) {
	t.Helper()
	config, got, err := image.DecodeConfig(bytes.NewReader(file))
	if err != nil || got != format || config.Width != width {
		t.Errorf("got a %s %d wide (error %v), want a %s %d wide", got, config.Width, err, format, width)
	}
}

func TestPhotoInAndOverlayOut(t *testing.T) {
	s := serve(t, nil, Config{})
	formType, form := formOf(part{`name="image"; filename="p.jpg"`, string(puzzlePhoto())}, part{`name="rules"`, "classic"})
	for contentType, body := range map[string][]byte{
		"image/jpeg":       puzzlePhoto(),
		formType:           form,
		"application/json": fmt.Appendf(nil, `{"image":%q,"rules":["classic"]}`, base64.StdEncoding.EncodeToString(puzzlePhoto())),
	} {
		got := s.postAsDocumented("/v1/scan?overlay_size=320", contentType, body)
		result := decode[scanAnswer](got.wantHeader("Puzzle-Status", "solved").wantHeader("Cache-Control", "no-store"))
		if puzzle := result.Puzzles[0]; puzzle.Givens != synth.Givens9 || puzzle.Solution != synth.Solution9 {
			t.Errorf("%s: read %s, solved as %s", contentType, puzzle.Givens, puzzle.Solution)
		}
		wantPicture(t, must(base64.StdEncoding.DecodeString(strings.TrimPrefix(result.Overlay, "data:image/jpeg;base64,"))), "jpeg", 320)
		timing := regexp.MustCompile(`^upload;dur=[0-9.]+, queue;dur=[0-9.]+, decode;dur=[0-9.]+, .*, total;dur=[0-9.]+$`)
		if header := got.header.Get("Server-Timing"); !timing.MatchString(header) {
			t.Errorf("Server-Timing is %q", header)
		}
	}
}

func TestAcceptChoosesJSONOrPicture(t *testing.T) {
	s := serve(t, nil, Config{})
	for accept, want := range map[string]string{
		"image/jpeg": "image/jpeg", "image/png": "image/png", "image/*": "image/jpeg",
		"image/png, application/problem+json": "image/png", "application/json;q=0.5, image/png": "image/png",
		"*/*": "application/json", "application/json, image/jpeg": "application/json", "text/csv": "application/json",
		"text/html, image/gif, image/jpeg, */*; q=0.2":      "application/json",
		"application/json; charset=utf-8, image/jpeg;q=0.1": "application/json", "application/json;version=2;q=0.1, IMAGE/PNG": "image/png",
	} {
		got := s.post("/v1/scan", smallPhoto(), "Accept", accept).wantStatus(200)
		got.wantHeader("Content-Type", want).wantHeader("Puzzle-Status", "solved").wantHeader("Vary", "Accept")
		if format, isPicture := strings.CutPrefix(want, "image/"); isPicture {
			wantPicture(t, got.body, format, 640)
		}
	}
	s.post("/v1/scan?overlay=none", smallPhoto(), "Accept", "image/jpeg").wantProblem(400, wire.BadRequest, "overlay")
	s.post("/v1/scan", []byte("no photo"), "Accept", "image/jpeg").wantProblem(415, wire.UnsupportedImage, "")
}

func TestCorrectionsAndPostingBack(t *testing.T) {
	s := serve(t, nil, Config{})
	misprint := photoOf(synth.Puzzle{Givens: "7" + synth.Givens9[1:]})
	clashing := decode[scanAnswer](s.post("/v1/scan?overlay=none", misprint))
	if puzzle := clashing.Puzzles[0]; puzzle.Status != solver.Invalid || len(puzzle.Conflicts) == 0 || clashing.Overlay != "" {
		t.Fatalf("status %s with conflicts %v", puzzle.Status, puzzle.Conflicts)
	}

	query := url.Values{"givens": {"." + strings.Repeat("?", 80)}, "entries": {"?3" + strings.Repeat("?", 79)}, "hint": {"true"}, "puzzle": {"0"}}
	got := s.postAsDocumented("/v1/scan?"+query.Encode(), "application/octet-stream", misprint)
	mended := decode[scanAnswer](got).Puzzles[0]
	wrong := []solver.Mistake{{Cell: "r1c2", Written: 3, Expected: 6}}
	if mended.Solution != synth.Solution9 || !reflect.DeepEqual(mended.Check.Mistakes, wrong) || !reflect.DeepEqual(mended.Hint.Mistakes, wrong) {
		t.Errorf("solution %s, check %+v, hint %+v", mended.Solution, mended.Check, mended.Hint)
	}

	asItCame := string(decode[struct{ Puzzles []member }](got).Puzzles[0])
	if check := decode[wire.CheckAnswer](s.postJSON("/v1/check", asItCame)); !reflect.DeepEqual(check.Mistakes, wrong) {
		t.Errorf("posted back, its mistakes are %v", check.Mistakes)
	}
}

func TestKillerIsReadAndPostedBack(t *testing.T) {
	s := serve(t, nil, Config{})
	got := s.post("/v1/scan?overlay=none&hint=true", must(os.ReadFile("../samples/killer.jpg")))
	killer := decode[scanAnswer](got).Puzzles[0]
	if len(killer.Cages) == 0 || len(killer.Shapes) == 0 || killer.Status != solver.Solved {
		t.Fatalf("%d cages and %d shapes, with the status %s", len(killer.Cages), len(killer.Shapes), killer.Status)
	}
	asItCame := string(decode[struct{ Puzzles []member }](got).Puzzles[0])
	if typed := decode[wire.SolveAnswer](s.postJSON("/v1/solve", asItCame)); typed.Solution != killer.Solution {
		t.Errorf("posted back, its solution is %q", typed.Solution)
	}
}

// withClaimedSize makes a tiny JPEG whose header claims to be side pixels square.
func withClaimedSize(jpeg []byte, side uint16) []byte {
	forged := bytes.Clone(jpeg[:2000])
	frame := bytes.Index(forged, []byte{0xFF, 0xC0})
	binary.BigEndian.PutUint16(forged[frame+5:], side)
	binary.BigEndian.PutUint16(forged[frame+7:], side)
	return append(forged, 0xFF, 0xD9)
}

func TestBadPhotosHarmNoOtherRequest(t *testing.T) {
	s := serve(t, nil, Config{})
	s.post("/v1/scan", nil).wantProblem(400, wire.BadRequest, "empty")
	s.post("/v1/scan", puzzlePhoto()[:len(puzzlePhoto())/2]).wantProblem(400, wire.CorruptImage, "")
	s.post("/v1/scan", []byte("<html>not found</html>"), "Content-Type", "image/jpeg").wantProblem(415, wire.UnsupportedImage, "")
	s.post("/v1/scan", withClaimedSize(puzzlePhoto(), 60000)).wantProblem(413, wire.TooLarge, "210")
	s.post("/v1/scan", photoOf(synth.Puzzle{})).wantProblem(422, wire.NoGrid, "")
	s.post("/v1/scan?puzzle=1", smallPhoto()).wantProblem(400, wire.BadRequest, "puzzle")
	s.post("/v1/scan", smallPhoto()).wantStatus(200)
}

type upload struct {
	photo   []byte
	options scan.Options
}

// serveRecorder starts a service that hands over what its scanner is given.
func serveRecorder(t *testing.T) (*service, <-chan upload) {
	t.Helper()
	uploads := make(chan upload, 100)
	return serve(t, scannerFunc(func(_ context.Context, photo []byte, options scan.Options) (*scan.Result, error) {
		uploads <- upload{photo, options}
		return plainResult(), nil
	}), Config{}), uploads
}

func TestEveryWayOfSendingAPhoto(t *testing.T) {
	s, uploads := serveRecorder(t)
	photo := string(smallPhoto())
	encoded := base64.StdEncoding.EncodeToString(smallPhoto())
	type body struct{ contentType, content string }
	inForm := func(parts ...part) body {
		contentType, content := formOf(parts...)
		return body{contentType, string(content)}
	}
	for name, sent := range map[string]body{
		"unlabelled":               {"", photo},
		"curl --data-binary":       {"application/x-www-form-urlencoded", photo},
		"mislabelled as JSON":      {"application/json", photo},
		"mislabelled as a form":    {"multipart/form-data", photo},
		"a bare data URL":          {"text/plain", "data:image/png;base64," + encoded},
		"a data URL":               {"application/json; charset=utf-8", `{"image":"data:image/heic;base64,` + encoded + `"}`},
		"JSON labelled as text":    {"text/plain", "\uFEFF\r\n" + `{"client":{"image":1},"image":"` + encoded + `"}`},
		"Android's wrapped base64": {"application/json", `{"image":"` + encoded[:76] + `\n` + encoded[76:] + `\n"}`},
		"Swift's escaped slashes":  {"application/json", `{"image":"` + strings.ReplaceAll(encoded, "/", `\/`) + `"}`},
		"unpadded URL-safe base64": {"application/json", `{"image":"` + base64.RawURLEncoding.EncodeToString(smallPhoto()) + `"}`},
		"the only file":            inForm(part{`name="note"`, "héllo"}, part{`name="upload"; filename="a.png"`, photo}),
		"a file named as a field":  inForm(part{`name="puzzle"; filename="a.jpg"`, photo}),
		"image among files":        inForm(part{`name="other"; filename="b.jpg"`, "\xff\xd8"}, part{`name="image"; filename="a.jpg"`, photo}),
		"no file name":             inForm(part{`name="file"`, photo}),
		"an unescaped file name":   inForm(part{`name="image"; filename="my "best" <b>.jpg"`, photo}),
		"a data URL in a form":     inForm(part{`name="image"`, "data:image/jpeg;base64," + encoded}),
	} {
		if got := s.post("/v1/scan", []byte(sent.content), "Content-Type", sent.contentType); got.status != 200 {
			t.Errorf("%s: %s", name, got.body)
		} else if !bytes.Equal((<-uploads).photo, smallPhoto()) {
			t.Errorf("%s: the photo changed", name)
		}
	}

	chunked := s.request(http.MethodPost, "/v1/scan", bytes.Repeat(smallPhoto(), 30), "Expect", "100-continue")
	chunked.ContentLength = -1
	if s.do(chunked).wantStatus(200); !bytes.Equal((<-uploads).photo, bytes.Repeat(smallPhoto(), 30)) {
		t.Error("the chunked photo changed")
	}
}

func TestOptionsComeAlikeFromQueryFormAndJSON(t *testing.T) {
	s, uploads := serveRecorder(t)
	const givens = "[[1,0,0,0],[0,0,0,0],[0,0,0,0],[0,0,0,0]]"
	want := scan.Options{
		Rules: []string{"No Horse", "killer", "jigsaw"}, Box: solver.Box{Rows: 2, Columns: 2}, Regions: "aabbaabbccddccdd",
		Cages:   []solver.Cage{{Sum: 3, Cells: []solver.Cell{"r1c1", "r1c2"}}},
		Overlay: "reading", OverlaySize: 500, Hint: true, OCR: "net", Givens: givens, Entries: "?2??????????????", Puzzle: new(0),
	}
	texts := url.Values{
		"rules": {"No Horse, killer", "jigsaw"}, "box": {"2x2"}, "regions": {want.Regions}, "cages": {`[{"sum":3,"cells":["r1c1","r1c2"]}]`},
		"overlay": {"reading"}, "overlay_size": {"500"}, "hint": {"on"}, "ocr": {"net"}, "givens": {givens}, "entries": {want.Entries}, "puzzle": {"0"},
	}
	parts := []part{{`name="image"`, "photo"}}
	for name, values := range texts {
		for _, value := range values {
			parts = append(parts, part{`name="` + name + `"`, value})
		}
	}
	formType, form := formOf(parts...)
	const overridden = "/v1/scan?rules=diagonal&overlay=none&hint=false&puzzle=3&unknown=1"

	s.post("/v1/scan?"+texts.Encode(), []byte("photo")).wantStatus(200)
	s.post(overridden, form, "Content-Type", formType).wantStatus(200)
	s.postJSON(overridden+"&ocr=net", `{"image":"AAAA","rules":["No Horse","killer","jigsaw"],"box":{"rows":2,"columns":2},
		"regions":"aabbaabbccddccdd","cages":[{"sum":3,"cells":["r1c1","r1c2"]}],"overlay":"reading","overlay_size":"500",
		"hint":true,"ocr":null,"givens":`+givens+`,"entries":"?2??????????????","puzzle":0}`).wantStatus(200)
	for _, source := range []string{"query", "form", "JSON"} {
		if got := (<-uploads).options; !reflect.DeepEqual(got, want) {
			t.Errorf("from the %s: %+v\nwant %+v", source, got, want)
		}
	}
}

func TestBadUploadsAreRefusedByNameBeforeTheQueue(t *testing.T) {
	s, uploads := serveRecorder(t)
	for query, mention := range map[string]string{
		"rules=chess": "anti-knight", "clues=7": "clues", "page=0": "page", "cages=[": "cages", "cages=7": "cages",
		"overlay=sparkles": "overlay", "overlay_size=0": "overlay_size", "overlay_size=big": "overlay_size", "ocr=eyes": "ocr",
		"hint=maybe": "hint", "puzzle=-1": "puzzle", "puzzle=1.5": "puzzle", "givens=123": "givens", "entries=123": "entries", "box=wide": "box",
	} {
		s.post("/v1/scan?"+query, []byte("photo")).wantProblem(400, wire.BadRequest, mention)
	}
	for body, mention := range map[string]string{
		`{}`: "image", `{"image":null}`: "image", `{"image":""}`: "image", `{"image":7}`: "image", `{"image":"a*b!"}`: "base64",
		`{"image":"https://photos.invalid/a.jpg"}`: "fetches no URL", `{"image":"AAAA"`: "JSON", `["AAAA"]`: "JSON object",
		`{"image":"AAAA","hint":3}`: "hint", `{"image":"AAAA","rules":{}}`: "rules", `{"image":"AAAA"} {}`: "JSON",
	} {
		s.postJSON("/v1/scan", body).wantProblem(400, wire.BadRequest, mention)
	}
	s.postJSON("/v1/scan", `{"image":"AAAA","rules":"`+strings.Repeat(",", 2<<20)+`"}`).wantProblem(413, wire.TooLarge, "rules")

	file := part{`name="a"; filename="a.jpg"`, "\xff\xd8"}
	for mention, parts := range map[string][]part{
		"image": {{`name="rules"`, "x"}}, "2 photos": {file, file}, "100 parts": make([]part, 101),
	} {
		contentType, form := formOf(parts...)
		s.post("/v1/scan", form, "Content-Type", contentType).wantProblem(400, wire.BadRequest, mention)
	}
	contentType, form := formOf(file)
	s.post("/v1/scan", form[:len(form)-20], "Content-Type", contentType).wantProblem(400, wire.BadRequest, "cut short")
	s.post("/v1/scan", form, "Content-Type", "multipart/form-data").wantProblem(400, wire.BadRequest, "boundary")
	s.post("/v1/scan", form, "Content-Type", "multipart/form-data; boundary=other").wantProblem(400, wire.BadRequest, "boundary")
	if len(uploads) > 0 {
		t.Errorf("%d bad uploads reached the scanner", len(uploads))
	}
}

func FuzzUpload(f *testing.F) {
	contentType, form := formOf(part{`name="image"`, "\xff\xd8"}, part{`name="box"`, "2x3"})
	f.Add(contentType, form)
	f.Add("application/json", []byte(`{"image":"data:,AA\/A","rules":"x","givens":[[1]],"cages":"[]"}`))
	f.Add("", []byte("data:"))
	f.Fuzz(func(t *testing.T, contentType string, body []byte) {
		fields := wire.Fields{}
		photo, err := unpackUpload(contentType, bytes.Clone(body), fields)
		if err == nil {
			_, err = scanOptions(fields, "")
		}
		if err == nil && len(photo) == 0 || err != nil && wire.AsProblem(err).Code == wire.Internal {
			t.Errorf("%d bytes of photo, and the error %v", len(photo), err)
		}
	})
}
