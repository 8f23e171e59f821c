package main

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/inkdoku/inkdoku/tools/synth"
)

// family is the faces that one line of the list selects.
type family []*synth.Face

// loadFaces returns the listed families by role.
func loadFaces(list, folder string) (map[string][]family, error) {
	text, err := os.ReadFile(list)
	if err != nil {
		return nil, err
	}
	roles := map[string][]family{}
	for line := range strings.Lines(string(text)) {
		fields := strings.Fields(line)
		if len(fields) == 0 || fields[0] == "#" {
			continue
		}
		if len(fields) != 3 {
			return nil, fmt.Errorf("%s: %q is not a role, a package and a pattern", list, line)
		}
		faces, err := loadFamily(filepath.Join(folder, fields[1]), fields[2])
		if err != nil {
			return nil, err
		}
		roles[fields[0]] = append(roles[fields[0]], faces)
	}
	return roles, nil
}

func loadFamily(folder, pattern string) (family, error) {
	wanted, err := regexp.Compile(pattern)
	if err != nil {
		return nil, err
	}
	var faces family
	files := os.DirFS(folder)
	err = fs.WalkDir(files, ".", func(path string, entry fs.DirEntry, err error) error {
		if err != nil {
			return err
		}
		if kind := filepath.Ext(path); !entry.Type().IsRegular() || kind != ".ttf" && kind != ".otf" || !wanted.MatchString(entry.Name()) {
			return nil
		}
		file, err := fs.ReadFile(files, path)
		if err != nil {
			return err
		}
		face, err := synth.ParseFace(file)
		if err != nil {
			return fmt.Errorf("%s: %w", path, err)
		}
		faces = append(faces, face)
		return nil
	})
	if err != nil {
		return nil, fmt.Errorf("%s: %w", folder, err)
	}
	if len(faces) == 0 {
		return nil, fmt.Errorf("%s: no face matches %s", folder, pattern)
	}
	return faces, nil
}
