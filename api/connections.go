package api

import (
	"context"
	"errors"
	"net"
	"sync"
	"sync/atomic"
	"syscall"
	"time"

	"github.com/gofiber/fiber/v2"
)

// Closing a socket that has unread data resets it, and the client loses the
// refusal that it was sent. So the rest of a refused upload is read and dropped,
// within these bounds.
const (
	lingerTotal   = 30 * time.Second
	lingerSilence = 2 * time.Second
)

// connections is a listener that bounds and tracks what it accepts.
type connections struct {
	net.Listener
	places    chan struct{}
	closed    context.Context
	close     context.CancelFunc
	open      sync.WaitGroup
	abandoned context.Context
	abandon   context.CancelFunc
}

func newConnections(listener net.Listener, limit int) *connections {
	l := &connections{Listener: listener, places: make(chan struct{}, limit)}
	l.closed, l.close = context.WithCancel(context.Background())
	l.abandoned, l.abandon = context.WithCancel(context.Background())
	return l
}

func (l *connections) Accept() (net.Conn, error) {
	select {
	case l.places <- struct{}{}:
	case <-l.closed.Done():
		return nil, net.ErrClosed
	}
	conn, err := l.acceptPatiently()
	if err != nil {
		<-l.places
		return nil, err
	}
	l.open.Add(1)
	spare := context.AfterFunc(l.abandoned, func() { _ = conn.Close() })
	return &connection{Conn: conn, release: sync.OnceFunc(func() {
		spare()
		<-l.places
		l.open.Done()
	})}, nil
}

// acceptPatiently waits out a shortage of file descriptors, on which fasthttp would stop serving.
func (l *connections) acceptPatiently() (net.Conn, error) {
	for {
		conn, err := l.Listener.Accept()
		if !errors.Is(err, syscall.EMFILE) && !errors.Is(err, syscall.ENFILE) {
			return conn, err
		}
		time.Sleep(50 * time.Millisecond)
	}
}

func (l *connections) Close() error {
	l.close()
	if err := l.Listener.Close(); !errors.Is(err, net.ErrClosed) {
		return err
	}
	return nil
}

// finish waits for the open connections, and cuts those that outlast ctx.
func (l *connections) finish(ctx context.Context) {
	defer l.abandon()
	allClosed := make(chan struct{})
	go func() {
		l.open.Wait()
		close(allClosed)
	}()
	select {
	case <-allClosed:
	case <-ctx.Done():
	}
}

type connection struct {
	net.Conn
	release func()
	unread  atomic.Bool // the client may still be sending a request that has been answered
}

func (c *connection) Close() error {
	defer c.release()
	if c.unread.Swap(false) {
		c.linger()
	}
	return c.Conn.Close()
}

func (c *connection) linger() {
	if half, ok := c.Conn.(interface{ CloseWrite() error }); ok {
		_ = half.CloseWrite()
	}
	buffer := make([]byte, 32<<10)
	for end := time.Now().Add(lingerTotal); time.Now().Before(end); {
		_ = c.SetReadDeadline(time.Now().Add(lingerSilence))
		if _, err := c.Read(buffer); err != nil {
			return
		}
	}
}

// closeAfterAnswer ends the connection of a request that was not read to its end.
func closeAfterAnswer(c *fiber.Ctx) {
	c.Context().SetConnectionClose()
	if conn, ok := c.Context().Conn().(*connection); ok {
		conn.unread.Store(true)
	}
}

var errHungUp = errors.New("the client hung up")

// hangUpGrace lets a quick answer reach a client that has only shut its sending
// side, as netcat does, which looks the same as hanging up.
const hangUpGrace = 250 * time.Millisecond

// untilHangUp returns a context that ends when the client disconnects, which
// Fiber does not notice. Call it once the body is read, and stop before answering.
func untilHangUp(c *fiber.Ctx) (ctx context.Context, stop func()) {
	ctx, cancel := context.WithCancelCause(context.Background())
	conn, socket := rawSocket(c)
	if socket == nil {
		return ctx, func() { cancel(nil) }
	}
	_ = conn.SetReadDeadline(time.Time{})
	var watching sync.WaitGroup
	watching.Go(func() {
		select {
		case <-ctx.Done():
			return
		case <-time.After(hangUpGrace):
		}
		_ = socket.Read(func(fd uintptr) (done bool) {
			// Peeking leaves a pipelined request where it is.
			n, _, err := syscall.Recvfrom(int(fd), make([]byte, 1), syscall.MSG_PEEK)
			if errors.Is(err, syscall.EAGAIN) || errors.Is(err, syscall.EINTR) {
				return false
			}
			if n <= 0 {
				cancel(errHungUp)
			}
			return true
		})
	})
	return ctx, func() {
		cancel(nil)
		_ = conn.SetReadDeadline(time.Now()) // fasthttp sets a new one for the next request
		watching.Wait()
	}
}

// rawSocket is nil for a connection that is not a plain socket.
func rawSocket(c *fiber.Ctx) (net.Conn, syscall.RawConn) {
	if conn, ok := c.Context().Conn().(*connection); ok {
		if plain, ok := conn.Conn.(syscall.Conn); ok {
			if socket, err := plain.SyscallConn(); err == nil {
				return conn, socket
			}
		}
	}
	return nil, nil
}
