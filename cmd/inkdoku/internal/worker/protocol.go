package worker

import (
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net"
	"time"

	"github.com/inkdoku/inkdoku/scan"
)

// Parent and child talk over a socket pair, in messages of a JSON header and a
// binary payload. JSON, unlike gob, keeps empty lists and pointers to zero.

const (
	// childVariable marks a process as a worker, and holds its scan.Config.
	childVariable = "INKDOKU_PRIVATE_WORKER"
	// childSocket is the child's descriptor of the socket: the first after stderr.
	childSocket = 3
	// maxPartBytes keeps a corrupted child from making its parent allocate at will.
	maxPartBytes = 1 << 30
)

// request asks for a scan, or to locate grids; the photo is its payload.
type request struct {
	Locate   bool
	Options  scan.Options
	Deadline time.Time // zero for none
}

// reply answers a request, with the overlay as its payload. A child also sends
// one unasked, once it is warm or has failed to start.
type reply struct {
	Location *scan.Location
	Result   *scan.Result
	Stages   []scan.Stage
	Debug    []scan.Picture
	Refusal  *scan.Error
	Fault    string
	Mats     *int // OpenCV matrices still open; counted only under -tags matprofile

	overlay []byte
}

func (r reply) err() error {
	switch {
	case r.Refusal != nil:
		return r.Refusal
	case r.Fault != "":
		return errors.New(r.Fault)
	}
	return nil
}

func writeMessage(w io.Writer, header any, payload []byte) error {
	encoded, err := json.Marshal(header)
	if err != nil {
		return err
	}
	sizes := binary.BigEndian.AppendUint64(nil, uint64(len(encoded)))
	sizes = binary.BigEndian.AppendUint64(sizes, uint64(len(payload)))
	parts := net.Buffers{sizes, encoded, payload}
	_, err = parts.WriteTo(w)
	return err
}

func readMessage(r io.Reader, header any) (payload []byte, err error) {
	var sizes struct{ Header, Payload uint64 }
	if err := binary.Read(r, binary.BigEndian, &sizes); err != nil {
		return nil, err
	}
	if max(sizes.Header, sizes.Payload) > maxPartBytes {
		return nil, fmt.Errorf("a message claims %d and %d bytes", sizes.Header, sizes.Payload)
	}
	message := make([]byte, sizes.Header+sizes.Payload)
	if _, err := io.ReadFull(r, message); err != nil {
		return nil, err
	}
	if sizes.Payload > 0 {
		payload = message[sizes.Header:]
	}
	return payload, json.Unmarshal(message[:sizes.Header], header)
}
