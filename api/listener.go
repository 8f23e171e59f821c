package api

import (
	"context"
	"errors"
	"net"
	"sync"
	"syscall"
	"time"
)

// boundedListener bounds and tracks what it accepts.
type boundedListener struct {
	net.Listener
	places    chan struct{}
	closed    context.Context
	close     context.CancelFunc
	open      sync.WaitGroup
	abandoned context.Context
	abandon   context.CancelFunc
}

func newBoundedListener(listener net.Listener, limit int) *boundedListener {
	l := &boundedListener{Listener: listener, places: make(chan struct{}, limit)}
	l.closed, l.close = context.WithCancel(context.Background())
	l.abandoned, l.abandon = context.WithCancel(context.Background())
	return l
}

func (l *boundedListener) Accept() (net.Conn, error) {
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
func (l *boundedListener) acceptPatiently() (net.Conn, error) {
	for {
		conn, err := l.Listener.Accept()
		if !errors.Is(err, syscall.EMFILE) && !errors.Is(err, syscall.ENFILE) {
			return conn, err
		}
		time.Sleep(50 * time.Millisecond)
	}
}

func (l *boundedListener) Close() error {
	l.close()
	if err := l.Listener.Close(); !errors.Is(err, net.ErrClosed) {
		return err
	}
	return nil
}

// finish waits for the open connections, and cuts those that outlast ctx.
func (l *boundedListener) finish(ctx context.Context) {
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
