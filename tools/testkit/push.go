package testkit

import (
	"bytes"
	"crypto/aes"
	"crypto/cipher"
	"crypto/ecdh"
	"crypto/hkdf"
	"crypto/rand"
	"crypto/sha256"
	"encoding/base64"
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
)

// SubscribeToPush takes a PushDevice's Vars.
const SubscribeToPush = `mutation($endpoint: String!, $p256dh: String!, $auth: String!) {
	subscribeToPush(endpoint: $endpoint, p256dh: $p256dh, auth: $auth) { userErrors { code message field } } }`

// Push is a notification, decrypted.
type Push struct {
	JSON
	Header http.Header
}

// PushService is a push service on loopback. A post that can't be decrypted fails the test.
type PushService struct {
	// Origin is for --push-origin.
	Origin  string
	t       testing.TB
	devices sync.Map
}

// PushDevice is a browser's subscription at a PushService.
type PushDevice struct {
	*Inbox[Push]
	Endpoint string
	// Status, unless it is 0, is the answer to every post. A redirect leads back to the endpoint.
	Status atomic.Int32
	key    *ecdh.PrivateKey
	auth   []byte
}

// NewPushService starts one.
func NewPushService(t testing.TB) *PushService {
	service := &PushService{t: t}
	site := httptest.NewServer(http.HandlerFunc(service.serve))
	t.Cleanup(site.Close)
	service.Origin = site.URL
	return service
}

func (s *PushService) serve(w http.ResponseWriter, r *http.Request) {
	known, _ := s.devices.Load(s.Origin + r.URL.Path)
	device := known.(*PushDevice)
	body, err := io.ReadAll(r.Body)
	if err != nil {
		return // The sender was stopped.
	}
	push := Push{Header: r.Header}
	if plain, err := device.decrypt(body); err != nil || json.Unmarshal(plain, &push.Value) != nil {
		s.t.Errorf("a bad push, by %s: %v", r.Method, err)
	}
	status := int(device.Status.Load())
	if behaviour := device.receive(push); status == 0 {
		status = map[Behaviour]int{Working: http.StatusCreated, Failing: http.StatusServiceUnavailable, Refusing: http.StatusBadRequest}[behaviour]
	}
	w.Header().Set("Location", device.Endpoint)
	w.WriteHeader(status)
}

// NewDevice makes a subscription that no server knows yet.
func (s *PushService) NewDevice() *PushDevice {
	key, err := ecdh.P256().GenerateKey(rand.Reader)
	Must(s.t, err)
	device := &PushDevice{Inbox: newInbox[Push](s.t), Endpoint: s.Origin + "/" + rand.Text(), key: key, auth: []byte(rand.Text()[:16])}
	s.devices.Store(device.Endpoint, device)
	s.t.Cleanup(func() { device.Behave(Working) })
	return device
}

// Subscribe gives a client's session a new subscription.
func (s *PushService) Subscribe(c *Client) *PushDevice {
	c.T.Helper()
	device := s.NewDevice()
	c.OK(SubscribeToPush, device.Vars())
	return device
}

// Vars are the values of the browser's PushSubscription.
func (d *PushDevice) Vars() Vars {
	encode := base64.RawURLEncoding.EncodeToString
	return Vars{"endpoint": d.Endpoint, "p256dh": encode(d.key.PublicKey().Bytes()), "auth": encode(d.auth)}
}

// Told has a line for each attempt so far, with its title and body. They are sorted, since posts may overtake each other.
func (d *PushDevice) Told() string {
	var lines []string
	for _, attempt := range d.Attempts() {
		lines = append(lines, strings.TrimSuffix(attempt.Message.Str("title")+": "+attempt.Message.Str("body"), ": "))
	}
	slices.Sort(lines)
	return strings.Join(lines, "\n")
}

// decrypt follows RFC 8291. The body has a salt, the record's size, the length of the sender's key, that key, and one record.
func (d *PushDevice) decrypt(body []byte) ([]byte, error) {
	const saltEnd, keyStart, keyEnd = 16, 21, 86
	if len(body) < keyEnd {
		return nil, errors.New("it is too short")
	}
	sender, err := ecdh.P256().NewPublicKey(body[keyStart:keyEnd])
	if err != nil {
		return nil, err
	}
	// With keys of these lengths, none of these steps can fail.
	shared, _ := d.key.ECDH(sender)
	secret, _ := hkdf.Key(sha256.New, shared, d.auth, "WebPush: info\x00"+string(d.key.PublicKey().Bytes())+string(sender.Bytes()), 32)
	key, _ := hkdf.Key(sha256.New, secret, body[:saltEnd], "Content-Encoding: aes128gcm\x00", 16)
	nonce, _ := hkdf.Key(sha256.New, secret, body[:saltEnd], "Content-Encoding: nonce\x00", 12)
	block, _ := aes.NewCipher(key)
	gcm, _ := cipher.NewGCM(block)
	padded, err := gcm.Open(nil, nonce, body[keyEnd:], nil)
	return bytes.TrimSuffix(bytes.TrimRight(padded, "\x00"), []byte{2}), err
}
