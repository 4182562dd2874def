package https

import (
	"errors"
	"net/url"
	"strings"

	"github.com/caddyserver/certmagic"
	"golang.org/x/net/idna"
	"golang.org/x/text/unicode/norm"
)

var asInDNS = idna.New(idna.MapForLookup(), idna.BidiRule(), idna.VerifyDNSLength(true))

// ParseDomain returns a name as DNS has it. It may be typed in any case or script, or pasted as a link.
func ParseDomain(typed string) (string, error) {
	typed = strings.TrimSpace(norm.NFKC.String(typed))
	if !strings.Contains(typed, "://") {
		typed = "https://" + typed
	}
	link, err := url.Parse(typed)
	if err != nil || link.User != nil || link.Port() != "" || strings.Trim(link.Path, "/") != "" {
		return "", errors.New("want one name with no port or path, such as family.example.org")
	}
	name, err := asInDNS.ToASCII(strings.TrimSuffix(link.Hostname(), "."))
	if err != nil || !strings.Contains(name, ".") || certmagic.SubjectIsIP(name) || !certmagic.SubjectQualifiesForPublicCert(name) {
		return "", errors.New("want a name that you own on the internet, such as family.example.org; on the home Wi-Fi, use --addr 0.0.0.0:8080 instead")
	}
	return name, nil
}
