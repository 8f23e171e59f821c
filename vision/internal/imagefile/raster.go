package imagefile

import (
	"errors"
	"fmt"
	"image"
	"runtime"

	"gocv.io/x/gocv"
)

// raster is one decoding of a file, as stored: either opaque rgba, or luma
// with or without chroma. Every image in it is packed and starts at (0, 0).
type raster struct {
	rgba          *image.RGBA
	luma          *image.Gray
	cb, cr        *image.Gray // perhaps smaller than luma
	colourSkipped bool        // the file has chroma, but it was not decoded
}

func (r *raster) grey(size image.Point, o orientation) (*image.Gray, error) {
	var w workbench
	if r.luma == nil {
		luma := image.NewGray(r.rgba.Rect)
		w.convert(w.viewRGBA(r.rgba), w.viewGrey(luma), gocv.ColorRGBAToGray)
		if err := w.close(); err != nil {
			return nil, err
		}
		r.luma = luma
	}
	if size == r.luma.Rect.Size() && o == asStored {
		return r.luma, nil
	}
	out := image.NewGray(image.Rectangle{Max: o.size(size)})
	w.orient(w.resized(w.viewGrey(r.luma), size), w.viewGrey(out), o)
	return out, w.close()
}

func (r *raster) chroma(size image.Point, o orientation) (planes [2]*image.Gray, err error) {
	var w workbench
	var cb, cr gocv.Mat
	switch {
	case r.rgba != nil:
		merged := w.newMat()
		w.convert(w.resized(w.viewRGBA(r.rgba), size), merged, gocv.ColorRGBToYCrCb)
		cb, cr = w.newMat(), w.newMat()
		w.check(gocv.ExtractChannel(merged, &cr, 1))
		w.check(gocv.ExtractChannel(merged, &cb, 2))
	case r.cb != nil:
		cb, cr = w.resized(w.viewGrey(r.cb), size), w.resized(w.viewGrey(r.cr), size)
	default:
		return planes, nil
	}
	for i, plane := range []gocv.Mat{cb, cr} {
		planes[i] = image.NewGray(image.Rectangle{Max: o.size(size)})
		w.orient(plane, w.viewGrey(planes[i]), o)
	}
	return planes, w.close()
}

func (r *raster) colour(size image.Point, o orientation) (*image.RGBA, error) {
	var w workbench
	out := image.NewRGBA(image.Rectangle{Max: o.size(size)})
	// Planes are scaled and turned before they are merged, as that moves the fewest bytes.
	plane := func(p *image.Gray) gocv.Mat { return w.oriented(w.resized(w.viewGrey(p), size), o) }
	switch {
	case r.rgba != nil:
		w.orient(w.resized(w.viewRGBA(r.rgba), size), w.viewRGBA(out), o)
	case r.cb == nil:
		w.convert(plane(r.luma), w.viewRGBA(out), gocv.ColorGrayToBGRA)
	default:
		merged := w.newMat()
		w.check(gocv.Merge([]gocv.Mat{plane(r.luma), plane(r.cr), plane(r.cb)}, &merged))
		rgb := w.newMat()
		w.convert(merged, rgb, gocv.ColorYCrCbToRGB)
		w.convert(rgb, w.viewRGBA(out), gocv.ColorBGRToBGRA)
	}
	return out, w.close()
}

// workbench owns the Mats of one job and collects its errors. A Mat may be a
// view of Go pixels, which OpenCV then reads or writes in place.
type workbench struct {
	mats   []gocv.Mat
	pinned runtime.Pinner
	err    error
}

func (w *workbench) check(err error) { w.err = errors.Join(w.err, err) }

// close frees everything and reports what went wrong. The workbench can be used again.
func (w *workbench) close() error {
	for _, m := range w.mats {
		w.check(m.Close())
	}
	w.mats = nil
	w.pinned.Unpin()
	if w.err != nil {
		return fmt.Errorf("imagefile: %w", w.err)
	}
	return nil
}

func (w *workbench) newMat() gocv.Mat {
	m := gocv.NewMat()
	w.mats = append(w.mats, m)
	return m
}

func (w *workbench) view(pix []byte, size image.Point, kind gocv.MatType) gocv.Mat {
	w.pinned.Pin(&pix[0])
	m, err := gocv.NewMatFromBytes(size.Y, size.X, kind, pix)
	if err != nil {
		w.check(err)
		return w.newMat()
	}
	w.mats = append(w.mats, m)
	return m
}

func (w *workbench) viewGrey(img *image.Gray) gocv.Mat {
	return w.view(img.Pix, img.Rect.Size(), gocv.MatTypeCV8UC1)
}

func (w *workbench) viewRGBA(img *image.RGBA) gocv.Mat {
	return w.view(img.Pix, img.Rect.Size(), gocv.MatTypeCV8UC4)
}

func (w *workbench) convert(src, dst gocv.Mat, code gocv.ColorConversionCode) {
	w.check(gocv.CvtColor(src, &dst, code))
}

// resized scales bilinearly, by at most a half at a time: that takes in every
// pixel, as OpenCV's area filter does, at a fraction of its cost.
func (w *workbench) resized(src gocv.Mat, size image.Point) gocv.Mat {
	for w.err == nil && sizeOf(src) != size {
		half, dst := halve(sizeOf(src), 1), w.newMat()
		step := image.Pt(max(size.X, half.X), max(size.Y, half.Y))
		w.check(gocv.Resize(src, &dst, step, 0, 0, gocv.InterpolationLinear))
		src = dst
	}
	return src
}

func (w *workbench) oriented(src gocv.Mat, o orientation) gocv.Mat {
	if o == asStored {
		return src
	}
	dst := w.newMat()
	w.orient(src, dst, o)
	return dst
}

// flipCodes are OpenCV's codes for the flip that follows any transposition.
var flipCodes = map[orientation]int{mirror: 1, turnHalf: -1, flip: 0, turnClockwise: 1, transverse: -1, turnAnticlockwise: 0}

func (w *workbench) orient(src, dst gocv.Mat, o orientation) {
	if o >= transpose {
		w.check(gocv.Transpose(src, &dst))
		src = dst
	}
	if code, ok := flipCodes[o]; ok {
		w.check(gocv.Flip(src, &dst, code))
	} else if o == asStored {
		w.check(src.CopyTo(&dst))
	}
}

func sizeOf(m gocv.Mat) image.Point { return image.Pt(m.Cols(), m.Rows()) }

// makeOpaque lays pixels with straight alpha on white, in place, or on black if
// nothing would show on white, as with a puzzle exported from a dark theme.
func makeOpaque(pix []byte) {
	backdrop := 0
	for p := pix; len(p) >= 4 && backdrop == 0; p = p[4:] {
		if darkness := 255 - int(min(p[0], p[1], p[2])); darkness*int(p[3]) > 255*255/4 {
			backdrop = 255
		}
	}
	for ; len(pix) >= 4; pix = pix[4:] {
		if alpha := int(pix[3]); alpha != 255 {
			for i, v := range pix[:3] {
				pix[i] = uint8((int(v)*alpha + backdrop*(255-alpha) + 127) / 255)
			}
			pix[3] = 255
		}
	}
}
