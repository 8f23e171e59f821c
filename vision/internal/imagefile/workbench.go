package imagefile

import (
	"errors"
	"fmt"
	"image"
	"runtime"

	"gocv.io/x/gocv"
)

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

// scale fills dst with src, resized and then turned.
func (w *workbench) scale(src, dst gocv.Mat, o orientation) {
	size := o.size(sizeOf(dst))
	if o == asStored && size != sizeOf(src) {
		w.resize(src, dst, size)
	} else {
		w.orient(w.resized(src, size), dst, o)
	}
}

func (w *workbench) resized(src gocv.Mat, size image.Point) gocv.Mat {
	if size == sizeOf(src) {
		return src
	}
	dst := w.newMat()
	w.resize(src, dst, size)
	return dst
}

// resize scales bilinearly, by at most a half at a time: that takes in every
// pixel, as OpenCV's area filter does, at a fraction of its cost.
func (w *workbench) resize(src, dst gocv.Mat, size image.Point) {
	for w.err == nil {
		step := larger(size, halve(sizeOf(src), 1))
		if step == size {
			w.check(gocv.Resize(src, &dst, size, 0, 0, gocv.InterpolationLinear))
			return
		}
		next := w.newMat()
		w.check(gocv.Resize(src, &next, step, 0, 0, gocv.InterpolationLinear))
		src = next
	}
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
