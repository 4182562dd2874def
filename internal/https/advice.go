package https

import (
	"errors"
	"fmt"
	"strings"

	"github.com/mholt/acmez/v3/acme"
)

const (
	pointTheName = "Where you manage the domain, give it an A record with this server's public address, and remove any other A or AAAA record of that name. A change can take an hour to be seen."
	openThePorts = "Let ports 80 and 443 through the server's firewall and, at home, forward them to this computer in the router."
	// Authorities differ in which problem they report when nobody answers, or another computer does.
	notReached = "That name does not lead to this server. " + pointTheName + " " + openThePorts
)

// adviceFor is by the types of problem in RFC 8555, section 6.7.
var adviceFor = map[string]string{
	acme.ProblemTypeDNS:                "The name has no address yet. Check its spelling. " + pointTheName,
	acme.ProblemTypeConnection:         notReached,
	acme.ProblemTypeUnauthorized:       notReached,
	acme.ProblemTypeIncorrectResponse:  notReached,
	acme.ProblemTypeTLS:                notReached,
	acme.ProblemTypeCAA:                "The domain's CAA record forbids this authority. Where you manage the domain, remove that record, or add the authority to it: letsencrypt.org for Let's Encrypt.",
	acme.ProblemTypeRateLimited:        "The authority has been asked too often. Leave Jogak running, since a restart asks again.",
	acme.ProblemTypeRejectedIdentifier: "The authority gives no certificates for that name. Give --domain one that you own.",
	acme.ProblemTypeServerInternal:     "The authority has trouble of its own. Leave Jogak running.",
}

// advise says why there is no new certificate, and what the host can do about it.
func advise(domain string, err error) string {
	advice, detail := "Check this server's internet connection, and that its clock is right.", err.Error()
	if problem, ok := errors.AsType[acme.Problem](err); ok {
		if advice, detail = adviceFor[problem.Type], problem.Detail; advice == "" {
			advice = "Check the name's spelling. " + pointTheName + " " + openThePorts
		}
	}
	return fmt.Sprintf("Can't get a certificate for %s. %s\nJogak will try again by itself. The cause: %s", domain, advice, strings.TrimSpace(detail))
}
