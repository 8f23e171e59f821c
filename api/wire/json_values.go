package wire

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"iter"
)

// maxValueBytes bounds one JSON object of a file. The largest answer, with its overlay, is less than half of it.
const maxValueBytes = 64 << 20

// jsonValues yields the values of a stream as they arrive, and of a list its items, so that no list is held whole.
// It ends after an error.
func jsonValues(text io.Reader) iter.Seq2[json.RawMessage, error] {
	return func(yield func(json.RawMessage, error) bool) {
		budget := &io.LimitedReader{R: text}
		decoder := json.NewDecoder(budget)
		for inList := false; ; {
			budget.N = maxValueBytes
			var value json.RawMessage
			var err error
			if more := decoder.More(); inList && !more || !inList && nextByte(decoder) == '[' {
				if _, err = decoder.Token(); err == nil {
					inList = !inList
					continue
				}
			} else {
				err = decoder.Decode(&value)
			}
			switch {
			case err != nil && budget.N == 0:
				err = fmt.Errorf("it is over the limit of %s", ByteSize(maxValueBytes))
			case errors.Is(err, io.EOF) && inList:
				err = io.ErrUnexpectedEOF
			case errors.Is(err, io.EOF):
				return
			}
			if !yield(value, err) || err != nil {
				return
			}
		}
	}
}

// nextByte is the first of the next value, once More has found it.
func nextByte(decoder *json.Decoder) byte {
	var next [1]byte
	_, _ = decoder.Buffered().Read(next[:]) // at the end it stays 0
	return next[0]
}
