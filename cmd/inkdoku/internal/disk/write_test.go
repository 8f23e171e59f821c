package disk

import (
	"bytes"
	"errors"
	"image"
	"image/jpeg"
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
)

func from(input string) Output {
	return Output{Source: func() (Digest, error) { return DigestOf(strings.NewReader(input)) }}
}

func TestEachKindOfOutputIsKnownAgain(t *testing.T) {
	var asJPEG, asPNG bytes.Buffer
	picture := image.NewGray(image.Rect(0, 0, 9, 9))
	if err := errors.Join(jpeg.Encode(&asJPEG, picture, nil), png.Encode(&asPNG, picture)); err != nil {
		t.Fatal(err)
	}
	for name, content := range map[string][]byte{
		"a.jpg": asJPEG.Bytes(), "a.png": asPNG.Bytes(), "a.pdf": []byte("%PDF-1.3\nstartxref\n9\n%%EOF\n"), "a.svg": []byte("<svg>        </svg>"),
	} {
		path := filepath.Join(t.TempDir(), name)
		if err := errors.Join(from("one").Write(path, content), from("one").Write(path, content)); err != nil {
			t.Fatal(err)
		}
		if err := from("other").Write(path, content); !errors.Is(err, ErrTaken) {
			t.Errorf("%s of another input: %v", name, err)
		}
		written, _ := os.ReadFile(path)
		if _, _, err := image.Decode(bytes.NewReader(written)); err != nil && !errors.Is(err, image.ErrFormat) {
			t.Errorf("%s: %v", name, err)
		}
		written[7]++
		if err := errors.Join(os.WriteFile(path, written, 0o600), from("one").Check(path)); !errors.Is(err, ErrTaken) {
			t.Errorf("%s, once edited: %v", name, err)
		}
	}
}

func TestEvenForceKeepsLinksAndPipes(t *testing.T) {
	t.Chdir(t.TempDir())
	if err := errors.Join(os.WriteFile("real", []byte("old"), 0o600), os.Symlink("real", "link"), syscall.Mkfifo("pipe", 0o600)); err != nil {
		t.Fatal(err)
	}
	forced := from("one")
	forced.Force = true
	if err := forced.Write("pipe", []byte("new")); err == nil {
		t.Error("a pipe was replaced")
	}
	err := forced.Write("link", []byte("new"))
	if content, _ := os.ReadFile("real"); err != nil || string(content) != "new" {
		t.Errorf("the link's target holds %q, %v", content, err)
	}
}
