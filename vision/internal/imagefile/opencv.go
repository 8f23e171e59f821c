package imagefile

import (
	"encoding/binary"
	"image"

	"gocv.io/x/gocv"
)

// WebP and BMP go through OpenCV, which knows more of their variants than
// Go's decoders do. It cannot read a header alone, so that is done here.

func isWebP(data []byte) bool { return hasAt(data, 0, "RIFF") && hasAt(data, 8, "WEBP") }

func openWebP(data []byte) (source, error) {
	const riffHeadSize, chunkHeadSize, animationFlag = 12, 8, 0x02
	le := binary.LittleEndian
	if uint64(le.Uint32(data[4:]))+chunkHeadSize > uint64(len(data)) {
		return source{}, cutShort(formatWebP)
	}
	// OpenCV offers a file with a bad WebP header to its DICOM and GDAL readers, which look for these marks.
	if hasAt(data, 128, "DICM") || hasAt(data, 140, "DTED") {
		return source{}, damaged(formatWebP)
	}
	var canvas, frame image.Point
	turn := asStored
	for rest := data[riffHeadSize:]; len(rest) >= chunkHeadSize; {
		kind, length, body := string(rest[:4]), le.Uint32(rest[4:]), rest[chunkHeadSize:]
		after := skip(body, length)
		body, rest = body[:len(body)-len(after)], skip(after, length%2)
		switch {
		case kind == "VP8X" && len(body) >= 10:
			if body[0]&animationFlag != 0 {
				return source{}, unsupportedKind("animated " + formatWebP)
			}
			canvas = larger(canvas, image.Pt(int(le.Uint32(body[3:])>>8)+1, int(le.Uint32(body[6:])>>8)+1))
		case kind == "VP8 " && len(body) >= 10:
			frame = larger(frame, image.Pt(int(le.Uint16(body[6:])&0x3fff), int(le.Uint16(body[8:])&0x3fff)))
		case kind == "VP8L" && len(body) >= 5:
			bits := le.Uint32(body[1:])
			frame = larger(frame, image.Pt(int(bits&0x3fff)+1, int(bits>>14&0x3fff)+1))
		case kind == "EXIF":
			turn = exifOrientation(body)
		}
	}
	src := openCVSource(formatWebP, data, larger(canvas, frame))
	src.orientation = turn
	return src, nil
}

func larger(a, b image.Point) image.Point { return image.Pt(max(a.X, b.X), max(a.Y, b.Y)) }

func openCVSource(name formatName, data []byte, size image.Point) source {
	return source{stored: size, orientation: asStored, decode: func(int, bool) (*raster, error) {
		var w workbench
		r, refused := w.decode(name, data, size)
		if err := w.close(); err != nil {
			return nil, err
		}
		return r, refused
	}}
}

func (w *workbench) decode(name formatName, data []byte, size image.Point) (*raster, error) {
	const depthMask = 7
	m := w.newMat()
	if err := gocv.IMDecodeIntoMat(data, gocv.IMReadUnchanged, &m); err != nil || m.Empty() || sizeOf(m) != size {
		return nil, damaged(name)
	}
	switch m.Type() & depthMask {
	case gocv.MatTypeCV8U:
	case gocv.MatTypeCV16U:
		w.check(m.ConvertToWithParams(&m, gocv.MatTypeCV8U, 1.0/257, 0))
	case gocv.MatTypeCV32F:
		w.check(m.ConvertToWithParams(&m, gocv.MatTypeCV8U, 255, 0))
	default:
		return nil, unsupportedKind(name)
	}

	bounds := image.Rectangle{Max: size}
	switch m.Channels() {
	case 1:
		luma := image.NewGray(bounds)
		w.orient(m, w.viewGrey(luma), asStored)
		return &raster{luma: luma}, nil
	case 3:
		rgba := image.NewRGBA(bounds)
		w.convert(m, w.viewRGBA(rgba), gocv.ColorBGRToRGBA)
		return &raster{rgba: rgba}, nil
	case 4:
		rgba := image.NewRGBA(bounds)
		w.convert(m, w.viewRGBA(rgba), gocv.ColorBGRAToRGBA)
		if m.Mean().Val4 == 0 { // a fourth byte that is mere padding, as in many a BMP
			for i := 3; i < len(rgba.Pix); i += 4 {
				rgba.Pix[i] = 255
			}
		}
		makeOpaque(rgba.Pix, straight)
		return &raster{rgba: rgba}, nil
	default:
		return nil, unsupportedKind(name)
	}
}
