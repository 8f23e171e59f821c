package imagefile

import (
	"image"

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
	return scaled(r.luma, size, o)
}

func (r *raster) chroma(size image.Point, o orientation) (planes [2]*image.Gray, err error) {
	planes = [2]*image.Gray{r.cb, r.cr}
	if r.rgba != nil {
		var w workbench
		merged := w.newMat()
		w.convert(w.resized(w.viewRGBA(r.rgba), size), merged, gocv.ColorRGBToYCrCb)
		for i, channel := range []int{2, 1} {
			planes[i] = image.NewGray(image.Rectangle{Max: size})
			view := w.viewGrey(planes[i])
			w.check(gocv.ExtractChannel(merged, &view, channel))
		}
		err = w.close()
	}
	for i, plane := range planes {
		if plane != nil && err == nil {
			planes[i], err = scaled(plane, size, o)
		}
	}
	return planes, err
}

func (r *raster) colour(size image.Point, o orientation) (*image.RGBA, error) {
	var w workbench
	if r.rgba != nil {
		out := image.NewRGBA(image.Rectangle{Max: o.size(size)})
		w.scale(w.viewRGBA(r.rgba), w.viewRGBA(out), o)
		return out, w.close()
	}
	// Planes are scaled and turned before they are merged, as that moves the fewest bytes.
	luma, err := scaled(r.luma, size, o)
	if err != nil {
		return nil, err
	}
	out := image.NewRGBA(luma.Rect)
	if r.cb == nil {
		w.convert(w.viewGrey(luma), w.viewRGBA(out), gocv.ColorGrayToBGRA)
		return out, w.close()
	}
	chroma, err := r.chroma(halve(size, 1), o)
	if err == nil {
		fillRGBA(out, luma, chroma)
	}
	return out, err
}

// scaled returns a plane resized and then turned: the plane itself, if neither is needed.
func scaled(plane *image.Gray, size image.Point, o orientation) (*image.Gray, error) {
	if size == plane.Rect.Size() && o == asStored {
		return plane, nil
	}
	var w workbench
	out := image.NewGray(image.Rectangle{Max: o.size(size)})
	w.scale(w.viewGrey(plane), w.viewGrey(out), o)
	return out, w.close()
}

// alphaKind says whether colours have been multiplied by their alpha.
type alphaKind bool

const straight, premultiplied alphaKind = false, true

// makeOpaque lays RGBA pixels on white, in place, or on black if nothing
// would show on white, as with a puzzle exported from a dark theme.
func makeOpaque(pix []byte, kind alphaKind) {
	over := func(value, alpha uint8, backdrop int) uint8 {
		weight := int(alpha)
		if kind == premultiplied {
			weight = 255
		}
		return uint8(min(255, (int(value)*weight+backdrop*(255-int(alpha))+127)/255))
	}
	backdrop := 0
	for p := pix; len(p) >= 4 && backdrop == 0; p = p[4:] {
		if over(min(p[0], p[1], p[2]), p[3], 255) < 255*3/4 {
			backdrop = 255
		}
	}
	for ; len(pix) >= 4; pix = pix[4:] {
		if alpha := pix[3]; alpha != 255 {
			for i, value := range pix[:3] {
				pix[i] = over(value, alpha, backdrop)
			}
			pix[3] = 255
		}
	}
}
