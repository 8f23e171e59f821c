package disk

import (
	"bytes"
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"io"
	"slices"
)

// An output carries a stamp: a comment with a hash of its input and of itself. By that a later
// run knows its own unchanged work, with no record kept beside it and no name given away.

// Digest stands for the content of an input.
type Digest [sha256.Size]byte

// DigestOf reads an input to its end.
func DigestOf(input io.Reader) (Digest, error) {
	hash := sha256.New()
	_, err := io.Copy(hash, input)
	return Digest(hash.Sum(nil)), err
}

// commentForm is how a kind of file holds a comment near its end, where that moves nothing else.
type commentForm struct {
	magic  string // starts the file
	before string // the comment goes before the last of these
	wrap   func(text string) []byte
}

var commentForms = []commentForm{
	{"\xff\xd8", "\xff\xd9", func(text string) []byte {
		return append(binary.BigEndian.AppendUint16([]byte("\xff\xfe"), uint16(len(text)+2)), text...)
	}},
	{"\x89PNG", "\x00\x00\x00\x00IEND", func(text string) []byte {
		data := "Comment\x00" + text
		chunk := append(binary.BigEndian.AppendUint32(nil, uint32(len(data))), "tEXt"+data...)
		return binary.BigEndian.AppendUint32(chunk, crc32.ChecksumIEEE(chunk[4:]))
	}},
	{"%PDF", "startxref", func(text string) []byte { return []byte("% " + text + "\n") }},
	{"<", "</svg>", func(text string) []byte { return []byte("<!-- " + text + " -->") }},
}

// placeOfStamp is -1 in a file of no known kind.
func placeOfStamp(file []byte) (commentForm, int) {
	for _, form := range commentForms {
		if bytes.HasPrefix(file, []byte(form.magic)) {
			return form, bytes.LastIndex(file, []byte(form.before))
		}
	}
	return commentForm{}, -1
}

func (form commentForm) stamp(source Digest, head, tail []byte) []byte {
	hash := sha256.New()
	for _, part := range [][]byte{source[:], head, tail} {
		hash.Write(part)
	}
	return form.wrap(fmt.Sprintf("Inkdoku %x", hash.Sum(nil)))
}

func stamped(picture []byte, source Digest) []byte {
	form, at := placeOfStamp(picture)
	if at < 0 {
		return picture
	}
	return slices.Concat(picture[:at], form.stamp(source, picture[:at], picture[at:]), picture[at:])
}

func hasStamp(file []byte, source Digest) bool {
	form, end := placeOfStamp(file)
	if end < 0 {
		return false
	}
	start := end - len(form.stamp(source, nil, nil))
	return start >= 0 && bytes.Equal(file[start:end], form.stamp(source, file[:start], file[end:]))
}
