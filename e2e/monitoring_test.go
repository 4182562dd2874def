package e2e

import (
	"encoding/json"
	"net/http"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/jogak-game/jogak/tools/testkit"
)

// logHas checks that the log has these messages, and that each of its lines is a JSON record.
func logHas(t *testing.T, server *testkit.Process, wanted ...string) {
	t.Helper()
	var messages []string
	for line := range strings.Lines(server.Log()) {
		var record struct{ Time, Level, Msg string }
		if err := json.Unmarshal([]byte(line), &record); err != nil || record.Time == "" || record.Level == "" {
			t.Errorf("not a log record: %s", line)
		}
		if record.Level == "ERROR" && !slices.Contains(wanted, record.Msg) {
			t.Errorf("logged: %s", line)
		}
		messages = append(messages, record.Msg)
	}
	for _, want := range wanted {
		if !slices.Contains(messages, want) {
			t.Errorf("no %q among the log's messages: %q", want, messages)
		}
	}
}

var metricsLine = regexp.MustCompile(`Metrics: +(\S+)`)

// awaitMetrics waits for a scrape that has these lines, and returns it.
func awaitMetrics(t *testing.T, server *testkit.Process, lines ...string) (scrape string) {
	t.Helper()
	for _, line := range lines {
		testkit.Eventually(t, line, func() bool {
			_, body := (&testkit.Client{T: t}).Get(metricsLine.FindStringSubmatch(server.Output())[1])
			scrape = string(body)
			return strings.Contains(scrape, "\n"+line+"\n")
		})
	}
	return scrape
}

func TestMetricsFollowTheServerOnTheirOwnAddress(t *testing.T) {
	mail := testkit.NewMailServer(t, testkit.MailOptions{})
	server := testkit.Start(t, testkit.NewSQLite(t), append(platformFlags(mail), "--metrics-addr", "127.0.0.1:0")...)
	awaitMetrics(t, server, "jogak_rooms 0", "jogak_sockets 0", "jogak_commit_seconds_count 0", "jogak_database_up 1")

	table := testkit.Seat(3, platformMember(t, server.URL, "host"), platformMember(t, server.URL, "guest"))
	guest, vars := table.Players[1], testkit.Vars{"room": table.ID, "member": platformMember(t, server.URL, "invitee").MemberID}
	socket := guest.Dial()
	socket.Send(testkit.RoomUpdated, vars).Next()
	guest.Refused("NOT_HOST", inviteMember, vars)
	(&testkit.Client{T: t, URL: server.URL}).Refused("UNAUTHENTICATED", inviteMember, vars)
	table.Host().OK(inviteMember, vars)
	scrape := awaitMetrics(t, server, "jogak_rooms 1", "jogak_sockets 1", "jogak_commit_seconds_count 3",
		`jogak_refusals_total{code="NOT_HOST"} 1`, `jogak_refusals_total{code="UNAUTHENTICATED"} 1`, `jogak_deliveries_total{channel="EMAIL",status="SENT"} 1`)
	for _, declared := range regexp.MustCompile(`# TYPE (jogak_\w+)`).FindAllStringSubmatch(scrape, -1) {
		if !strings.Contains(manual(t), "`"+declared[1]) {
			t.Errorf("the manual does not list %s", declared[1])
		}
	}

	socket.Close()
	awaitMetrics(t, server, "jogak_sockets 0")
	if status, _ := guest.Get("/metrics"); status != http.StatusNotFound {
		t.Errorf("/metrics on the game's address: status %d", status)
	}
}
