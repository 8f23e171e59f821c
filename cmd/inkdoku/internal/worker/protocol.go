package worker

import (
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net"
	"os"
	"syscall"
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

// request asks for a scan, or to locate grids; the photo is its payload, or else a file that is sent with it.
type request struct {
	Locate   bool
	Options  scan.Options
	Deadline time.Time // zero for none

	photo []byte
	file  *os.File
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

func (r reply) result() *scan.Result {
	if r.Result != nil {
		r.Result.Overlay, r.Result.Stages, r.Result.Debug = r.overlay, r.Stages, r.Debug
	}
	return r.Result
}

// writeMessage sends a header, a payload and, unless it is nil, a file's descriptor.
func writeMessage(socket *net.UnixConn, header any, payload []byte, file *os.File) error {
	encoded, err := json.Marshal(header)
	if err != nil {
		return err
	}
	sizes := binary.BigEndian.AppendUint64(nil, uint64(len(encoded)))
	sizes = binary.BigEndian.AppendUint64(sizes, uint64(len(payload)))
	var rights []byte
	if file != nil {
		rights = syscall.UnixRights(int(file.Fd()))
	}
	if _, _, err := socket.WriteMsgUnix(sizes, rights, nil); err != nil {
		return err
	}
	parts := net.Buffers{encoded, payload}
	_, err = parts.WriteTo(socket)
	return err
}

// readMessage decodes the next message's header, and gives its payload and its file, if it has them.
// Only a child asks for files: for a parent, the system discards any that come.
func readMessage(socket *net.UnixConn, header any, file **os.File) (payload []byte, err error) {
	var sizes [16]byte
	var rights []byte
	if file != nil {
		rights = make([]byte, syscall.CmsgSpace(4))
	}
	n, rightsLength, _, _, err := socket.ReadMsgUnix(sizes[:], rights)
	if err == nil {
		_, err = io.ReadFull(socket, sizes[n:])
	}
	if err == nil && rightsLength > 0 {
		*file, err = fileIn(rights[:rightsLength])
	}
	if err != nil {
		return nil, err
	}
	headerSize, payloadSize := binary.BigEndian.Uint64(sizes[:]), binary.BigEndian.Uint64(sizes[8:])
	if max(headerSize, payloadSize) > maxPartBytes {
		return nil, fmt.Errorf("a message claims %d and %d bytes", headerSize, payloadSize)
	}
	message := make([]byte, headerSize+payloadSize)
	if _, err := io.ReadFull(socket, message); err != nil {
		return nil, err
	}
	if payloadSize > 0 {
		payload = message[headerSize:]
	}
	return payload, json.Unmarshal(message[:headerSize], header)
}

func fileIn(rights []byte) (*os.File, error) {
	messages, err := syscall.ParseSocketControlMessage(rights)
	if err != nil {
		return nil, err
	}
	descriptors, err := syscall.ParseUnixRights(&messages[0])
	if err != nil {
		return nil, err
	}
	return os.NewFile(uintptr(descriptors[0]), "photo"), nil
}

// socketOf makes a connection of one end of a socket pair, and closes the file.
func socketOf(end *os.File) (*net.UnixConn, error) {
	defer func() { _ = end.Close() }()
	conn, err := net.FileConn(end)
	if err != nil {
		return nil, err
	}
	return conn.(*net.UnixConn), nil
}
