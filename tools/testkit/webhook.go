package testkit

import (
	"crypto/rand"
	"encoding/base64"
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"net/http/httptest"
	"sync/atomic"
	"testing"

	standardwebhooks "github.com/standard-webhooks/standard-webhooks/libraries/go"
)

// Webhook is a POST whose signature the Standard Webhooks library has verified.
type Webhook struct {
	// JSON is the event.
	JSON
	ID     string
	Header http.Header
	Body   []byte
}

// WebhookReceiver is a platform's endpoint on loopback. A bad signature fails the test.
type WebhookReceiver struct {
	*Inbox[Webhook]
	URL, Secret string
	failure     atomic.Pointer[webhookFailure]
}

type webhookFailure struct {
	status     int
	retryAfter string
}

// FailWith makes the receiver Failing, with this status and Retry-After header.
func (r *WebhookReceiver) FailWith(status int, retryAfter string) {
	r.failure.Store(&webhookFailure{status, retryAfter})
	r.Behave(Failing)
}

// NewWebhookReceiver starts a receiver that is Working.
func NewWebhookReceiver(t testing.TB) *WebhookReceiver {
	t.Helper()
	receiver := &WebhookReceiver{Inbox: newInbox[Webhook](t), Secret: "whsec_" + base64.StdEncoding.EncodeToString([]byte(rand.Text()))}
	verifier, err := standardwebhooks.NewWebhook(receiver.Secret)
	Must(t, err)
	statuses := map[Behaviour]int{Working: http.StatusNoContent, Failing: http.StatusServiceUnavailable, Refusing: http.StatusBadRequest}
	site := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		body, err := io.ReadAll(r.Body)
		if err != nil {
			return // The sender was killed.
		}
		hook := Webhook{ID: r.Header.Get(standardwebhooks.HeaderWebhookID), Header: r.Header, Body: body}
		if err := errors.Join(verifier.Verify(body, r.Header), json.Unmarshal(body, &hook.Value)); err != nil || r.Method != http.MethodPost {
			t.Errorf("a bad webhook, by %s: %v\n%s", r.Method, err, body)
		}
		behaviour := receiver.receive(hook)
		status := statuses[behaviour]
		if failure := receiver.failure.Load(); failure != nil && behaviour == Failing {
			status = failure.status
			w.Header().Set("Retry-After", failure.retryAfter)
		}
		w.WriteHeader(status)
	}))
	t.Cleanup(func() {
		receiver.Behave(Failing)
		site.Close()
	})
	receiver.URL = site.URL + "/hooks/jogak"
	return receiver
}

// Flags point the real program at the receiver.
func (r *WebhookReceiver) Flags() []string {
	return []string{"--webhook-url", r.URL, "--webhook-secret", r.Secret}
}
