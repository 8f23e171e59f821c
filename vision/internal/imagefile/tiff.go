package imagefile

import (
	"context"
	"encoding/binary"
	"image"
	"slices"
)

func openTIFF(_ context.Context, data []byte, page int) (source, error) {
	const tagSubfileType, thumbnailOrMask = 254, 1 | 4
	if len(data) < 8 {
		return source{}, cutShort(formatTIFF)
	}
	var order binary.ByteOrder = binary.BigEndian
	if data[0] == 'I' {
		order = binary.LittleEndian
	}
	data = slices.Clone(data)
	var pages []uint32
	seen := map[uint32]bool{}
	for at := order.Uint32(data[4:]); at != 0 && !seen[at]; {
		seen[at] = true
		directory := skip(data, at)
		if len(directory) < 2 {
			return source{}, cutShort(formatTIFF)
		}
		order.PutUint32(data[4:], at)
		isPage := true
		for tag, value := range tiffTags(data) {
			isPage = isPage && (tag != tagSubfileType || value&thumbnailOrMask == 0)
		}
		if isPage {
			pages = append(pages, at)
		}
		at = 0
		if next := skip(directory, 2+12*uint32(order.Uint16(directory))); len(next) >= 4 {
			at = order.Uint32(next)
		}
	}
	if len(pages) == 0 {
		pages = []uint32{order.Uint32(data[4:])}
	}
	if page < 1 || page > len(pages) {
		return source{}, noPage(page, len(pages))
	}
	order.PutUint32(data[4:], pages[page-1])
	var size image.Point
	for tag, value := range tiffTags(data) {
		switch tag {
		case tagWidth:
			size.X = max(size.X, value)
		case tagHeight:
			size.Y = max(size.Y, value)
		}
	}
	// OpenCV's TIFF reader applies the orientation whatever it is told.
	src := openCVSource(formatTIFF, data, exifOrientation(data).size(size))
	src.pages = len(pages)
	return src, nil
}
