package engine

import (
	"cmp"
	"errors"
	"fmt"
	"net"
	"net/url"
	"os"
	"regexp"
	"slices"
	"strings"
)

// libpqOnly is a connection parameter that libpq documents and lib/pq does not know. lib/pq would
// send it to the server as a setting, which the server refuses, and it refuses its variable itself.
type libpqOnly struct {
	name, variable string
	// advice is set for a parameter that asks for a protection that lib/pq can't give. It is refused
	// unless its value is one of harmless. A parameter with no advice is always dropped.
	advice   string
	harmless []string
}

const verifyInstead = "remove it, and set sslmode=verify-full to be sure of the server"

var libpqOnlyParameters = []libpqOnly{
	// Every read and write has a deadline, which finds a dead connection sooner than these would.
	{name: "keepalives"}, {name: "keepalives_idle"}, {name: "keepalives_interval"}, {name: "keepalives_count"}, {name: "tcp_user_timeout"},
	// These tune features that are never used: TLS compression, key logging, Kerberos and OAuth.
	{name: "sslcompression", variable: "PGSSLCOMPRESSION"}, {name: "sslkeylogfile"},
	{name: "gsslib", variable: "PGGSSLIB"}, {name: "gssdelegation", variable: "PGGSSDELEGATION"}, {name: "krbsrvname", variable: "PGKRBSRVNAME"},
	{name: "oauth_issuer"}, {name: "oauth_client_id"}, {name: "oauth_client_secret"}, {name: "oauth_scope"},

	{name: "channel_binding", variable: "PGCHANNELBINDING", harmless: []string{"disable", "prefer"}, advice: verifyInstead},
	{name: "gssencmode", variable: "PGGSSENCMODE", harmless: []string{"disable", "prefer"}, advice: verifyInstead},
	{name: "require_auth", variable: "PGREQUIREAUTH", advice: verifyInstead},
	{name: "sslcertmode", variable: "PGSSLCERTMODE", harmless: []string{"allow"}, advice: "remove it; a client certificate is sent if there is one and the server asks"},
	{name: "sslcrl", variable: "PGSSLCRL", advice: "remove it, if you can do without a check for revoked certificates"},
	{name: "sslcrldir", variable: "PGSSLCRLDIR", advice: "remove it, if you can do without a check for revoked certificates"},
	{name: "requirepeer", variable: "PGREQUIREPEER", advice: "remove it, and keep the socket in a folder that only PostgreSQL can write to"},
	{name: "sslpassword", advice: "remove it, and give sslkey a key that is not encrypted"},
	{name: "scram_client_key", advice: "remove it, and give the password"},
	{name: "scram_server_key", advice: "remove it, and give the password"},
}

// urlParts cuts a URL's hosts from what is before and after them. net/url can't read a list of
// hosts with ports, or a socket's folder, and libpq allows both.
var urlParts = regexp.MustCompile(`(?s)^(postgres(?:ql)?://(?:[^/?]*@)?)([^/?]*)(.*)$`)

// errBadURL quotes nothing, since the part at fault is most often the password.
var errBadURL = errors.New("want postgres://user:password@host:5432/database, with punctuation in the password percent-encoded")

// forDriver turns a URL that libpq would take into one that lib/pq takes.
func forDriver(databaseURL string) (string, error) {
	parts := urlParts.FindStringSubmatch(databaseURL)
	if parts == nil && strings.Contains(databaseURL, "://") {
		return "", errors.New("want one that starts with postgres://")
	} else if parts == nil {
		return databaseURL, nil // Pairs of key=value, which lib/pq reads by itself.
	}
	location, err := url.Parse(parts[1] + parts[3])
	if err != nil {
		return "", errBadURL
	}
	parameters := location.Query()
	if err := addHosts(parameters, parts[2]); err != nil {
		return "", err
	}
	renameTLSParameters(parameters)
	for _, parameter := range libpqOnlyParameters {
		if err := parameter.drop(parameters); err != nil {
			return "", err
		}
	}
	location.Path, location.RawQuery = cmp.Or(location.Path, "/"), parameters.Encode()
	return location.String(), nil
}

func addHosts(parameters url.Values, list string) error {
	var hosts, ports []string
	for address := range strings.SplitSeq(list, ",") {
		host, port, err := net.SplitHostPort(address)
		if err != nil {
			host = strings.Trim(address, "[]")
		}
		if host, err = url.PathUnescape(host); err != nil || strings.Trim(port, "0123456789") != "" {
			return errBadURL
		}
		hosts, ports = append(hosts, host), append(ports, port)
	}
	setDefault(parameters, "host", strings.Join(hosts, ","))
	if strings.Join(ports, "") != "" {
		ports[0] = cmp.Or(ports[0], "5432") // lib/pq fills in only the later ones.
		setDefault(parameters, "port", strings.Join(ports, ","))
	}
	return nil
}

// renameTLSParameters gives lib/pq the TLS settings that it knows only by other names.
func renameTLSParameters(parameters url.Values) {
	if parameters.Get("ssl") == "true" || parameters.Get("requiressl") == "1" {
		setDefault(parameters, "sslmode", "require")
	}
	if parameters.Get("requiressl") == "0" {
		setDefault(parameters, "sslmode", "prefer")
	}
	parameters.Del("ssl")
	parameters.Del("requiressl")
	// lib/pq 1.12 looks for these two variables under misspelt names.
	setDefault(parameters, "ssl_min_protocol_version", os.Getenv("PGSSLMINPROTOCOLVERSION"))
	setDefault(parameters, "ssl_max_protocol_version", os.Getenv("PGSSLMAXPROTOCOLVERSION"))
}

func setDefault(parameters url.Values, name, value string) {
	if value != "" && parameters.Get(name) == "" {
		parameters.Set(name, value)
	}
}

// drop takes the parameter out of the URL, and its variable out of the environment, which lib/pq
// reads again whenever its listener reconnects.
func (p libpqOnly) drop(parameters url.Values) error {
	name, value := p.name, parameters.Get(p.name)
	if value == "" {
		name, value = p.variable, os.Getenv(p.variable)
	}
	if value != "" && p.advice != "" && !slices.Contains(p.harmless, value) {
		if p.harmless != nil { // The others' values may be secrets.
			name += "=" + value
		}
		return fmt.Errorf("%s is not supported: %s", name, p.advice)
	}
	parameters.Del(p.name)
	if p.variable == "" {
		return nil
	}
	return os.Unsetenv(p.variable)
}
