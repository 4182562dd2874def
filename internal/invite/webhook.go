package invite

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"strconv"
	"sync/atomic"
	"time"

	standardwebhooks "github.com/standard-webhooks/standard-webhooks/libraries/go"

	"github.com/jogak-game/jogak/model"
)

// A redirect would turn the POST into a GET, whose 200 would pass for a delivery.
var webhookClient = &http.Client{CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }}

// webhook posts each invitation to the platform, signed as Standard Webhooks says.
type webhook struct {
	url    string
	signer *standardwebhooks.Webhook
	// gone is set by an answer of 410, by which a receiver asks for no more messages at all.
	gone atomic.Bool
}

var errGone = fmt.Errorf("%w: the receiver answered 410 Gone, so nothing is posted until the server restarts", errRefused)

func eventOf(n notice) ([]byte, error) {
	type object = map[string]any
	person := func(m model.Member) object { return object{"nickname": m.Nickname, "externalId": m.ExternalID} }
	return json.Marshal(object{
		"type": "invitation.created", "timestamp": n.InvitedAt.String(),
		"data": object{
			"id": n.ID, "url": n.URL, "room": object{"title": n.Room.Title, "game": n.Room.Game},
			"inviter": person(n.Inviter), "invitee": person(n.Invitee),
		},
	})
}

func (w *webhook) send(ctx context.Context, n notice) error {
	if w.gone.Load() {
		return errGone
	}
	event, err := eventOf(n)
	if err != nil {
		return err
	}
	now := time.Now()
	signature, err := w.signer.Sign(n.MessageID, now, event)
	if err != nil {
		return err
	}
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, w.url, bytes.NewReader(event))
	if err != nil {
		return withoutURL(err)
	}
	request.Header.Set("Content-Type", "application/json")
	request.Header.Set(standardwebhooks.HeaderWebhookID, n.MessageID)
	request.Header.Set(standardwebhooks.HeaderWebhookTimestamp, strconv.FormatInt(now.Unix(), 10))
	request.Header.Set(standardwebhooks.HeaderWebhookSignature, signature)
	response, err := webhookClient.Do(request)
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
	return &retryLater{
		error: fmt.Errorf("the receiver answered with status %d", response.StatusCode),
		after: retryAfter(response.Header.Get("Retry-After"), time.Now()),
	}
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
