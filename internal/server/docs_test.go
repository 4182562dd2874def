package server

import (
	"fmt"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/jogak-game/jogak/internal/photo"
	"github.com/jogak-game/jogak/model"
	"github.com/jogak-game/jogak/storage"
)

func TestTheDocsGiveEachLimitAsTheCodeHasIt(t *testing.T) {
	page, err := os.ReadFile("../../docs/limits.md")
	if err != nil {
		t.Fatal(err)
	}
	// The page writes thousands with commas.
	text := strings.ReplaceAll(string(page), ",000", "000")
	row := func(name, format string, figures ...any) {
		if want := "| " + name + " | " + fmt.Sprintf(format, figures...) + " |"; !strings.Contains(text, want) {
			t.Errorf("docs/limits.md lacks %s", want)
		}
	}
	row("A JSON request", "%d MB", maxRequestBytes>>20)
	row("A socket message", "%d kB", maxSocketMessageBytes>>10)
	row("An operation's id", "%d bytes", maxOperationIDBytes)
	row("A page of a list", "%d", storage.MaxPageSize)
	row("A query's text", "%d kB", maxQueryBytes>>10)
	row("Tokens", "%d", maxTokens)
	row("Depth", "%d", maxDepth)
	row("Complexity", "%d", maxComplexity)
	row("A root field", "%d", rootFieldCost)
	row("Subscriptions on a socket", "%d", maxSubscriptionsPerSocket)
	row("A member's sockets", "%d", maxSocketsPerMember)
	row("An address's sockets with no member", "%d", maxSocketsPerAddress)
	row("A member's rooms", "%d", model.MaxRoomsPerMember)
	row("A member's solo games", "%d", model.MaxSoloGamesPerMember)
	row("A photo's file", "%d MB", photo.MaxBytes>>20)
	row("A photo's pixels", "%d megapixels", photo.MaxPixels/1_000_000)
	row("A whole multipart request", "%d MB", maxFormBytes>>20)
	row("An address's uploads under way", "%d", maxUploadsPerAddress)
	for name, timeout := range map[string]time.Duration{
		"Send a request's body": requestTimeout, "Send an upload": uploadTimeout, "Read an answer": answerTimeout,
		"Send `connection_init`": initTimeout, "Take a socket message": writeTimeout, "Answer a ping, since the last answer": pongTimeout,
	} {
		row(name, "%g s", timeout.Seconds())
	}
	all := []*allowance{uploads, changes}
	for _, a := range allowances {
		all = append(all, a)
	}
	for _, a := range all {
		row(strings.ToUpper(a.name[:1])+a.name[1:], "%d | %g s | %s", a.burst, a.every.Seconds(), map[bool]string{true: "Address", false: "Member"}[a.byAddress])
	}
}
