package imagefile

import (
	"encoding/binary"
	"iter"
	"slices"
)

// box is one box of the ISO base media format, the container of HEIC and AVIF.
type box struct {
	kind []byte // four letters, in place in the file
	body []byte
	cut  bool // it claims more bytes than there are
}

const (
	boxHeadSize     = 8
	fullBoxHeadSize = 4 // the version and flags with which some bodies start
)

// boxes yields the boxes that follow one another in data.
func boxes(data []byte) iter.Seq[box] {
	return func(yield func(box) bool) {
		for len(data) >= boxHeadSize {
			size, head := uint64(binary.BigEndian.Uint32(data)), uint64(boxHeadSize)
			switch {
			case size == 0: // to the end
				size = uint64(len(data))
			case size == 1 && len(data) >= 2*boxHeadSize:
				size, head = binary.BigEndian.Uint64(data[boxHeadSize:]), 2*boxHeadSize
			}
			end := min(size, uint64(len(data)))
			if size < head || !yield(box{kind: data[4:8], body: data[head:end], cut: end < size}) {
				return
			}
			data = data[end:]
		}
	}
}

func findBox(data []byte, kind string) []byte {
	for b := range boxes(data) {
		if string(b.kind) == kind {
			return b.body
		}
	}
	return nil
}

// hasBrand matches a file that names one of brands as its own, or as compatible.
func hasBrand(brands ...string) func([]byte) bool {
	return func(data []byte) bool {
		if !hasAt(data, 4, "ftyp") {
			return false
		}
		for brand := range slices.Chunk(findBox(data, "ftyp"), 4) {
			if slices.Contains(brands, string(brand)) {
				return true
			}
		}
		return false
	}
}

// topBoxesAreWhole ignores boxes of other kinds, since phones append trailers that are not boxes at all.
func topBoxesAreWhole(data []byte) bool {
	for b := range boxes(data) {
		if b.cut && slices.Contains([]string{"ftyp", "meta", "mdat"}, string(b.kind)) {
			return false
		}
	}
	return true
}

// withoutCompanions returns a copy of data that older libheifs can read.
//
// Since iOS 18 a photo's depth map, mattes and metadata also belong to its HDR
// rendition, which libheif before 1.18 does not know, and it refuses the whole
// file. None of them matters here, so their references get a meaningless name.
func withoutCompanions(data []byte) []byte {
	data = slices.Clone(data)
	references := findBox(skip(findBox(data, "meta"), fullBoxHeadSize), "iref")
	for b := range boxes(skip(references, fullBoxHeadSize)) {
		if slices.Contains([]string{"auxl", "cdsc", "thmb"}, string(b.kind)) {
			copy(b.kind, "free")
		}
	}
	return data
}
