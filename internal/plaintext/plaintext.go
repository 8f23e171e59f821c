// Package plaintext turns the bytes of a file or a request into text.
package plaintext

import (
	"bytes"
	"io"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Reader gives UTF-8 with no byte-order mark. It decodes UTF-16 where a mark says so.
func Reader(r io.Reader) io.Reader {
	return transform.NewReader(r, unicode.BOMOverride(transform.Nop))
}

// Bytes is [Reader] for bytes in hand. It copies them.
func Bytes(file []byte) []byte {
	text := bytes.NewBuffer(make([]byte, 0, len(file)+bytes.MinRead))
	_, _ = text.ReadFrom(Reader(bytes.NewReader(file))) // what cannot be decoded becomes U+FFFD
	return text.Bytes()
}
