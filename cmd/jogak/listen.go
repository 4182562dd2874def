package main

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"log"
	"log/slog"
	"net"
	"net/http"
	"os"
	"syscall"
	"time"
)

// listen opens the port that a flag names. ifTaken is what to do when another program has it.
func listen(flag, address, ifTaken string) (net.Listener, error) {
	listener, err := net.Listen("tcp", address)
	switch {
	case errors.Is(err, syscall.EADDRINUSE):
		return nil, fmt.Errorf("%s is already in use; %s", address, ifTaken)
	case errors.Is(err, os.ErrPermission):
		program, _ := os.Executable() // The advice stands without it.
		return nil, fmt.Errorf("this user may not listen on %s (%s); on Linux, allow that once with: sudo setcap cap_net_bind_service=+ep %q", address, flag, program)
	case err != nil:
		return nil, fmt.Errorf("%s: %w", flag, err)
	}
	return listener, nil
}

func newHTTPServer(handler http.Handler) *http.Server {
	warnings := slog.NewLogLogger(slog.Default().Handler(), slog.LevelWarn).Writer()
	return &http.Server{
		Handler: handler, ReadHeaderTimeout: 10 * time.Second, IdleTimeout: 2 * time.Minute, MaxHeaderBytes: 128 << 10,
		ErrorLog: log.New(withoutHandshakes{warnings}, "", 0),
	}
}

// withoutHandshakes drops the line that net/http logs for each failed TLS handshake. On the internet, scanners cause them all day.
type withoutHandshakes struct{ io.Writer }

func (w withoutHandshakes) Write(line []byte) (int, error) {
	if bytes.HasPrefix(line, []byte("http: TLS handshake error")) {
		return len(line), nil
	}
	return w.Writer.Write(line)
}
