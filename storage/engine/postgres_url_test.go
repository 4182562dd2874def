package engine

import (
	"fmt"
	"strings"
	"testing"

	"github.com/lib/pq"
)

func driverConfig(databaseURL string) (pq.Config, error) {
	databaseURL, err := forDriver(databaseURL)
	if err != nil {
		return pq.Config{}, err
	}
	return pq.NewConfig(databaseURL)
}

func TestAURLIsReadAsLibpqReadsIt(t *testing.T) {
	for typed, want := range map[string]string{
		"postgres://u:p%2Fw@db/jogak":                               "u p/w db 5432 [] jogak  map[]",
		"postgresql://u:p@ss@db:6543/jogak?ssl=true":                "u p@ss db 6543 [] jogak require map[]",
		"postgres://u:p@[::1]/jogak?requiressl=0":                   "u p ::1 5432 [] jogak prefer map[]",
		"postgres://u:p@db/jogak?requiressl=1&sslmode=verify-full":  "u p db 5432 [] jogak verify-full map[]",
		"postgres://u:p@a,b:6543/jogak":                             "u p a 5432 [{b invalid IP 6543}] jogak  map[]",
		"postgres://u:p@%2Frun%2Fpostgresql/jogak":                  "u p /run/postgresql 5432 [] jogak disable map[]",
		"postgres://?user=u&password=p&host=db&port=1&dbname=jogak": "u p db 1 [] jogak  map[]",
		"postgres://u:p@db/jogak?keepalives=1&search_path=games":    "u p db 5432 [] jogak  map[search_path:games]",
		"user=u password=p host=db dbname=jogak":                    "u p db 5432 [] jogak  map[]",
	} {
		c, err := driverConfig(typed)
		got := strings.TrimSpace(fmt.Sprintln(c.User, c.Password, c.Host, c.Port, c.Multi, c.Database, c.SSLMode, c.Runtime))
		if err != nil || got != want {
			t.Errorf("%s: got %s, %v; want %s", typed, got, err, want)
		}
	}
}

func TestAURLThatCannotBeHonouredIsRefusedByNameWithNoSecret(t *testing.T) {
	const base = "postgres://u:hunter2@db/jogak?"
	for typed, want := range map[string]string{
		base + "channel_binding=require":    "channel_binding=require is not supported: remove it, and set sslmode=verify-full",
		base + "channel_binding=requires":   "channel_binding=requires is not supported",
		base + "gssencmode=require":         "gssencmode=require is not supported",
		base + "require_auth=scram-sha-256": "require_auth is not supported",
		base + "sslcertmode=disable":        "sslcertmode=disable is not supported",
		base + "sslcrl=/etc/root.crl":       "sslcrl is not supported",
		base + "requirepeer=postgres":       "requirepeer is not supported",
		base + "sslpassword=hunter2":        "sslpassword is not supported",
		"postgres://u:hunter2/x@db/jogak":   "percent-encoded",
		"postgres://u:hunter2#x@db/jogak":   "percent-encoded",
		"postgres://u:hunter2%@db/jogak":    "percent-encoded",
		"mysql://u:hunter2@db/jogak":        "starts with postgres://",
	} {
		if _, err := driverConfig(typed); err == nil || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), "hunter2") {
			t.Errorf("%s: got %v, want %s", typed, err, want)
		}
	}
}

func TestLibpqsVariablesCountAsItsParameters(t *testing.T) {
	t.Setenv("PGGSSENCMODE", "disable")
	t.Setenv("PGSSLMINPROTOCOLVERSION", "TLSv1.3")
	t.Setenv("PGCHANNELBINDING", "require")
	if _, err := driverConfig("postgres://u@db/jogak"); err == nil || !strings.HasPrefix(err.Error(), "PGCHANNELBINDING=require is not supported") {
		t.Errorf("got %v", err)
	}
	if config, err := driverConfig("postgres://u@db/jogak?channel_binding=prefer"); err != nil || config.SSLMinProtocolVersion != "TLSv1.3" {
		t.Errorf("got a minimum of %q, %v", config.SSLMinProtocolVersion, err)
	}
}
