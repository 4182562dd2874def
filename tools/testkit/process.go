package testkit

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/jogak-game/jogak/storage"
)

// Patience is how long a test waits for something that should happen at once, on a busy machine.
const Patience = 30 * time.Second

var builtBinary = sync.OnceValues(func() (string, error) {
	if given := os.Getenv("JOGAK_BIN"); given != "" {
		return given, nil
	}
	dir, err := os.MkdirTemp("", "jogak-bin-")
	if err != nil {
		return "", err
	}
	atExit(func() { _ = os.RemoveAll(dir) })
	binary := filepath.Join(dir, "jogak")
	if output, err := exec.Command("go", "build", "-o", binary, "github.com/jogak-game/jogak/cmd/jogak").CombinedOutput(); err != nil {
		return "", fmt.Errorf("go build: %w\n%s", err, output)
	}
	return binary, nil
})

// Binary returns the real program: JOGAK_BIN, or else one built for this test run.
func Binary(t testing.TB) string {
	t.Helper()
	binary, err := builtBinary()
	Must(t, err)
	return binary
}

// Process is the real program, running outside the checkout.
type Process struct {
	// URL is set by Ready.
	URL     string
	t       testing.TB
	command *exec.Cmd
	exited  chan struct{}

	stdout, stderr transcript
}

// transcript is a buffer that can be read while it is written.
type transcript struct {
	mu   sync.Mutex
	text bytes.Buffer
}

func (t *transcript) Write(b []byte) (int, error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.text.Write(b)
}

func (t *transcript) String() string {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.text.String()
}

// Start runs the program on a free port, unless the flags give an --addr, and waits until it serves.
func Start(t testing.TB, db storage.Config, flags ...string) *Process {
	t.Helper()
	return Launch(t, db, flags...).Ready()
}

// Launch is Start without the wait.
func Launch(t testing.TB, db storage.Config, flags ...string) *Process {
	t.Helper()
	return LaunchUnder(t, nil, db, flags...)
}

// LaunchUnder is Launch by way of a command, such as prlimit, that sets something up and then becomes the program.
func LaunchUnder(t testing.TB, wrapper []string, db storage.Config, flags ...string) *Process {
	t.Helper()
	return LaunchCommand(t, slices.Concat(wrapper, []string{Binary(t)}, flags), db)
}

// LaunchCommand is Launch for a whole command line, which may name another build of the program.
func LaunchCommand(t testing.TB, words []string, db storage.Config) *Process {
	t.Helper()
	p := &Process{t: t, command: exec.Command(words[0], words[1:]...), exited: make(chan struct{})}
	p.command.Dir, p.command.Stdout, p.command.Stderr = os.TempDir(), &p.stdout, &p.stderr
	p.command.Env = append(os.Environ(), "JOGAK_ADDR=127.0.0.1:0", "JOGAK_DATABASE_URL="+db.DatabaseURL, "JOGAK_DATA_DIR="+db.DataDir)
	// So that no test can reach a real certificate authority.
	p.command.Env = append(p.command.Env, "JOGAK_ACME_URL=https://127.0.0.1:1/")
	Must(t, p.command.Start())
	go func() {
		_ = p.command.Wait() // Wait reports the exit code.
		close(p.exited)
	}()
	t.Cleanup(func() {
		if p.Kill(); t.Failed() {
			t.Logf("output of process %d:\n%s", p.command.Process.Pid, p.Output())
		}
	})
	return p
}

var gameLine = regexp.MustCompile(`Game: +(http://\S+)/\n`)

// Ready waits for the welcome.
func (p *Process) Ready() *Process {
	p.t.Helper()
	Eventually(p.t, "the server's welcome", func() bool {
		select {
		case <-p.exited:
			p.t.Fatal("the server exited")
		default:
		}
		if match := gameLine.FindStringSubmatch(p.Output()); match != nil {
			p.URL = match[1]
		}
		return p.URL != ""
	})
	return p
}

var passphraseLine = regexp.MustCompile(`Passphrase: +(.+)\n`)

// Passphrase is the one that the welcome gives.
func (p *Process) Passphrase() string {
	p.t.Helper()
	match := passphraseLine.FindStringSubmatch(p.Output())
	if match == nil {
		p.t.Fatal("the welcome has no passphrase")
	}
	return match[1]
}

// Output is all that the process has printed, and then all that it has logged.
func (p *Process) Output() string { return p.stdout.String() + p.Log() }

// Log is the process's standard error.
func (p *Process) Log() string { return p.stderr.String() }

// ID is the process's id.
func (p *Process) ID() int { return p.command.Process.Pid }

// Signal sends the process a signal.
func (p *Process) Signal(signal os.Signal) { Must(p.t, p.command.Process.Signal(signal)) }

// Kill is kill -9.
func (p *Process) Kill() {
	_ = p.command.Process.Kill() // It may have exited already.
	<-p.exited
}

// Wait returns the process's exit code.
func (p *Process) Wait() int {
	p.t.Helper()
	select {
	case <-p.exited:
	case <-time.After(Patience):
		p.t.Fatal("the process did not exit")
	}
	return p.command.ProcessState.ExitCode()
}

// Eventually waits for something that gives no signal.
func Eventually(t testing.TB, what string, happened func() bool) {
	t.Helper()
	for deadline := time.Now().Add(Patience); !happened(); time.Sleep(5 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("gave up waiting for %s", what)
		}
	}
}
