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
}

func eventOf(n notice) ([]byte, error) {
	type object = map[string]any
	person := func(m model.Member) object { return object{"nickname": m.Nickname, "externalId": m.ExternalID} }
	return json.Marshal(object{
		"type": "invitation.created", "timestamp": n.InvitedAt.String(),
		"data": object{
			"id": n.ID, "url": n.URL, "room": object{"title": n.Room.Title},
			"inviter": person(n.Inviter), "invitee": person(n.Invitee),
		},
	})
}

func (w *webhook) send(ctx context.Context, n notice) error {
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
	if response.StatusCode/100 != 2 {
		return fmt.Errorf("the receiver answered with status %d", response.StatusCode)
	}
	return nil
}

// withoutURL drops the URL that net/http quotes. A chat service's has a token in its path.
func withoutURL(err error) error {
	if quoted, ok := errors.AsType[*url.Error](err); ok {
		return quoted.Err
	}
	return err
}
