package imagefile

import (
	"bytes"
	"compress/zlib"
	"context"
	"io"
	"slices"
)

// pdfHints say what a PDF may hold, going by the names that occur in it. A hint that is wrongly true
// only costs time: they spare most files the further runs of Poppler that would find nothing.
type pdfHints struct {
	annotated bool // a player may have typed or inked on it
	pictured  bool // it may have JPEG or JPEG 2000 pictures
}

var (
	annotationNames = []string{"/FreeText", "/Widget", "/InkList", "/Stamp"}
	pictureNames    = []string{"/DCTDecode", "/JPXDecode"}
)

func mentions(data []byte, names []string) bool {
	return slices.ContainsFunc(names, func(name string) bool { return bytes.Contains(data, []byte(name)) })
}

// hintsOf goes through a PDF once, and refuses one that is cut short:
// Poppler would mend that, and draw a page with half of its picture missing.
func hintsOf(ctx context.Context, in input) (hints pdfHints, err error) {
	const chunkBytes, overlap = 1 << 20, 4 << 10 // the overlap holds a name, or the dictionary of an object stream
	tail, err := in.bytes(max(in.size-chunkBytes, 0), chunkBytes)
	if err != nil {
		return hints, err
	}
	if end := bytes.LastIndex(tail, []byte("%%EOF")); end < 0 || bytes.Contains(tail[end:], []byte(" obj")) {
		return hints, cutShort(formatPDF)
	}
	packed := objectStreams{input: in, left: 64 << 20}
	buffer := make([]byte, min(chunkBytes+overlap, in.size))
	for offset := int64(0); offset < in.size && ctx.Err() == nil; offset += chunkBytes {
		chunk := buffer[:min(int64(len(buffer)), in.size-offset)]
		if _, err := io.ReadFull(in.section(offset, in.size), chunk); err != nil {
			return hints, err
		}
		hints.pictured = hints.pictured || mentions(chunk, pictureNames)
		hints.annotated = hints.annotated || mentions(chunk, annotationNames) || packed.mayMention(chunk, offset, chunkBytes, annotationNames)
	}
	return hints, ctx.Err()
}

// objectStreams are where newer PDFs keep their dictionaries, compressed.
type objectStreams struct {
	input
	left int64 // bytes that may yet be unpacked
}

// mayMention reports whether a stream that is declared in the first bytes of a chunk has one of the names,
// or cannot be read, as in an encrypted file.
func (s *objectStreams) mayMention(chunk []byte, offset int64, first int, names []string) bool {
	const maxStream, leastCost = 8 << 20, 4 << 10
	for rest := chunk; ; {
		_, after, found := bytes.Cut(rest, []byte("/ObjStm"))
		if !found || len(chunk)-len(after)-len("/ObjStm") >= first {
			return false
		}
		_, after, _ = bytes.Cut(after, []byte("stream"))
		rest = bytes.TrimLeft(after, "\r\n")
		unpacker, err := zlib.NewReader(s.section(offset+int64(len(chunk)-len(rest)), maxStream))
		if err != nil {
			return true
		}
		objects, err := io.ReadAll(io.LimitReader(unpacker, maxStream))
		if s.left -= int64(max(len(objects), leastCost)); err != nil || len(objects) == maxStream || s.left < 0 || mentions(objects, names) {
			return true
		}
	}
}
