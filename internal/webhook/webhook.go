// Package webhook posts events to the platform, signed as Standard Webhooks says.
package webhook

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"sync/atomic"
	"time"

	standardwebhooks "github.com/standard-webhooks/standard-webhooks/libraries/go"

	"github.com/jogak-game/jogak/internal/outbox"
	"github.com/jogak-game/jogak/model"
)

// The types of event.
const (
	InvitationCreated = "invitation.created"
	GameFinished      = "game.finished"
)

var knownTypes = []string{InvitationCreated, GameFinished}

// Event is one message to the platform.
type Event struct {
	// MessageID stays the same across attempts, so that a receiver can drop a repeat.
	MessageID string
	Type      string
	At        model.Time
	Data      Object
}

// Object is a JSON object in an event.
type Object = map[string]any

// A redirect would turn the POST into a GET, whose 200 would pass for a delivery.
var client = &http.Client{CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }}

// Webhook is the platform's receiver.
type Webhook struct {
	url    string
	signer *standardwebhooks.Webhook
	types  []string
	// gone is set by an answer of 410, by which a receiver asks for no more messages at all.
	gone atomic.Bool
}

var errGone = fmt.Errorf("%w: the receiver answered 410 Gone, so nothing is posted until the server restarts", outbox.ErrRefused)

// Posts reports whether the receiver is to be sent events of a type.
func (w *Webhook) Posts(eventType string) bool { return slices.Contains(w.types, eventType) }

// Post makes one attempt. Its errors tell the outbox whether to make another, and when.
func (w *Webhook) Post(ctx context.Context, e Event) error {
	if w.gone.Load() {
		return errGone
	}
	event, err := json.Marshal(Object{"type": e.Type, "timestamp": e.At.String(), "data": e.Data})
	if err != nil {
		return err
	}
	now := time.Now()
	signature, err := w.signer.Sign(e.MessageID, now, event)
	if err != nil {
		return err
	}
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, w.url, bytes.NewReader(event))
	if err != nil {
		return withoutURL(err)
	}
	request.Header.Set("Content-Type", "application/json")
	request.Header.Set(standardwebhooks.HeaderWebhookID, e.MessageID)
	request.Header.Set(standardwebhooks.HeaderWebhookTimestamp, strconv.FormatInt(now.Unix(), 10))
	request.Header.Set(standardwebhooks.HeaderWebhookSignature, signature)
	response, err := client.Do(request)
	if err != nil {
		return withoutURL(err)
	}
	defer response.Body.Close()
	switch {
	case response.StatusCode/100 == 2:
		return nil
	case response.StatusCode == http.StatusGone:
		w.gone.Store(true)
		return errGone
	}
	return outbox.RetryLater(fmt.Errorf("the receiver answered with status %d", response.StatusCode), retryAfter(response.Header.Get("Retry-After"), time.Now()))
}

// retryAfter reads the header of that name, which is a number of seconds or a date. Anything else is 0.
func retryAfter(header string, now time.Time) time.Duration {
	if at, err := http.ParseTime(header); err == nil {
		return max(at.Sub(now), 0)
	}
	seconds, _ := strconv.ParseUint(header, 10, 32) // One that is too large comes back as the largest.
	return time.Duration(seconds) * time.Second
}

// withoutURL drops the URL that net/http quotes. A chat service's has a token in its path.
func withoutURL(err error) error {
	if quoted, ok := errors.AsType[*url.Error](err); ok {
		return quoted.Err
	}
	return err
}
