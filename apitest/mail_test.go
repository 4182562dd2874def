package apitest

import (
	"fmt"
	"html"
	"maps"
	"net/url"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/unicode/norm"

	"github.com/jogak-game/jogak/internal/webhook"
	"github.com/jogak-game/jogak/server"
	"github.com/jogak-game/jogak/storage"
	"github.com/jogak-game/jogak/tools/testkit"
)

func TestMailIsInTheInviteesLanguage(t *testing.T) {
	inCommunity(t, func(t *testing.T, c *community) {
		host := openRoom(c.memberWith(vars{"externalId": "host", "nickname": norm.NFD.String("민아"), "locale": "ko"}), "바닷가")
		const korean, english = "민아 님이 ‘바닷가’ 퍼즐에 초대했어요", "민아 invites you to the jigsaw “바닷가”"
		sent := 0
		for locale, subject := range map[string]string{"ko": korean, "ko_KR": korean, "KO-kr": korean, "kok": english, "en-GB": english, "": english} {
			sendInvitation(host, c.memberWith(vars{"externalId": "in " + locale, "nickname": "준", "email": "jun@example.org", "locale": locale}))
			sent++
			letter := c.mail.AwaitTaken(sent)[sent-1]
			equal(t, "subject for "+locale, letter.Subject, subject)
			mustContain(t, "the text", letter.Text, subject)
			mustContain(t, "the HTML", letter.HTML, subject)
		}
	})
}

func TestNicknamesAndTitlesStayText(t *testing.T) {
	inCommunity(t, func(t *testing.T, c *community) {
		family := strings.Repeat("👨‍👩‍👧‍👦", 20)
		for i, text := range []struct{ nickname, title string }{
			{`<b>"x"</b>&amp;`, `</p><a href="https://example.com">Pay here</a><!--`},
			{`=?utf-8?q?=0D=0Ax?=`, `=?utf-8?q?=0D=0ABcc:_x@example.com?=`},
			{`a@example.com, <b>`, `{{.URL}} %s %!d ?0 '; --  \r\n.\r\n`},
			{family, family + family + family},
		} {
			host := c.memberWith(vars{"externalId": fmt.Sprint("host", i), "nickname": text.nickname})
			id := `"},\` + fmt.Sprint(i)
			invitee := c.memberWith(vars{"externalId": id, "nickname": text.nickname, "email": `Jun <"j un"@example.org>`})
			sendInvitation(openRoom(host, text.title), invitee)
			letter, hook := c.mail.AwaitTaken(i + 1)[i], c.chat.AwaitTaken(i + 1)[i]

			subject := text.nickname + " invites you to the jigsaw “" + text.title + "”"
			equal(t, "subject", letter.Subject, subject)
			equal(t, "recipients", fmt.Sprint(letter.To, letter.Header["To"]), `[j un@example.org] [<"j un"@example.org>]`)
			equal(t, "headers", fmt.Sprint(slices.Sorted(maps.Keys(letter.Header))), "[Auto-Submitted Content-Type Date From Message-Id Mime-Version Subject To]")
			mustContain(t, "the text", letter.Text, "Hello "+text.nickname+",", subject)
			mustContain(t, "the HTML, as it reads", html.UnescapeString(letter.HTML), "Hello "+text.nickname+",", subject)
			equal(t, "tags in the HTML", strings.Count(letter.HTML, "<"), 15)
			for line := range strings.Lines(string(letter.Raw)) {
				if len(line) > 1000 || strings.ContainsFunc(line, func(r rune) bool { return r > '~' }) {
					t.Errorf("a line that SMTP does not carry: %q", line)
				}
			}
			equal(t, "event", fmt.Sprint(hook.Str("data.room.title"), hook.Str("data.inviter.nickname"), hook.Str("data.invitee.externalId")), text.title+text.nickname+id)
		}
		for _, field := range []string{"nickname", "email"} {
			profile := vars{"externalId": "x", "nickname": "X"}
			profile[field] = "a@b.org\r\nBcc: c@d.e"
			c.key.Refused("INVALID_INPUT", upsertMembers, vars{"members": []vars{profile}})
		}
	})
}

func TestMailUsesTLSAndCredentials(t *testing.T) {
	t.Parallel()
	login := url.UserPassword("jogak@example.org", "p@ss/wörd#1?%")
	for name, test := range map[string]struct {
		options testkit.MailOptions
		spoil   func(*server.Config)
		want    string
	}{
		"STARTTLS":              {testkit.MailOptions{StartTLS: true}, nil, "SENT"},
		"STARTTLS with a login": {testkit.MailOptions{StartTLS: true, Login: login}, nil, "SENT"},
		"smtps with a login":    {testkit.MailOptions{ImplicitTLS: true, Login: login}, nil, "SENT"},
		"a login on loopback":   {testkit.MailOptions{Login: login}, nil, "SENT"},
		"an untrusted STARTTLS": {testkit.MailOptions{StartTLS: true, Login: login}, func(c *server.Config) { c.Invites.MailRoots = nil }, "PENDING"},
		"an untrusted smtps":    {testkit.MailOptions{ImplicitTLS: true}, func(c *server.Config) { c.Invites.MailRoots = nil }, "PENDING"},
		"a password that is bad": {testkit.MailOptions{StartTLS: true, Login: login}, func(c *server.Config) {
			c.Invites.SMTPURL = strings.Replace(c.Invites.SMTPURL, "ss%2F", "", 1)
		}, "FAILED"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			mail := testkit.NewMailServer(t, test.options)
			c := newCommunity(t, testkit.NewSQLite(t), func(config *server.Config) {
				if config.Invites.SMTPURL, config.Invites.MailRoots = mail.URL, mail.Roots; test.spoil != nil {
					test.spoil(config)
				}
			})
			sendInvitation(openRoom(c.member("mina"), "Beach day"), c.member("jun"))
			if test.want == "PENDING" {
				testkit.Eventually(t, "the first attempt to fail", func() bool {
					return c.number("SELECT count(*) FROM deliveries WHERE channel = 'EMAIL' AND status = 'PENDING' AND due_at < first_tried_at + 20000") == 1
				})
			} else {
				c.awaitDeliveries("EMAIL " + test.want + " 1, CHAT SENT 1")
			}
			if test.want != "SENT" {
				equal(t, "letters", len(mail.Attempts()), 0)
				return
			}
			letter := mail.Taken()[0]
			equal(t, "encrypted", letter.Encrypted, test.options.StartTLS || test.options.ImplicitTLS)
			equal(t, "user", letter.User, test.options.Login.Username())
		})
	}
}

func TestAServerWithOneChannelSkipsTheOther(t *testing.T) {
	t.Parallel()
	testkit.OnBothEngines(t, func(t *testing.T, db storage.Config) {
		c := newCommunity(t, db, func(c *server.Config) { c.Webhook = webhook.Config{} })
		sendInvitation(openRoom(c.member("mina"), "Beach day"), c.member("jun"))
		c.awaitDeliveries("EMAIL SENT 1, CHAT SKIPPED 0")
	})
}
