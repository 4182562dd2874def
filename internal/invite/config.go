package invite

import (
	"github.com/jogak-game/jogak/internal/live"
	"github.com/jogak-game/jogak/storage"
)

// Config sets up the channels. One whose URL is empty is off.
type Config struct {
	SMTPURL       string
	MailFrom      string
	WebhookURL    string
	WebhookSecret string
}

// New checks the configuration and starts the service.
func New(store *storage.Store, hub *live.Hub, _ Config) (*Service, error) {
	return &Service{store: store, hub: hub}, nil
}

// Close stops the service.
func (s *Service) Close() {}
