package testkit

import (
	"fmt"
	"slices"
	"sync"
	"testing"
)

// Behaviour is how a mail server or a webhook receiver answers.
type Behaviour int

// The behaviours.
const (
	Working Behaviour = iota
	// Failing answers SMTP 451 or HTTP 503.
	Failing
	// Refusing answers SMTP 550 to the recipient, or HTTP 400.
	Refusing
	// Hanging takes the whole message and gives no answer. When the behaviour changes, the
	// attempts that hang are answered in the new way.
	Hanging
)

// Attempt is one try to hand a message over.
type Attempt[T any] struct {
	Message T
	// Taken says that the answer was a success.
	Taken bool
}

// Inbox records the attempts at a mail server or a webhook receiver.
type Inbox[T any] struct {
	t         testing.TB
	mu        sync.Mutex
	changed   sync.Cond
	behaviour Behaviour
	attempts  []Attempt[T]
}

func newInbox[T any](t testing.TB) *Inbox[T] {
	in := &Inbox[T]{t: t}
	in.changed.L = &in.mu
	return in
}

// Behave sets how to answer from now on.
func (in *Inbox[T]) Behave(b Behaviour) {
	in.mu.Lock()
	defer in.mu.Unlock()
	in.behaviour = b
	in.changed.Broadcast()
}

func (in *Inbox[T]) is(b Behaviour) bool {
	in.mu.Lock()
	defer in.mu.Unlock()
	return in.behaviour == b
}

// receive records an attempt, and returns how to answer it.
func (in *Inbox[T]) receive(message T) Behaviour {
	in.mu.Lock()
	defer in.mu.Unlock()
	i := len(in.attempts)
	in.attempts = append(in.attempts, Attempt[T]{Message: message})
	for in.behaviour == Hanging {
		in.changed.Wait()
	}
	in.attempts[i].Taken = in.behaviour == Working
	return in.behaviour
}

// Attempts returns every attempt so far, oldest first.
func (in *Inbox[T]) Attempts() []Attempt[T] {
	in.mu.Lock()
	defer in.mu.Unlock()
	return slices.Clone(in.attempts)
}

// Taken returns the messages that were answered with a success.
func (in *Inbox[T]) Taken() (messages []T) {
	for _, attempt := range in.Attempts() {
		if attempt.Taken {
			messages = append(messages, attempt.Message)
		}
	}
	return messages
}

// AwaitAttempts waits for at least n attempts, and returns all.
func (in *Inbox[T]) AwaitAttempts(n int) []Attempt[T] {
	in.t.Helper()
	Eventually(in.t, fmt.Sprintf("%d attempts with a %T", n, *new(T)), func() bool { return len(in.Attempts()) >= n })
	return in.Attempts()
}

// AwaitTaken waits for at least n messages to be taken, and returns all.
func (in *Inbox[T]) AwaitTaken(n int) []T {
	in.t.Helper()
	Eventually(in.t, fmt.Sprintf("%d of %T to be taken", n, *new(T)), func() bool { return len(in.Taken()) >= n })
	return in.Taken()
}
