package vision

import "image"

// Grey returns the photo's brightness, with a long side of at least so many pixels, as far as the file has them.
// The picture may be shared between calls, and must not be changed.
func (p *Photo) Grey(side int) (*image.Gray, error) { return p.page.Grey(min(side, finestSide)) }
