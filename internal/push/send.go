package push

import (
	"context"
	"crypto/sha256"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"strings"
	"time"

	webpush "github.com/SherClockHolmes/webpush-go"
	"golang.org/x/net/publicsuffix"

	"github.com/jogak-game/jogak/model"
)

const (
	sendTimeout   = 10 * time.Second
	maxReplyBytes = 16 << 10
	// recordSize is what every message is padded to. The library's own 4,096 is more than Firefox for Android takes.
	recordSize = 2800
	// projectURL is the contact that a server with no public name gives.
	projectURL = "https://github.com/jogak-game/jogak"
)

// lifetimes say how long a push service keeps a notification for a device that is off.
var lifetimes = map[model.PushKind]time.Duration{
	model.PushInvitation: 72 * time.Hour,
	model.PushMessage:    24 * time.Hour,
	model.PushFinish:     12 * time.Hour,
	model.PushTurn:       2 * time.Minute,
	model.PushDaily:      8 * time.Hour,
}

var (
	errGone = errors.New("the push service has ended the subscription")
	// errPassing marks a failure that another attempt may not have.
	errPassing = errors.New("for now")
)

// sender encrypts, signs and posts.
type sender struct {
	key     key
	subject string
	origins model.PushOrigins
	client  *http.Client
}

func newSender(key key, site string, origins model.PushOrigins) *sender {
	transport := http.DefaultTransport.(*http.Transport).Clone()
	transport.MaxResponseHeaderBytes = maxReplyBytes
	return &sender{key: key, subject: subjectOf(site), origins: origins, client: &http.Client{
		Transport: transport, Timeout: sendTimeout,
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
	}}
}

// subjectOf returns the contact in the VAPID token. Apple refuses one at localhost, or under a name such as .local.
func subjectOf(site string) string {
	if u, err := url.Parse(site); err == nil && u.Scheme == "https" {
		host := u.Hostname()
		if dot := strings.LastIndex(host, "."); dot > 0 {
			if _, isPublic := publicsuffix.PublicSuffix(host[dot+1:]); isPublic {
				return "https://" + host
			}
		}
	}
	return projectURL
}

// send makes one attempt. Its errors are fit for the log: they have no more of the endpoint than its origin.
func (s *sender) send(ctx context.Context, to model.PushSubscription, n model.Notification) error {
	// The server's owner may have dropped an origin since, or restored somebody else's backup.
	origin, err := s.origins.Check(to.Endpoint)
	if err != nil {
		return err
	}
	// The library pads this slice in place, so each attempt needs its own.
	message, err := json.Marshal(n)
	if err != nil {
		return err
	}
	options := &webpush.Options{
		HTTPClient: s.client, RecordSize: recordSize, Subscriber: s.subject, VAPIDPublicKey: s.key.public, VAPIDPrivateKey: s.key.private,
		TTL: int(lifetimes[n.Kind].Seconds()), Topic: topicOf(to, n.Tag), Urgency: webpush.UrgencyNormal,
	}
	if n.Kind == model.PushTurn {
		options.Urgency = webpush.UrgencyHigh
	}
	reply, err := webpush.SendNotificationWithContext(ctx, message, &webpush.Subscription{Endpoint: to.Endpoint, Keys: webpush.Keys{P256dh: to.P256dh, Auth: to.Auth}}, options)
	if quoting, ok := errors.AsType[*url.Error](err); ok {
		return fmt.Errorf("%s can't be reached %w: %w", origin, errPassing, quoting.Err)
	} else if err != nil {
		return err
	}
	defer reply.Body.Close()
	_, _ = io.CopyN(io.Discard, reply.Body, maxReplyBytes) // So that the connection can be used again.
	switch status := reply.StatusCode; {
	case status/100 == 2:
		return nil
	case status == http.StatusNotFound || status == http.StatusGone:
		return errGone
	case status/100 == 5 && reply.Header.Get("Retry-After") == "":
		return fmt.Errorf("%s answers with status %d %w", origin, status, errPassing)
	default:
		return fmt.Errorf("%s answered with status %d", origin, status)
	}
}

// topicOf lets a push service replace a notification that is still waiting. The service can read the header, so it is a hash
// that differs for each device. Apple wants it to be whole base64url, of at most 32 characters.
func topicOf(to model.PushSubscription, tag string) string {
	sum := sha256.Sum256([]byte(to.Auth + tag))
	return base64.RawURLEncoding.EncodeToString(sum[:24])
}
