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

func (w *workbench) own(m gocv.Mat) gocv.Mat {
	w.mats = append(w.mats, m)
	return m
}

func (w *workbench) newMat() gocv.Mat { return w.own(gocv.NewMat()) }

func (w *workbench) sized(size image.Point, kind gocv.MatType) gocv.Mat {
	return w.own(gocv.NewMatWithSize(size.Y, size.X, kind))
}

func (w *workbench) view(pix []byte, size image.Point, kind gocv.MatType) gocv.Mat {
	w.pinned.Pin(&pix[0])
	m, err := gocv.NewMatFromBytes(size.Y, size.X, kind, pix)
	if err != nil {
		w.check(err)
		return w.newMat()
	}
	return w.own(m)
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
	dst := w.sized(size, src.Type())
	w.resize(src, dst, size)
	return dst
}

// resize halves while it can, and then scales bilinearly: that takes in every
// pixel, as OpenCV's area filter does, at a fraction of its cost.
func (w *workbench) resize(src, dst gocv.Mat, size image.Point) {
	for w.err == nil {
		half := halve(sizeOf(src), 1)
		if half == size {
			w.halve(src, dst)
			return
		}
		if larger(half, size) != half {
			w.check(gocv.Resize(src, &dst, size, 0, 0, gocv.InterpolationLinear))
			return
		}
		next := w.sized(half, src.Type())
		w.halve(src, next)
		src = next
	}
}

// halve averages each 2x2 block, and an odd last row or column apart, as libjpeg does.
// Scaling an odd side as a whole would drift onto one pixel of each pair, and lose hairlines.
func (w *workbench) halve(src, dst gocv.Mat) {
	spans := func(side int) [2][2]int { return [2][2]int{{0, side &^ 1}, {side &^ 1, side}} }
	for _, y := range spans(src.Rows()) {
		for _, x := range spans(src.Cols()) {
			if part := image.Rect(x[0], y[0], x[1], y[1]); !part.Empty() {
				at, size := part.Min.Div(2), halve(part.Size(), 1)
				from, to := w.own(src.Region(part)), w.own(dst.Region(image.Rectangle{Min: at, Max: at.Add(size)}))
				w.check(gocv.Resize(from, &to, size, 0, 0, gocv.InterpolationLinear))
			}
		}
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
