package main

import (
	"fmt"
	"os"
	"path/filepath"
)

// usualPhotos are baseline JPEGs from several sources. The first is also saved in the other formats.
var usualPhotos = []string{
	"full-size/wichtounet-image1081.original.jpg", // 13 MP
	"full-size/wichtounet-image1001.original.jpg", // 8 MP
	"full-size/wichtounet-image1004.original.jpg",
	"full-size/wichtounet-image1039.original.jpg",
	"uploads/48-megapixel.jpg",
	"messy/matlab-deep-learning-0001_01.jpg", // 7 MP
	"messy/josephstanderfer-weirdNines.jpg",  // 3 MP
	"wild/iammohitm-test_3.jpg",
	"strangers/theophileblard-0002_01.jpg",
	"strangers/theophileblard-0008_01.jpg",
	"strangers/theophileblard-0009_01.jpg",
	"strangers/theophileblard-0010_04.jpg",
}

// cameraFiles returns the files of a folder, or the usual photos if none is named.
func cameraFiles(folder string) (paths []string, err error) {
	if folder != "" {
		if paths, err = filepath.Glob(filepath.Join(folder, "*")); err != nil || len(paths) == 0 {
			return nil, fmt.Errorf("no photos in %s", folder)
		}
		return paths, nil
	}
	for _, name := range usualPhotos {
		path := filepath.Join("../shared/photos/measure", name)
		if _, err := os.Stat(path); err != nil {
			return nil, fmt.Errorf("%w; name a folder of photos with -photos", err)
		}
		paths = append(paths, path)
	}
	return paths, nil
}
